package sbm.core.structure;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import sbm.core.graph.Graph;

/**
 * Lists the paths from a root through lower nodes, depth first, as long as the root stays within reach. A path that
 * ends beside the root closes a cycle, and every cycle is met in both directions.
 */
final class CycleSearch implements RootedCounter {
    private static final int PATHS_BETWEEN_CHECKS = 1 << 22;

    private final Graph graph;
    private final int maxLength;
    private final BooleanSupplier stop;
    private final RootDistances distances;
    private final int[] path;
    private final int[] nextSlot;
    private final short[] hidden;
    private final long[] closings;
    private int untilCheck = PATHS_BETWEEN_CHECKS;

    CycleSearch(Graph graph, int maxLength, BooleanSupplier stop) {
        this.graph = graph;
        this.maxLength = maxLength;
        this.stop = stop;
        distances = new RootDistances(graph, maxLength);
        path = new int[maxLength];
        nextSlot = new int[maxLength];
        hidden = new short[maxLength];
        closings = new long[maxLength + 1];
    }

    @Override
    public void countFrom(int root) {
        if (graph.neighbour(graph.firstSlot(root) + 1) > root) {
            return;
        }
        distances.measureFrom(root);
        short[] distance = distances.distance;
        path[0] = root;
        nextSlot[0] = graph.firstSlot(root);
        hidden[0] = RootDistances.FAR;
        for (int depth = 0; depth >= 0; ) {
            int v = advance(depth, root);
            if (v < 0) {
                distance[path[depth]] = hidden[depth];
                depth--;
                continue;
            }
            closings[depth + 2] += distance[v] == 1 ? 1 : 0;
            if (depth + 3 == maxLength) {
                closings[maxLength] += neighboursBesideRoot(v, root);
            } else {
                depth++;
                path[depth] = v;
                nextSlot[depth] = graph.firstSlot(v);
                hidden[depth] = distance[v];
                distance[v] = RootDistances.FAR;
            }
            if (--untilCheck == 0) {
                untilCheck = PATHS_BETWEEN_CHECKS;
                if (stop.getAsBoolean()) {
                    throw Cycles.stopped();
                }
            }
        }
    }

    /** The next node that can follow the path's node at a depth, or -1. */
    private int advance(int depth, int root) {
        short[] distance = distances.distance;
        int reach = maxLength - depth - 1;
        for (int slot = nextSlot[depth], end = graph.firstSlot(path[depth] + 1); slot < end; slot++) {
            int v = graph.neighbour(slot);
            if (v >= root) {
                break;
            }
            if (distance[v] <= reach) {
                nextSlot[depth] = slot + 1;
                return v;
            }
        }
        return -1;
    }

    private int neighboursBesideRoot(int u, int root) {
        short[] distance = distances.distance;
        int count = 0;
        for (int slot = graph.firstSlot(u), end = graph.firstSlot(u + 1);
                slot < end && graph.neighbour(slot) < root;
                slot++) {
            count += (distance[graph.neighbour(slot)] - 2) >>> 31;
        }
        return count;
    }

    @Override
    public long[] counts() {
        long[] counts = new long[closings.length];
        Arrays.setAll(counts, length -> length < 3 ? 0 : closings[length] / 2);
        return counts;
    }
}
