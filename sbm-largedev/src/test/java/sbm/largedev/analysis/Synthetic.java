package sbm.largedev.analysis;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import sbm.largedev.distribution.Distribution;

/** Distributions over the sizes 1 to N with a known truth and known noise. */
final class Synthetic {
    private static final int REPLICAS = 16;

    private Synthetic() {}

    static double[] bell(int nodes, double centre, double width) {
        return normalised(IntStream.rangeClosed(1, nodes)
                .mapToDouble(size -> -Math.pow((size - centre) / width, 2) / 2 / Math.log(10))
                .toArray());
    }

    static Distribution exact(double[] log10P) {
        return Distribution.exact(log10P.length, sizes(log10P), log10P);
    }

    /** Each replica is off by a random walk and by independent noise, of about the given error in the mean. */
    static Distribution noisy(double[] truth, double error, long seed) {
        Random random = new Random(new Random(seed).nextLong());
        double[][] noise = new double[REPLICAS][truth.length];
        for (double[] replica : noise) {
            double walk = 0;
            for (int row = 0; row < truth.length; row++) {
                walk += random.nextGaussian() / Math.sqrt(truth.length);
                replica[row] = error * Math.sqrt(REPLICAS) * (walk + random.nextGaussian() / 2);
            }
        }
        double[][] curves = new double[REPLICAS + 1][];
        Arrays.setAll(curves, without -> {
            double[] mean = meanWithout(noise, without);
            Arrays.setAll(mean, row -> mean[row] + truth[row]);
            return normalised(mean);
        });
        return Distribution.sampled(truth.length, sizes(truth), curves[REPLICAS], Arrays.copyOf(curves, REPLICAS));
    }

    /** Independent draws, with rows only for the sizes seen. */
    static Distribution counted(double[] truth, int samples, long seed) {
        Random random = new Random(new Random(seed).nextLong());
        double[] p = Arrays.stream(truth).map(value -> Math.pow(10, value)).toArray();
        double[][] shares = new double[REPLICAS][truth.length];
        for (int sample = 0; sample < samples; sample++) {
            int row = 0;
            for (double left = random.nextDouble() - p[0]; left > 0; left -= p[row]) {
                row++;
            }
            shares[sample % REPLICAS][row] += (double) REPLICAS / samples;
        }
        double[] all = meanWithout(shares, REPLICAS);
        int[] seen =
                Arrays.stream(sizes(truth)).filter(size -> all[size - 1] > 0).toArray();
        double[][] curves = new double[REPLICAS + 1][];
        Arrays.setAll(curves, without -> {
            double[] mean = meanWithout(shares, without);
            return Arrays.stream(seen)
                    .mapToDouble(size -> Math.log10(mean[size - 1]))
                    .toArray();
        });
        return Distribution.sampled(truth.length, seen, curves[REPLICAS], Arrays.copyOf(curves, REPLICAS));
    }

    static double[] normalised(double[] log10P) {
        double total =
                Math.log10(Arrays.stream(log10P).map(v -> Math.pow(10, v)).sum());
        return Arrays.stream(log10P).map(v -> v - total).toArray();
    }

    private static double[] meanWithout(double[][] replicas, int without) {
        double[] mean = new double[replicas[0].length];
        Arrays.setAll(
                mean,
                row -> IntStream.range(0, REPLICAS)
                        .filter(replica -> replica != without)
                        .mapToDouble(replica -> replicas[replica][row])
                        .average()
                        .orElseThrow());
        return mean;
    }

    private static int[] sizes(double[] values) {
        return IntStream.rangeClosed(1, values.length).toArray();
    }
}
