package sbm.largedev.analysis;

import java.util.ArrayList;
import java.util.List;
import sbm.core.Estimate;
import sbm.largedev.distribution.Curve;
import sbm.largedev.distribution.Distribution;

/**
 * A local maximum of a distribution that its errors cannot explain.
 *
 * @param size where the estimate is highest
 * @param low the first of the sizes around it that are within two standard errors of that height
 * @param high the last of them
 * @param log10P the height
 */
public record Peak(int size, int low, int high, Estimate log10P) {
    /** The highest and lowest of some thousand noisy rows differ by up to five errors of a difference. */
    private static final double SIGNIFICANT = 6;

    private static final double PLAUSIBLE = 2;

    /** Smaller differences in log10 P are within the accuracy of the exact methods. */
    private static final double RESOLUTION = 1e-6;

    /**
     * The peaks by rising size; none if some size was not reached. A maximum counts if every way to a higher one leads
     * through a valley at least six standard errors deep. The first and last sizes can be peaks.
     */
    public static List<Peak> of(Distribution distribution) {
        List<Peak> peaks = new ArrayList<>();
        Curve curve = distribution.curve();
        int rows = distribution.isComplete() ? curve.rows() : 0;
        for (int row = 0; row < rows; row++) {
            if (standsOut(distribution, row, -1) && standsOut(distribution, row, 1)) {
                int size = curve.size(row);
                peaks.add(new Peak(
                        size, edge(distribution, row, -1), edge(distribution, row, 1), distribution.log10P(size)));
            }
        }
        return List.copyOf(peaks);
    }

    private static boolean standsOut(Distribution distribution, int top, int direction) {
        Curve curve = distribution.curve();
        int valley = top;
        for (int row = top + direction; row >= 0 && row < curve.rows(); row += direction) {
            // Of two equal heights the first is the higher, so that a plateau is one peak.
            if (curve.log10P(row) > curve.log10P(top) || (direction < 0 && curve.log10P(row) == curve.log10P(top))) {
                return valley != top && isBelow(distribution, valley, top, SIGNIFICANT);
            }
            valley = curve.log10P(row) < curve.log10P(valley) ? row : valley;
        }
        return true;
    }

    private static int edge(Distribution distribution, int top, int direction) {
        Curve curve = distribution.curve();
        int edge = top;
        for (int row = top + direction; row >= 0 && row < curve.rows(); row += direction) {
            if (isBelow(distribution, row, top, SIGNIFICANT)) {
                break;
            }
            edge = isBelow(distribution, row, top, PLAUSIBLE) ? edge : row;
        }
        return curve.size(edge);
    }

    private static boolean isBelow(Distribution distribution, int row, int top, double errors) {
        Estimate drop = distribution.estimate(curve -> curve.log10P(top) - curve.log10P(row));
        // A size that one replica alone saw has no error of a difference, and its own is the larger part.
        double error = Double.isNaN(drop.error())
                ? distribution.log10P(distribution.curve().size(row)).error()
                : drop.error();
        return drop.value() > errors * error + RESOLUTION;
    }
}
