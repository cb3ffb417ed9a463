package sbm.cli.command;

import static sbm.core.InvalidInputException.require;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sbm.cli.frame.FolderCommand;
import sbm.cli.frame.Report;
import sbm.cli.frame.ResultFolder;
import sbm.cli.frame.Run;
import sbm.cli.frame.SeedOption;
import sbm.core.InvalidInputException;
import sbm.core.io.GraphFile;
import sbm.core.io.NodeLabels;
import sbm.estimation.Fit;
import sbm.estimation.Fitter;
import sbm.estimation.Method;
import sbm.estimation.ising.IsingFit;

/** {@code sbm fit}: the blocks, parameters and labels of a graph. */
@Command(
        name = "fit",
        footer = {
            "Example:",
            "  sbm generate -n 2000 --d 8 --lambda 0.6 -o graph.txt --labels truth.csv",
            "  sbm fit graph.txt --truth truth.csv"
        })
public final class FitCommand extends FolderCommand {
    @Mixin
    private GraphInput input;

    @Option(names = "--blocks", paramLabel = "B", order = 1, description = "Number of blocks (default: chosen).")
    private @Nullable Integer blocks;

    @Option(
            names = "--max-blocks",
            paramLabel = "B",
            order = 2,
            description = "The most blocks to choose (default: " + Fitter.DEFAULT_MAX_BLOCKS + ").")
    private @Nullable Integer maxBlocks;

    @Option(
            names = "--degree-corrected",
            negatable = true,
            order = 3,
            description = "Whether the model takes each node's degree as given (default: chosen).")
    private @Nullable Boolean degreeCorrected;

    @Option(
            names = "--method",
            paramLabel = "M",
            order = 4,
            description = "auto (default, which is bp), bp (belief propagation), spectral, or ising.")
    private Method method = Method.AUTO;

    @Option(
            names = "--truth",
            paramLabel = "FILE",
            order = 5,
            description = "Table of known labels to compare with. It has no effect on the fit.")
    private @Nullable Path truthFile;

    @Mixin
    private IsingFitOptions ising;

    @Mixin
    private SeedOption seed;

    @Override
    protected Report run() throws IOException {
        require(blocks == null || maxBlocks == null, "--blocks fixes the number of blocks; leave out --max-blocks");
        if (method == Method.ISING) {
            require(maxBlocks == null, "--method ising fits exactly 2 blocks; leave out --max-blocks");
        } else {
            ising.requireAbsent();
        }
        Report isingOptions = method == Method.ISING ? ising.describe() : null;
        GraphFile file = input.read(execution());
        Fitter fitter = fitter(file);
        NodeLabels truth = truthFile == null ? null : input.labels(truthFile);
        Run run = input.run("fit")
                .with("method", method == Method.AUTO ? Method.BP : method)
                .with("blocks", blocks)
                .with("max_blocks", maxBlocks == null ? Fitter.DEFAULT_MAX_BLOCKS : maxBlocks)
                .with("degree_corrected", degreeCorrected)
                .with("ising", isingOptions)
                .reporting("truth", truthFile == null ? null : Run.hash(truthFile))
                .seeded(seed);
        return inFolder(run, folder -> write(fitter.seed(folder.seed()).run(), file, truth, folder));
    }

    private Fitter fitter(GraphFile file) {
        Fitter fitter =
                Fitter.of(file).method(method).isingOptions(ising.options()).execution(execution());
        if (blocks != null) {
            fitter = naming("--blocks", fitter::blocks, blocks);
        }
        if (maxBlocks != null) {
            fitter = naming("--max-blocks", fitter::maxBlocks, maxBlocks);
        }
        return degreeCorrected == null
                ? fitter
                : naming("--degree-corrected", fitter::degreeCorrected, degreeCorrected);
    }

    /** The library's refusals do not know the names of options. */
    private static <T> Fitter naming(String option, Function<T, Fitter> setter, T value) {
        try {
            return setter.apply(value);
        } catch (InvalidInputException refused) {
            throw new InvalidInputException(option + ": " + refused.getMessage(), refused);
        }
    }

    private Report write(Fit fit, GraphFile file, @Nullable NodeLabels truth, ResultFolder folder) throws IOException {
        Report report = input.describe().add(FitReport.of(fit, truth));
        FitFiles.write(fit, file, folder);
        FitPlots.write(fit, file.graph(), input.name(), folder);
        IsingFit working = fit.ising();
        if (working != null) {
            report.add(IsingFitReport.write(working, truth == null ? null : truth.blocks(), folder));
        }
        String failure = fit.failure();
        return failure == null ? report : report.untrusted(failure);
    }
}
