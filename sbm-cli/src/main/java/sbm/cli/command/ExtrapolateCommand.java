package sbm.cli.command;

import picocli.CommandLine.Command;
import sbm.cli.frame.Report;
import sbm.cli.frame.SbmCommand;
import sbm.core.InvalidInputException;

/** {@code sbm extrapolate}. */
@Command(
        name = "extrapolate",
        footer = {"Example:", "  sbm extrapolate"})
public final class ExtrapolateCommand extends SbmCommand {
    @Override
    protected Report run() {
        throw new InvalidInputException("not written yet");
    }
}
