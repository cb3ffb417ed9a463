package sbm.estimation.bp;

import java.util.Arrays;
import org.apache.commons.math3.special.Gamma;

/**
 * The likeliest mixture of Poisson distributions for a histogram of degrees: what a plain model with any number of blocks
 * could make of the degrees alone. The rates lie on a grid that is even in their square root, on which scale every
 * Poisson distribution has the same width.
 */
final class PoissonMixture {
    private static final double GRID = 0.125;

    /** A degree is matched with so many rates to either side, which is six standard deviations. */
    private static final int REACH = 24;

    private static final double MAX_WORK = 2e7;
    private static final int MAX_ITERATIONS = 5000;
    private static final double TOLERANCE = 1e-4;

    private PoissonMixture() {}

    /**
     * The log-probability of the degrees, or minus infinity as soon as it is sure to be below a bound.
     *
     * @param present the degrees that occur, in rising order
     */
    static double logProbabilityAbove(double bound, int[] present, int[] histogram) {
        double nodes = Arrays.stream(histogram).sum();
        int[] first = new int[present.length];
        double[][] poisson = new double[present.length][2 * REACH + 1];
        for (int i = 0; i < present.length; i++) {
            int k = present[i];
            first[i] = Math.max(0, (int) (Math.sqrt(k) / GRID) - REACH);
            double logFactorial = Gamma.logGamma(k + 1.0);
            for (int j = 0; j < poisson[i].length; j++) {
                double rate = Math.max(Double.MIN_NORMAL, Math.pow((first[i] + j) * GRID, 2));
                poisson[i][j] = Math.exp(k * Math.log(rate) - rate - logFactorial);
            }
        }
        double[] weights = new double[first[present.length - 1] + 2 * REACH + 1];
        double[] slopes = new double[weights.length];
        Arrays.fill(weights, 1.0 / weights.length);
        double logProbability = Double.NEGATIVE_INFINITY;
        double iterations = Math.min(MAX_ITERATIONS, MAX_WORK / present.length / REACH);
        for (int iteration = 0; iteration < iterations; iteration++) {
            double before = logProbability;
            logProbability = 0;
            Arrays.fill(slopes, 0);
            for (int i = 0; i < present.length; i++) {
                logProbability += addDegree(poisson[i], first[i], histogram[present[i]], weights, slopes);
            }
            double steepest = 0;
            for (int j = 0; j < weights.length; j++) {
                steepest = Math.max(steepest, slopes[j]);
                weights[j] = Math.max(1e-30, weights[j] * slopes[j] / nodes);
            }
            // The log-probability is concave in the weights, so its slope bounds what is left to gain.
            if (logProbability + steepest - nodes < bound) {
                return Double.NEGATIVE_INFINITY;
            }
            if (logProbability - before < TOLERANCE) {
                break;
            }
        }
        return logProbability;
    }

    /** Adds the nodes of one degree to the slope by each weight, and returns their log-probability. */
    private static double addDegree(double[] poisson, int first, int count, double[] weights, double[] slopes) {
        double probability = 0;
        for (int j = 0; j < poisson.length; j++) {
            probability += weights[first + j] * poisson[j];
        }
        double share = count / probability;
        for (int j = 0; j < poisson.length; j++) {
            slopes[first + j] += share * poisson[j];
        }
        return count * Math.log(probability);
    }
}
