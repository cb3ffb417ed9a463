package sbm.largedev.analysis;

import static sbm.core.InvalidInputException.require;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Two samples of integers, as counts over their distinct values. Immutable. */
public final class SamplePair {
    /** The least size of a sample for which all three tests are defined. */
    public static final int MIN_SIZE = 5;

    /** Rising, and each in at least one sample. */
    final int[] values;

    final int[] first;
    final int[] second;
    final double firstSize;
    final double secondSize;

    SamplePair(int[] values, int[] first, int[] second) {
        int[] seen = IntStream.range(0, values.length)
                .filter(i -> first[i] + second[i] > 0)
                .toArray();
        this.values = Arrays.stream(seen).map(i -> values[i]).toArray();
        this.first = Arrays.stream(seen).map(i -> first[i]).toArray();
        this.second = Arrays.stream(seen).map(i -> second[i]).toArray();
        firstSize = Arrays.stream(first).sum();
        secondSize = Arrays.stream(second).sum();
        require(
                Math.min(firstSize, secondSize) >= MIN_SIZE,
                "the samples have %.0f and %.0f values; each needs at least %d",
                firstSize,
                secondSize,
                MIN_SIZE);
    }

    /** The pair of two lists of measurements, in any order. */
    public static SamplePair of(int[] first, int[] second) {
        int[] values = IntStream.concat(Arrays.stream(first), Arrays.stream(second))
                .distinct()
                .sorted()
                .toArray();
        return new SamplePair(values, counts(first, values), counts(second, values));
    }

    private static int[] counts(int[] sample, int[] values) {
        int[] counts = new int[values.length];
        for (int value : sample) {
            counts[Arrays.binarySearch(values, value)]++;
        }
        return counts;
    }

    double size() {
        return firstSize + secondSize;
    }

    /** A quantile of both samples together, interpolated between neighbouring ranks. */
    double quantile(double share) {
        double rank = share * (size() - 1);
        double below = Math.floor(rank);
        return atRank(below) + (rank - below) * (atRank(Math.ceil(rank)) - atRank(below));
    }

    private double atRank(double rank) {
        int index = 0;
        for (double passed = first[0] + second[0]; passed <= rank; passed += first[index] + second[index]) {
            index++;
        }
        return values[index];
    }
}
