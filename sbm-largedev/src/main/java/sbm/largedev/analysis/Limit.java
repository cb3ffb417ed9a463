package sbm.largedev.analysis;

import static sbm.core.InvalidInputException.require;

import java.util.Collection;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import sbm.core.Estimate;
import sbm.largedev.distribution.Distribution;

/**
 * The limit for N → ∞ of a quantity that is fitted by a + b·N<sup>c</sup>, or the reason why the fit failed.
 *
 * <p>The error has three parts, added in quadrature. One is the fit's own: the values' errors carried through, or the
 * scatter about the curve if that is larger. Two stand for the form being only the leading term, and so remain for exact
 * values: how far a moves when the smallest N is left out, and when c is set to -1 for the two largest.
 *
 * @param value a; NaN if the fit failed
 * @param amplitude b
 * @param exponent c; NaN also for values that do not change with N
 * @param failure why there is no value
 */
public record Limit(Estimate value, double amplitude, double exponent, Optional<String> failure) {
    /** The fewest values of N. */
    public static final int MIN_POINTS = 3;

    /** Residuals above this share of the values' range mean that the form does not hold, as where curves cross. */
    private static final double MAX_MISFIT = 0.1;

    private static final double ROUNDING = 1e-12;

    /** Fits values that are keyed by N. */
    public static Limit of(Map<Integer, Estimate> values) {
        require(
                values.size() >= MIN_POINTS,
                "a fit of a + b*N^c needs at least %d different N, but there are %d",
                MIN_POINTS,
                values.size());
        NavigableMap<Integer, Estimate> points = new TreeMap<>(values);
        if (!points.values().stream().allMatch(point -> Double.isFinite(point.value() + point.error()))) {
            return failed("no value at some N");
        }
        double[] sorted =
                points.values().stream().mapToDouble(Estimate::value).sorted().toArray();
        double range = sorted[sorted.length - 1] - sorted[0];
        if (range <= ROUNDING) {
            return new Limit(points.lastEntry().getValue(), 0, Double.NaN, Optional.empty());
        }
        PowerFit fit = new PowerFit(points);
        if (!fit.converges()) {
            return failed("the values do not settle like a power of N");
        }
        if (fit.largestResidual() > MAX_MISFIT * range) {
            return failed("the values stray from the fitted curve");
        }
        double form = StrictMath.hypot(shiftWithoutSmallest(points, fit), fit.offset() - inverseLimit(points));
        double error = StrictMath.hypot(fit.offsetError(), form);
        return new Limit(new Estimate(fit.offset(), error), fit.amplitude(), fit.exponent(), Optional.empty());
    }

    /**
     * The limit of the rate function at each size that is possible for the smallest N, keyed by size / N. The others are
     * interpolated linearly between neighbouring sizes.
     */
    public static NavigableMap<Double, Limit> ofRates(Collection<Distribution> distributions) {
        NavigableMap<Integer, Distribution> byNodes = new TreeMap<>();
        for (Distribution distribution : distributions) {
            int nodes = distribution.curve().nodes();
            require(byNodes.put(nodes, distribution) == null, "two results have N = %d; merge them first", nodes);
        }
        require(!byNodes.isEmpty(), "there are no results to extrapolate");
        Distribution smallest = byNodes.firstEntry().getValue();
        NavigableMap<Double, Limit> limits = new TreeMap<>();
        for (int row = 0; row < smallest.curve().rows(); row++) {
            long size = smallest.curve().size(row);
            int base = byNodes.firstKey();
            Map<Integer, Estimate> rates = new TreeMap<>();
            byNodes.forEach((nodes, distribution) -> rates.put(
                    nodes, rate(distribution, (int) (size * nodes / base), (double) (size * nodes % base) / base)));
            limits.put((double) size / base, of(rates));
        }
        return limits;
    }

    /** The fitted curve at some N. */
    public double at(double nodes) {
        return amplitude == 0 ? value.value() : value.value() + amplitude * StrictMath.pow(nodes, exponent);
    }

    /** Neighbouring rows move together, so their errors are interpolated like their values. */
    private static Estimate rate(Distribution distribution, int size, double beyond) {
        Estimate below = distribution.rate(size);
        Estimate above = beyond == 0 ? below : distribution.rate(size + 1);
        return new Estimate(
                below.value() + beyond * (above.value() - below.value()),
                below.error() + beyond * (above.error() - below.error()));
    }

    private static double shiftWithoutSmallest(NavigableMap<Integer, Estimate> points, PowerFit all) {
        if (points.size() == MIN_POINTS) {
            return 0;
        }
        PowerFit larger = new PowerFit(points.tailMap(points.firstKey(), false));
        return larger.converges() ? larger.offset() - all.offset() : 0;
    }

    /** The limit of a + b / N through the two largest N. */
    private static double inverseLimit(NavigableMap<Integer, Estimate> points) {
        Map.Entry<Integer, Estimate> last = points.lastEntry();
        Map.Entry<Integer, Estimate> before = points.lowerEntry(last.getKey());
        return (last.getKey() * last.getValue().value()
                        - before.getKey() * before.getValue().value())
                / (last.getKey() - before.getKey());
    }

    private static Limit failed(String reason) {
        return new Limit(new Estimate(Double.NaN, Double.NaN), Double.NaN, Double.NaN, Optional.of(reason));
    }
}
