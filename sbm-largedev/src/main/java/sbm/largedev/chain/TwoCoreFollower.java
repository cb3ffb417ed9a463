package sbm.largedev.chain;

import java.util.Arrays;

/**
 * Follows the size of the 2-core.
 *
 * <p>Invariant: a node outside the core points to its neighbour on the way to the core or, in a component that is a
 * tree, on the way to that tree's root. A lost edge peels the core along two paths; a new edge draws at most two such
 * ways into it.
 */
final class TwoCoreFollower implements EdgeFollower {
    private static final int IN_CORE = -1;
    private static final int ROOT = -2;

    private final ChangingGraph graph;
    private final int[] towards;
    private int size;

    TwoCoreFollower(ChangingGraph graph) {
        this.graph = graph;
        size = graph.nodeCount();
        towards = new int[size];
        Arrays.fill(towards, IN_CORE);
        for (int node = 0; node < towards.length; node++) {
            peel(node);
        }
    }

    @Override
    public void edgeRemoved(int u, int v) {
        if (towards[u] == v) {
            towards[u] = ROOT;
        } else if (towards[v] == u) {
            towards[v] = ROOT;
        } else {
            peel(u);
            peel(v);
        }
    }

    private void peel(int from) {
        for (int node = from; node != ROOT && towards[node] == IN_CORE; node = towards[node]) {
            int only = ROOT;
            for (int i = 0; i < graph.degree(node); i++) {
                if (towards[graph.neighbour(node, i)] == IN_CORE) {
                    if (only != ROOT) {
                        return;
                    }
                    only = graph.neighbour(node, i);
                }
            }
            towards[node] = only;
            size--;
        }
    }

    @Override
    public void edgeAdded(int u, int v) {
        int endOfU = endOfWay(u);
        int endOfV = endOfWay(v);
        if (towards[endOfU] == IN_CORE && towards[endOfV] == IN_CORE) {
            drawIn(u);
            drawIn(v);
        } else if (endOfU == endOfV) {
            turnTowards(u, ROOT);
            drawIn(v);
        } else if (towards[endOfU] == ROOT) {
            turnTowards(u, v);
        } else {
            turnTowards(v, u);
        }
    }

    private int endOfWay(int from) {
        int node = from;
        while (towards[node] >= 0) {
            node = towards[node];
        }
        return node;
    }

    /** Reverses the way from a node to its root, and points the node at the target. */
    private void turnTowards(int from, int target) {
        int previous = target;
        for (int node = from; node != ROOT; ) {
            int next = towards[node];
            towards[node] = previous;
            previous = node;
            node = next;
        }
    }

    private void drawIn(int from) {
        for (int node = from; node != ROOT && towards[node] != IN_CORE; size++) {
            int next = towards[node];
            towards[node] = IN_CORE;
            node = next;
        }
    }

    @Override
    public int value() {
        return size;
    }
}
