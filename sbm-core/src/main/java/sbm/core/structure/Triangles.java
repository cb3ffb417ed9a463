package sbm.core.structure;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import sbm.core.graph.Graph;
import sbm.core.run.Execution;

/**
 * Counts triangles in O(m<sup>3/2</sup>), also around hubs. Every edge points to its end of higher rank, by rough degree
 * and then by number, and a triangle is found once, from its lowest corner (Chiba and Nishizeki).
 */
public final class Triangles {
    private static final int CHUNK = 1 << 12;

    /** Rows are fetched this many at a time, so that their cache misses overlap. */
    private static final int BATCH = 256;

    private final Graph graph;
    private final byte[] degreeBits;
    private final int[] forward;
    /** Node u points to the nodes in forward from rows[2 u] up to rows[2 u + 1]. */
    private final int[] rows;

    private Triangles(Graph graph) {
        this.graph = graph;
        degreeBits = new byte[graph.nodeCount()];
        for (int node = 0; node < degreeBits.length; node++) {
            degreeBits[node] = (byte) (Integer.SIZE - Integer.numberOfLeadingZeros(graph.degree(node)));
        }
        forward = new int[2 * graph.edgeCount() + 1];
        rows = new int[2 * graph.nodeCount()];
    }

    /** The number of triangles, counted on all cores. */
    public static long count(Graph graph) {
        return count(graph, Execution.defaults());
    }

    /** The number of triangles. */
    public static long count(Graph graph, Execution execution) {
        Triangles triangles = new Triangles(graph);
        int chunks = (graph.nodeCount() + CHUNK - 1) / CHUNK;
        execution.forEach(chunks, triangles::orient);
        AtomicInteger next = new AtomicInteger();
        AtomicLong total = new AtomicLong();
        execution.forEach(Math.min(chunks, execution.threads()), worker -> {
            long[] marks = new long[(graph.nodeCount() + 63) >> 6];
            int[] batch = new int[3 * BATCH];
            for (int chunk = next.getAndIncrement(); chunk < chunks; chunk = next.getAndIncrement()) {
                total.addAndGet(triangles.countChunk(chunk, marks, batch));
            }
        });
        return total.get();
    }

    private int endOf(int chunk) {
        return Math.min(graph.nodeCount(), (chunk + 1) * CHUNK);
    }

    /** Packs a chunk's forward rows at the start of the room that its whole rows would take. */
    private void orient(int chunk) {
        int filled = graph.firstSlot(chunk * CHUNK);
        for (int u = chunk * CHUNK, last = endOf(chunk); u < last; u++) {
            rows[2 * u] = filled;
            long rank = rank(u);
            for (int slot = graph.firstSlot(u), end = graph.firstSlot(u + 1); slot < end; slot++) {
                int v = graph.neighbour(slot);
                forward[filled] = v;
                filled += (int) ((rank - rank(v)) >>> 63);
            }
            rows[2 * u + 1] = filled;
        }
    }

    private long rank(int node) {
        return ((long) degreeBits[node] << 32) + node;
    }

    private long countChunk(int chunk, long[] marks, int[] batch) {
        long count = 0;
        int last = endOf(chunk);
        int chunkEnd = rows[2 * last - 1];
        int fetchedEnd = rows[2 * chunk * CHUNK];
        int at = 0;
        for (int u = chunk * CHUNK; u < last; u++) {
            int from = rows[2 * u];
            int to = rows[2 * u + 1];
            for (int i = from; i < to; i++) {
                marks[forward[i] >> 6] |= 1L << forward[i];
            }
            for (int i = from; i < to; i++, at += 3) {
                if (i == fetchedEnd) {
                    fetchedEnd = Math.min(chunkEnd, i + BATCH);
                    fetch(i, fetchedEnd, batch);
                    at = 0;
                }
                for (int j = batch[at], end = batch[at + 1]; j < end; j++) {
                    count += (marks[forward[j] >> 6] >>> forward[j]) & 1;
                }
            }
            for (int i = from; i < to; i++) {
                marks[forward[i] >> 6] = 0;
            }
        }
        return count;
    }

    /** Notes the bounds of each row, and reads its two ends only to bring it into the cache. */
    private void fetch(int from, int to, int[] batch) {
        for (int i = from, at = 0; i < to; i++, at += 3) {
            batch[at] = rows[2 * forward[i]];
            batch[at + 1] = rows[2 * forward[i] + 1];
        }
        for (int at = 0; at < 3 * (to - from); at += 3) {
            batch[at + 2] = forward[batch[at]] + forward[batch[at + 1]];
        }
    }
}
