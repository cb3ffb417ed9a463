package sbm.ising;

import java.util.Arrays;

/** Counts, for each of the 64 bit positions, how many words had that bit set. Plane j holds bit j of all counts. */
final class LaneCounter {
    private final long[] planes = new long[Integer.SIZE];

    /** Adds 2^plane to the lanes that are set in the word. */
    void add(long word, int plane) {
        long carry = word;
        for (int j = plane; carry != 0; j++) {
            long old = planes[j];
            planes[j] = old ^ carry;
            carry &= old;
        }
    }

    /** Writes out the counts and returns to zero. */
    void drain(int[] counts) {
        Arrays.fill(counts, 0);
        for (int j = 0; j < planes.length; j++) {
            for (long lanes = planes[j]; lanes != 0; lanes &= lanes - 1) {
                counts[Long.numberOfTrailingZeros(lanes)] += 1 << j;
            }
            planes[j] = 0;
        }
    }
}
