package sbm.largedev.analysis;

import static sbm.core.InvalidInputException.require;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.rng.UniformRandomProvider;
import sbm.core.Estimate;
import sbm.core.run.Execution;
import sbm.core.run.Seeds;
import sbm.largedev.distribution.Curve;
import sbm.largedev.distribution.Distribution;

/**
 * How well ordinary sampling tells two distributions apart: the p-value of each test, averaged over pairs of samples
 * drawn from them. It is about 1/2 for equal distributions (more for Kolmogorov-Smirnov) and near 0 for distinct ones.
 */
public final class MeanPValues {
    /** The most pairs of samples. */
    public static final int MAX_PAIRS = 100_000;

    /** The largest size of a sample. */
    public static final int MAX_SAMPLE_SIZE = 10_000_000;

    /** How many times the distributions are moved by their own errors. */
    private static final int SHIFTS = 16;

    private static final TwoSampleTest[] TESTS = TwoSampleTest.values();

    private MeanPValues() {}

    /**
     * The mean p-values. An error combines the scatter over the pairs with how far the mean moves when each sampled
     * distribution is moved by its own error and the same random numbers are used again.
     *
     * @param sampleSize at most the {@link #largestSampleSize} of both
     */
    public static Map<TwoSampleTest, Estimate> of(
            Distribution first, Distribution second, int pairs, int sampleSize, long seed, Execution execution) {
        requireSizes(pairs, sampleSize);
        require(first.isComplete() && second.isComplete(), "a distribution with sizes not reached cannot be sampled");
        int allowed = Math.min(largestSampleSize(first), largestSampleSize(second));
        require(
                sampleSize <= allowed,
                "samples of %d would detect the distributions' own noise; allowed: up to %d",
                sampleSize,
                allowed);
        int[] sizes = Area.sizesOfEither(first.curve(), second.curve());
        int versions = first.isExact() && second.isExact() ? 1 : 1 + SHIFTS;
        double[][] firstLevels = cumulatives(first, sizes, versions, Seeds.stream(seed, 0, 0));
        double[][] secondLevels = cumulatives(second, sizes, versions, Seeds.stream(seed, 0, 1));
        double[][][] p = new double[TESTS.length][versions][pairs];
        AtomicInteger done = new AtomicInteger();
        execution.forEach(pairs, pair -> {
            int[][] firstCounts = draw(firstLevels, sampleSize, Seeds.stream(seed, 1, pair));
            int[][] secondCounts = draw(secondLevels, sampleSize, Seeds.stream(seed, 2, pair));
            for (int version = 0; version < versions; version++) {
                SamplePair samples = new SamplePair(sizes, firstCounts[version], secondCounts[version]);
                for (int test = 0; test < TESTS.length; test++) {
                    p[test][version][pair] = TESTS[test].apply(samples).p();
                }
            }
            execution.progress().report("two-sample tests", (double) done.incrementAndGet() / pairs);
        });
        Map<TwoSampleTest, Estimate> means = new EnumMap<>(TwoSampleTest.class);
        for (int test = 0; test < TESTS.length; test++) {
            means.put(TESTS[test], summarise(p[test]));
        }
        return Collections.unmodifiableMap(means);
    }

    /** Refuses numbers that {@link #of} would refuse. */
    public static void requireSizes(int pairs, int sampleSize) {
        require(pairs >= 2 && pairs <= MAX_PAIRS, "pairs is %d; allowed: 2 to %d", pairs, MAX_PAIRS);
        require(
                sampleSize >= SamplePair.MIN_SIZE && sampleSize <= MAX_SAMPLE_SIZE,
                "sample-size is %d; allowed: %d to %d",
                sampleSize,
                SamplePair.MIN_SIZE,
                MAX_SAMPLE_SIZE);
    }

    /**
     * The largest sample whose noise still outweighs that of the distribution: half the number of independent graphs
     * that would give the cumulative distribution as precisely.
     */
    public static int largestSampleSize(Distribution distribution) {
        Curve curve = distribution.curve();
        int[] sizes = Area.sizesOfEither(curve, curve);
        double[] levels = cumulative(probabilities(curve, sizes));
        double replicas = distribution.jackknife().size();
        double variance = 0;
        for (Curve replica : distribution.jackknife()) {
            double[] moved = cumulative(probabilities(replica, sizes));
            for (int row = 0; row < sizes.length; row++) {
                variance += (moved[row] - levels[row]) * (moved[row] - levels[row]) * (replicas - 1) / replicas;
            }
        }
        double perGraph =
                Arrays.stream(levels).map(level -> level * (1 - level)).sum();
        return variance == 0 ? MAX_SAMPLE_SIZE : (int) Math.min(MAX_SAMPLE_SIZE, perGraph / variance / 2);
    }

    /** The cumulative distribution, then versions of it moved by the jackknife's deviations with random signs. */
    private static double[][] cumulatives(
            Distribution distribution, int[] sizes, int versions, UniformRandomProvider random) {
        double[] centre = probabilities(distribution.curve(), sizes);
        double[][] moved = new double[versions][];
        Arrays.setAll(moved, version -> centre.clone());
        for (Curve replica : distribution.jackknife()) {
            double[] other = probabilities(replica, sizes);
            for (int version = 1; version < versions; version++) {
                double sign = random.nextBoolean() ? 1 : -1;
                for (int row = 0; row < sizes.length; row++) {
                    moved[version][row] += sign * (other[row] - centre[row]);
                }
            }
        }
        return Arrays.stream(moved).map(MeanPValues::cumulative).toArray(double[][]::new);
    }

    private static double[] probabilities(Curve curve, int[] sizes) {
        return Arrays.stream(sizes)
                .map(curve::rowOf)
                .mapToDouble(row -> row < 0 ? 0 : curve.probability(row))
                .toArray();
    }

    private static double[] cumulative(double[] weights) {
        double[] sums = new double[weights.length];
        for (int row = 0; row < sums.length; row++) {
            sums[row] = (row == 0 ? 0 : sums[row - 1]) + Math.max(0, weights[row]);
        }
        double total = sums[sums.length - 1];
        return Arrays.stream(sums).map(sum -> sum / total).toArray();
    }

    /** The counts of one sample under each version: the same uniform numbers, drawn in rising order and not stored. */
    private static int[][] draw(double[][] levels, int sampleSize, UniformRandomProvider random) {
        int rows = levels[0].length;
        int[][] counts = new int[levels.length][rows];
        int[] row = new int[levels.length];
        double logAbove = 0;
        for (int left = sampleSize; left > 0; left--) {
            logAbove += StrictMath.log(1 - random.nextDouble()) / left;
            double uniform = Math.min(-StrictMath.expm1(logAbove), Math.nextDown(1.0));
            for (int version = 0; version < levels.length; version++) {
                while (levels[version][row[version]] <= uniform) {
                    row[version]++;
                }
                counts[version][row[version]]++;
            }
        }
        return counts;
    }

    private static Estimate summarise(double[][] p) {
        int pairs = p[0].length;
        double mean = Arrays.stream(p[0]).sum() / pairs;
        double variance = Arrays.stream(p[0]).map(v -> (v - mean) * (v - mean)).sum() / (pairs - 1) / pairs;
        for (int version = 1; version < p.length; version++) {
            double shift = Arrays.stream(p[version]).sum() / pairs - mean;
            variance += shift * shift / (p.length - 1);
        }
        return new Estimate(mean, Math.sqrt(variance));
    }
}
