package sbm.cli.distribution;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import sbm.cli.frame.Report;
import sbm.cli.plot.Figure;
import sbm.cli.plot.Plot;
import sbm.core.Estimate;
import sbm.core.model.Theory;
import sbm.largedev.distribution.Curve;
import sbm.largedev.distribution.Distribution;

/** Draws distributions and their rate functions over S / N, in bands of one standard error. */
public final class DistributionPlot {
    /** The label of the horizontal axis. */
    public static final String FRACTION = "S / N";

    /** Up to this many sizes are drawn as points, so that no line suggests values between them. */
    private static final int FEW_SIZES = 40;

    /** Below this S / N a rate function has a spike that narrows as N grows. */
    private static final double SPIKE = 0.05;

    private static final int LIMIT_POINTS = 1000;

    private DistributionPlot() {}

    /** The figure of a result: log<sub>10</sub> P beside the rate function. */
    public static Figure of(DistributionResult result) {
        Subject subject = result.subject();
        Plot probability = probabilityPanel();
        Plot rate = ratePanel();
        String label = result.distribution().isExact() ? result.method() : result.method() + ", ± 1 standard error";
        addProbability(probability, label, result.distribution());
        addRate(rate, "N = " + subject.nodes(), result.distribution());
        if (!result.isCounted()) {
            probability.xRange(0, 1);
            addLimit(rate.xRange(0, 1), subject);
            cutSpike(rate, List.of(result.distribution()));
        }
        return Figure.of(probability, rate).title(subject.title());
    }

    /** An empty panel for {@link #addProbability}. */
    public static Plot probabilityPanel() {
        return Plot.of(FRACTION, "log₁₀ P(S)");
    }

    /** An empty panel for {@link #addRate}. */
    public static Plot ratePanel() {
        return Plot.of(FRACTION, "Φ = −ln P(S) / N");
    }

    /** Adds log<sub>10</sub> P. */
    public static void addProbability(Plot plot, String label, Distribution distribution) {
        add(plot, label, distribution.curve(), distribution::log10P);
    }

    /** Adds the rate function. */
    public static void addRate(Plot plot, String label, Distribution distribution) {
        add(plot, label, distribution.curve(), distribution::rate);
    }

    /** Lets the spike at the smallest sizes leave a rate panel, if it would squeeze the rest into the lower half. */
    public static void cutSpike(Plot plot, List<Distribution> distributions) {
        double rest = highestRate(distributions, SPIKE);
        if (rest > 0 && highestRate(distributions, 0) > 2 * rest) {
            plot.yRange(-0.04 * rest, 1.2 * rest);
        }
    }

    private static double highestRate(List<Distribution> distributions, double leastFraction) {
        return distributions.stream()
                .map(Distribution::curve)
                .flatMapToDouble(curve -> IntStream.range(0, curve.rows())
                        .filter(row -> curve.size(row) >= leastFraction * curve.nodes())
                        .mapToDouble(curve::rate))
                .filter(Double::isFinite)
                .max()
                .orElse(0);
    }

    /** Adds any function of the size, at the sizes of a curve. */
    public static void add(Plot plot, String label, Curve curve, IntFunction<Estimate> function) {
        int[] sizes = IntStream.range(0, curve.rows()).map(curve::size).toArray();
        List<Estimate> points = Arrays.stream(sizes).mapToObj(function).toList();
        double[] x = Arrays.stream(sizes)
                .mapToDouble(size -> (double) size / curve.nodes())
                .toArray();
        double[] y = points.stream().mapToDouble(Estimate::value).toArray();
        double[] errors = points.stream().mapToDouble(Estimate::error).toArray();
        if (sizes.length <= FEW_SIZES) {
            plot.points(label, x, y, errors);
        } else {
            plot.line(label, x, y, errors);
        }
    }

    /** For the largest component, adds the limiting rate function of one block with the same mean degree. */
    public static void addLimit(Plot plot, Subject subject) {
        double c = subject.ensemble().model().meanDegree();
        if (subject.observable().equals("component") && c > 0) {
            double[] x = IntStream.rangeClosed(0, LIMIT_POINTS)
                    .mapToDouble(point -> (double) point / LIMIT_POINTS)
                    .toArray();
            plot.dashed(
                    "Erdős–Rényi, c = " + Report.format(c) + ", N → ∞",
                    x,
                    Arrays.stream(x).map(at -> Theory.limitingRate(c, at)).toArray());
        }
    }
}
