package sbm.core.io;

import java.util.Arrays;
import java.util.List;

/** The distinct numbers that occur as ids, and the rank of each among them. Negative entries are ignored. */
final class NumberSet {
    /** A bit for every number up to the highest is used if that takes at most this many bits for each entry. */
    private static final int BITS_PER_ENTRY = 64;

    /** The numbers in rising order. */
    final int[] members;

    private final long[] bits;

    /** The rank of the first member of each run of 2^shift numbers. */
    private final int[] ranks;

    private final int shift;

    NumberSet(List<int[]> chunks) {
        int all = 0;
        long entries = 0;
        for (int[] chunk : chunks) {
            entries += chunk.length;
            for (int number : chunk) {
                all |= number & ~(number >> 31);
            }
        }
        boolean dense = all <= BITS_PER_ENTRY * entries;
        bits = new long[dense ? (all >> 6) + 1 : 0];
        members = dense ? marked(chunks) : sorted(chunks, (int) entries);
        shift = dense
                ? 6
                : Math.max(1, Integer.numberOfLeadingZeros(members.length) - Integer.numberOfLeadingZeros(all));
        ranks = new int[(all >> shift) + 2];
        for (int member : members) {
            ranks[(member >> shift) + 1]++;
        }
        for (int run = 1; run < ranks.length; run++) {
            ranks[run] += ranks[run - 1];
        }
    }

    private int[] marked(List<int[]> chunks) {
        for (int[] chunk : chunks) {
            for (int number : chunk) {
                if (number >= 0) {
                    bits[number >> 6] |= 1L << number;
                }
            }
        }
        int count = 0;
        for (long word : bits) {
            count += Long.bitCount(word);
        }
        int[] found = new int[count];
        for (int word = 0, filled = 0; word < bits.length; word++) {
            for (long left = bits[word]; left != 0; left &= left - 1) {
                found[filled++] = (word << 6) + Long.numberOfTrailingZeros(left);
            }
        }
        return found;
    }

    private static int[] sorted(List<int[]> chunks, int entries) {
        int[] all = new int[entries];
        int filled = 0;
        for (int[] chunk : chunks) {
            System.arraycopy(chunk, 0, all, filled, chunk.length);
            filled += chunk.length;
        }
        Arrays.sort(all);
        int count = 0;
        for (int number : all) {
            if (number >= 0 && (count == 0 || number != all[count - 1])) {
                all[count++] = number;
            }
        }
        return Arrays.copyOf(all, count);
    }

    /** The place of a member in {@link #members}. */
    int rank(int number) {
        int run = number >> shift;
        return bits.length > 0
                ? ranks[run] + Long.bitCount(bits[run] & ((1L << number) - 1))
                : Arrays.binarySearch(members, ranks[run], ranks[run + 1], number);
    }
}
