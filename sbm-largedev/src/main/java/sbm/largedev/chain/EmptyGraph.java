package sbm.largedev.chain;

import java.util.Arrays;
import java.util.OptionalDouble;
import org.apache.commons.math3.special.Gamma;
import sbm.core.model.Ensemble;
import sbm.core.model.Membership;

/** The probability that a graph of an ensemble has no edge. */
final class EmptyGraph {
    /** Random membership is summed over all block sizes, if there are at most about this many ways to choose them. */
    private static final double MOST_TERMS = 5e6;

    private final Ensemble ensemble;
    private final EdgeOdds odds;
    private final int[] sizes;

    private EmptyGraph(Ensemble ensemble, EdgeOdds odds) {
        this.ensemble = ensemble;
        this.odds = odds;
        sizes = ensemble.blockSizes();
    }

    /** Its logarithm; empty if some edge is certain or the sum is too long. */
    static OptionalDouble lnProbability(Ensemble ensemble, EdgeOdds odds) {
        if (odds.hasCertainEdges()) {
            return OptionalDouble.empty();
        }
        EmptyGraph empty = new EmptyGraph(ensemble, odds);
        int blocks = empty.sizes.length;
        if (ensemble.membership() == Membership.FIXED) {
            double sum = 0;
            for (int block = 0; block < blocks; block++) {
                sum += empty.lnMissesWithEarlier(block);
            }
            return OptionalDouble.of(sum);
        }
        int nodes = ensemble.nodes();
        double lnTerms = lnFactorial(nodes + blocks - 1) - lnFactorial(nodes) - lnFactorial(blocks - 1);
        return lnTerms > StrictMath.log(MOST_TERMS / blocks)
                ? OptionalDouble.empty()
                : OptionalDouble.of(lnFactorial(nodes) + empty.lnSumOverSizes(0, nodes));
    }

    /** No edge within a block, nor to the blocks before it. */
    private double lnMissesWithEarlier(int block) {
        double perNode = (sizes[block] - 1) / 2.0 * odds.lnMiss(block, block);
        for (int earlier = 0; earlier < block; earlier++) {
            perNode += sizes[earlier] * odds.lnMiss(block, earlier);
        }
        return sizes[block] * perNode;
    }

    /** Deals the nodes that are left to the blocks from this one on, with multinomial weights but for N!. */
    private double lnSumOverSizes(int block, int left) {
        if (block == sizes.length) {
            return 0;
        }
        double lnFraction = StrictMath.log(ensemble.model().fraction(block));
        double[] terms = new double[block == sizes.length - 1 ? 1 : left + 1];
        for (int spared = 0; spared < terms.length; spared++) {
            int size = left - spared;
            sizes[block] = size;
            terms[spared] = size * lnFraction
                    - lnFactorial(size)
                    + lnMissesWithEarlier(block)
                    + lnSumOverSizes(block + 1, spared);
        }
        double top = Arrays.stream(terms).max().orElseThrow();
        return top
                + StrictMath.log(Arrays.stream(terms)
                        .map(term -> StrictMath.exp(term - top))
                        .sum());
    }

    private static double lnFactorial(int count) {
        return Gamma.logGamma(count + 1.0);
    }
}
