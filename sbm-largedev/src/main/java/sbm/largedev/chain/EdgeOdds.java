package sbm.largedev.chain;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import sbm.core.model.Ensemble;

/**
 * The tables behind the Hastings ratios of an ensemble. The odds of an edge are w = p / (1 - p). A certain edge is
 * never added or removed on its own, so its odds count as 0 here. Immutable.
 */
final class EdgeOdds {
    private final double[][] lnOdds;
    private final double[][] lnMiss;

    /** For each block, the running sum over partner blocks of their expected size times the odds. */
    private final double[][] cumulative;

    private final double[] cumulativeFractions;
    private final double[] lnTotal;
    private final double[] lnExpectedSize;
    private final double[] lnInteger;
    private final boolean hasCertainEdges;

    EdgeOdds(Ensemble ensemble) {
        int blocks = ensemble.model().blocks();
        lnOdds = new double[blocks][blocks];
        lnMiss = new double[blocks][blocks];
        cumulative = new double[blocks][blocks];
        cumulativeFractions = ensemble.model().fractions();
        double[] expectedSize = Arrays.stream(cumulativeFractions)
                .map(f -> f * ensemble.nodes())
                .toArray();
        for (int a = 0; a < blocks; a++) {
            double sum = 0;
            for (int b = 0; b < blocks; b++) {
                double p = ensemble.edgeProbability(a, b);
                double odds = p < 1 ? p / (1 - p) : 0;
                lnOdds[a][b] = StrictMath.log(odds);
                lnMiss[a][b] = StrictMath.log1p(-p);
                sum += expectedSize[b] * odds;
                cumulative[a][b] = sum;
            }
            cumulativeFractions[a] += a > 0 ? cumulativeFractions[a - 1] : 0;
        }
        lnTotal = Arrays.stream(cumulative)
                .mapToDouble(sums -> StrictMath.log(sums[blocks - 1]))
                .toArray();
        lnExpectedSize = Arrays.stream(expectedSize).map(StrictMath::log).toArray();
        lnInteger = IntStream.rangeClosed(0, 2 * ensemble.nodes())
                .mapToDouble(StrictMath::log)
                .toArray();
        hasCertainEdges = Arrays.stream(lnMiss).flatMapToDouble(Arrays::stream).anyMatch(Double::isInfinite);
    }

    boolean hasCertainEdges() {
        return hasCertainEdges;
    }

    /** Whether edges between two blocks are neither impossible nor certain. */
    boolean isFree(int a, int b) {
        return lnOdds[a][b] != Double.NEGATIVE_INFINITY;
    }

    double lnOdds(int a, int b) {
        return lnOdds[a][b];
    }

    /** ln (1 - p). */
    double lnMiss(int a, int b) {
        return lnMiss[a][b];
    }

    double ln(int count) {
        return lnInteger[count];
    }

    int drawBlock(UniformRandomProvider random) {
        return draw(cumulativeFractions, random);
    }

    /** The block of a new neighbour, in proportion to its expected size times the odds. */
    int drawPartnerBlock(int block, UniformRandomProvider random) {
        return draw(cumulative[block], random);
    }

    private static int draw(double[] cumulative, UniformRandomProvider random) {
        double point = random.nextDouble() * cumulative[cumulative.length - 1];
        int drawn = 0;
        for (int i = 0; i < cumulative.length - 1; i++) {
            drawn += point >= cumulative[i] ? 1 : 0;
        }
        return drawn;
    }

    /** ln of an edge's odds over the chance of drawing it as a new edge of a node in block a. */
    double lnOddsOverChance(int a, int b, NodeGroups blocks) {
        return lnTotal[a] + lnInteger[blocks.size(b)] - lnExpectedSize[b];
    }

    /** ln of the probability that a node would have no edge if it were in the given block. */
    double lnIsolated(int node, int block, NodeGroups blocks) {
        double sum = 0;
        for (int b = 0; b < lnMiss.length; b++) {
            int others = blocks.size(b) - (blocks.of(node) == b ? 1 : 0);
            sum += others == 0 ? 0 : others * lnMiss[block][b];
        }
        return sum;
    }
}
