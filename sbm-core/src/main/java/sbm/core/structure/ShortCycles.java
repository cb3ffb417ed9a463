package sbm.core.structure;

import sbm.core.graph.Graph;

/**
 * Counts cycles of length 3 to 5 without listing them.
 *
 * <p>Below a root r, let A be its neighbours and w(x) the number of x's neighbours in A. The root tops t = Σ<sub>A</sub>
 * w / 2 triangles and Σ w (w - 1) / 2 squares. Σ w(x) w(y) over the edges counts its pentagons r a x y b, along with
 * walks that repeat a node. Each such walk holds a triangle, and is taken off at the root that tops the triangle.
 */
final class ShortCycles implements RootedCounter {
    static final int MAX_LENGTH = 5;

    private final Graph graph;
    private final boolean pentagons;
    private final int[] lowerEnds;
    private final int[] paths;
    private final int[] touched;
    private final long[] counts = new long[MAX_LENGTH + 1];

    ShortCycles(Graph graph, int maxLength) {
        this.graph = graph;
        pentagons = maxLength == MAX_LENGTH;
        lowerEnds = lowerEnds(graph);
        paths = new int[graph.nodeCount()];
        touched = new int[graph.nodeCount() + 1];
    }

    /** For each node, the slot after its last lower neighbour. */
    private static int[] lowerEnds(Graph graph) {
        int[] ends = new int[graph.nodeCount()];
        for (int u = 0; u < ends.length; u++) {
            ends[u] = graph.firstSlot(u);
            while (ends[u] < graph.firstSlot(u + 1) && graph.neighbour(ends[u]) < u) {
                ends[u]++;
            }
        }
        return ends;
    }

    /** At least the number of neighbours that a whole count reads. Takes O(n + m). */
    static double stepBound(Graph graph, int maxLength) {
        int[] lowerEnds = lowerEnds(graph);
        double[] beyond = new double[lowerEnds.length];
        double steps = 0;
        for (int a = 0; a < lowerEnds.length; a++) {
            long edgesBelow = 0;
            for (int slot = graph.firstSlot(a); slot < graph.firstSlot(a + 1); slot++) {
                int root = graph.neighbour(slot);
                if (root > a) {
                    steps += slot - graph.firstSlot(a) + 1;
                    beyond[root] += (double) edgesBelow;
                }
                edgesBelow += lowerEnds[root] - graph.firstSlot(root);
            }
        }
        for (int root = 0, edgesBelow = 0; root < beyond.length && maxLength == MAX_LENGTH; root++) {
            steps += Math.min(beyond[root], edgesBelow);
            edgesBelow += lowerEnds[root] - graph.firstSlot(root);
        }
        return steps;
    }

    @Override
    public void countFrom(int root) {
        int reached = countPaths(root);
        long corners = 0;
        long withTails = 0;
        for (int slot = graph.firstSlot(root); slot < lowerEnds[root]; slot++) {
            int a = graph.neighbour(slot);
            corners += paths[a];
            withTails += (long) paths[a] * (graph.degree(a) - 1);
        }
        long triangles = corners / 2;
        counts[3] += triangles;
        if (pentagons) {
            long above = (long) graph.firstSlot(root + 1) - lowerEnds[root];
            counts[5] = Math.addExact(counts[5], closedWalks(reached) - withTails - triangles * (above - 1));
        }
        for (int i = 0; i < reached; i++) {
            long w = paths[touched[i]];
            counts[4] += w * (w - 1) / 2;
            paths[touched[i]] = 0;
        }
    }

    /** Fills in w and returns the number of nodes where it is not 0. */
    private int countPaths(int root) {
        int reached = 0;
        for (int slot = graph.firstSlot(root); slot < lowerEnds[root]; slot++) {
            // The root itself ends the part of the row that lies below it.
            for (int far = graph.firstSlot(graph.neighbour(slot)); graph.neighbour(far) < root; far++) {
                int x = graph.neighbour(far);
                touched[reached] = x;
                reached += (paths[x]++ - 1) >>> 31;
            }
        }
        return reached;
    }

    private long closedWalks(int reached) {
        long walks = 0;
        for (int i = 0; i < reached; i++) {
            int x = touched[i];
            // Each path that is summed ends in an edge of its own, so the sum is below 2m.
            int sum = 0;
            for (int slot = graph.firstSlot(x), end = lowerEnds[x]; slot < end; slot++) {
                sum += paths[graph.neighbour(slot)];
            }
            walks = Math.addExact(walks, (long) sum * paths[x]);
        }
        return walks;
    }

    @Override
    public long[] counts() {
        return counts;
    }
}
