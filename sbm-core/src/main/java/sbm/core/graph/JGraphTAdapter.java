package sbm.core.graph;

import java.util.HashMap;
import java.util.Map;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;

/** Copies graphs to and from JGraphT, in O(n + m). */
public final class JGraphTAdapter {
    private JGraphTAdapter() {}

    /** A new JGraphT graph with the same node numbers and edges. */
    public static SimpleGraph<Integer, DefaultEdge> toJGraphT(Graph graph) {
        SimpleGraph<Integer, DefaultEdge> copy = new SimpleGraph<>(DefaultEdge.class);
        for (int u = 0; u < graph.nodeCount(); u++) {
            copy.addVertex(u);
            for (int slot = graph.firstSlot(u); slot < graph.firstSlot(u + 1) && graph.neighbour(slot) < u; slot++) {
                copy.addEdge(graph.neighbour(slot), u);
            }
        }
        return copy;
    }

    /**
     * The simple undirected graph under any JGraphT graph: direction, weights, loops and repeats are dropped. Node i is
     * the i-th vertex of {@code source.vertexSet()}.
     */
    public static <V, E> Graph fromJGraphT(org.jgrapht.Graph<V, E> source) {
        Map<V, Integer> numbers = new HashMap<>();
        source.vertexSet().forEach(vertex -> numbers.put(vertex, numbers.size()));
        int[] ends = new int[2 * source.edgeSet().size()];
        int filled = 0;
        for (E edge : source.edgeSet()) {
            ends[filled++] = numbers.getOrDefault(source.getEdgeSource(edge), -1);
            ends[filled++] = numbers.getOrDefault(source.getEdgeTarget(edge), -1);
        }
        return Graph.of(numbers.size(), ends);
    }
}
