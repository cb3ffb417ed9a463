package sbm.ising;

import java.util.Arrays;
import sbm.core.graph.Graph;

/**
 * A graph laid out for sweeps. Nodes get <em>places</em> in order of degree, so that the lengths of the inner loops
 * repeat and are predicted. Each row is padded to a multiple of four with place n, whose spin stays 0.
 */
final class SweepLayout {
    final int nodes;
    final int maxDegree;

    /** The place of each node. */
    final int[] places;

    /** The places from {@code firstOfDegree[k]} up to {@code firstOfDegree[k + 1]} have degree k. */
    final int[] firstOfDegree;

    /** The padded rows of all places, one after another. */
    final int[] rows;

    /** The places at the ends of each edge, padded with loops at place n to a multiple of four edges. */
    final int[] edgeEnds;

    final int edges;

    SweepLayout(Graph graph) {
        nodes = graph.nodeCount();
        edges = graph.edgeCount();
        int highest = 0;
        long slots = 0;
        for (int u = 0; u < nodes; u++) {
            highest = Math.max(highest, graph.degree(u));
            slots += padded(graph.degree(u));
        }
        maxDegree = highest;
        firstOfDegree = new int[maxDegree + 2];
        for (int u = 0; u < nodes; u++) {
            firstOfDegree[graph.degree(u) + 1]++;
        }
        Arrays.parallelPrefix(firstOfDegree, Integer::sum);
        int[] next = firstOfDegree.clone();
        int[] nodeAt = new int[nodes];
        places = new int[nodes];
        for (int u = 0; u < nodes; u++) {
            places[u] = next[graph.degree(u)]++;
            nodeAt[places[u]] = u;
        }
        rows = new int[Math.toIntExact(slots)];
        edgeEnds = new int[2 * padded(edges)];
        Arrays.fill(rows, nodes);
        Arrays.fill(edgeEnds, nodes);
        for (int place = 0, row = 0, end = 0; place < nodes; place++) {
            int u = nodeAt[place];
            for (int k = 0; k < graph.degree(u); k++) {
                rows[row + k] = places[graph.neighbour(graph.firstSlot(u) + k)];
                if (rows[row + k] < place) {
                    edgeEnds[end++] = place;
                    edgeEnds[end++] = rows[row + k];
                }
            }
            row += padded(graph.degree(u));
        }
    }

    static int padded(int count) {
        return (count + 3) & ~3;
    }

    /**
     * Fills the heat-bath table: entry maxDegree + 2 c - degree is 2^63 times the probability of spin 1 for a node with
     * c neighbours of spin 1.
     */
    void fillChances(double beta, long[] chances) {
        for (int field = 0; field <= maxDegree; field++) {
            long chance = (long) (0x1p63 * IsingModel.logistic(-beta * field));
            long mirrored = (long) (0x1p63 * IsingModel.logistic(beta * field));
            chances[maxDegree + field] = chance;
            chances[maxDegree - field] = mirrored;
        }
    }

    long[] newChances(double beta) {
        long[] chances = new long[2 * maxDegree + 1];
        fillChances(beta, chances);
        return chances;
    }
}
