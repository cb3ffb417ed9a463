package sbm.largedev.chain;

import java.util.Arrays;
import sbm.core.graph.Graph;

/**
 * The graph of a running chain. Observables may read it; only the chain changes it. Neighbours come in no particular
 * order.
 */
public final class ChangingGraph {
    private final int[] start;
    private final int[] degree;
    private final int[] capacity;
    private final int spare;
    private int[] pool = new int[0];
    private int poolUsed;

    /** A graph without edges whose rows keep room for {@code spare} more neighbours each time it is loaded. */
    ChangingGraph(int nodes, int spare) {
        this.start = new int[nodes];
        this.degree = new int[nodes];
        this.capacity = new int[nodes];
        this.spare = spare;
    }

    /** A copy of an immutable graph. */
    static ChangingGraph of(Graph source) {
        ChangingGraph graph = new ChangingGraph(source.nodeCount(), 0);
        Arrays.setAll(graph.start, source::firstSlot);
        Arrays.setAll(graph.degree, source::degree);
        Arrays.setAll(graph.capacity, source::degree);
        graph.poolUsed = 2 * source.edgeCount();
        graph.pool = new int[graph.poolUsed];
        Arrays.setAll(graph.pool, source::neighbour);
        return graph;
    }

    /** The number of nodes. */
    public int nodeCount() {
        return degree.length;
    }

    /** The number of neighbours of a node. */
    public int degree(int node) {
        return degree[node];
    }

    /** One of a node's neighbours, for an index from 0 up to its degree. */
    public int neighbour(int node, int index) {
        return pool[start[node] + index];
    }

    /** Whether two nodes are adjacent, in time proportional to the smaller degree. */
    public boolean hasEdge(int u, int v) {
        int from = degree[u] <= degree[v] ? u : v;
        int to = u + v - from;
        for (int slot = start[from], end = slot + degree[from]; slot < end; slot++) {
            if (pool[slot] == to) {
                return true;
            }
        }
        return false;
    }

    /** An immutable copy, in O(nodes + edges). */
    public Graph snapshot() {
        return Graph.of(nodeCount(), ends(0));
    }

    /** Where a node's neighbours begin in {@link #slots()}. */
    int firstSlot(int node) {
        return start[node];
    }

    /** All rows, for searches. The array is replaced when an edge is added to a full row. */
    int[] slots() {
        return pool;
    }

    /** The edges as pairs of ends, after {@code reserved} free entries. */
    int[] ends(int reserved) {
        int[] ends = new int[reserved + Arrays.stream(degree).sum()];
        int filled = reserved;
        for (int u = 0; u < degree.length; u++) {
            for (int slot = start[u], end = slot + degree[u]; slot < end; slot++) {
                if (u < pool[slot]) {
                    ends[filled++] = u;
                    ends[filled++] = pool[slot];
                }
            }
        }
        return ends;
    }

    /** Replaces all edges by the pairs of ends from index {@code from} on. */
    void load(int[] ends, int from) {
        Arrays.fill(capacity, spare);
        for (int i = from; i < ends.length; i++) {
            capacity[ends[i]]++;
        }
        poolUsed = 0;
        for (int u = 0; u < degree.length; u++) {
            start[u] = poolUsed;
            poolUsed += capacity[u];
        }
        if (pool.length < poolUsed) {
            pool = new int[poolUsed];
        }
        Arrays.fill(degree, 0);
        for (int i = from; i < ends.length; i += 2) {
            add(ends[i], ends[i + 1]);
        }
    }

    void add(int u, int v) {
        append(u, v);
        append(v, u);
    }

    void remove(int u, int v) {
        drop(u, v);
        drop(v, u);
    }

    private void append(int node, int neighbour) {
        if (degree[node] == capacity[node]) {
            widen(node);
        }
        pool[start[node] + degree[node]++] = neighbour;
    }

    private void drop(int node, int neighbour) {
        int last = start[node] + --degree[node];
        int slot = last;
        while (pool[slot] != neighbour) {
            slot--;
        }
        pool[slot] = pool[last];
    }

    /** Moves a full row to the end of the pool, at twice the size. The next load packs the rows again. */
    private void widen(int node) {
        capacity[node] = 2 * capacity[node] + 2;
        if (poolUsed + capacity[node] > pool.length) {
            pool = Arrays.copyOf(pool, poolUsed + poolUsed / 2 + capacity[node]);
        }
        System.arraycopy(pool, start[node], pool, poolUsed, degree[node]);
        start[node] = poolUsed;
        poolUsed += capacity[node];
    }
}
