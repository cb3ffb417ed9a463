package sbm.largedev;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import sbm.core.graph.Graph;
import sbm.core.model.Ensemble;
import sbm.core.model.Membership;
import sbm.largedev.chain.Observable;

/** Distributions on a few nodes, by listing every graph. */
final class AllGraphs {
    private AllGraphs() {}

    static void forEach(int nodes, Consumer<Graph> action) {
        for (int mask = 0; mask < 1 << (nodes * (nodes - 1) / 2); mask++) {
            IntArrayList ends = new IntArrayList();
            for (int u = 0, bit = 0; u < nodes; u++) {
                for (int v = 0; v < u; v++) {
                    if ((mask >> bit++ & 1) == 1) {
                        ends.add(u);
                        ends.add(v);
                    }
                }
            }
            action.accept(Graph.of(nodes, ends.toIntArray()));
        }
    }

    /** The probability of each possible value. */
    static NavigableMap<Integer, Double> distribution(Ensemble ensemble, Observable observable) {
        int nodes = ensemble.nodes();
        int count = ensemble.model().blocks();
        int[] sizes = ensemble.blockSizes();
        boolean random = ensemble.membership() == Membership.RANDOM;
        int[] fixed = IntStream.range(0, count)
                .flatMap(b -> IntStream.range(0, sizes[b]).map(i -> b))
                .toArray();
        NavigableMap<Integer, Double> probabilities = new TreeMap<>();
        forEach(nodes, graph -> {
            int value = observable.measure(graph);
            for (int code = 0; code < (random ? Math.pow(count, nodes) : 1); code++) {
                int digits = code;
                int[] blocks = random
                        ? IntStream.range(0, nodes)
                                .map(u -> digits / (int) Math.pow(count, u) % count)
                                .toArray()
                        : fixed;
                double p = random
                        ? Arrays.stream(blocks)
                                .mapToDouble(ensemble.model()::fraction)
                                .reduce(1, (a, b) -> a * b)
                        : 1;
                for (int u = 0; u < nodes; u++) {
                    for (int v = 0; v < u; v++) {
                        double edge = ensemble.edgeProbability(blocks[u], blocks[v]);
                        p *= graph.hasEdge(u, v) ? edge : 1 - edge;
                    }
                }
                if (p > 0) {
                    probabilities.merge(value, p, Double::sum);
                }
            }
        });
        return probabilities;
    }
}
