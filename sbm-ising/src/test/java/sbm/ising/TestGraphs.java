package sbm.ising;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import sbm.core.graph.Graph;
import sbm.core.model.BlockModel;
import sbm.core.model.GraphGenerator;

/** Small graphs, and their Ising model by plain enumeration. */
final class TestGraphs {
    record Exact(double logZ, double meanEnergy) {}

    private TestGraphs() {}

    static Graph random(int nodes, int edges, long seed) {
        return Graph.of(
                nodes, new SplittableRandom(seed).ints(2L * edges, 0, nodes).toArray());
    }

    static Graph tree(int nodes, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return Graph.of(
                nodes,
                IntStream.range(1, nodes)
                        .flatMap(u -> IntStream.of(u, random.nextInt(u)))
                        .toArray());
    }

    static Graph ring(int nodes) {
        return Graph.of(
                nodes,
                IntStream.range(0, nodes)
                        .flatMap(u -> IntStream.of(u, (u + 1) % nodes))
                        .toArray());
    }

    static Graph complete(int nodes) {
        return Graph.of(
                nodes,
                IntStream.range(0, nodes * nodes)
                        .flatMap(i -> IntStream.of(i / nodes, i % nodes))
                        .toArray());
    }

    static Graph bipartite(int left, int right) {
        return Graph.of(
                left + right,
                IntStream.range(0, left * right)
                        .flatMap(i -> IntStream.of(i / right, left + i % right))
                        .toArray());
    }

    static Graph planted(int nodes, double d, double lambda, double r, long seed) {
        return GraphGenerator.of(BlockModel.equalDegrees(d, lambda, r).withNodes(nodes))
                .draw(seed)
                .graph();
    }

    static int energy(Graph graph, long state) {
        int agreeing = 0;
        for (int u = 0; u < graph.nodeCount(); u++) {
            for (int slot = graph.firstSlot(u); slot < graph.firstSlot(u + 1); slot++) {
                agreeing += (int) (~((state >> u) ^ (state >> graph.neighbour(slot))) & 1);
            }
        }
        return agreeing / 2;
    }

    static Exact enumerate(Graph graph, double beta) {
        int[] energies = IntStream.range(0, 1 << graph.nodeCount())
                .map(state -> energy(graph, state))
                .toArray();
        double top = IntStream.of(energies)
                .mapToDouble(energy -> -beta * energy)
                .max()
                .orElseThrow();
        double sum = 0;
        double moment = 0;
        for (int energy : energies) {
            sum += Math.exp(-beta * energy - top);
            moment += energy * Math.exp(-beta * energy - top);
        }
        return new Exact(top + Math.log(sum), moment / sum);
    }
}
