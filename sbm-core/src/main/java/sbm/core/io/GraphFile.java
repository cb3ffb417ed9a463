package sbm.core.io;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sbm.core.graph.Graph;
import sbm.core.structure.Components;

/**
 * A graph as it was read, with each node's id and name in the file, and what was dropped. Immutable.
 *
 * <p>Nodes whose ids are whole numbers below 10<sup>9</sup> come first, in rising order. The others follow in the order
 * in which the file first names them.
 */
public final class GraphFile {
    private final Graph graph;
    private final NodeIds ids;
    private final GraphFormat format;
    private final Dropped dropped;
    private final List<String> notes;

    /** For each node, its number in the whole file; null if the graph is the whole file. */
    private final int @Nullable [] kept;

    GraphFile(Graph graph, NodeIds ids, GraphFormat format, Dropped dropped, List<String> notes) {
        this.graph = graph;
        this.ids = ids;
        this.format = format;
        this.dropped = dropped;
        this.notes = List.copyOf(notes);
        kept = null;
    }

    private GraphFile(GraphFile whole, int[] members) {
        graph = whole.graph.induced(members);
        ids = whole.ids;
        format = whole.format;
        dropped = whole.dropped;
        notes = whole.notes;
        kept = members;
    }

    /** The simple undirected graph. */
    public Graph graph() {
        return graph;
    }

    /** The file's own id of a node. No two nodes share one. */
    public String id(int node) {
        return ids.id(inFile(node));
    }

    /** Whether the file gives nodes a label besides their id, as GML, GraphML and Pajek can. */
    public boolean hasNames() {
        return ids.hasNames();
    }

    /** The label of a node in the file; empty if it has none. */
    public String name(int node) {
        return ids.name(inFile(node));
    }

    /** The node with an id, or -1. */
    public int node(String id) {
        return fromFile(ids.node(id));
    }

    /** The format in which the file was read. */
    public GraphFormat format() {
        return format;
    }

    /** What was dropped from the whole file to make the graph simple and undirected. */
    public Dropped dropped() {
        return dropped;
    }

    /** Sentences on how the file was understood, such as which line was taken for a header. */
    public List<String> notes() {
        return notes;
    }

    /** The same restricted to the largest connected component. Nodes keep their ids, names and order. */
    public GraphFile largestComponent() {
        Components components = Components.of(graph);
        return components.count() <= 1 ? this : new GraphFile(this, components.largestMembers());
    }

    /** The ids of the whole file. */
    NodeIds ids() {
        return ids;
    }

    int inFile(int node) {
        return kept == null ? node : kept[node];
    }

    private int fromFile(int node) {
        return kept == null ? node : Math.max(-1, Arrays.binarySearch(kept, node));
    }
}
