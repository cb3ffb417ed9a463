package sbm.estimation.eigen;

import sbm.core.graph.Graph;

/** What both operators of a graph are built from. */
final class Adjacency {
    /**
     * Walks cannot pass a hub again and again, as they do a class of nodes, so the branching ratio counts a degree only up
     * to so many times the root of 2m. One huge hub would otherwise put every block inside the bulk.
     */
    private static final double HUB_CUTOFFS = 3;

    private Adjacency() {}

    /** The sum of a vector over the neighbours of a node; in double precision for the sake of hubs. */
    static double neighbourSum(Graph graph, int node, float[] vector) {
        double sum = 0;
        for (int slot = graph.firstSlot(node), end = graph.firstSlot(node + 1); slot < end; slot++) {
            sum += vector[graph.neighbour(slot)];
        }
        return sum;
    }

    /** The mean number of further edges at the end of an edge, or 1 if that is more. */
    static double branching(Graph graph) {
        double cap = HUB_CUTOFFS * Math.sqrt(2.0 * graph.edgeCount());
        double onward = 0;
        for (int node = 0; node < graph.nodeCount(); node++) {
            double degree = Math.min(cap, graph.degree(node));
            onward += degree * (degree - 1);
        }
        return Math.max(1, onward / Math.max(1, 2.0 * graph.edgeCount()));
    }
}
