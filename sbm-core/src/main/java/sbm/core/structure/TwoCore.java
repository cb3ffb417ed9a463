package sbm.core.structure;

import java.util.stream.IntStream;
import sbm.core.graph.Graph;

/** The 2-core: what is left when nodes with fewer than two neighbours are removed again and again. Takes O(n + m). */
public final class TwoCore {
    private final int[] degrees;
    private final int size;

    private TwoCore(int[] degrees, int size) {
        this.degrees = degrees;
        this.size = size;
    }

    /** Finds the 2-core, which need not be connected. */
    public static TwoCore of(Graph graph) {
        int[] degrees = new int[graph.nodeCount()];
        for (int node = 0; node < degrees.length; node++) {
            degrees[node] = graph.degree(node);
        }
        for (int node = 0; node < degrees.length; node++) {
            // Removing a leaf can make only its one neighbour a leaf, so no queue is needed.
            for (int leaf = node; degrees[leaf] == 1; ) {
                degrees[leaf] = 0;
                int slot = graph.firstSlot(leaf);
                while (degrees[graph.neighbour(slot)] == 0) {
                    slot++;
                }
                leaf = graph.neighbour(slot);
                degrees[leaf]--;
            }
        }
        int size = 0;
        for (int degree : degrees) {
            size += Math.min(1, degree);
        }
        return new TwoCore(degrees, size);
    }

    /** The number of nodes in the 2-core; 0 for a forest. */
    public int size() {
        return size;
    }

    /** Whether a node is in the 2-core. */
    public boolean contains(int node) {
        return degrees[node] > 0;
    }

    /** The number of a node's neighbours within the 2-core; 0 for a node outside it. */
    public int degree(int node) {
        return degrees[node];
    }

    /** The nodes of the 2-core, in rising order. */
    public int[] members() {
        return IntStream.range(0, degrees.length).filter(this::contains).toArray();
    }
}
