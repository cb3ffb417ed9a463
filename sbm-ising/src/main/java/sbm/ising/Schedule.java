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
     * Spaces the knots so that each piece adds alike to the spread of the log weights, which gathers the sweeps where
     * the spins are slow, as at an ordering transition. Frozen replicas spread too, but no sweep can help them. So a
     * piece counts for at most its thermodynamic length, sqrt(change of energy * change of beta), which is 0 for them.
     *
     * @param energies the mean energy at each knot
     * @param spreads the standard deviation of what each piece added to the log weights
     */
    Schedule refined(double[] energies, double[] spreads) {
        double[] lengths = new double[PIECES];
        for (int k = 0; k < PIECES; k++) {
            double thermodynamic = Math.sqrt(Math.abs((energies[k + 1] - energies[k]) * (knots[k + 1] - knots[k])));
            lengths[k] = Math.min(spreads[k], thermodynamic);
        }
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
