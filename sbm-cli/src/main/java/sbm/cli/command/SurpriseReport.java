package sbm.cli.command;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import sbm.cli.frame.CsvTable;
import sbm.cli.frame.Report;
import sbm.cli.frame.ResultFolder;
import sbm.cli.plot.Figure;
import sbm.cli.plot.Plot;
import sbm.core.Estimate;
import sbm.core.io.GraphFile;
import sbm.largedev.NullMoments;
import sbm.largedev.Significance;
import sbm.largedev.Significance.Tails;
import sbm.largedev.distribution.Distribution;

/**
 * The keys, sentences, tables and plot of {@code sbm surprise}.
 *
 * @param graphName the input's name
 * @param blocks the number of blocks that the null model keeps
 * @param fitted whether they were taken from the graph itself
 */
record SurpriseReport(String graphName, int blocks, boolean fitted) {
    /** Sizes off the way to the observed one are seen only in passing, and are drawn only if known this well. */
    private static final double PLOTTED_ERROR = 0.2;

    /** What is known before the tails are sampled. */
    static String early(NullMoments moments) {
        return moments.observable() + ": observed " + moments.observed() + "; null " + typical(moments);
    }

    private static String typical(NullMoments moments) {
        return "mean of " + Report.format(moments.mean()) + " (standard deviation "
                + Report.format(moments.standardDeviation())
                + (Double.isFinite(moments.zScore().value()) ? ", z = " + Report.format(moments.zScore()) : "") + ")";
    }

    /** The first observable's keys also stand at the top level. */
    Report write(
            ResultFolder folder,
            List<ObservableName> names,
            List<Significance> results,
            GraphFile file,
            int[] partition)
            throws IOException {
        CsvTable.write(
                folder.file("blocks.csv"),
                List.of("node", "label"),
                table -> IntStream.range(0, partition.length)
                        .forEach(node -> table.row(file.id(node), partition[node])));
        CsvTable.write(
                folder.file("null.csv"),
                List.of("observable", "size", "log10_p", "log10_p_err"),
                table -> results.forEach(result -> IntStream.of(sizes(result)).forEach(size -> {
                    Estimate log10P = result.nullDistribution().log10P(size);
                    table.row(result.moments().observable(), size, log10P.value(), log10P.error());
                })));
        List<Plot> panels = new ArrayList<>();
        Report each = new Report();
        Report report = new Report().put("blocks", blocks).put("blocks_fitted", fitted && blocks > 1);
        for (int i = 0; i < names.size(); i++) {
            String sentence = sentence(names.get(i), results.get(i));
            Report keys = keys(results.get(i)).put("sentence", sentence);
            if (i == 0) {
                report.add(keys);
            }
            each.put(
                    names.get(i).toString(),
                    keys.put("windows", SamplingOptions.describe(results.get(i).windows())));
            report.line("\n%s", sentence);
            panels.add(panel(names.get(i), results.get(i)));
        }
        folder.plot(
                "surprise",
                () -> Figure.of(panels)
                        .title(graphName + " against random graphs with its degrees"
                                + (blocks > 1 ? " to each of " + blocks + " blocks" : "")));
        Optional<String> objection = results.stream()
                .flatMap(
                        result -> result.objection().map(why -> result.moments().observable() + ": " + why).stream())
                .findFirst();
        report.line("").put("converged", objection.isEmpty()).put("observables", each);
        return objection.map(report::unfinished).orElse(report);
    }

    private static Report keys(Significance result) {
        NullMoments moments = result.moments();
        boolean isBound = result.tails().isEmpty();
        return new Report()
                .put("observable", moments.observable())
                .put("observed", moments.observed())
                .put("null_mean", moments.mean())
                .put("null_sd", moments.standardDeviation())
                .put("z_score", moments.zScore())
                .put("tail", result.isLow() ? "at-most" : "at-least")
                .putEstimate(
                        "log10_p_at_most",
                        result.tails().map(Tails::log10AtMost).orElse(null))
                .putEstimate(
                        "log10_p_at_least",
                        result.tails().map(Tails::log10AtLeast).orElse(null))
                .put("is_bound", isBound)
                .put("log10_p_upper_bound", isBound ? result.log10Bound() : Double.NaN);
    }

    private String sentence(ObservableName name, Significance result) {
        String kept = blocks == 1
                ? "the same degrees"
                : "each node's number of neighbours in each of " + blocks + " blocks"
                        + (fitted ? " (fitted to this same graph)" : "");
        int observed = result.moments().observed();
        String opening = "The " + name.words + " has " + GraphInput.counted(observed, "node");
        if (result.nullDistribution().isExact()) {
            return opening + "; no other simple graph keeps " + kept + ", so the probability is 1.";
        }
        String smaller = observed + (result.isLow() ? " or fewer" : " or more") + " has log10 P ";
        String larger = observed + (result.isLow() ? " or more" : " or fewer") + " has log10 P ";
        String probability = result.tails()
                .map(tails -> smaller + "= " + Report.format(small(result, tails)) + ", and " + larger + "= "
                        + Report.format(rounded(result.isLow() ? tails.log10AtLeast() : tails.log10AtMost())))
                .orElse(String.format(
                        Locale.ROOT,
                        "%s< %.1f (only an upper bound)",
                        smaller,
                        Math.ceil(10 * result.log10Bound()) / 10));
        return opening + ", against a " + typical(result.moments()) + " in random simple graphs that keep " + kept
                + "; among those, " + probability + ".";
    }

    private static Estimate small(Significance result, Tails tails) {
        return result.isLow() ? tails.log10AtMost() : tails.log10AtLeast();
    }

    /** A sentence has no use for the digits of a probability that is 1 to six places. */
    private static Estimate rounded(Estimate log10P) {
        return log10P.value() > -1e-6 ? Estimate.exact(0) : log10P;
    }

    /** A size that only one replica saw has no error, and is left out. */
    private static int[] sizes(Significance result) {
        Distribution distribution = result.nullDistribution();
        return IntStream.range(0, distribution.curve().rows())
                .map(distribution.curve()::size)
                .filter(size -> Double.isFinite(distribution.log10P(size).error()))
                .toArray();
    }

    private static Plot panel(ObservableName name, Significance result) {
        Distribution distribution = result.nullDistribution();
        int[] sizes = IntStream.of(sizes(result))
                .filter(size -> isOnTheWay(result.moments(), size)
                        || distribution.log10P(size).error() <= PLOTTED_ERROR)
                .toArray();
        double[] observed = {result.moments().observed()};
        String tail = "P(size " + (result.isLow() ? "≤" : "≥") + " observed)";
        Plot plot = Plot.of("nodes in the " + name.words, "log₁₀ P")
                .line(
                        "null model",
                        each(sizes, size -> size),
                        each(sizes, size -> distribution.log10P(size).value()),
                        each(sizes, size -> distribution.log10P(size).error()))
                .verticalMarker("observed", observed[0]);
        return result.tails()
                .map(tails -> small(result, tails))
                .map(small -> plot.points(tail, observed, new double[] {small.value()}, new double[] {small.error()}))
                .orElseGet(() -> plot.points("upper bound on " + tail, observed, new double[] {result.log10Bound()}));
    }

    private static boolean isOnTheWay(NullMoments moments, int size) {
        return (size - moments.observed()) * (moments.mean().value() - size) >= 0;
    }

    private static double[] each(int[] sizes, IntToDoubleFunction value) {
        return IntStream.of(sizes).mapToDouble(value).toArray();
    }
}
