package sbm.estimation.bp;

import java.util.stream.IntStream;
import org.apache.commons.math3.special.Gamma;
import sbm.core.graph.Graph;

/**
 * What a degree-corrected model must pay for being told the degrees, so that its score compares with a plain one's.
 *
 * <p>Its likelihood holds each degree k with the probability Poisson(k; k). That is replaced by the probability of the
 * degrees under a distribution learnt from them: a Dirichlet process around a negative binomial. Two hyperparameters
 * then cover everything from Poisson degrees to power laws and regular graphs. Or, if that
 * does better, by a {@link PoissonMixture}, at a price that lets a plain model keep up to three classes of degree as
 * blocks. More classes than that are a spread of degrees.
 */
final class DegreeCode {
    private static final double GRID_STEP = 1.5;
    private static final double MIXTURE_SURCHARGE = 3;
    private static final double LEAST = 0.02;
    private static final double MOST_SHAPE = 1e6;
    private static final double MOST_CONCENTRATION = 1e8;

    /** The sum over the nodes of k ln theta, the part of the likelihood that no label changes. */
    final double logWeights;

    /** The log-probability of the degrees under the learnt distribution, less that under Poisson(k; k). */
    final double logRatio;

    private final int[] histogram;
    private final int[] present;
    private final int nodes;
    private final double mean;

    DegreeCode(Graph graph) {
        nodes = graph.nodeCount();
        mean = Math.max(Double.MIN_NORMAL, graph.meanDegree());
        int largest = 0;
        for (int node = 0; node < nodes; node++) {
            largest = Math.max(largest, graph.degree(node));
        }
        histogram = new int[largest + 1];
        for (int node = 0; node < nodes; node++) {
            histogram[graph.degree(node)]++;
        }
        present =
                IntStream.rangeClosed(0, largest).filter(k -> histogram[k] > 0).toArray();
        double weights = 0;
        double told = 0;
        for (int k : present) {
            if (k > 0) {
                weights += (double) histogram[k] * k * Math.log(k / mean);
                told += histogram[k] * logPoissonAtMean(k);
            }
        }
        logWeights = weights;
        double learnt = bestLogProbability();
        double price = Penalty.of(graph, 3, false) + MIXTURE_SURCHARGE - Penalty.of(graph, 1, true);
        double mixed = PoissonMixture.logProbabilityAbove(learnt + price, present, histogram) - price;
        logRatio = Math.max(learnt, mixed) - told;
    }

    /** ln Poisson(k; k). */
    static double logPoissonAtMean(int k) {
        return k * Math.log(k) - k - Gamma.logGamma(k + 1.0);
    }

    private double bestLogProbability() {
        double best = Double.NEGATIVE_INFINITY;
        double[] logBase = new double[present.length];
        for (double shape = LEAST; shape < MOST_SHAPE; shape *= GRID_STEP) {
            for (int i = 0; i < present.length; i++) {
                int k = present[i];
                logBase[i] = logRising(Math.log(shape), k)
                        - Gamma.logGamma(k + 1.0)
                        + k * Math.log(mean / (mean + shape))
                        - shape * Math.log1p(mean / shape);
            }
            for (double concentration = LEAST; concentration < MOST_CONCENTRATION; concentration *= 4) {
                double logConcentration = Math.log(concentration);
                double sum = -logRising(logConcentration, nodes);
                for (int i = 0; i < present.length; i++) {
                    sum += logRising(logConcentration + logBase[i], histogram[present[i]]);
                }
                best = Math.max(best, sum);
            }
        }
        return best;
    }

    /** ln of x (x + 1) ... (x + count - 1), from ln x, because x may be too small for a double. */
    private static double logRising(double logX, int count) {
        if (count <= 1) {
            return count * logX;
        }
        double x = Math.exp(logX);
        return logX + Gamma.logGamma(x + count) - Gamma.logGamma(x + 1);
    }
}
