package sbm.largedev.chain;

import java.util.Arrays;

/** Each node's block, with the nodes also lined up by block, as drawing neighbours needs them. */
final class Blocks {
    /** Block b holds the positions from {@code starts[b]} up to {@code starts[b + 1]}. */
    final int[] starts;

    private final int[] blockOf;
    private final int[] nodeAt;
    private final int[] positionOf;

    Blocks(int nodes, int blocks) {
        starts = new int[blocks + 1];
        blockOf = new int[nodes];
        nodeAt = new int[nodes];
        positionOf = new int[nodes];
    }

    /** Takes each node's block from the front of an array. */
    void load(int[] blocks) {
        System.arraycopy(blocks, 0, blockOf, 0, blockOf.length);
        Arrays.fill(starts, 0);
        for (int block : blockOf) {
            starts[block]++;
        }
        for (int block = 1; block < starts.length; block++) {
            starts[block] += starts[block - 1];
        }
        for (int node = blockOf.length - 1; node >= 0; node--) {
            put(node, --starts[blockOf[node]]);
        }
    }

    /** Writes each node's block to the front of an array. */
    void save(int[] blocks) {
        System.arraycopy(blockOf, 0, blocks, 0, blockOf.length);
    }

    int of(int node) {
        return blockOf[node];
    }

    int size(int block) {
        return starts[block + 1] - starts[block];
    }

    int nodeAt(int position) {
        return nodeAt[position];
    }

    /** Moves a node to another block, past one boundary at a time. */
    void move(int node, int block) {
        while (blockOf[node] != block) {
            boolean upwards = blockOf[node] < block;
            int position = upwards ? --starts[++blockOf[node]] : starts[blockOf[node]--]++;
            put(nodeAt[position], positionOf[node]);
            put(node, position);
        }
    }

    private void put(int node, int position) {
        nodeAt[position] = node;
        positionOf[node] = position;
    }
}
