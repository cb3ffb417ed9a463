package sbm.estimation;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import sbm.core.graph.Graph;
import sbm.core.model.BlockModel;

/** Belief propagation under a known plain model as a textbook has it: node by node, in doubles, with nothing shared. */
final class ReferencePropagation {
    private static final int SWEEPS = 25;

    private final Graph graph;
    private final BlockModel model;
    private final Map<Integer, double[]> messages = new HashMap<>();
    private final double[][] beliefs;
    private final double[] sizes;

    ReferencePropagation(Graph graph, BlockModel model, int[] start) {
        this.graph = graph;
        this.model = model;
        this.beliefs = new double[start.length][model.blocks()];
        this.sizes = new double[model.blocks()];
        for (int node = 0; node < start.length; node++) {
            beliefs[node][start[node]] = 1;
            sizes[start[node]]++;
        }
        for (int step = 0; step < SWEEPS * start.length; step++) {
            update(step % start.length);
        }
    }

    double belief(int node, int block) {
        return beliefs[node][block];
    }

    int[] labels() {
        return Arrays.stream(beliefs)
                .mapToInt(belief -> IntStream.range(0, belief.length)
                        .reduce((a, b) -> belief[b] > belief[a] ? b : a)
                        .orElseThrow())
                .toArray();
    }

    private void update(int node) {
        int nodes = graph.nodeCount();
        double[] belief = new double[sizes.length];
        Arrays.setAll(belief, a -> model.fraction(a) * Math.exp(-coupled(a, sizes) / nodes));
        double[][] factors = new double[graph.degree(node)][sizes.length];
        for (int i = 0; i < factors.length; i++) {
            int other = graph.neighbour(graph.firstSlot(node) + i);
            double[] incoming = messages.getOrDefault(other * nodes + node, beliefs[other]);
            for (int a = 0; a < belief.length; a++) {
                factors[i][a] = coupled(a, incoming) + 1e-12;
                belief[a] *= factors[i][a];
            }
        }
        for (int i = 0; i < factors.length; i++) {
            double[] cavity = new double[belief.length];
            for (int a = 0; a < belief.length; a++) {
                cavity[a] = belief[a] / factors[i][a];
            }
            messages.put(node * nodes + graph.neighbour(graph.firstSlot(node) + i), normalised(cavity));
        }
        normalised(belief);
        Arrays.setAll(sizes, a -> sizes[a] + belief[a] - beliefs[node][a]);
        beliefs[node] = belief;
    }

    private double coupled(int block, double[] weights) {
        double sum = 0;
        for (int b = 0; b < weights.length; b++) {
            sum += model.connectivity(block, b) * weights[b];
        }
        return sum;
    }

    private static double[] normalised(double[] values) {
        double sum = 0;
        for (double value : values) {
            sum += value;
        }
        for (int a = 0; a < values.length; a++) {
            values[a] /= sum;
        }
        return values;
    }
}
