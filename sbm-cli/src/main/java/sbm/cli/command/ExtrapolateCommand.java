package sbm.cli.command;

import static sbm.core.InvalidInputException.require;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import sbm.cli.distribution.DistributionFiles;
import sbm.cli.frame.Report;
import sbm.cli.frame.Run;
import sbm.largedev.analysis.Limit;

/** {@code sbm extrapolate}. */
@Command(
        name = "extrapolate",
        footer = {
            "Example:",
            "  sbm dist -n 128 --c 2 -o n128",
            "  sbm dist -n 256 --c 2 -o n256",
            "  sbm dist -n 512 --c 2 -o n512",
            "  sbm extrapolate n128 n256 n512"
        })
public final class ExtrapolateCommand extends AnalysisCommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "DIR",
            description = "Three or more folders that differ only in N: of 'sbm dist' or 'sbm merge' for the rate"
                    + " function, or of 'sbm compare' for the area.")
    private List<Path> folders = new ArrayList<>();

    @Override
    protected Report run() throws IOException {
        require(
                folders.size() >= Limit.MIN_POINTS,
                "a fit of a + b*N^c needs folders for at least %d different N; given: %d",
                Limit.MIN_POINTS,
                folders.size());
        if ("compare".equals(DistributionFiles.readTrusted(folders.get(0)).get("command"))) {
            AreaExtrapolation areas = new AreaExtrapolation(folders);
            return apartFrom(folders, Run.of("extrapolate", "area").with("inputs", areas.identity()), areas::writeTo);
        }
        RateExtrapolation rates = new RateExtrapolation(folders);
        return apartFrom(folders, Run.of("extrapolate", "rate").with("inputs", rates.identity()), rates::writeTo);
    }
}
