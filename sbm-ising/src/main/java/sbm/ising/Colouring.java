package sbm.ising;

import java.util.Arrays;
import sbm.core.graph.Graph;

/**
 * A breadth-first two-colouring, component by component. It is the antiferromagnet's ground state on every bipartite
 * component, and elsewhere a start that is far from random.
 */
final class Colouring {
    /** Each node's component, numbered in the order of their lowest nodes. */
    final int[] component;

    final boolean[] odd;
    final int components;
    final boolean bipartite;

    Colouring(Graph graph) {
        int nodes = graph.nodeCount();
        component = new int[nodes];
        odd = new boolean[nodes];
        Arrays.fill(component, -1);
        int[] queue = new int[nodes];
        int count = 0;
        boolean clash = false;
        for (int root = 0, head = 0, tail = 0; root < nodes; root++) {
            if (component[root] < 0) {
                component[root] = count++;
                queue[tail++] = root;
            }
            // Once all nodes are reached and an odd cycle is known, the remaining edges can add nothing.
            while (head < tail && !(clash && tail == nodes)) {
                int u = queue[head++];
                for (int slot = graph.firstSlot(u); slot < graph.firstSlot(u + 1); slot++) {
                    int v = graph.neighbour(slot);
                    if (component[v] < 0) {
                        component[v] = component[u];
                        odd[v] = !odd[u];
                        queue[tail++] = v;
                    }
                    clash |= odd[v] == odd[u];
                }
            }
        }
        components = count;
        bipartite = !clash;
    }

    /** A node's spin in the ordered start: all alike for a ferromagnet, the colour for an antiferromagnet. */
    boolean orderedSpin(int node, double beta) {
        return beta > 0 && odd[node];
    }
}
