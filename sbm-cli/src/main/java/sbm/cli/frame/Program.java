package sbm.cli.frame;

import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** The whole command line, as seen by a command that runs other commands. */
public interface Program {
    /** Runs {@code sbm} with these arguments and returns its {@link ExitStatus}. It never throws. */
    int run(Shell shell, List<String> arguments);

    /** The options of a command, in a parser of their own. An unknown command is refused. */
    CommandSpec options(String command);
}
