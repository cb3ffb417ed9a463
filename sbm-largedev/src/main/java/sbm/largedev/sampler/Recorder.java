package sbm.largedev.sampler;

import static sbm.largedev.sampler.Jackknife.ALL;

import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.rng.UniformRandomProvider;
import sbm.core.Estimate;

/**
 * Keeps the example states and the counts of the second observable. Within a cell the weights are constant, so the
 * second observable's distribution there is unbiased, and P(S, S₂) is the sum over cells of P(S₂ | cell) P(cell).
 *
 * <p>The first state to enter a region shows the way it came. So each state that is seen there draws a lot, and the
 * highest lot wins. The lower rungs of a ladder are far rarer than their visits, and win only if nothing else is seen.
 */
final class Recorder {
    private static final class Example {
        final int[] state;
        final double lot;

        Example(int[] state, double lot) {
            this.state = state;
            this.lot = lot;
        }
    }

    private final Recording recording;
    private final NavigableMap<Integer, Example> examples = new TreeMap<>();

    /** For each replica, the count of each pair of a cell and a second value. */
    private final Long2LongOpenHashMap[] pairs = new Long2LongOpenHashMap[Layout.REPLICAS];

    Recorder(Recording recording) {
        this.recording = recording;
        Arrays.setAll(pairs, replica -> new Long2LongOpenHashMap());
    }

    boolean isActive() {
        return recording.isActive();
    }

    /** What one walker sees in one round. It counts once the round is complete. */
    final class Notes {
        private final int replica;
        private final LongArrayList seen = new LongArrayList();
        private final Map<Integer, Example> found = new TreeMap<>();

        Notes(int replica) {
            this.replica = replica;
        }

        void look(Chain chain, Bins bins, UniformRandomProvider random) {
            int second = recording.joint() ? chain.secondValue() : 0;
            if (recording.joint()) {
                seen.add(((long) bins.cell(chain) << 32) | Integer.toUnsignedLong(second));
            }
            for (int i = 0; i < recording.examples().size(); i++) {
                if (recording.examples().get(i).holds(chain.value(), second)) {
                    boolean topRung = bins.cell(chain) + 1 == bins.firstCellOfValue(chain.value() + 1);
                    double lot = random.nextDouble() + (topRung ? 1 : 0);
                    Example best = found.getOrDefault(i, examples.get(i));
                    if (best == null || lot > best.lot) {
                        found.put(i, new Example(chain.save(), lot));
                    }
                }
            }
        }

        void keep() {
            seen.forEach((long pair) -> pairs[replica].addTo(pair, 1));
            found.forEach((region, own) -> examples.merge(region, own, (a, b) -> b.lot > a.lot ? b : a));
        }
    }

    /** The states found, by the number of their region. */
    Map<Integer, int[]> examples() {
        return examples.entrySet().stream()
                .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, entry -> entry.getValue().state));
    }

    /** The pairs seen, in rising order. Errors are relative ones, since a rare pair may rest on a single replica. */
    List<JointCell> joint(Bins bins, Glue glue) {
        long[][] binTotals = new long[Layout.REPLICAS + 1][bins.count()];
        for (int replica = 0; replica < pairs.length; replica++) {
            long[] own = binTotals[replica + 1];
            pairs[replica].forEach((pair, count) -> own[bins.binOf((int) (pair >> 32))] += count);
            Arrays.setAll(binTotals[0], bin -> binTotals[0][bin] + own[bin]);
        }
        NavigableMap<Long, LongArrayList> byValues = new TreeMap<>();
        Arrays.stream(pairs)
                .flatMapToLong(counts -> counts.keySet().longStream())
                .distinct()
                .sorted()
                .forEach(pair -> byValues.computeIfAbsent(
                                ((long) bins.valueOf((int) (pair >> 32)) << 32) + (int) pair,
                                unused -> new LongArrayList())
                        .add(pair));
        List<JointCell> cells = new ArrayList<>();
        for (LongArrayList group : byValues.values()) {
            int size = bins.valueOf((int) (group.getLong(0) >> 32));
            double top = group.longStream()
                    .mapToDouble(pair -> glue.lnP(bins.binOf((int) (pair >> 32)), ALL))
                    .max()
                    .orElseThrow();
            Jackknife scaled = new Jackknife(without -> group.longStream()
                    .mapToDouble(pair -> {
                        int bin = bins.binOf((int) (pair >> 32));
                        long total = binTotals[0][bin] - (without == ALL ? 0 : binTotals[without + 1][bin]);
                        return total == 0
                                ? 0
                                : StrictMath.exp(glue.lnP(bin, without) - top)
                                        * (double) count(pair, without)
                                        / (double) total;
                    })
                    .sum());
            if (scaled.value > 0) {
                double ln10 = StrictMath.log(10);
                Estimate log10P =
                        new Estimate((top + StrictMath.log(scaled.value)) / ln10, scaled.error() / scaled.value / ln10);
                cells.add(new JointCell(size, (int) group.getLong(0), log10P));
            }
        }
        return List.copyOf(cells);
    }

    private long count(long pair, int without) {
        long sum = 0;
        for (int replica = 0; replica < pairs.length; replica++) {
            sum += replica == without ? 0 : pairs[replica].get(pair);
        }
        return sum;
    }

    void write(Archive.Out out) throws IOException {
        out.writeInts(examples.keySet().stream().mapToInt(Integer::intValue).toArray());
        for (Example example : examples.values()) {
            out.writeInts(example.state);
            out.writeDouble(example.lot);
        }
        for (Long2LongOpenHashMap counts : pairs) {
            long[] keys = counts.keySet().longStream().sorted().toArray();
            out.writeLongs(keys);
            out.writeLongs(Arrays.stream(keys).map(counts::get).toArray());
        }
    }

    static Recorder read(Archive.In in, Recording recording) throws IOException {
        Recorder recorder = new Recorder(recording);
        for (int region : in.readInts()) {
            recorder.examples.put(region, new Example(in.readInts(), in.readDouble()));
        }
        for (int replica = 0; replica < recorder.pairs.length; replica++) {
            recorder.pairs[replica] = new Long2LongOpenHashMap(in.readLongs(), in.readLongs());
        }
        return recorder;
    }
}
