package sbm.ising;

import java.util.ArrayList;
import java.util.List;
import sbm.core.graph.Graph;

/**
 * A graph split into the components of its 2-core and the trees around them.
 *
 * @param parts the components of the 2-core, each renumbered in the order of its nodes
 * @param trees the components without a cycle, isolated nodes included
 * @param treeEdges the edges outside the 2-core
 */
record Cores(List<Graph> parts, int trees, int treeEdges) {
    static Cores of(Graph graph) {
        int[] degrees = coreDegrees(graph);
        Colouring colouring = new Colouring(graph);
        int[] component = colouring.component;
        int[] sizes = new int[colouring.components];
        int[] filled = new int[colouring.components];
        int[] index = new int[graph.nodeCount()];
        for (int u = 0; u < index.length; u++) {
            if (degrees[u] > 0) {
                index[u] = sizes[component[u]]++;
                filled[component[u]] += degrees[u];
            }
        }
        if (sizes.length == 1 && sizes[0] == graph.nodeCount()) {
            return new Cores(List.of(graph), 0, 0);
        }
        int[][] ends = new int[sizes.length][];
        int treeEdges = graph.edgeCount();
        for (int c = 0; c < ends.length; c++) {
            ends[c] = new int[filled[c]];
            treeEdges -= filled[c] / 2;
        }
        // Filling from the back leaves the edges in rising order, which is the cheapest for Graph.of.
        for (int u = index.length - 1; u >= 0; u--) {
            for (int slot = graph.firstSlot(u + 1) - 1; degrees[u] > 0 && slot >= graph.firstSlot(u); slot--) {
                int v = graph.neighbour(slot);
                if (v > u && degrees[v] > 0) {
                    ends[component[u]][--filled[component[u]]] = index[v];
                    ends[component[u]][--filled[component[u]]] = index[u];
                }
            }
        }
        List<Graph> parts = new ArrayList<>();
        for (int c = 0; c < ends.length; c++) {
            if (sizes[c] > 0) {
                parts.add(Graph.of(sizes[c], ends[c]));
            }
        }
        return new Cores(parts, sizes.length - parts.size(), treeEdges);
    }

    /** Each node's degree within the 2-core, 0 outside it. */
    private static int[] coreDegrees(Graph graph) {
        int[] degrees = new int[graph.nodeCount()];
        java.util.Arrays.setAll(degrees, graph::degree);
        for (int start = 0; start < degrees.length; start++) {
            for (int leaf = start; degrees[leaf] == 1; ) {
                degrees[leaf] = 0;
                int slot = graph.firstSlot(leaf);
                while (degrees[graph.neighbour(slot)] == 0) {
                    slot++;
                }
                leaf = graph.neighbour(slot);
                degrees[leaf]--;
            }
        }
        return degrees;
    }
}
