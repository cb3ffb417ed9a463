package sbm.core.structure;

import sbm.core.graph.Graph;

/**
 * A spanning tree of every component, in O(n + m).
 *
 * <p>A search jumps about in memory, and in a giant component nearly every jump misses the cache. So once the search
 * from the node of highest degree has a foothold, the other nodes are swept in memory order, and each joins if it has a
 * neighbour that already belongs. The search takes over again when the sweeps stop paying.
 */
final class SpanningForest {
    /** The sweeps begin when one node in this many has been reached. */
    private static final int FOOTHOLD = 32;

    private static final int MAX_SWEEPS = 4;

    /** The nodes, one component after another, each node after its parent. */
    final int[] order;

    /** The parent of the node at each place of the order; -1 for a root, which opens a component. */
    final int[] parents;

    private final Graph graph;
    private final long[] reached;
    private int count;

    SpanningForest(Graph graph) {
        this.graph = graph;
        int nodes = graph.nodeCount();
        order = new int[nodes];
        parents = new int[nodes];
        reached = new long[(nodes + 63) >> 6];
        if (nodes > 0 && !search(hub(), -1, nodes / FOOTHOLD)) {
            boolean paying = true;
            for (int sweeps = 0; sweeps < MAX_SWEEPS && paying; sweeps++) {
                int before = count;
                sweep(false);
                paying = count - before > (nodes - count) / 8;
            }
            sweep(true);
        }
        for (int node = 0; node < nodes && count < nodes; node++) {
            if (!isReached(node)) {
                search(node, -1, nodes);
            }
        }
    }

    private int hub() {
        int hub = 0;
        for (int node = 1, highest = graph.degree(0); node < order.length; node++) {
            if (graph.degree(node) > highest) {
                hub = node;
                highest = graph.degree(node);
            }
        }
        return hub;
    }

    /** Searches breadth first; returns false if it gave up because more than the limit were reached in all. */
    private boolean search(int start, int parent, int limit) {
        int head = count;
        reach(start, parent);
        for (; head < count && count <= limit; head++) {
            int u = order[head];
            for (int slot = graph.firstSlot(u), end = graph.firstSlot(u + 1); slot < end; slot++) {
                if (!isReached(graph.neighbour(slot))) {
                    reach(graph.neighbour(slot), u);
                }
            }
        }
        return head == count;
    }

    /** Joins every node that has a reached neighbour; searching on from each of them completes the component. */
    private void sweep(boolean searchOn) {
        for (int u = 0; u < order.length; u++) {
            int parent = isReached(u) ? -1 : reachedNeighbour(u);
            if (parent >= 0 && searchOn) {
                search(u, parent, order.length);
            } else if (parent >= 0) {
                reach(u, parent);
            }
        }
    }

    private int reachedNeighbour(int u) {
        for (int slot = graph.firstSlot(u), end = graph.firstSlot(u + 1); slot < end; slot++) {
            if (isReached(graph.neighbour(slot))) {
                return graph.neighbour(slot);
            }
        }
        return -1;
    }

    private boolean isReached(int node) {
        return (reached[node >> 6] & (1L << node)) != 0;
    }

    private void reach(int node, int parent) {
        reached[node >> 6] |= 1L << node;
        parents[count] = parent;
        order[count++] = node;
    }
}
