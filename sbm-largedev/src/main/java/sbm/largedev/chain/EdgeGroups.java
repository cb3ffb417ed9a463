package sbm.largedev.chain;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import sbm.core.graph.Graph;
import sbm.core.run.Seeds;

/** A graph's edges grouped by their pair of blocks, each with the end in the earlier block first. Immutable. */
final class EdgeGroups {
    private final int[] ends;
    private final int[] firstEnd;
    private final boolean[] withinBlock;
    private final int[] groupOfEdge;

    EdgeGroups(Graph graph, int[] blocks) {
        NavigableMap<Long, IntArrayList> groups = new TreeMap<>();
        for (int u = 0; u < graph.nodeCount(); u++) {
            for (int slot = graph.firstSlot(u); slot < graph.firstSlot(u + 1); slot++) {
                int v = graph.neighbour(slot);
                if (blocks[u] < blocks[v] || (blocks[u] == blocks[v] && u < v)) {
                    IntArrayList group =
                            groups.computeIfAbsent(((long) blocks[u] << 32) + blocks[v], pair -> new IntArrayList());
                    group.add(u);
                    group.add(v);
                }
            }
        }
        ends = groups.values().stream().flatMapToInt(IntArrayList::intStream).toArray();
        firstEnd = new int[groups.size() + 1];
        withinBlock = new boolean[groups.size()];
        groupOfEdge = new int[graph.edgeCount()];
        int group = 0;
        for (IntArrayList members : groups.values()) {
            firstEnd[group + 1] = firstEnd[group] + members.size();
            withinBlock[group] = blocks[members.getInt(0)] == blocks[members.getInt(1)];
            Arrays.fill(groupOfEdge, firstEnd[group] / 2, firstEnd[group + 1] / 2, group);
            group++;
        }
    }

    /** A copy of the graph's own edges, as pairs of ends. */
    int[] ends() {
        return ends.clone();
    }

    /** A place, drawn uniformly, whose end may be swapped with the one at the given place. */
    int drawPartner(int place, UniformRandomProvider random) {
        int group = withinBlock.length == 1 ? 0 : groupOfEdge[place >> 1];
        int partner = firstEnd[group] + Seeds.below(random, firstEnd[group + 1] - firstEnd[group]);
        return withinBlock[group] ? partner : (partner & ~1) | (place & 1);
    }

    /** Whether no swap is possible, so that no other graph has these degrees. */
    boolean isRigid() {
        return IntStream.range(0, withinBlock.length)
                .allMatch(group -> withinBlock[group]
                        ? isThreshold(degrees(firstEnd[group], firstEnd[group + 1], 1))
                        : areConjugate(
                                degrees(firstEnd[group], firstEnd[group + 1], 2),
                                degrees(firstEnd[group] + 1, firstEnd[group + 1], 2)));
    }

    /** The rising degrees of the nodes at every {@code step}-th place of a range. */
    private int[] degrees(int from, int to, int step) {
        Int2IntOpenHashMap degrees = new Int2IntOpenHashMap();
        for (int place = from; place < to; place += step) {
            degrees.addTo(ends[place], 1);
        }
        return degrees.values().intStream().sorted().toArray();
    }

    /** A graph is rigid if it can be taken apart by removing a node adjacent to none or to all, again and again. */
    private static boolean isThreshold(int[] degrees) {
        for (int low = 0, high = degrees.length - 1, dominant = 0; low < high; ) {
            if (degrees[low] == dominant) {
                low++;
            } else if (degrees[high] - dominant == high - low) {
                high--;
                dominant++;
            } else {
                return false;
            }
        }
        return true;
    }

    /** A bipartite graph is rigid if its k-th largest degree on one side counts the other side's degrees from k up. */
    private static boolean areConjugate(int[] left, int[] right) {
        for (int k = 1, smaller = 0; k <= left.length; k++) {
            while (smaller < right.length && right[smaller] < k) {
                smaller++;
            }
            if (left[left.length - k] != right.length - smaller) {
                return false;
            }
        }
        return true;
    }
}
