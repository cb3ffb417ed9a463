package sbm.largedev.analysis;

import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import sbm.largedev.analysis.TwoSampleTest.Outcome;

/** The test of Epps and Singleton (1986) at t = 0.4 and 0.8, over half the interquartile range. */
final class EppsSingleton {
    private static final int FEATURES = 4;
    private static final double T = 0.4;
    private static final int SMALL_SAMPLE = 25;

    /** The features lie in [-1, 1], so a variance below this is rounding. */
    private static final double NO_VARIANCE = 1e-13;

    private static final double NO_DIFFERENCE = 1e-6;

    private EppsSingleton() {}

    static Outcome test(SamplePair samples) {
        double n = samples.size();
        double[][] features = features(samples);
        double[] firstMean = mean(features, samples.first, samples.firstSize);
        double[] secondMean = mean(features, samples.second, samples.secondSize);
        double[][] covariance = new double[FEATURES][FEATURES];
        addScatter(covariance, features, samples.first, firstMean, n / samples.firstSize / samples.firstSize);
        addScatter(covariance, features, samples.second, secondMean, n / samples.secondSize / samples.secondSize);

        RealVector difference = new ArrayRealVector(firstMean).subtract(new ArrayRealVector(secondMean));
        RealMatrix matrix = MatrixUtils.createRealMatrix(covariance);
        SingularValueDecomposition axes = new SingularValueDecomposition(matrix);
        double[] variances = axes.getSingularValues();
        double[] along = axes.getUT().operate(difference).toArray();
        double statistic = 0;
        int rank = 0;
        for (int axis = 0; axis < FEATURES; axis++) {
            if (variances[axis] > NO_VARIANCE) {
                statistic += n * along[axis] * along[axis] / variances[axis];
                rank++;
            } else if (Math.abs(along[axis]) > NO_DIFFERENCE) {
                // The samples differ in a direction in which neither varies.
                return new Outcome(Double.POSITIVE_INFINITY, 0);
            }
        }
        if (Math.max(samples.firstSize, samples.secondSize) < SMALL_SAMPLE) {
            statistic /= 1
                    + StrictMath.pow(n, -0.45)
                    + 10.1 * (StrictMath.pow(samples.firstSize, -1.7) + StrictMath.pow(samples.secondSize, -1.7));
        }
        return new Outcome(
                statistic, rank == 0 ? 1 : ChiSquaredDistribution.of(rank).survivalProbability(statistic));
    }

    private static double[][] features(SamplePair samples) {
        // Quartiles that coincide give no scale; the step between integers is then the natural one.
        double spread = samples.quantile(0.75) - samples.quantile(0.25);
        double frequency = T / (spread > 0 ? spread / 2 : 1);
        double[][] features = new double[samples.values.length][];
        for (int i = 0; i < features.length; i++) {
            double angle = frequency * ((double) samples.values[i] - samples.values[0]);
            double cos = StrictMath.cos(angle);
            double sin = StrictMath.sin(angle);
            features[i] = new double[] {cos, sin, cos * cos - sin * sin, 2 * sin * cos};
        }
        return features;
    }

    private static double[] mean(double[][] features, int[] counts, double size) {
        double[] mean = new double[FEATURES];
        for (int i = 0; i < counts.length; i++) {
            for (int a = 0; a < FEATURES; a++) {
                mean[a] += counts[i] / size * features[i][a];
            }
        }
        return mean;
    }

    private static void addScatter(double[][] sum, double[][] features, int[] counts, double[] mean, double weight) {
        for (int i = 0; i < counts.length; i++) {
            for (int a = 0; a < FEATURES; a++) {
                for (int b = 0; b < FEATURES; b++) {
                    sum[a][b] += weight * counts[i] * ((features[i][a] - mean[a]) * (features[i][b] - mean[b]));
                }
            }
        }
    }
}
