package sbm.cli.command;

import picocli.CommandLine.Command;
import sbm.cli.frame.Report;
import sbm.cli.frame.SbmCommand;
import sbm.core.InvalidInputException;

/** {@code sbm info}. */
@Command(
        name = "info",
        footer = {"Example:", "  sbm info"})
public final class InfoCommand extends SbmCommand {
    @Override
    protected Report run() {
        throw new InvalidInputException("not written yet");
    }
}
