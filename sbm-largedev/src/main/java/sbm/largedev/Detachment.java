package sbm.largedev;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Erf;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import sbm.core.graph.Graph;
import sbm.core.structure.Components;
import sbm.largedev.chain.DegreeEnsemble;
import sbm.largedev.chain.Observable;
import sbm.largedev.chain.Observables;

/**
 * A way into a lower tail that sampling by size can miss: a block that hangs on few edges comes off all at once, when
 * each of them ends in a small piece. Nothing leads up to that jump, so its probability is estimated here, roughly, from
 * how often each edge does so in typical graphs. A tail that was sampled as far less probable is wrong.
 *
 * @param links the edges on which the block hangs
 * @param log10P the probability that it comes off and leaves no more than the observed size
 */
record Detachment(int links, double log10P) {
    private static final int MOST_LINKS = 200;
    private static final int MOST_BLOCKS = 8;

    /** In decades. The estimate treats the edges as independent. */
    private static final double MARGIN = 1;

    /** The likeliest among the blocks with the fewest links that are large enough to matter, if any can come off. */
    static Optional<Detachment> likeliest(DegreeEnsemble ensemble, Observable observable, int median, long seed) {
        Graph graph = ensemble.graph();
        int[] blocks = ensemble.blocks();
        int observed = observable.measure(graph);
        if (observed >= median) {
            return Optional.empty();
        }
        TreeMap<Integer, Watch> all = new TreeMap<>();
        for (int node = 0; node < blocks.length; node++) {
            all.computeIfAbsent(blocks[node], block -> new Watch(blocks, block)).enter(graph, node);
        }
        List<Watch> weakest = all.values().stream()
                .filter(watch -> watch.links > 0 && watch.links <= MOST_LINKS && 2 * watch.size >= median - observed)
                .sorted(Comparator.comparingInt(watch -> watch.links))
                .limit(MOST_BLOCKS)
                .toList();
        if (weakest.isEmpty()) {
            return Optional.empty();
        }
        ensemble.sample(seed, sample -> weakest.forEach(watch -> watch.look(sample, observable)));
        boolean oneMayHold = observable.equals(Observables.largestBiconnected());
        return weakest.stream()
                .map(watch -> new Detachment(watch.links, watch.log10Off(oneMayHold) + watch.log10AtMost(observed)))
                .filter(found -> Double.isFinite(found.log10P))
                .max(Comparator.comparingDouble(Detachment::log10P));
    }

    /** Why an upper bound on the tail cannot be right, if it cannot. */
    Optional<String> contradiction(double log10Bound) {
        return log10Bound >= log10P - MARGIN
                ? Optional.empty()
                : Optional.of(String.format(
                        Locale.ROOT,
                        "a block hangs on %d edges and comes off as a whole with log10 P near %.0f, a jump that is too"
                                + " rare to count and that sampling by size misses; use fewer blocks",
                        links,
                        log10P));
    }

    /** What typical graphs show about one block. Its ports are the nodes with edges to other blocks. */
    private static final class Watch {
        private final int[] blocks;
        private final int block;
        private final List<Integer> ports = new ArrayList<>();
        private final SummaryStatistics sizesWithout = new SummaryStatistics();
        private int[] timesLoose = new int[0];
        private int size;
        private int links;

        Watch(int[] blocks, int block) {
            this.blocks = blocks;
            this.block = block;
        }

        void enter(Graph graph, int node) {
            int outward = (int) neighbours(graph, node)
                    .filter(next -> blocks[next] != block)
                    .count();
            size++;
            links += outward;
            if (outward > 0) {
                ports.add(node);
            }
        }

        void look(Graph sample, Observable observable) {
            Graph cut = Graph.of(
                    blocks.length,
                    IntStream.range(0, blocks.length)
                            .flatMap(u -> neighbours(sample, u)
                                    .filter(v -> u < v && (blocks[u] == block) == (blocks[v] == block))
                                    .flatMap(v -> IntStream.of(u, v)))
                            .toArray());
            sizesWithout.addValue(observable.measure(cut));
            Components parts = Components.of(cut);
            int inner = largestPart(parts, true);
            int outer = largestPart(parts, false);
            timesLoose = Arrays.copyOf(timesLoose, ports.size());
            for (int i = 0; i < ports.size(); i++) {
                boolean holds = parts.label(ports.get(i)) == inner
                        && neighbours(sample, ports.get(i)).anyMatch(next -> parts.label(next) == outer);
                timesLoose[i] += holds ? 0 : 1;
            }
        }

        private int largestPart(Components parts, boolean inside) {
            return IntStream.range(0, blocks.length)
                    .filter(node -> (blocks[node] == block) == inside)
                    .map(parts::label)
                    .reduce((a, b) -> parts.size(b) > parts.size(a) ? b : a)
                    .orElseThrow();
        }

        double log10Off(boolean oneMayHold) {
            double none = 1;
            double one = 0;
            for (int times : timesLoose) {
                double loose = (double) times / (double) sizesWithout.getN();
                one = one * loose + none * (1 - loose);
                none *= loose;
            }
            return StrictMath.log10(oneMayHold ? none + one : none);
        }

        /** By the normal approximation, once the block is off. */
        double log10AtMost(int observed) {
            double z = (sizesWithout.getMean() - observed - 0.5) / sizesWithout.getStandardDeviation();
            return StrictMath.log10(Erf.erfc(z / Math.sqrt(2)) / 2);
        }

        private static IntStream neighbours(Graph graph, int node) {
            return IntStream.range(graph.firstSlot(node), graph.firstSlot(node + 1))
                    .map(graph::neighbour);
        }
    }
}
