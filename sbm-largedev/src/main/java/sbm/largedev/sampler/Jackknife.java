package sbm.largedev.sampler;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A statistic of the pooled replicas, with its values when each one is left out.
 *
 * <p>The statistic is a function of the replica to leave out, or of {@link #ALL}.
 */
final class Jackknife {
    /** In place of a replica's number: leave none out. */
    static final int ALL = -1;

    final double value;
    private final double[] without;

    Jackknife(IntToDoubleFunction statistic) {
        value = statistic.applyAsDouble(ALL);
        without = IntStream.range(0, Layout.REPLICAS).mapToDouble(statistic).toArray();
    }

    double error() {
        return Math.sqrt(squares(without) * (without.length - 1) / without.length);
    }

    /** The statistic over the replicas that came from above, less that over those from below, to first order. */
    double hysteresis() {
        return (mean(half(1)) - mean(half(0))) * (without.length - 1);
    }

    /** The hysteresis in its own standard errors, which come from the scatter within each half. */
    double hysteresisScore() {
        int half = without.length / 2;
        double error = Math.sqrt((squares(half(0)) + squares(half(1))) / (half * (half - 1))) * (without.length - 1);
        return score(hysteresis(), error);
    }

    static double score(double value, double error) {
        return value == 0 ? 0 : Math.abs(value) / error;
    }

    private double[] half(int parity) {
        return IntStream.range(0, without.length / 2)
                .mapToDouble(i -> without[2 * i + parity])
                .toArray();
    }

    private static double mean(double[] values) {
        return Arrays.stream(values).sum() / values.length;
    }

    private static double squares(double[] values) {
        double mean = mean(values);
        return Arrays.stream(values).map(v -> (v - mean) * (v - mean)).sum();
    }
}
