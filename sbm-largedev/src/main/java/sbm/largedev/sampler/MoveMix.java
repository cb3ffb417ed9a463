package sbm.largedev.sampler;

import java.util.Arrays;

/**
 * The cycle of kinds of move that a window runs through. Which kind pays depends on the part of the range, so each
 * window favours those that carried its walkers furthest for their cost. Every kind keeps a place.
 */
final class MoveMix {
    /** The length of a cycle; a power of two. */
    static final int LENGTH = 32;

    private static final int LONGEST_JUMP = 4;

    private MoveMix() {}

    /** What an accepted move over so many bins is worth. Long jumps are mostly undone soon, so they are capped. */
    static int worth(int jump) {
        return Math.min(LONGEST_JUMP, jump * jump);
    }

    static byte[] even(int kinds) {
        double[] shares = new double[kinds];
        Arrays.fill(shares, 1);
        return cycle(shares);
    }

    static byte[] learned(Walker[] walkers, double[] costs) {
        double[] shares = new double[costs.length];
        for (int kind = 0; kind < costs.length; kind++) {
            double travelled = 1;
            double tried = 1;
            for (Walker walker : walkers) {
                travelled += (double) walker.travelled[kind];
                tried += (double) walker.tried[kind];
            }
            double yield = travelled / tried / costs[kind];
            shares[kind] = yield * yield * yield / costs[kind];
        }
        return cycle(shares);
    }

    /** Deals the places out one by one, which also spreads each kind evenly over the cycle. */
    private static byte[] cycle(double[] shares) {
        byte[] cycle = new byte[LENGTH];
        int[] places = new int[shares.length];
        for (int i = 0; i < LENGTH; i++) {
            int best = Math.min(i, shares.length - 1);
            for (int kind = 0; i >= shares.length && kind < shares.length; kind++) {
                best = shares[kind] / (places[kind] + 0.5) > shares[best] / (places[best] + 0.5) ? kind : best;
            }
            cycle[i] = (byte) best;
            places[best]++;
        }
        return cycle;
    }
}
