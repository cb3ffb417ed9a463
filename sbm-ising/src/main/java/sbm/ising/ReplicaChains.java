package sbm.ising;

import org.apache.commons.rng.core.source64.XoShiRo256PlusPlus;
import sbm.core.run.Seeds;

/**
 * 64 independent heat-bath chains, one in each bit (<em>lane</em>) of a word. No random bit is shared between lanes,
 * and each lane follows the same law as an {@link IsingChain}. Not thread-safe.
 *
 * <p>An update counts the neighbours of spin 1 in all lanes at once, with plane j holding bit j of the counts. It then
 * compares each lane's probability with a uniform number, binary digit by binary digit. Six digits settle all but one
 * lane in 64, and those are finished one at a time.
 */
public final class ReplicaChains {
    /** The number of chains. */
    public static final int LANES = Long.SIZE;

    private static final int DIGITS = 6;

    /** Counts below this fit the six planes. Nodes of higher degree take their lanes one at a time. */
    private static final int PLANE_CAPACITY = 64;

    /** The spins by place; the last word is the padding's and stays 0. */
    final long[] spins;

    final XoShiRo256PlusPlus random;

    private final SweepLayout layout;
    private final long[] chances;

    /** For the degree in hand and each count: the leading digits of the probability, each spread over a word. */
    private final long[] digits = new long[DIGITS * PLANE_CAPACITY];

    private final int[] overflow = new int[LANES];
    private final LaneCounter counter = new LaneCounter();

    /** Chains with independent fair spins. */
    public ReplicaChains(IsingModel model, long seed) {
        this(new SweepLayout(model.graph()), model.beta(), seed);
    }

    ReplicaChains(SweepLayout layout, double beta, long seed) {
        this.layout = layout;
        chances = layout.newChances(beta);
        random = Seeds.stream(seed);
        spins = new long[layout.nodes + 1];
        for (int place = 0; place < layout.nodes; place++) {
            spins[place] = random.nextLong();
        }
    }

    void setBeta(double beta) {
        layout.fillChances(beta, chances);
    }

    /** A node's spin in all chains: bit i belongs to chain i. */
    public long spins(int node) {
        return spins[layout.places[node]];
    }

    /** Redraws every spin of every chain once. */
    public void sweep() {
        for (int degree = 0, row = 0; degree <= layout.maxDegree; degree++) {
            int first = layout.firstOfDegree[degree];
            int last = layout.firstOfDegree[degree + 1];
            if (first < last && degree < PLANE_CAPACITY) {
                spreadDigits(degree);
            }
            for (int place = first; place < last; place++, row += SweepLayout.padded(degree)) {
                spins[place] = draw(row, degree);
            }
        }
    }

    private void spreadDigits(int degree) {
        for (int count = 0; count <= degree; count++) {
            long chance = chances[layout.maxDegree - degree + 2 * count];
            for (int j = 0; j < DIGITS; j++) {
                digits[DIGITS * count + j] = (chance << (j + 1)) >> 63;
            }
        }
    }

    private long draw(int row, int degree) {
        int[] rows = layout.rows;
        long[] spin = spins;
        long p0 = 0, p1 = 0, p2 = 0, p3 = 0, p4 = 0, p5 = 0;
        for (int slot = row, end = row + SweepLayout.padded(degree); slot != end; slot += 4) {
            long a = spin[rows[slot]], b = spin[rows[slot + 1]], c = spin[rows[slot + 2]], d = spin[rows[slot + 3]];
            long firstTwos = majority(a, b, p0);
            p0 ^= a ^ b;
            long secondTwos = majority(c, d, p0);
            p0 ^= c ^ d;
            long fours = majority(firstTwos, secondTwos, p1);
            p1 ^= firstTwos ^ secondTwos;
            long eights = p2 & fours, sixteens = p3 & eights, thirtyTwos = p4 & sixteens;
            for (long lanes = p5 & thirtyTwos; lanes != 0; lanes &= lanes - 1) {
                overflow[Long.numberOfTrailingZeros(lanes)] += PLANE_CAPACITY;
            }
            p2 ^= fours;
            p3 ^= eights;
            p4 ^= sixteens;
            p5 ^= thirtyTwos;
        }
        return degree < PLANE_CAPACITY
                ? drawByDigits(degree, p0, p1, p2, p3, p4, p5)
                : drawByLanes(-1L, 0, degree, p0, p1, p2, p3, p4, p5);
    }

    private long drawByDigits(int degree, long p0, long p1, long p2, long p3, long p4, long p5) {
        long[] digit = digits;
        long d0 = 0, d1 = 0, d2 = 0, d3 = 0, d4 = 0, d5 = 0;
        for (int pair = 0; pair <= degree >> 1; pair++) {
            // The lanes whose count is 2 pair or 2 pair + 1.
            long lanes = ~((p1 ^ bit(pair, 0))
                    | (p2 ^ bit(pair, 1))
                    | (p3 ^ bit(pair, 2))
                    | (p4 ^ bit(pair, 3))
                    | (p5 ^ bit(pair, 4)));
            long even = lanes & ~p0, odd = lanes & p0;
            int at = 2 * DIGITS * pair;
            d0 |= (even & digit[at]) | (odd & digit[at + 6]);
            d1 |= (even & digit[at + 1]) | (odd & digit[at + 7]);
            d2 |= (even & digit[at + 2]) | (odd & digit[at + 8]);
            d3 |= (even & digit[at + 3]) | (odd & digit[at + 9]);
            d4 |= (even & digit[at + 4]) | (odd & digit[at + 10]);
            d5 |= (even & digit[at + 5]) | (odd & digit[at + 11]);
        }
        // A lane takes the digit at which its own fair coin first shows 1: digit j with probability 2^-(j + 1).
        long c0 = random.nextLong(), c1 = random.nextLong(), c2 = random.nextLong();
        long c3 = random.nextLong(), c4 = random.nextLong(), c5 = random.nextLong();
        long drawn = select(c0, d0, select(c1, d1, select(c2, d2, select(c3, d3, select(c4, d4, c5 & d5)))));
        return drawn | drawByLanes(~(c0 | c1 | c2 | c3 | c4 | c5), DIGITS, degree, p0, p1, p2, p3, p4, p5);
    }

    /** Draws the given lanes from what is left of their probabilities after so many digits. */
    private long drawByLanes(long lanes, int used, int degree, long p0, long p1, long p2, long p3, long p4, long p5) {
        long drawn = 0;
        for (long left = lanes; left != 0; left &= left - 1) {
            int lane = Long.numberOfTrailingZeros(left);
            long low = ((p0 >>> lane) & 1) + 2 * ((p1 >>> lane) & 1) + 4 * ((p2 >>> lane) & 1);
            long high = ((p3 >>> lane) & 1) + 2 * ((p4 >>> lane) & 1) + 4 * ((p5 >>> lane) & 1);
            int count = (int) (low + 8 * high) + overflow[lane];
            overflow[lane] = 0;
            long rest = (chances[layout.maxDegree - degree + 2 * count] << used) & Long.MAX_VALUE;
            drawn |= (((random.nextLong() >>> 1) - rest) >>> 63) << lane;
        }
        return drawn;
    }

    /** Writes each chain's number of edges whose ends agree into an array of 64. Takes O(m). */
    public void energies(int[] energies) {
        int[] ends = layout.edgeEnds;
        long[] spin = spins;
        long p0 = 0, p1 = 0, p2 = 0, p3 = 0, p4 = 0, p5 = 0;
        // Runs of 60 edges cannot overflow six planes, so the inner loop has no branch.
        for (int from = 0; from < ends.length; from += 120) {
            for (int end = from, to = Math.min(ends.length, from + 120); end < to; end += 8) {
                long a = spin[ends[end]] ^ spin[ends[end + 1]], b = spin[ends[end + 2]] ^ spin[ends[end + 3]];
                long c = spin[ends[end + 4]] ^ spin[ends[end + 5]], d = spin[ends[end + 6]] ^ spin[ends[end + 7]];
                long firstTwos = majority(a, b, p0);
                p0 ^= a ^ b;
                long secondTwos = majority(c, d, p0);
                p0 ^= c ^ d;
                long fours = majority(firstTwos, secondTwos, p1);
                p1 ^= firstTwos ^ secondTwos;
                p5 ^= p4 & p3 & p2 & fours;
                p4 ^= p3 & p2 & fours;
                p3 ^= p2 & fours;
                p2 ^= fours;
            }
            counter.add(p2, 2);
            counter.add(p3, 3);
            counter.add(p4, 4);
            counter.add(p5, 5);
            p2 = p3 = p4 = p5 = 0;
        }
        counter.add(p0, 0);
        counter.add(p1, 1);
        counter.drain(energies);
        for (int lane = 0; lane < LANES; lane++) {
            energies[lane] = layout.edges - energies[lane];
        }
    }

    /** All ones if that bit of the number is set. */
    private static long bit(int number, int bit) {
        return -(long) ((number >> bit) & 1);
    }

    private static long majority(long a, long b, long c) {
        return (a & b) | ((a ^ b) & c);
    }

    private static long select(long mask, long ifSet, long otherwise) {
        return (mask & ifSet) | (~mask & otherwise);
    }
}
