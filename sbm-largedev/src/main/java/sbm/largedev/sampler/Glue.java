package sbm.largedev.sampler;

import static sbm.largedev.sampler.Jackknife.ALL;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import sbm.core.InvalidInputException;
import sbm.largedev.distribution.Distribution;

/**
 * Joins the windows' counts into one normalised curve, and does it all again without each replica, so that the errors
 * include the joining.
 *
 * <p>Errors in ln P build up from bin to bin like a random walk. The best use of an overlap is therefore to average
 * the two windows' slopes along it, each weighted by its visits, not to match their levels.
 */
final class Glue {
    private static final double LN_10 = StrictMath.log(10);

    /** A curve that breaks off is normalised only if it has fallen this far below its peak by then. */
    private static final double NEGLIGIBLE = 4 * LN_10;

    private final Window[] windows;
    private final Bins bins;

    /** For each window, each replica left out (ALL first) and each of its bins, ln P up to a constant. */
    private final double[][][] byWindow;

    /** For each replica left out (ALL first) and each bin, ln P; NaN where unknown. */
    private final double[][] lnP;

    /** For each segment, the windows in which two or more replicas have visited each of its bins. */
    private final List<int[]> usable = new ArrayList<>();

    private final double anchorScore;

    Glue(Window[] windows, int typicalValue, OptionalDouble lnPOfLowest) {
        this.windows = windows;
        this.bins = windows[0].bins;
        byWindow = Arrays.stream(windows)
                .map(window -> IntStream.range(ALL, Layout.REPLICAS)
                        .mapToObj(window::lnP)
                        .toArray(double[][]::new))
                .toArray(double[][][]::new);
        for (int segment = 0; segment <= windows.length; segment++) {
            int s = segment;
            usable.add(IntStream.of(s - 1, s).filter(w -> covers(w, s)).toArray());
        }
        int typicalBin = bins.binOf(bins.firstCellOfValue(typicalValue + 1) - 1);
        lnP = IntStream.range(ALL, Layout.REPLICAS)
                .mapToObj(without -> join(typicalBin, without))
                .toArray(double[][]::new);
        boolean anchored = lnPOfLowest.isPresent() && isComplete() && mode() > 0;
        anchorScore = anchored ? anchor(lnPOfLowest.getAsDouble()) : Double.NaN;
    }

    /**
     * Pins the walk of errors to the known first bin. What it misses there is dealt out over the bins below the mode in
     * proportion to their share of the variance, which leaves at most a quarter of that variance anywhere.
     *
     * @return the miss in standard errors
     */
    private double anchor(double exact) {
        Jackknife miss = new Jackknife(without -> exact - lnP(0, without));
        double[] variance = new double[bins.count()];
        int mode = mode();
        for (int segment = windows.length; segment >= 0; segment--) {
            int from = edge(segment);
            int to = Math.min(edge(segment + 1), mode);
            double error = new Jackknife(without -> lnP(to, without) - lnP(from, without)).error();
            for (int bin = to - 1; bin >= from; bin--) {
                variance[bin] = variance[bin + 1] + error * error / (to - from);
            }
        }
        for (double[] curve : lnP) {
            double missed = exact - curve[0];
            Arrays.setAll(curve, bin -> curve[bin] + missed * variance[bin] / variance[0]);
            normalise(curve, 0, curve.length - 1);
        }
        return Jackknife.score(miss.value, miss.error());
    }

    /** By how many standard errors the counts alone miss the known probability of the lowest value, or NaN. */
    double anchorScore() {
        return anchorScore;
    }

    /** The first bin of a segment, and the last of the one before. */
    int edge(int segment) {
        int count = windows.length;
        if (segment < count) {
            return windows[segment].firstBin;
        }
        int last = windows[count - 1].lastBin();
        return segment > count ? last : count == 1 ? last / 2 : windows[count - 2].lastBin();
    }

    private boolean covers(int w, int segment) {
        if (w < 0 || w >= windows.length || windows[w].isLearning()) {
            return false;
        }
        int offset = windows[w].firstBin;
        return Arrays.stream(byWindow[w])
                .allMatch(own -> Arrays.stream(own, edge(segment) - offset, edge(segment + 1) - offset + 1)
                        .allMatch(Double::isFinite));
    }

    /** ln P(to) - ln P(from) as one window has it. */
    double rise(int w, int from, int to, int without) {
        double[] own = byWindow[w][without + 1];
        return own[to - windows[w].firstBin] - own[from - windows[w].firstBin];
    }

    private double[] join(int typicalBin, int without) {
        double[] curve = new double[bins.count()];
        Arrays.fill(curve, Double.NaN);
        int first = 0;
        while (first < windows.length && edge(first + 1) <= typicalBin) {
            first++;
        }
        if (usable.get(first).length == 0) {
            return curve;
        }
        while (first > 0 && usable.get(first - 1).length > 0) {
            first--;
        }
        int segment = first;
        curve[edge(first)] = 0;
        for (; segment <= windows.length && usable.get(segment).length > 0; segment++) {
            extend(curve, segment, without);
        }
        normalise(curve, edge(first), edge(segment));
        return curve;
    }

    private void extend(double[] curve, int segment, int without) {
        int from = edge(segment);
        double effort = Arrays.stream(usable.get(segment))
                .mapToDouble(w -> (double) windows[w].walkers[0].steps)
                .sum();
        for (int bin = from + 1; bin <= edge(segment + 1); bin++) {
            curve[bin] = curve[from];
            for (int w : usable.get(segment)) {
                curve[bin] += (double) windows[w].walkers[0].steps / effort * rise(w, from, bin, without);
            }
        }
    }

    private static void normalise(double[] curve, int first, int last) {
        double peak = Arrays.stream(curve, first, last + 1).max().orElseThrow();
        boolean holdsBulk = (first == 0 || curve[first] < peak - NEGLIGIBLE)
                && (last == curve.length - 1 || curve[last] < peak - NEGLIGIBLE);
        double sum = Arrays.stream(curve, first, last + 1)
                .map(ln -> StrictMath.exp(ln - peak))
                .sum();
        double shift = holdsBulk ? peak + StrictMath.log(sum) : Double.NaN;
        Arrays.setAll(curve, bin -> curve[bin] - shift);
    }

    /** ln P of a bin, or NaN. */
    double lnP(int bin, int without) {
        return lnP[without + 1][bin];
    }

    /** Whether every bin has a probability. */
    boolean isComplete() {
        return Arrays.stream(lnP[0]).noneMatch(Double::isNaN);
    }

    /** The most probable bin; the first if none is known. */
    int mode() {
        int mode = 0;
        for (int bin = 1; bin < bins.count(); bin++) {
            mode = lnP(bin, ALL) > lnP(mode, ALL) || Double.isNaN(lnP(mode, ALL)) ? bin : mode;
        }
        return mode;
    }

    /** The values that were visited. */
    int[] seenValues() {
        double[] shares = cellShares(ALL);
        return IntStream.range(0, shares.length)
                .filter(cell -> shares[cell] > 0)
                .map(bins::valueOf)
                .distinct()
                .toArray();
    }

    /** The distribution over the given values, which must include all that were seen. */
    Distribution distribution(int nodes, int[] values) {
        for (int seen : seenValues()) {
            InvalidInputException.require(
                    Arrays.binarySearch(values, seen) >= 0,
                    "the observable took the value %d, which was declared impossible",
                    seen);
        }
        double[][] curves = IntStream.range(ALL, Layout.REPLICAS)
                .mapToObj(without -> log10P(values, without))
                .toArray(double[][]::new);
        return Distribution.sampled(nodes, values, curves[0], Arrays.copyOfRange(curves, 1, curves.length));
    }

    private double[] log10P(int[] values, int without) {
        double[] shares = cellShares(without);
        double[] log10P = new double[values.length];
        for (int row = 0; row < values.length; row++) {
            int from = bins.firstCellOfValue(values[row]);
            int to = bins.firstCellOfValue(values[row] + 1);
            double top = Double.NEGATIVE_INFINITY;
            for (int cell = from; cell < to; cell++) {
                top = Math.max(top, lnP(bins.binOf(cell), without));
            }
            double sum = 0;
            for (int cell = from; cell < to; cell++) {
                sum += shares[cell] * StrictMath.exp(lnP(bins.binOf(cell), without) - top);
            }
            log10P[row] = (top + StrictMath.log(sum)) / LN_10;
        }
        return log10P;
    }

    /** Each cell's share of its bin. The cells of a bin have one weight, so plain counts give it. */
    private double[] cellShares(int without) {
        double[] shares = new double[bins.firstCell(bins.count())];
        for (Window window : windows) {
            int offset = bins.firstCell(window.firstBin);
            for (int replica = 0; replica < window.walkers.length && !window.isLearning(); replica++) {
                long[] visits = window.walkers[replica].visits;
                for (int i = 0; i < visits.length && replica != without; i++) {
                    shares[offset + i] += (double) visits[i];
                }
            }
        }
        for (int bin = 0; bin < bins.count(); bin++) {
            double sum = 0;
            for (int cell = bins.firstCell(bin); cell < bins.firstCell(bin + 1); cell++) {
                sum += shares[cell];
            }
            for (int cell = bins.firstCell(bin); cell < bins.firstCell(bin + 1); cell++) {
                shares[cell] /= sum;
            }
        }
        return shares;
    }
}
