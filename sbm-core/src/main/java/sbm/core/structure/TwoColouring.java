package sbm.core.structure;

import sbm.core.graph.Graph;

/**
 * Colours each node by the parity of its distance from the lowest node of its component, in O(n + m). On a bipartite
 * component the colours are its two sides.
 */
public final class TwoColouring {
    private final boolean bipartite;
    private final boolean[] odd;

    private TwoColouring(Graph graph) {
        int nodes = graph.nodeCount();
        odd = new boolean[nodes];
        boolean[] reached = new boolean[nodes];
        int[] queue = new int[nodes];
        boolean clash = false;
        for (int root = 0, head = 0, tail = 0; root < nodes; root++) {
            if (!reached[root]) {
                reached[root] = true;
                queue[tail++] = root;
            }
            // Once all nodes are reached and an odd cycle is known, the remaining edges can add nothing.
            while (head < tail && !(clash && tail == nodes)) {
                int u = queue[head++];
                for (int slot = graph.firstSlot(u); slot < graph.firstSlot(u + 1); slot++) {
                    int v = graph.neighbour(slot);
                    if (!reached[v]) {
                        reached[v] = true;
                        odd[v] = !odd[u];
                        queue[tail++] = v;
                    }
                    clash |= odd[v] == odd[u];
                }
            }
        }
        bipartite = !clash;
    }

    /** The colouring of a graph. */
    public static TwoColouring of(Graph graph) {
        return new TwoColouring(graph);
    }

    /** Whether every edge joins the two colours. */
    public boolean isBipartite() {
        return bipartite;
    }

    /** A node's colour. */
    public boolean isOdd(int node) {
        return odd[node];
    }
}
