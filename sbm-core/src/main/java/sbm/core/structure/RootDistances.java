package sbm.core.structure;

import java.util.Arrays;
import sbm.core.graph.Graph;

/** Distances from a root through the nodes below it, as far as a cycle of a given length can go. */
final class RootDistances {
    /** The distance of every node that no cycle from the root may visit, the root included. */
    static final short FAR = Short.MAX_VALUE;

    /** By node. A search may mark a node as FAR while it is on its path. */
    final short[] distance;

    private final Graph graph;
    private final int radius;
    private final int[] queue;
    private int reached;

    RootDistances(Graph graph, int maxLength) {
        this.graph = graph;
        radius = maxLength / 2;
        distance = new short[graph.nodeCount()];
        Arrays.fill(distance, FAR);
        queue = new int[graph.nodeCount()];
    }

    /** Moves to another root and returns the number of neighbours read. */
    long measureFrom(int root) {
        for (int i = 0; i < reached; i++) {
            distance[queue[i]] = FAR;
        }
        reached = 0;
        long steps = reachFrom(root, root, 1);
        for (int head = 0; head < reached && distance[queue[head]] < radius; head++) {
            steps += reachFrom(queue[head], root, distance[queue[head]] + 1);
        }
        return steps;
    }

    private int reachFrom(int u, int root, int level) {
        int slot = graph.firstSlot(u);
        for (int end = graph.firstSlot(u + 1); slot < end && graph.neighbour(slot) < root; slot++) {
            int v = graph.neighbour(slot);
            if (distance[v] == FAR) {
                distance[v] = (short) level;
                queue[reached++] = v;
            }
        }
        return slot - graph.firstSlot(u);
    }
}
