package sbm.core.graph;

import static sbm.core.InvalidInputException.require;

import java.util.Arrays;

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
    private final int[] offsets;
    private final int[] neighbours;

    Graph(int[] offsets, int[] neighbours) {
        this.offsets = offsets;
        this.neighbours = neighbours;
    }

    /** The graph whose edges are consecutive pairs of ends. Self-loops and repeated edges are dropped. */
    public static Graph of(int nodes, int... ends) {
        require(nodes >= 0, "the number of nodes is %d; it cannot be negative", nodes);
        require(ends.length % 2 == 0, "%d ends do not make whole edges", ends.length);
        int[] offsets = new int[nodes + 1];
        for (int end : ends) {
            if (end < 0 || end >= nodes) {
                require(false, "an edge ends at node %d; allowed: 0 to %d", end, nodes - 1);
            }
            offsets[end]++;
        }
        Arrays.parallelPrefix(offsets, Integer::sum);
        int[] neighbours = new int[ends.length];
        for (int i = 0; i < ends.length; i++) {
            neighbours[--offsets[ends[i]]] = ends[i ^ 1];
        }
        int kept = 0;
        for (int u = 0; u < nodes; u++) {
            int from = offsets[u];
            Arrays.sort(neighbours, from, offsets[u + 1]);
            offsets[u] = kept;
            for (int slot = from, last = -1; slot < offsets[u + 1]; slot++) {
                if (neighbours[slot] != u && neighbours[slot] != last) {
                    last = neighbours[slot];
                    neighbours[kept++] = last;
                }
            }
        }
        offsets[nodes] = kept;
        return new Graph(offsets, Arrays.copyOf(neighbours, kept));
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
}
