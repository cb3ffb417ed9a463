package sbm.ising;

import sbm.core.graph.Graph;

/**
 * A breadth-first two-colouring, component by component. It is the antiferromagnet's ground state on every bipartite
 * component, and elsewhere a start that is far from random.
 */
final class Colouring {
    private final boolean bipartite;
    private final boolean[] odd;

    Colouring(Graph graph) {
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

    /** Whether no state puts every edge in its cheaper state. */
    boolean isFrustrated(double beta) {
        return beta > 0 && !bipartite;
    }

    /** A node's spin in the ordered start: all alike for a ferromagnet, the colour for an antiferromagnet. */
    boolean orderedSpin(int node, double beta) {
        return beta > 0 && odd[node];
    }
}
