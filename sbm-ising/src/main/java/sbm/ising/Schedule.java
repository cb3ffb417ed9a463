package sbm.ising;

import java.util.Arrays;
import org.apache.commons.math3.util.FastMath;

/** The path of beta in an anneal: straight between knots, with the same number of sweeps in each piece. */
final class Schedule {
    static final int PIECES = 32;

    /** Colder than this no spin moves against its field, so the rest of the way is one step. */
    private static final double FROZEN = 40;

    /** The share of the sweeps that keeps its earlier spacing, in case the measured energies mislead. */
    private static final double KEPT = 0.25;

    private final double[] knots;

    private Schedule(double[] knots) {
        this.knots = knots;
    }

    /** The best schedule for a tree, whose energy has a spread in proportion to 1 / cosh(beta / 2). */
    static Schedule initial(double beta) {
        double end = Math.max(-FROZEN, Math.min(FROZEN, beta));
        double length = Math.atan(Math.tanh(end / 4));
        double[] knots = new double[PIECES + 1];
        Arrays.setAll(knots, k -> 4 * FastMath.atanh(Math.tan(length * k / PIECES)));
        knots[PIECES] = end;
        return new Schedule(knots);
    }

    /** Beta after a share of the sweeps. */
    double beta(double share) {
        int piece = Math.min(PIECES - 1, (int) (share * PIECES));
        return knots[piece] + (share * PIECES - piece) * (knots[piece + 1] - knots[piece]);
    }

    /**
     * Spaces the knots evenly in thermodynamic length, given the mean energy at each. A piece has the length sqrt(change
     * of energy * change of beta), so sweeps gather at an ordering transition and leave the frozen range.
     */
    Schedule refined(double[] energies) {
        double[] lengths = new double[PIECES];
        Arrays.setAll(lengths, k -> Math.sqrt(Math.abs((energies[k + 1] - energies[k]) * (knots[k + 1] - knots[k]))));
        double total = Arrays.stream(lengths).sum();
        if (total == 0) {
            return this;
        }
        double[] spaced = knots.clone();
        double reached = 0;
        for (int piece = 0, k = 1; piece < PIECES; piece++) {
            double share = KEPT + (1 - KEPT) * PIECES * lengths[piece] / total;
            for (; k < PIECES && k <= reached + share; k++) {
                spaced[k] = beta((piece + (k - reached) / share) / PIECES);
            }
            reached += share;
        }
        return new Schedule(spaced);
    }
}
