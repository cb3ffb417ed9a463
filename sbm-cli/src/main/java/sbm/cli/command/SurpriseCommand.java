package sbm.cli.command;

import static sbm.core.InvalidInputException.require;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sbm.cli.frame.FolderCommand;
import sbm.cli.frame.Report;
import sbm.cli.frame.ResultFolder;
import sbm.cli.frame.Run;
import sbm.cli.frame.SeedOption;
import sbm.core.graph.Graph;
import sbm.estimation.Fitter;
import sbm.largedev.Significance;
import sbm.largedev.Surprise;

/** {@code sbm surprise}. */
@Command(
        name = "surprise",
        footer = {
            "Example:",
            "  sbm generate -n 200 --c-intra 5 --c-inter 0.5 --seed 1 -o graph.txt --labels blocks.csv",
            "  sbm surprise graph.txt --labels blocks.csv --seed 1"
        })
public final class SurpriseCommand extends FolderCommand {
    @Mixin
    private GraphInput input;

    @Option(
            names = "--observable",
            paramLabel = "NAME",
            split = ",",
            order = 500,
            description = "component, biconnected or two-core; repeatable (default: the first two).")
    private List<ObservableName> observables = new ArrayList<>();

    @Option(
            names = "--labels",
            paramLabel = "FILE",
            order = 501,
            description = "Each node's block (default: the blocks are fitted).")
    private @Nullable Path labels;

    @Option(
            names = "--blocks",
            paramLabel = "B",
            order = 502,
            description = "Number of blocks to fit (default: chosen); 1 keeps the degrees alone.")
    private @Nullable Integer blocks;

    @Option(
            names = "--tolerance",
            paramLabel = "T",
            order = 503,
            description = "Standard error of log10 of the tail probability, in decades or, as 1%%, relative to that"
                    + " logarithm (default: 0.1).")
    private String tolerance = "0.1";

    @Mixin
    private SamplingOptions sampling;

    @Mixin
    private SeedOption seed;

    @Override
    protected Report run() throws IOException {
        require(labels == null || blocks == null, "--labels gives the blocks, so --blocks cannot be given too");
        require(blocks == null || blocks >= 1, "--blocks is %s; allowed: 1 or more", String.valueOf(blocks));
        require(
                tolerance.matches("(\\d+\\.?\\d*|\\.\\d+)([eE]-?\\d+)?%?") && toleranceNumber() > 0,
                "--tolerance is '%s'; allowed: a number above 0, such as 0.1 or 1%%",
                tolerance);
        List<ObservableName> names = observables.isEmpty()
                ? List.of(ObservableName.COMPONENT, ObservableName.BICONNECTED)
                : observables.stream().distinct().toList();
        Graph graph = input.read(execution()).graph();
        Surprise.requireWithinLimits(graph);
        int[] given =
                labels == null ? null : input.labels(labels).requireComplete().blocks();
        Run run = input.run("surprise")
                .with("observables", names)
                .withFile("labels", labels)
                .with("blocks", blocks)
                .reporting("tolerance", tolerance)
                .seeded(seed);
        return inFolder(run, folder -> test(folder, graph, given == null ? fit(graph, folder.seed()) : given, names));
    }

    private double toleranceNumber() {
        return Double.parseDouble(tolerance.replace("%", ""));
    }

    private int[] fit(Graph graph, long fitSeed) {
        if (graph.edgeCount() == 0 || (blocks != null && blocks == 1)) {
            return new int[graph.nodeCount()];
        }
        Fitter fitter = Fitter.of(graph).seed(fitSeed).execution(execution());
        return (blocks == null ? fitter : fitter.blocks(blocks)).run().labels();
    }

    private Report test(ResultFolder folder, Graph graph, int[] partition, List<ObservableName> names)
            throws IOException {
        Surprise test = Surprise.of(graph, partition)
                .observables(names.stream().map(name -> name.observable).toList())
                .seed(folder.seed())
                .onMoments(moments -> note(SurpriseReport.early(moments)));
        if (tolerance.endsWith("%")) {
            test.relativeTolerance(toleranceNumber() / 100);
        } else {
            test.tolerance(toleranceNumber());
        }
        test.checkpoints(folder.checkpoint("checkpoints"), sampling.checkpointEvery());
        List<Significance> results =
                sampling.limited(execution(), limited -> test.execution(limited).run());
        int used = (int) Arrays.stream(partition).distinct().count();
        SurpriseReport report = new SurpriseReport(input.name(), used, labels == null);
        return input.describe().add(report.write(folder, names, results, input.read(execution()), partition));
    }
}
