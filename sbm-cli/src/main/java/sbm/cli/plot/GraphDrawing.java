package sbm.cli.plot;

import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import sbm.core.InvalidInputException;
import sbm.core.graph.Graph;

/** A graph drawn with a shape and colour for each block. Its components are laid out one by one and packed. */
public final class GraphDrawing implements Panel {
    /** The most nodes that are drawn; more would be a blot. */
    public static final int MAX_NODES = 5000;

    final Graph graph;
    final BitSet marked = new BitSet();
    int[] blocks;
    String markLabel = "";
    String title = "";

    private GraphDrawing(Graph graph) {
        this.graph = graph;
        blocks = new int[graph.nodeCount()];
        marked.set(0, graph.nodeCount());
    }

    /** A drawing of a graph of at most {@link #MAX_NODES} nodes. */
    public static GraphDrawing of(Graph graph) {
        InvalidInputException.require(
                graph.nodeCount() <= MAX_NODES,
                "a graph of %d nodes is too large to draw; the limit is %d",
                graph.nodeCount(),
                MAX_NODES);
        return new GraphDrawing(graph);
    }

    /** Sets the panel's own title. */
    public GraphDrawing title(String text) {
        title = text;
        return this;
    }

    /** Gives each node its block, counted from 0. */
    public GraphDrawing blocks(int[] labels) {
        blocks = labels.clone();
        return this;
    }

    /** Draws these nodes filled, with dark edges among them, and the others hollow. The label enters the legend. */
    public GraphDrawing marked(String label, IntPredicate nodes) {
        markLabel = label;
        marked.clear();
        IntStream.range(0, graph.nodeCount()).filter(nodes).forEach(marked::set);
        return this;
    }
}
