package sbm.cli.command;

import picocli.CommandLine.Command;
import sbm.cli.frame.Report;
import sbm.cli.frame.SbmCommand;
import sbm.core.InvalidInputException;

/** {@code sbm dist}. */
@Command(
        name = "dist",
        footer = {"Example:", "  sbm dist"})
public final class DistCommand extends SbmCommand {
    @Override
    protected Report run() {
        throw new InvalidInputException("not written yet");
    }
}
