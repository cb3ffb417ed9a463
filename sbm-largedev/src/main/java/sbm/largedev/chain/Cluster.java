package sbm.largedev.chain;

import java.util.Arrays;

/** The nodes that one node reaches without passing a barred node. It is filled anew by each search. */
final class Cluster {
    private final ChangingGraph graph;
    private final boolean[] inside;
    private final int[] members;
    private int size;

    Cluster(ChangingGraph graph) {
        this.graph = graph;
        inside = new boolean[graph.nodeCount()];
        members = new int[graph.nodeCount()];
    }

    /** Searches from a node; from the barred node itself nothing is reached. */
    void search(int source, int barred) {
        Arrays.fill(inside, false);
        size = 0;
        inside[barred] = true;
        include(source);
        for (int head = 0; head < size; head++) {
            for (int i = 0; i < graph.degree(members[head]); i++) {
                include(graph.neighbour(members[head], i));
            }
        }
        inside[barred] = false;
    }

    private void include(int node) {
        if (!inside[node]) {
            inside[node] = true;
            members[size++] = node;
        }
    }

    boolean contains(int node) {
        return inside[node];
    }

    int size() {
        return size;
    }
}
