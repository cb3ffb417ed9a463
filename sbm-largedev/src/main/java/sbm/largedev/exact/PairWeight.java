package sbm.largedev.exact;

/**
 * The weight 1 + w = 1 / (1 - p) of a pair of nodes that may or may not be joined, when an edge weighs w = p / (1 - p)
 * and its absence 1.
 *
 * <p>For p = 1 the weight is 2<sup>{@value #CERTAIN_BITS}</sup> instead of infinity. A graph that lacks a certain edge
 * is then so much less likely than any possible graph that it changes no digit, and {@link #isPossible} tells them
 * apart.
 */
final class PairWeight {
    /** A possible graph costs at most 53 bits a pair and 2200 a node: under 2^30 bits on 4096 nodes. */
    private static final long CERTAIN_BITS = 1L << 32;

    private static final double LN_2 = StrictMath.log(2);

    /** Below this, exp(x) - 1 is x; above the next, it is exp(x). */
    private static final double LINEAR = 1e-30;

    private static final double EXPONENTIAL = 40;

    private final Wide probability;
    private final double log;

    /** The binary logarithm of the weight in two parts, so that large powers keep their precision. */
    private final long wholeBits;

    private final double fractionBits;

    PairWeight(double connectivity, int nodes) {
        double p = connectivity / nodes;
        probability = Wide.of(connectivity).over(nodes);
        if (connectivity == nodes) {
            log = CERTAIN_BITS * LN_2;
            wholeBits = CERTAIN_BITS;
            fractionBits = 0;
        } else {
            log = p < 0.5 ? -StrictMath.log1p(-p) : StrictMath.log(nodes / (nodes - connectivity));
            wholeBits = (long) (log / LN_2);
            fractionBits = log / LN_2 - (double) wholeBits;
        }
    }

    /** Whether a probability of an ensemble with certain edges belongs to graphs that have them all. */
    static boolean isPossible(Wide probability) {
        return probability.exponent() > -CERTAIN_BITS / 2;
    }

    /** The weight of all ways to fill a number of pairs. */
    Wide ofPairs(long pairs) {
        double bits = fractionBits * (double) pairs;
        long whole = (long) bits;
        return Wide.of(StrictMath.pow(2, bits - (double) whole), wholeBits * pairs + whole);
    }

    /** The weight of all graphs on a number of nodes. */
    Wide ofGraphs(int nodes) {
        return ofPairs(nodes * (nodes - 1L) / 2);
    }

    /** The weight of the ways to put at least one edge on a number of pairs. */
    Wide ofAnyEdge(int pairs) {
        return ofAnyEdge(pairs, this, 0);
    }

    /** The same for some pairs of this kind and some of another. */
    Wide ofAnyEdge(int pairs, PairWeight other, int otherPairs) {
        double total = pairs * log + otherPairs * other.log;
        if (total < LINEAR) {
            return probability.times(pairs).plus(other.probability.times(otherPairs));
        }
        return total < EXPONENTIAL
                ? Wide.of(StrictMath.expm1(total))
                : ofPairs(pairs).times(other.ofPairs(otherPairs));
    }
}
