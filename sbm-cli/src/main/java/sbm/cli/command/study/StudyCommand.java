package sbm.cli.command.study;

import picocli.CommandLine.Command;
import sbm.cli.frame.Report;
import sbm.cli.frame.SbmCommand;
import sbm.core.InvalidInputException;

/** {@code sbm study}. */
@Command(
        name = "study",
        footer = {"Example:", "  sbm study"})
public final class StudyCommand extends SbmCommand {
    @Override
    protected Report run() {
        throw new InvalidInputException("not written yet");
    }
}
