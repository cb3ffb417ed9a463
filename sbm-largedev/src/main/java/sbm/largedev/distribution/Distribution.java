package sbm.largedev.distribution;

import static sbm.core.InvalidInputException.require;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import sbm.core.Estimate;

/**
 * The distribution of an integer observable, called its size, with a row for each possible size. Immutable.
 *
 * <p>The rows of a sampled distribution are strongly correlated, so their errors do not add in quadrature. It
 * therefore keeps a <em>jackknife curve</em> for each independent replica: the whole estimate made without that
 * replica. {@link #estimate} turns them into the error of any function of the curve:
 *
 * <pre>{@code
 * Estimate dip = distribution.estimate(curve -> curve.log10P(40) - curve.log10P(60));
 * }</pre>
 */
public final class Distribution {
    private static final double LN_10 = Math.log(10);

    private final Curve curve;
    private final List<Curve> jackknife;

    private Distribution(Curve curve, List<Curve> jackknife) {
        this.curve = curve;
        this.jackknife = jackknife;
    }

    /** A distribution without statistical error. */
    public static Distribution exact(int nodes, int[] sizes, double[] log10P) {
        return sampled(nodes, sizes, log10P, new double[0][]);
    }

    /**
     * A distribution with errors.
     *
     * @param sizes the possible sizes, rising
     * @param log10P the estimate from all replicas; NaN where there is none
     * @param jackknife for each replica, the estimate from all the others; no curve at all for an exact result
     */
    public static Distribution sampled(int nodes, int[] sizes, double[] log10P, double[][] jackknife) {
        int[] kept = sizes.clone();
        for (int row = 1; row < kept.length; row++) {
            require(kept[row - 1] < kept[row], "sizes must rise, but %d follows %d", kept[row], kept[row - 1]);
        }
        return new Distribution(
                curve(nodes, kept, log10P),
                Arrays.stream(jackknife)
                        .map(values -> curve(nodes, kept, values))
                        .toList());
    }

    private static Curve curve(int nodes, int[] sizes, double[] log10P) {
        require(log10P.length == sizes.length, "%d probabilities for %d sizes", log10P.length, sizes.length);
        return new Curve(nodes, sizes, log10P.clone());
    }

    /** The best estimate of the whole curve. */
    public Curve curve() {
        return curve;
    }

    /** The curve as estimated without each replica in turn; empty for an exact distribution. */
    public List<Curve> jackknife() {
        return jackknife;
    }

    /** Whether the values have no statistical error. */
    public boolean isExact() {
        return jackknife.isEmpty();
    }

    /** Whether every possible size has a value. */
    public boolean isComplete() {
        return knows(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** Any function of the curve, with its standard error. */
    public Estimate estimate(ToDoubleFunction<Curve> statistic) {
        double[] values = jackknife.stream().mapToDouble(statistic).toArray();
        double mean = Arrays.stream(values).average().orElse(0);
        double squares = Arrays.stream(values).map(v -> (v - mean) * (v - mean)).sum();
        double error = isExact() ? 0 : Math.sqrt(squares * (values.length - 1) / values.length);
        return new Estimate(statistic.applyAsDouble(curve), error);
    }

    /**
     * The same for the logarithm of a probability. Where a counted size was seen by one replica only, a jackknife value
     * is minus infinity; the error then follows from the relative error of the probability.
     */
    private Estimate estimateLog10(ToDoubleFunction<Curve> log10) {
        Estimate direct = estimate(log10);
        if (jackknife.stream().noneMatch(c -> log10.applyAsDouble(c) == Double.NEGATIVE_INFINITY)) {
            return direct;
        }
        Estimate ratio = estimate(c -> StrictMath.pow(10, log10.applyAsDouble(c) - direct.value()));
        return new Estimate(direct.value(), ratio.error() / LN_10);
    }

    /** The rate function Φ = -ln P(size) / N: infinity for an impossible size, NaN for one that was not reached. */
    public Estimate rate(int size) {
        Estimate log10P = log10P(size);
        return new Estimate(-log10P.value() * LN_10 / curve.nodes(), log10P.error() * LN_10 / curve.nodes());
    }

    /** log<sub>10</sub> P(size): minus infinity for an impossible size, NaN for one that was not reached. */
    public Estimate log10P(int size) {
        int row = curve.rowOf(size);
        return row < 0 ? Estimate.exact(Double.NEGATIVE_INFINITY) : estimateLog10(c -> c.log10P(row));
    }

    /** log<sub>10</sub> P(size ≤ bound), or NaN if a size in that tail was not reached. */
    public Estimate log10AtMost(int bound) {
        return tail(Integer.MIN_VALUE, bound);
    }

    /** log<sub>10</sub> P(size ≥ bound), or NaN if a size in that tail was not reached. */
    public Estimate log10AtLeast(int bound) {
        return tail(bound, Integer.MAX_VALUE);
    }

    private Estimate tail(int low, int high) {
        if (!knows(low, high)) {
            return new Estimate(Double.NaN, Double.NaN);
        }
        double value = curve.log10Between(low, high);
        if (rest(curve, low, high) < 0.5) {
            // Next to 1, the tail's own sum would show only the rounding of its rows. Adding 0 turns -0 into 0.
            return estimate(c -> StrictMath.log1p(-rest(c, low, high)) / LN_10 + 0.0);
        }
        return Double.isFinite(value) ? estimateLog10(c -> c.log10Between(low, high)) : Estimate.exact(value);
    }

    private static double rest(Curve curve, int low, int high) {
        return IntStream.range(0, curve.rows())
                .filter(row -> curve.size(row) < low || curve.size(row) > high)
                .mapToDouble(curve::probability)
                .sum();
    }

    private boolean knows(int low, int high) {
        for (int row = 0; row < curve.rows(); row++) {
            if (curve.size(row) >= low && curve.size(row) <= high && Double.isNaN(curve.log10P(row))) {
                return false;
            }
        }
        return true;
    }

    /** The mean size. */
    public Estimate mean() {
        return estimate(Curve::mean);
    }

    /** The variance of the size. */
    public Estimate variance() {
        return estimate(Curve::variance);
    }

    /** The mean size under the weight exp(-size / temperature), or NaN if some size was not reached. */
    public Estimate meanAt(double temperature) {
        require(
                temperature != 0 && !Double.isNaN(temperature),
                "the temperature is %s; allowed: any but 0",
                temperature);
        return isComplete() ? estimate(c -> c.meanAt(temperature)) : new Estimate(Double.NaN, Double.NaN);
    }

    /** The largest standard error of log<sub>10</sub> P among the rows that have a value. */
    public double largestError() {
        double largest = 0;
        for (int row = 0; row < curve.rows(); row++) {
            if (!Double.isNaN(curve.log10P(row))) {
                largest = Math.max(largest, log10P(curve.size(row)).error());
            }
        }
        return largest;
    }
}
