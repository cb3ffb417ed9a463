package sbm.core.structure;

import java.util.Arrays;
import java.util.stream.IntStream;
import sbm.core.graph.Graph;

/**
 * The connected components of a graph, found in O(n + m). They are numbered from 0 in the order of their lowest nodes,
 * and an isolated node is one. Of several largest components, the first counts as the largest.
 */
public final class Components {
    private final int[] labels;
    private final int[] sizes;
    private final int largest;

    private Components(int[] labels, int[] sizes) {
        this.labels = labels;
        this.sizes = sizes;
        int best = 0;
        for (int label = 1; label < sizes.length; label++) {
            best = sizes[label] > sizes[best] ? label : best;
        }
        largest = best;
    }

    /** Finds the components. */
    public static Components of(Graph graph) {
        SpanningForest forest = new SpanningForest(graph);
        int[] labels = new int[graph.nodeCount()];
        int count = 0;
        for (int place = 0; place < labels.length; place++) {
            count += forest.parents[place] >>> 31;
            labels[forest.order[place]] = count - 1;
        }
        int[] renamed = new int[count];
        Arrays.fill(renamed, -1);
        int[] sizes = new int[count];
        for (int node = 0, next = 0; node < labels.length; node++) {
            if (renamed[labels[node]] < 0) {
                renamed[labels[node]] = next++;
            }
            labels[node] = renamed[labels[node]];
            sizes[labels[node]]++;
        }
        return new Components(labels, sizes);
    }

    /** The number of components. */
    public int count() {
        return sizes.length;
    }

    /** The component of a node. */
    public int label(int node) {
        return labels[node];
    }

    /** A copy of every node's component. */
    public int[] labels() {
        return labels.clone();
    }

    /** The number of nodes in a component. */
    public int size(int label) {
        return sizes[label];
    }

    /** The number of nodes in the largest component; 0 without nodes. */
    public int largestSize() {
        return sizes.length == 0 ? 0 : sizes[largest];
    }

    /** The nodes of the largest component, in rising order. */
    public int[] largestMembers() {
        return IntStream.range(0, labels.length)
                .filter(node -> labels[node] == largest)
                .toArray();
    }
}
