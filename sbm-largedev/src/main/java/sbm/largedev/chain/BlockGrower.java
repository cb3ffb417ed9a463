package sbm.largedev.chain;

import static sbm.largedev.chain.BlockForest.LOOSE;
import static sbm.largedev.chain.BlockForest.NONE;

/**
 * Puts loose nodes back into a {@link BlockForest}, with heights, in time proportional to their edges.
 *
 * <p>One depth-first search from an anchor finds the blocks by their low points, and Tarjan's sign rule (1986) lists
 * each block so that every member but the first and last has a neighbour on either side. An existing block can be
 * extended: if the anchor is its lowest member next to the loose nodes, all its other members act as one vertex above
 * the anchor in the search, and what is biconnected with that pair joins the block.
 */
final class BlockGrower {
    /** The height of a block's first member. */
    static final long LOWEST = 0;

    /** The height of a block's last member. */
    static final long HIGHEST = Long.MAX_VALUE;

    // Everything below is indexed by search order, in which these two come first.
    private static final int REST_OF_BLOCK = 0;
    private static final int ANCHOR = 1;

    private final ChangingGraph graph;
    private final BlockForest forest;
    private final int[] orderOf;
    private final int[] nodeAt;
    private final int[] parent;
    private final int[] low;
    private final int[] nextIndex;

    /** The first member of the block that holds the search's edge into a vertex. */
    private final int[] first;

    private final int[] members;
    private final int[] higher;
    private final int[] lower;
    private final boolean[] liesBelowChild;
    private int visited;
    private long ceiling;

    BlockGrower(ChangingGraph graph, BlockForest forest) {
        this.graph = graph;
        this.forest = forest;
        int room = graph.nodeCount() + 2;
        orderOf = new int[room];
        nodeAt = new int[room];
        parent = new int[room];
        low = new int[room];
        nextIndex = new int[room];
        first = new int[room];
        members = new int[room];
        higher = new int[room];
        lower = new int[room];
        liesBelowChild = new boolean[room];
    }

    /** Makes a loose node a root, and hangs the loose nodes that it reaches below it. */
    void growTree(int root) {
        forest.link(root, NONE, 0);
        extend(Integer.MIN_VALUE, root);
    }

    /**
     * Places the loose nodes that a member of a root block reaches.
     *
     * @return false if the blocks are right but there was no room for distinct heights
     */
    boolean extend(int block, int anchor) {
        search(block, anchor);
        list();
        boolean room = true;
        if (members[ANCHOR] > 0) {
            long step = (ceiling - forest.height(anchor)) / (members[ANCHOR] + 1);
            place(higher[ANCHOR], block, forest.height(anchor) + step, step);
            forest.resize(block, forest.size(block) + members[ANCHOR]);
            room = step > 0;
        }
        orderOf[anchor] = 0;
        for (int v = ANCHOR + 1; v < visited; v++) {
            orderOf[nodeAt[v]] = 0;
            if (first[v] == v) {
                int created = forest.newBlock();
                forest.link(created, nodeAt[parent[v]], HIGHEST);
                forest.resize(created, members[v] + 2);
                place(v, created, LOWEST, HIGHEST / (members[v] + 1));
            }
        }
        return room;
    }

    private void search(int block, int anchor) {
        int[] slots = graph.slots();
        ceiling = HIGHEST;
        visited = ANCHOR;
        int v = visit(anchor, REST_OF_BLOCK);
        while (v != REST_OF_BLOCK) {
            int node = nodeAt[v];
            if (nextIndex[v] == graph.degree(node)) {
                low[parent[v]] = Math.min(low[parent[v]], low[v]);
                v = parent[v];
                continue;
            }
            int next = slots[graph.firstSlot(node) + nextIndex[v]++];
            if (orderOf[next] != 0) {
                low[v] = Math.min(low[v], orderOf[next]);
            } else if (forest.up(next) == LOOSE) {
                v = visit(next, v);
            } else if (forest.up(next) == block && v != ANCHOR) {
                low[v] = REST_OF_BLOCK;
                ceiling = Math.min(ceiling, forest.height(next));
            }
        }
    }

    private int visit(int node, int from) {
        int v = visited++;
        orderOf[node] = v;
        nodeAt[v] = node;
        parent[v] = from;
        low[v] = v;
        nextIndex[v] = 0;
        return v;
    }

    /** Inserts each vertex next to its parent, on the side of its low point. A list ends in REST_OF_BLOCK. */
    private void list() {
        beginList(ANCHOR);
        for (int v = ANCHOR + 1; v < visited; v++) {
            int p = parent[v];
            if (low[v] >= p) {
                beginList(v);
                continue;
            }
            first[v] = first[p];
            members[first[v]]++;
            boolean above = low[v] == parent[first[v]] || !liesBelowChild[low[v]];
            liesBelowChild[p] = above;
            lower[v] = above ? p : lower[p];
            higher[v] = above ? higher[p] : p;
            higher[lower[v]] = v;
            lower[higher[v]] = v;
        }
    }

    private void beginList(int v) {
        first[v] = v;
        members[v] = 0;
        higher[v] = REST_OF_BLOCK;
    }

    private void place(int from, int block, long firstHeight, long step) {
        long height = firstHeight;
        for (int v = from; v != REST_OF_BLOCK; v = higher[v]) {
            forest.link(nodeAt[v], block, height);
            height += step;
        }
    }
}
