package sbm.cli.command;

import static sbm.core.InvalidInputException.require;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import sbm.cli.distribution.DistributionFiles;
import sbm.cli.distribution.DistributionReport;
import sbm.cli.distribution.DistributionResult;
import sbm.cli.distribution.Input;
import sbm.cli.frame.Report;
import sbm.cli.frame.ResultFolder;
import sbm.cli.frame.Run;
import sbm.largedev.analysis.Merged;
import sbm.largedev.distribution.Distribution;

/** {@code sbm merge}. */
@Command(
        name = "merge",
        footer = {
            "Example:",
            "  sbm dist -n 64 --c 2 --method wang-landau --seed 1 -o one",
            "  sbm dist -n 64 --c 2 --method wang-landau --seed 2 -o two",
            "  sbm merge one two -o both"
        })
public final class MergeCommand extends AnalysisCommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "DIR",
            description = "Folders of 'sbm dist' or 'sbm merge': one ensemble, observable and method, other seeds.")
    private List<Path> folders = new ArrayList<>();

    @Mixin
    private DistributionReport report;

    @Override
    protected Report run() throws IOException {
        List<Input> inputs = new ArrayList<>();
        SortedMap<Long, Path> seeds = new TreeMap<>();
        for (Path folder : folders) {
            inputs.add(DistributionFiles.read(folder));
            requireMergeable(inputs.get(0), inputs.get(inputs.size() - 1), seeds);
        }
        // The order on the command line must not change a sum.
        inputs.sort(Comparator.comparing(input -> input.result().seeds().get(0)));
        DistributionResult first = inputs.get(0).result();
        Run run = Run.of(
                        "merge",
                        "n" + first.subject().nodes() + "-" + first.subject().observable())
                .with("inputs", inputs.stream().map(Input::identity).toList());
        return apartFrom(folders, report.asking(run), folder -> merge(folder, inputs, List.copyOf(seeds.keySet())));
    }

    private static void requireMergeable(Input first, Input input, SortedMap<Long, Path> seeds) {
        DistributionResult result = input.result();
        require(
                !result.distribution().isExact() && !result.seeds().isEmpty(),
                "%s is exact, so merging cannot improve it",
                input.folder());
        first.subject().requireSameNodes(first.folder(), input.subject(), input.folder());
        first.subject().requireSameFamily(first.folder(), input.subject(), input.folder());
        require(
                first.result().method().equals(result.method()),
                "different methods: %s is from %s, %s from %s",
                first.folder(),
                first.result().method(),
                input.folder(),
                result.method());
        for (long seed : result.seeds()) {
            Path earlier = seeds.put(seed, input.folder());
            require(
                    earlier == null,
                    "repeated seed: %s and %s both used seed %d, so they are not independent",
                    String.valueOf(earlier),
                    input.folder(),
                    seed);
        }
    }

    private Report merge(ResultFolder folder, List<Input> inputs, List<Long> seeds) throws IOException {
        DistributionResult first = inputs.get(0).result();
        List<Distribution> runs = inputs.stream().map(Input::distribution).toList();
        Merged merged = first.isCounted() ? Merged.ofCounts(runs) : Merged.ofLogarithms(runs);
        Report found = report.write(
                        folder, new DistributionResult(first.subject(), first.method(), seeds, merged.distribution()))
                .put("converged", merged.isConsistent())
                .put("weights", merged.weights())
                .put("scatter", merged.scatter())
                .line(
                        "Results merged: %d; they scatter by %.2f standard errors (about 1 is expected)",
                        runs.size(), merged.scatter());
        return merged.isConsistent()
                ? found
                : found.untrusted("the runs disagree by " + Math.round(merged.scatter())
                        + " standard errors, so their errors are too small; run them again with a tighter --tolerance");
    }
}
