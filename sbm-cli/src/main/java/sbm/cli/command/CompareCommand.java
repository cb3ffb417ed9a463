package sbm.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sbm.cli.distribution.DistributionFiles;
import sbm.cli.distribution.DistributionPlot;
import sbm.cli.distribution.Input;
import sbm.cli.frame.CsvTable;
import sbm.cli.frame.Report;
import sbm.cli.frame.ResultFolder;
import sbm.cli.frame.Run;
import sbm.cli.frame.SeedOption;
import sbm.cli.plot.Figure;
import sbm.cli.plot.Plot;
import sbm.core.Estimate;
import sbm.largedev.analysis.Area;
import sbm.largedev.analysis.MeanPValues;
import sbm.largedev.analysis.TwoSampleTest;
import sbm.largedev.distribution.Distribution;

/** {@code sbm compare}. */
@Command(
        name = "compare",
        footer = {
            "Example:",
            "  sbm dist -n 256 --c 2 -o er",
            "  sbm dist -n 256 --c-intra 3.9 --c-inter 0.1 -o blocks",
            "  sbm compare er blocks"
        })
public final class CompareCommand extends AnalysisCommand {
    @Parameters(
            arity = "2",
            index = "0..1",
            paramLabel = "DIR",
            description = "Two folders of 'sbm dist' or 'sbm merge' with the same N and observable.")
    private List<Path> folders = new ArrayList<>();

    @Option(names = "--pairs", paramLabel = "K", description = "Pairs of samples to average over (default: 100).")
    private int pairs = 100;

    @Option(names = "--sample-size", paramLabel = "M", description = "Sizes drawn for each sample (default: 10000).")
    private int sampleSize = 10_000;

    @Mixin
    private SeedOption seed;

    @Override
    protected Report run() throws IOException {
        MeanPValues.requireSizes(pairs, sampleSize);
        Input first = DistributionFiles.read(folders.get(0));
        Input second = DistributionFiles.read(folders.get(1));
        first.subject().requireSameNodes(first.folder(), second.subject(), second.folder());
        first.subject().requireSameObservable(first.folder(), second.subject(), second.folder());
        Run run = Run.of("compare", "n" + first.subject().nodes())
                .with("first", first.identity())
                .with("second", second.identity())
                .with("pairs", pairs)
                .with("sample_size", sampleSize)
                .seeded(seed);
        return apartFrom(folders, run, folder -> compare(folder, first, second));
    }

    private Report compare(ResultFolder folder, Input first, Input second) throws IOException {
        Report report = new Report()
                .put("nodes", first.subject().nodes())
                .put("observable", first.subject().observable())
                .put(
                        "first",
                        first.subject().keys().put("method", first.result().method()))
                .put(
                        "second",
                        second.subject().keys().put("method", second.result().method()))
                .line("%s", heading(first))
                .line("First: %s", label(first))
                .line("Second: %s", label(second))
                .add(area(first, second))
                .add(tests(first.distribution(), second.distribution(), folder.seed()));
        writeTable(folder, first.distribution(), second.distribution());
        folder.plot("comparison", () -> figure(first, second));
        return report.get("area_reason") != null && report.get("tests_reason") instanceof String reason
                ? report.untrusted(reason)
                : report;
    }

    private static String label(Input input) {
        return input.subject().modelTitle() + " (" + input.result().method() + ")";
    }

    private static String heading(Input input) {
        return input.subject().observableTitle() + ": N = " + input.subject().nodes();
    }

    private static Report area(Input first, Input second) {
        Area area = Area.between(first.distribution(), second.distribution());
        boolean counted = first.result().isCounted() || second.result().isCounted();
        boolean whole = !counted && area.otherSizes() == 0;
        Report report = new Report()
                .putEstimate("area", whole ? area.shared() : null)
                .put("shared_area", area.shared())
                .put("shared_sizes", area.sharedSizes());
        if (whole) {
            return report.line("Area between the rate functions: %s", Report.format(area.shared()));
        }
        String reason = counted
                ? "unknown, since simple sampling does not reach the tails"
                : "infinite, since only one of the ensembles allows " + area.otherSizes() + " of the sizes";
        return report.put("area_reason", reason)
                .line("Area between the rate functions: %s", reason)
                .line("  over the %d sizes that both have: %s", area.sharedSizes(), Report.format(area.shared()));
    }

    private Report tests(Distribution first, Distribution second, long drawSeed) {
        int allowed = Math.min(MeanPValues.largestSampleSize(first), MeanPValues.largestSampleSize(second));
        Report report = new Report().put("pairs", pairs).put("sample_size", sampleSize);
        Map<TwoSampleTest, Estimate> means = sampleSize > allowed
                ? Map.of()
                : MeanPValues.of(first, second, pairs, sampleSize, drawSeed, execution());
        report.line("Mean p-values over %d pairs of samples of %d:", pairs, sampleSize);
        for (TwoSampleTest test : TwoSampleTest.values()) {
            String name = switch (test) {
                case EPPS_SINGLETON -> "Epps-Singleton";
                case KOLMOGOROV_SMIRNOV -> "Kolmogorov-Smirnov";
                case ANDERSON_DARLING -> "Anderson-Darling";
            };
            Estimate mean = means.get(test);
            // Far out in the tail the large-sample p-values have no digit to show.
            String shown = mean != null && mean.value() + mean.error() < 1e-9 ? "below 1e-9" : Report.format(mean);
            report.putEstimate("p_" + test.name().toLowerCase(Locale.ROOT), mean)
                    .line("  %s: %s", name, shown);
        }
        if (means.isEmpty()) {
            String reason =
                    "samples of " + sampleSize + " would detect the results' own noise; use a --sample-size of at"
                            + " most " + allowed + ", or more precise results";
            report.put("tests_reason", reason).line("  No tests: %s", reason);
        }
        return report;
    }

    private static void writeTable(ResultFolder folder, Distribution first, Distribution second) throws IOException {
        List<String> header = List.of(
                "size",
                "fraction",
                "rate_first",
                "rate_first_err",
                "rate_second",
                "rate_second_err",
                "difference",
                "difference_err");
        CsvTable.write(folder.file("comparison.csv"), header, table -> {
            for (int size : Area.sizesOfEither(first.curve(), second.curve())) {
                List<Object> cells = new ArrayList<>(
                        List.of(size, (double) size / first.curve().nodes()));
                for (Estimate rate :
                        List.of(first.rate(size), second.rate(size), Area.difference(first, second, size))) {
                    cells.add(rate.value());
                    cells.add(Double.isFinite(rate.value()) ? rate.error() : Double.NaN);
                }
                table.row(cells.toArray());
            }
        });
    }

    private static Figure figure(Input first, Input second) {
        Plot rates = DistributionPlot.ratePanel();
        DistributionPlot.addRate(rates, "1: " + label(first), first.distribution());
        DistributionPlot.addRate(rates, "2: " + label(second), second.distribution());
        DistributionPlot.cutSpike(rates, List.of(first.distribution(), second.distribution()));
        Plot gap = Plot.of(DistributionPlot.FRACTION, "Φ₂ − Φ₁").horizontalMarker("", 0);
        DistributionPlot.add(
                gap,
                "",
                first.distribution().curve(),
                size -> Area.difference(first.distribution(), second.distribution(), size));
        return Figure.of(rates, gap).title(heading(first));
    }
}
