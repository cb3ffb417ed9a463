package sbm.largedev.chain;

import java.util.Arrays;

/**
 * The block-cut forest of a graph: its vertices are the nodes and, numbered after them, the biconnected components
 * (here "blocks"), and each block is linked with its members. Trees are rooted anywhere. Each link carries the member's
 * height in that block. All edits since the last commit can be undone.
 */
final class BlockForest {
    /** Above a root. */
    static final int NONE = -1;

    /** Above a node whose block is being worked out. */
    static final int LOOSE = -2;

    private final int nodes;
    private final int[] up;
    private final long[] height;
    private final int[] size;
    private final SizeCounts counts;

    /** Unused block numbers form a list through {@code up}. */
    private int firstFree;

    private int committedFirstFree;
    private int[] journal = new int[3 * 64];
    private long[] journalHeights = new long[64];
    private int entries;

    BlockForest(int nodes) {
        this.nodes = nodes;
        up = new int[2 * nodes + 1];
        height = new long[up.length];
        size = new int[up.length];
        counts = new SizeCounts(nodes);
    }

    /** Makes every node loose. A graph without edges counts as one block of size 1. */
    void clear() {
        Arrays.fill(up, 0, nodes, LOOSE);
        for (int block = nodes; block < up.length; block++) {
            up[block] = block + 1;
            size[block] = 0;
        }
        firstFree = nodes;
        counts.clear();
        counts.add(1);
        commit();
    }

    boolean isBlock(int vertex) {
        return vertex >= nodes;
    }

    int up(int vertex) {
        return up[vertex];
    }

    /** The height on the link from a vertex upwards. */
    long height(int vertex) {
        return height[vertex];
    }

    int size(int block) {
        return size[block];
    }

    SizeCounts counts() {
        return counts;
    }

    void link(int vertex, int above, long linkHeight) {
        record(vertex);
        up[vertex] = above;
        height[vertex] = linkHeight;
    }

    /** A block without members, not yet linked. */
    int newBlock() {
        int block = firstFree;
        firstFree = up[block];
        return block;
    }

    void deleteBlock(int block) {
        resize(block, 0);
        link(block, firstFree, 0);
        firstFree = block;
    }

    void resize(int block, int members) {
        record(block);
        if (size[block] > 0) {
            counts.remove(size[block]);
        }
        if (members > 0) {
            counts.add(members);
        }
        size[block] = members;
    }

    /** Makes a vertex the root of its tree by turning the links above it round. */
    void makeRoot(int vertex) {
        if (up[vertex] == NONE) {
            return;
        }
        int below = NONE;
        long carried = 0;
        for (int at = vertex; at != NONE; ) {
            int above = up[at];
            long linkHeight = height[at];
            link(at, below, carried);
            below = at;
            carried = linkHeight;
            at = above;
        }
    }

    private void record(int vertex) {
        if (entries == journalHeights.length) {
            journal = Arrays.copyOf(journal, 6 * entries);
            journalHeights = Arrays.copyOf(journalHeights, 2 * entries);
        }
        journal[3 * entries] = vertex;
        journal[3 * entries + 1] = up[vertex];
        journal[3 * entries + 2] = size[vertex];
        journalHeights[entries++] = height[vertex];
    }

    void commit() {
        entries = 0;
        committedFirstFree = firstFree;
        counts.commit();
    }

    void rollBack() {
        while (entries > 0) {
            int vertex = journal[3 * --entries];
            up[vertex] = journal[3 * entries + 1];
            size[vertex] = journal[3 * entries + 2];
            height[vertex] = journalHeights[entries];
        }
        firstFree = committedFirstFree;
        counts.rollBack();
    }
}
