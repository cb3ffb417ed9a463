package sbm.cli.command;

import picocli.CommandLine.Command;
import sbm.cli.frame.Report;
import sbm.cli.frame.SbmCommand;
import sbm.core.InvalidInputException;

/** {@code sbm ising}. */
@Command(
        name = "ising",
        footer = {"Example:", "  sbm ising"})
public final class IsingCommand extends SbmCommand {
    @Override
    protected Report run() {
        throw new InvalidInputException("not written yet");
    }
}
