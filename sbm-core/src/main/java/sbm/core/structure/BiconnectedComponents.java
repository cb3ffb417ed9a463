package sbm.core.structure;

import java.util.stream.IntStream;
import sbm.core.graph.Graph;

/**
 * The biconnected components of a graph: the largest sets of edges in which any two lie on a common cycle. A bridge is
 * a component of 2 nodes. An isolated node is in none, but a graph with nodes and no edges has largest size 1.
 *
 * <p>Every edge outside a spanning forest closes a cycle, and the tree edges on that cycle are merged in a union-find
 * structure. That takes O(n + m α(n)) and, unlike a depth-first search, reads the graph in memory order.
 */
public final class BiconnectedComponents {
    // Four numbers for each node lie side by side, in two arrays, so that a step up the tree costs few cache misses.
    // A node stands for the edge to its parent, and a set of such edges is a subtree that hangs from its head.
    private static final int HEAD = 0;
    private static final int PLACE = 1;

    /** A node's parent in the union-find structure; the root of a set points to itself. */
    private final int[] sets;

    /** At 2 u + HEAD the head of the set whose root is u; at 2 u + PLACE the place of u in the forest's order. */
    private final int[] tree;

    /** The number of tree edges in the set of a root. */
    private final int[] sizes;

    private int count;
    private int largest;

    private BiconnectedComponents(Graph graph) {
        int nodes = graph.nodeCount();
        SpanningForest forest = new SpanningForest(graph);
        sets = new int[nodes];
        tree = new int[2 * nodes];
        sizes = new int[nodes];
        for (int place = 0; place < nodes; place++) {
            int node = forest.order[place];
            sets[node] = node;
            tree[2 * node + HEAD] = forest.parents[place];
            tree[2 * node + PLACE] = place;
            sizes[node] = ~forest.parents[place] >>> 31;
        }
        for (int u = 0; u < nodes; u++) {
            closeCycles(graph, u);
        }
        for (int node = 0; node < nodes; node++) {
            sets[node] = find(node);
            if (sets[node] == node && sizes[node] > 0) {
                count++;
                largest = count == 1 || sizes[node] > sizes[largest] ? node : largest;
            }
        }
    }

    /** Finds the biconnected components. */
    public static BiconnectedComponents of(Graph graph) {
        return new BiconnectedComponents(graph);
    }

    /** Handles the edges from a node to lower ones, which mostly lie in the giant set already. */
    private void closeCycles(Graph graph, int u) {
        for (int slot = graph.firstSlot(u), end = graph.firstSlot(u + 1); slot < end; slot++) {
            int v = graph.neighbour(slot);
            if (v > u) {
                break;
            }
            if (sets[u] != sets[v]) {
                mergePath(u, v);
            }
        }
    }

    /**
     * Merges the sets along the tree path between two nodes; for a tree edge that is a single set. The end that is
     * later in the forest's order is no ancestor of the other, so its edge is on the path, and it may jump to the head
     * of its set. If that passes the common ancestor, the other end follows through the same set.
     */
    private void mergePath(int u, int v) {
        int a = u;
        int b = v;
        int merged = -1;
        while (a != b) {
            if (tree[2 * a + PLACE] < tree[2 * b + PLACE]) {
                int other = a;
                a = b;
                b = other;
            }
            int set = find(a);
            a = tree[2 * set + HEAD];
            merged = merged < 0 || merged == set ? set : union(merged, set);
        }
    }

    private int union(int a, int b) {
        int kept = sizes[a] >= sizes[b] ? a : b;
        int joined = a + b - kept;
        sets[joined] = kept;
        sizes[kept] += sizes[joined];
        int head = tree[2 * joined + HEAD];
        if (tree[2 * head + PLACE] < tree[2 * tree[2 * kept + HEAD] + PLACE]) {
            tree[2 * kept + HEAD] = head;
        }
        return kept;
    }

    private int find(int node) {
        int at = node;
        while (sets[at] != at) {
            sets[at] = sets[sets[at]];
            at = sets[at];
        }
        return at;
    }

    /** The number of biconnected components, bridges included. */
    public int count() {
        return count;
    }

    /** The number of nodes in the largest one; 1 without edges and 0 without nodes. */
    public int largestSize() {
        return sets.length == 0 ? 0 : sizes[largest] + 1;
    }

    /** The nodes of one largest component, in rising order. */
    public int[] largestMembers() {
        return IntStream.range(0, sets.length)
                .filter(node -> sets[node] == largest || node == tree[2 * largest + HEAD])
                .toArray();
    }
}
