package sbm.core.graph;

import static sbm.core.InvalidInputException.require;

import java.util.Arrays;
import java.util.List;
import sbm.core.run.Execution;

/**
 * Turns a list of edges into sorted rows.
 *
 * <p>Writing each end straight into its row would miss the cache every time. So the ends first go to a few hundred
 * buckets of consecutive nodes, and each bucket is then sorted within the cache. Both steps keep the order of the
 * list, so the rows of a sorted list need no further sorting.
 */
final class RowBuilder {
    private static final int MIN_BUCKET_BITS = 10;
    private static final int BUCKET_COUNT_BITS = 8;
    private static final int SLOTS_PER_THREAD = 1 << 16;
    private static final int SHORT_ROW = 32;

    private final int nodes;
    private final int shift;
    private final int buckets;
    private final int[] offsets;
    private final int[] neighbours;
    /** For each slot, its node's place in the bucket. */
    private final char[] owners;

    private RowBuilder(int nodes, int slots) {
        this.nodes = nodes;
        int nodeBits = Integer.SIZE - Integer.numberOfLeadingZeros(nodes);
        shift = Math.min(Character.SIZE, Math.max(MIN_BUCKET_BITS, nodeBits - BUCKET_COUNT_BITS));
        buckets = (nodes + (1 << shift) - 1) >> shift;
        offsets = new int[nodes + 1];
        neighbours = new int[slots];
        owners = new char[slots];
    }

    static Graph build(int nodes, List<int[]> chunks, Execution execution) {
        if (nodes < 0 || nodes > Graph.MAX_NODES) {
            require(false, "the number of nodes is %d; allowed: 0 to the limit of %d", nodes, Graph.MAX_NODES);
        }
        long slots = 0;
        for (int[] chunk : chunks) {
            require(chunk.length % 2 == 0, "%d ends do not make whole edges", chunk.length);
            slots += chunk.length;
        }
        require(slots / 2 <= Graph.MAX_EDGES, "%d edges are above the limit of %d", slots / 2, Graph.MAX_EDGES);
        int threads = (int) Math.min(execution.threads(), 1 + slots / SLOTS_PER_THREAD);
        return new RowBuilder(nodes, (int) slots).build(chunks, execution.withThreads(threads));
    }

    private Graph build(List<int[]> chunks, Execution execution) {
        int groups = Math.min(chunks.size(), 4 * execution.threads());
        int[][] cursors = new int[groups][buckets];
        execution.forEach(groups, g -> group(chunks, g, groups).forEach(chunk -> count(chunk, cursors[g])));
        int[] starts = new int[buckets + 1];
        for (int bucket = 0, next = 0; bucket < buckets; bucket++) {
            for (int[] cursor : cursors) {
                int size = cursor[bucket];
                cursor[bucket] = next;
                next += size;
            }
            starts[bucket + 1] = next;
        }
        execution.forEach(groups, g -> group(chunks, g, groups).forEach(chunk -> scatter(chunk, cursors[g])));
        int[] ends = new int[buckets];
        int runs = Math.min(buckets, 4 * execution.threads());
        execution.forEach(runs, run -> sortBuckets(run * buckets / runs, (run + 1) * buckets / runs, starts, ends));
        return closeGaps(starts, ends);
    }

    private static List<int[]> group(List<int[]> chunks, int group, int groups) {
        long size = chunks.size();
        return chunks.subList((int) (size * group / groups), (int) (size * (group + 1) / groups));
    }

    private void count(int[] ends, int[] sizes) {
        for (int end : ends) {
            if (end < 0 || end >= nodes) {
                require(false, "an edge ends at node %d; allowed: 0 to %d", end, nodes - 1);
            }
            sizes[end >> shift]++;
        }
    }

    private void scatter(int[] ends, int[] cursor) {
        int mask = (1 << shift) - 1;
        for (int i = 0; i < ends.length; i += 2) {
            int u = ends[i];
            int v = ends[i + 1];
            int slot = cursor[u >> shift]++;
            neighbours[slot] = v;
            owners[slot] = (char) (u & mask);
            slot = cursor[v >> shift]++;
            neighbours[slot] = u;
            owners[slot] = (char) (v & mask);
        }
    }

    private void sortBuckets(int first, int last, int[] starts, int[] ends) {
        int largest = 0;
        for (int bucket = first; bucket < last; bucket++) {
            largest = Math.max(largest, starts[bucket + 1] - starts[bucket]);
        }
        int[] rows = new int[largest];
        int[] rowEnds = new int[Math.min(nodes, 1 << shift) + 1];
        for (int bucket = first; bucket < last; bucket++) {
            groupByOwner(starts[bucket], starts[bucket + 1], rows, rowEnds);
            int base = bucket << shift;
            int size = Math.min(nodes - base, 1 << shift);
            int filled = starts[bucket];
            for (int i = 0, from = 0; i < size; from = rowEnds[i++]) {
                offsets[base + i] = filled;
                filled = appendRow(base + i, rows, from, rowEnds[i], filled);
            }
            ends[bucket] = filled;
        }
    }

    private void groupByOwner(int from, int to, int[] rows, int[] rowEnds) {
        Arrays.fill(rowEnds, 0);
        for (int slot = from; slot < to; slot++) {
            rowEnds[owners[slot] + 1]++;
        }
        for (int i = 1; i < rowEnds.length; i++) {
            rowEnds[i] += rowEnds[i - 1];
        }
        for (int slot = from; slot < to; slot++) {
            rows[rowEnds[owners[slot]]++] = neighbours[slot];
        }
    }

    /** Appends a row in rising order, without repeats and without the node itself; returns where it ends. */
    private int appendRow(int node, int[] rows, int from, int to, int start) {
        if (to - from > SHORT_ROW) {
            Arrays.sort(rows, from, to);
        }
        int[] out = neighbours;
        int filled = start;
        int largest = -1;
        for (int i = from; i < to; i++) {
            int v = rows[i];
            if (v == node) {
                continue;
            }
            if (v > largest) {
                out[filled++] = v;
                largest = v;
                continue;
            }
            int at = filled;
            for (; at > start && out[at - 1] > v; at--) {
                out[at] = out[at - 1];
            }
            if (at > start && out[at - 1] == v) {
                System.arraycopy(out, at + 1, out, at, filled - at);
            } else {
                out[at] = v;
                filled++;
            }
        }
        return filled;
    }

    /** Dropped loops and repeats leave a gap at the end of their bucket. */
    private Graph closeGaps(int[] starts, int[] ends) {
        int filled = 0;
        for (int bucket = 0; bucket < buckets; bucket++) {
            int gap = starts[bucket] - filled;
            if (gap > 0) {
                System.arraycopy(neighbours, starts[bucket], neighbours, filled, ends[bucket] - starts[bucket]);
                for (int u = bucket << shift; u < Math.min(nodes, (bucket + 1) << shift); u++) {
                    offsets[u] -= gap;
                }
            }
            filled += ends[bucket] - starts[bucket];
        }
        offsets[nodes] = filled;
        return new Graph(offsets, filled == neighbours.length ? neighbours : Arrays.copyOf(neighbours, filled));
    }
}
