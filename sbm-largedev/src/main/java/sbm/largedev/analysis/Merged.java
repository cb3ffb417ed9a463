package sbm.largedev.analysis;

import static sbm.core.InvalidInputException.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import sbm.largedev.distribution.Curve;
import sbm.largedev.distribution.Distribution;

/**
 * Independent estimates of one distribution, combined. The result has a jackknife curve for every replica of every run,
 * so it can be analysed and merged like any other.
 *
 * <p>A run has one weight for all rows: the inverse of its variance summed over the rows. Weights for single rows would
 * follow the noise, since a row that came out too high was visited more and looks more precise.
 *
 * @param distribution the combination
 * @param weights each run's share, in the order given
 * @param scatter the root mean square distance of the runs from the combination, in standard errors; about 1 if they
 *     agree
 */
public record Merged(Distribution distribution, List<Double> weights, double scatter) {
    private static final double LN_10 = Math.log(10);

    /** Two runs whose rows all move together exceed this once in some thousand times. */
    private static final double MAX_SCATTER = 5;

    /** Keeps the weights finite for a distribution with a single possible size. */
    private static final double LEAST_VARIANCE = 1e-24;

    /** Copies the weights. */
    public Merged {
        weights = List.copyOf(weights);
    }

    /** Averages log P of runs that each reached every possible size, as flat-histogram runs do. */
    public static Merged ofLogarithms(List<Distribution> runs) {
        int[] sizes = sizes(runs);
        for (Distribution run : runs) {
            require(
                    run.isComplete() && run.curve().rows() == sizes.length,
                    "a run lacks some of the sizes, so it cannot be merged");
        }
        return combine(runs, sizes, false);
    }

    /** Averages P of runs that counted independent graphs, where a size without a row was seen no time. */
    public static Merged ofCounts(List<Distribution> runs) {
        return combine(runs, sizes(runs), true);
    }

    /** Whether the runs agree as well as their errors promise. If not, the errors of the result are too small. */
    public boolean isConsistent() {
        return scatter <= MAX_SCATTER;
    }

    private static int[] sizes(List<Distribution> runs) {
        require(!runs.isEmpty(), "there are no runs to merge");
        for (Distribution run : runs) {
            require(!run.isExact(), "an exact distribution has no error to reduce, so it cannot be merged");
            require(run.curve().nodes() == runs.get(0).curve().nodes(), "runs with different N cannot be merged");
        }
        return runs.stream()
                .map(Distribution::curve)
                .flatMapToInt(curve -> IntStream.range(0, curve.rows()).map(curve::size))
                .distinct()
                .sorted()
                .toArray();
    }

    private static Merged combine(List<Distribution> runs, int[] sizes, boolean counts) {
        List<Part> parts =
                runs.stream().map(run -> new Part(run, sizes, counts)).toList();
        double precision = sum(parts, part -> 1 / part.totalVariance);
        ToDoubleFunction<Part> weight = part -> 1 / part.totalVariance / precision;
        double[] mean = new double[sizes.length];
        Arrays.setAll(mean, row -> sum(parts, part -> weight.applyAsDouble(part) * part.values[row]));
        double[] log10P = counts ? Arrays.stream(mean).map(StrictMath::log10).toArray() : mean;

        // Scaled so that the jackknife formula over all curves gives the sum of the runs' weighted variances.
        double replicas = sum(parts, part -> part.deviations.length);
        List<double[]> jackknife = new ArrayList<>();
        for (Part part : parts) {
            double scale = weight.applyAsDouble(part) * Math.sqrt(replicas / (replicas - 1));
            for (double[] deviation : part.deviations) {
                double[] curve = new double[sizes.length];
                Arrays.setAll(curve, row -> log10P[row] + scale * deviation[row] / (counts ? mean[row] * LN_10 : 1));
                jackknife.add(normalised(curve));
            }
        }
        int nodes = runs.get(0).curve().nodes();
        return new Merged(
                Distribution.sampled(nodes, sizes, normalised(log10P), jackknife.toArray(double[][]::new)),
                parts.stream().map(weight::applyAsDouble).toList(),
                scatter(parts, weight, mean));
    }

    private static double scatter(List<Part> parts, ToDoubleFunction<Part> weight, double[] mean) {
        double total = 0;
        for (int index = 0; index < mean.length; index++) {
            int row = index;
            double found =
                    sum(parts, part -> weight.applyAsDouble(part) * StrictMath.pow(part.values[row] - mean[row], 2));
            double expected = sum(parts, part -> {
                double share = weight.applyAsDouble(part);
                return share * (1 - share) * part.variances[row];
            });
            total += found / (expected + LEAST_VARIANCE);
        }
        return Math.sqrt(total / mean.length);
    }

    private static double sum(List<Part> parts, ToDoubleFunction<Part> term) {
        return parts.stream().mapToDouble(term).sum();
    }

    private static double[] normalised(double[] log10P) {
        double total = StrictMath.log10(
                Arrays.stream(log10P).map(value -> StrictMath.pow(10, value)).sum());
        return Arrays.stream(log10P).map(value -> value - total).toArray();
    }

    /** One run on the common sizes and on the scale that is averaged. */
    private static final class Part {
        final double[] values;

        /** For each replica; their squares sum to the variances. */
        final double[][] deviations;

        final double[] variances;
        final double totalVariance;

        Part(Distribution run, int[] sizes, boolean counts) {
            values = values(run.curve(), sizes, counts);
            deviations = run.jackknife().stream()
                    .map(curve -> values(curve, sizes, counts))
                    .toArray(double[][]::new);
            variances = new double[sizes.length];
            double scale = Math.sqrt((deviations.length - 1.0) / deviations.length);
            for (int row = 0; row < sizes.length; row++) {
                double centre = 0;
                for (double[] replica : deviations) {
                    centre += replica[row] / deviations.length;
                }
                for (double[] replica : deviations) {
                    replica[row] = scale * (replica[row] - centre);
                    variances[row] += replica[row] * replica[row];
                }
            }
            totalVariance = Arrays.stream(variances).sum() + LEAST_VARIANCE;
            require(Double.isFinite(totalVariance), "a run has a size without an error, so it cannot be merged");
        }

        private static double[] values(Curve curve, int[] sizes, boolean counts) {
            return Arrays.stream(sizes)
                    .map(curve::rowOf)
                    .mapToDouble(row -> row < 0 ? 0 : counts ? curve.probability(row) : curve.log10P(row))
                    .toArray();
        }
    }
}
