package sbm.largedev;

import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import sbm.core.run.Execution;
import sbm.core.run.Seeds;
import sbm.largedev.chain.DegreeEnsemble;
import sbm.largedev.chain.Observable;
import sbm.largedev.distribution.Distribution;

/** Counts of the values seen in independent groups of samples. Each group is filled by one thread. */
final class Tally {
    private final Int2LongOpenHashMap[] groups;

    Tally(int groupCount) {
        groups = new Int2LongOpenHashMap[groupCount];
        Arrays.setAll(groups, group -> new Int2LongOpenHashMap());
    }

    /** Adds typical graphs of an ensemble to each observable's tally, from a chain of its own for each group. */
    static void fill(
            List<Tally> tallies,
            List<Observable> observables,
            DegreeEnsemble ensemble,
            long seed,
            Execution execution) {
        int chains = tallies.get(0).groups.length;
        AtomicInteger done = new AtomicInteger();
        execution.forEach(chains, chain -> {
            ensemble.sample(Seeds.derive(seed, chain), sample -> {
                for (int i = 0; i < tallies.size(); i++) {
                    tallies.get(i).add(chain, observables.get(i).measure(sample));
                }
            });
            execution.progress().report("rewiring", (double) done.incrementAndGet() / chains);
        });
    }

    void add(int group, int value) {
        groups[group].addTo(value, 1);
    }

    /** The number of samples with a value in a range. */
    long count(int low, int high) {
        return Arrays.stream(groups)
                .flatMap(group -> group.int2LongEntrySet().stream())
                .filter(entry -> entry.getIntKey() >= low && entry.getIntKey() <= high)
                .mapToLong(entry -> entry.getLongValue())
                .sum();
    }

    long total() {
        return count(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** The least value with half of the samples at or below it. */
    int median() {
        long wanted = (total() + 1) / 2;
        for (int value : values()) {
            wanted -= count(value);
            if (wanted <= 0) {
                return value;
            }
        }
        throw new IllegalStateException("no samples");
    }

    private long count(int value) {
        return Arrays.stream(groups).mapToLong(group -> group.get(value)).sum();
    }

    private int[] values() {
        return Arrays.stream(groups)
                .flatMapToInt(group -> group.keySet().intStream())
                .distinct()
                .sorted()
                .toArray();
    }

    /**
     * The frequencies of the values seen.
     *
     * <p>Leaving a group out can leave a rare value with no count and no logarithm. So the groups' deviations are mixed
     * by the signs of a Hadamard matrix, which keeps all variances and covariances and makes each curve's change small.
     */
    Distribution distribution(int nodes) {
        int[] values = values();
        double total = (double) total();
        double[] sizes = Arrays.stream(groups)
                .mapToDouble(group -> (double) group.values().longStream().sum())
                .toArray();
        int curves = Math.max(16, 2 * Integer.highestOneBit(groups.length));
        double scale = Math.sqrt(groups.length / (groups.length - 1.0) / (curves - 1)) / total;
        double[] log10P = new double[values.length];
        double[][] jackknife = new double[curves][values.length];
        for (int row = 0; row < values.length; row++) {
            double p = (double) count(values[row]) / total;
            log10P[row] = StrictMath.log10(p);
            for (int curve = 0; curve < curves; curve++) {
                double shift = 0;
                for (int group = 0; group < groups.length; group++) {
                    double deviation = (double) groups[group].get(values[row]) - p * sizes[group];
                    shift += Integer.bitCount(curve & (group + 1)) % 2 == 0 ? deviation : -deviation;
                }
                jackknife[curve][row] = StrictMath.log10(p + scale * shift);
            }
        }
        return Distribution.sampled(nodes, values, log10P, jackknife);
    }
}
