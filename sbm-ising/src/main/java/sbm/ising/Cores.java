package sbm.ising;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sbm.core.graph.Graph;
import sbm.core.structure.Components;
import sbm.core.structure.TwoCore;

/**
 * A graph split into the components of its 2-core and the trees around them.
 *
 * @param parts the components of the 2-core, each renumbered in the order of its nodes
 * @param trees the components without a cycle, isolated nodes included
 * @param treeEdges the edges outside the 2-core
 */
record Cores(List<Graph> parts, int trees, int treeEdges) {
    static Cores of(Graph graph) {
        TwoCore core = TwoCore.of(graph);
        Components components = Components.of(graph);
        int[] component = components.labels();
        int[] sizes = new int[components.count()];
        int[] filled = new int[components.count()];
        int[] index = new int[graph.nodeCount()];
        for (int u = 0; u < index.length; u++) {
            if (core.contains(u)) {
                index[u] = sizes[component[u]]++;
                filled[component[u]] += core.degree(u);
            }
        }
        if (core.size() > 0 && Arrays.stream(sizes).anyMatch(size -> size == core.size())) {
            Graph only = core.size() == graph.nodeCount() ? graph : graph.induced(core.members());
            return new Cores(List.of(only), sizes.length - 1, graph.edgeCount() - only.edgeCount());
        }
        int[][] ends = new int[sizes.length][];
        Arrays.setAll(ends, c -> new int[filled[c]]);
        int treeEdges = graph.edgeCount() - Arrays.stream(filled).sum() / 2;
        for (int u : core.members()) {
            for (int slot = graph.firstSlot(u); slot < graph.firstSlot(u + 1); slot++) {
                int v = graph.neighbour(slot);
                if (v > u && core.contains(v)) {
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
}
