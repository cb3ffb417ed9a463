package sbm.largedev.sampler;

import java.util.Arrays;

/**
 * Shares a round's proposals out among the windows.
 *
 * <p>If a window's rise has the variance s² / n after n proposals, the variance at an end of the range is the sum over
 * the windows between there and the mode. Both ends then reach a given error soonest with n in proportion to s times
 * the sum of s on the window's side of the mode.
 */
final class Effort {
    private static final int SWEEPS_PER_ROUND = 8;
    private static final int SHORTEST_SLICE = 2048;
    private static final int LONGEST_USUAL_SLICE = 1 << 16;

    /** The easier side counts for at least this much of the harder one, as its windows must mix too. */
    private static final double LEAST_SIDE = 0.3;

    /** A walk of errors that is pinned at both ends has this much of the variance of a free one, in its middle. */
    private static final double ANCHORED_VARIANCE = 0.25;

    private static final double LEAST_SHARE = 0.125;
    private static final double BOOST_WHEN_IN_DOUBT = 2;

    private Effort() {}

    /** Long enough that taking up a state costs little, and short enough for frequent exchanges. */
    static int usualSlice(StateSpace space) {
        long wanted = Math.min((long) SWEEPS_PER_ROUND * space.sweep(), LONGEST_USUAL_SLICE);
        return (int) Math.max(Math.max(wanted, SHORTEST_SLICE), space.sweep());
    }

    static void share(Window[] windows, Diagnosis diagnosis, int mode, StateSpace space) {
        double[] spread = new double[windows.length];
        Arrays.setAll(
                spread,
                w -> windows[w].isLearning()
                        ? Double.NaN
                        : diagnosis.rise(w).error() * Math.sqrt((double) windows[w].walkers[0].steps));
        // A window that cannot tell yet is slower than all that can.
        double slowest = Arrays.stream(spread).filter(Double::isFinite).max().orElse(1);
        Arrays.setAll(spread, w -> Double.isFinite(spread[w]) ? spread[w] : 1.5 * slowest);
        double[] sides = new double[2];
        for (int w = 0; w < windows.length; w++) {
            sides[0] += spread[w] * (1 - above(windows[w], mode));
            sides[1] += spread[w] * above(windows[w], mode);
        }
        sides[0] *= space.lnPOfLowest().isPresent() ? ANCHORED_VARIANCE : 1;
        double floor = LEAST_SIDE * Math.max(sides[0], sides[1]);
        double[] need = new double[windows.length];
        for (int w = 0; w < windows.length; w++) {
            double side = sides[0] + (sides[1] - sides[0]) * above(windows[w], mode);
            need[w] =
                    spread[w] * Math.max(floor, side) * (diagnosis.objection(w).isPresent() ? BOOST_WHEN_IN_DOUBT : 1);
        }
        double mean = Arrays.stream(need).sum() / windows.length;
        for (int w = 0; w < windows.length; w++) {
            double share = mean > 0 ? Math.max(LEAST_SHARE, need[w] / mean) : 1;
            windows[w].slice = (int) Math.min(1 << 28, share * usualSlice(space));
        }
    }

    /** The share of a window's bins that lie above the mode. */
    private static double above(Window window, int mode) {
        return Math.max(0, Math.min(1, (double) (window.lastBin() - mode) / window.lnG.length));
    }
}
