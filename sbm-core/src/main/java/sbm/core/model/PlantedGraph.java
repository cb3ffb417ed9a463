package sbm.core.model;

import sbm.core.graph.Graph;

/** A drawn graph with the block of each node. Immutable. */
public final class PlantedGraph {
    private final Graph graph;
    private final int[] blocks;

    private final int blockCount;

    PlantedGraph(Graph graph, int[] blocks, int blockCount) {
        this.blockCount = blockCount;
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

    /** The number of nodes in each of the model's blocks. */
    public int[] blockSizes() {
        int[] sizes = new int[blockCount];
        for (int block : blocks) {
            sizes[block]++;
        }
        return sizes;
    }
}
