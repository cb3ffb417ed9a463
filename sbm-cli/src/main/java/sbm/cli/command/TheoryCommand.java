package sbm.cli.command;

import picocli.CommandLine.Command;
import sbm.cli.frame.Report;
import sbm.cli.frame.SbmCommand;
import sbm.core.InvalidInputException;

/** {@code sbm theory}. */
@Command(
        name = "theory",
        footer = {"Example:", "  sbm theory"})
public final class TheoryCommand extends SbmCommand {
    @Override
    protected Report run() {
        throw new InvalidInputException("not written yet");
    }
}
