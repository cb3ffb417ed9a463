package sbm.core.graph;

import static sbm.core.InvalidInputException.require;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sbm.core.run.Execution;

/**
 * An immutable simple undirected graph on the nodes 0 to n - 1, in compressed rows: 8 bytes an edge and 4 a node.
 *
 * <p>Each edge has two <em>slots</em>, one at either end. The slots of a node run from {@code firstSlot(u)} up to
 * {@code firstSlot(u + 1)} and hold its neighbours in rising order:
 *
 * <pre>{@code
 * for (int slot = graph.firstSlot(u); slot < graph.firstSlot(u + 1); slot++) {
 *     int v = graph.neighbour(slot);
 * }
 * }</pre>
 */
public final class Graph {
    /** The most nodes that a graph may have. */
    public static final int MAX_NODES = 1_000_000_000;

    /** The most edges that a graph may be built from, counting repeated ones. */
    public static final int MAX_EDGES = 1_000_000_000;

    private final int[] offsets;
    private final int[] neighbours;

    Graph(int[] offsets, int[] neighbours) {
        this.offsets = offsets;
        this.neighbours = neighbours;
    }

    /** The graph whose edges are consecutive pairs of ends. Self-loops and repeated edges are dropped. */
    public static Graph of(int nodes, int... ends) {
        return of(nodes, List.of(ends), Execution.defaults());
    }

    /** The same for ends that come in several arrays, each of whole edges. Takes 12 bytes an edge while it works. */
    public static Graph of(int nodes, List<int[]> chunks, Execution execution) {
        return RowBuilder.build(nodes, chunks, execution);
    }

    /** The subgraph on some nodes, given in rising order; its node i is {@code members[i]}. */
    public Graph induced(int[] members) {
        int[] renamed = new int[nodeCount()];
        Arrays.fill(renamed, -1);
        int slots = 0;
        for (int i = 0; i < members.length; i++) {
            if (members[i] >= nodeCount() || members[i] <= (i == 0 ? -1 : members[i - 1])) {
                require(
                        false,
                        "member %d is node %d; members must rise within 0 to %d",
                        i,
                        members[i],
                        nodeCount() - 1);
            }
            renamed[members[i]] = i;
            slots += degree(members[i]);
        }
        int[] starts = new int[members.length + 1];
        int[] kept = new int[slots];
        int filled = 0;
        for (int i = 0; i < members.length; i++) {
            for (int slot = offsets[members[i]]; slot < offsets[members[i] + 1]; slot++) {
                kept[filled] = renamed[neighbours[slot]];
                filled += ~kept[filled] >>> 31;
            }
            starts[i + 1] = filled;
        }
        return new Graph(starts, filled == slots ? kept : Arrays.copyOf(kept, filled));
    }

    /** The number of nodes, n. */
    public int nodeCount() {
        return offsets.length - 1;
    }

    /** The number of edges, m. */
    public int edgeCount() {
        return offsets[offsets.length - 1] / 2;
    }

    /** 2m / n, or 0 without nodes. */
    public double meanDegree() {
        return nodeCount() == 0 ? 0 : 2.0 * edgeCount() / nodeCount();
    }

    /** The number of neighbours of a node. */
    public int degree(int node) {
        return offsets[node + 1] - offsets[node];
    }

    /** The first slot of a node; for node n, the number of slots. */
    public int firstSlot(int node) {
        return offsets[node];
    }

    /** The node that a slot points to. */
    public int neighbour(int slot) {
        return neighbours[slot];
    }

    /** Whether two nodes are adjacent, in time logarithmic in the degree. */
    public boolean hasEdge(int u, int v) {
        return Arrays.binarySearch(neighbours, offsets[u], offsets[u + 1], v) >= 0;
    }

    /** A new array that gives, for the slot from u to v, the slot from v to u. Takes O(n + m). */
    public int[] reverseSlots() {
        int[] next = offsets.clone();
        int[] reverse = new int[2 * edgeCount()];
        for (int slot = 0; slot < reverse.length; slot++) {
            // Rows are sorted, so the slots that point to v come up in the order of v's own row.
            reverse[slot] = next[neighbours[slot]]++;
        }
        return reverse;
    }

    /** Graphs are equal if they have the same nodes and the same edges between them. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Graph graph
                && Arrays.equals(offsets, graph.offsets)
                && Arrays.equals(neighbours, graph.neighbours);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(offsets) + Arrays.hashCode(neighbours);
    }

    @Override
    public String toString() {
        return "graph of " + nodeCount() + " nodes and " + edgeCount() + " edges";
    }
}
