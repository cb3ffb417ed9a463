package sbm.core.model;

import sbm.core.graph.Graph;

/** A drawn graph with the block of each node. Immutable. */
public final class PlantedGraph {
    private final Graph graph;
    private final int[] blocks;

    PlantedGraph(Graph graph, int[] blocks) {
        this.graph = graph;
        this.blocks = blocks;
    }

    /** The graph. */
    public Graph graph() {
        return graph;
    }

    /** The block of a node. */
    public int block(int node) {
        return blocks[node];
    }

    /** A copy of every node's block. */
    public int[] blocks() {
        return blocks.clone();
    }
}
