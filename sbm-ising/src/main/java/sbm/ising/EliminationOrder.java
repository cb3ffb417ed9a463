package sbm.ising;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.Arrays;
import java.util.Optional;
import sbm.core.graph.Graph;

/** An order in which to sum out the spins of a connected graph, by the minimum-fill rule, within fixed limits. */
final class EliminationOrder {
    private static final int MAX_WIDTH = 25;

    /** An entry is two doubles. */
    private static final long MAX_LIVE_ENTRIES = 1L << 25;

    private static final long MAX_TOTAL_ENTRIES = 1L << 28;

    static final String LIMITS = "elimination width 25, 512 MB of tables at once, and 2^28 table entries in all";

    private static final long UNFIT = -1;

    /** The node that is summed out at each step. */
    final int[] nodes;

    /** The step of each node. */
    final int[] steps;

    /** For each step, the later steps that its table depends on, rising. */
    final int[][] scopes;

    private final IntOpenHashSet[] adjacent;
    private final long[] keys;
    private final LongHeapPriorityQueue queue = new LongHeapPriorityQueue();

    private EliminationOrder(Graph graph) {
        int count = graph.nodeCount();
        nodes = new int[count];
        steps = new int[count];
        scopes = new int[count][];
        keys = new long[count];
        adjacent = new IntOpenHashSet[count];
        for (int u = 0; u < count; u++) {
            adjacent[u] = new IntOpenHashSet(graph.degree(u));
            for (int slot = graph.firstSlot(u); slot < graph.firstSlot(u + 1); slot++) {
                adjacent[u].add(graph.neighbour(slot));
            }
        }
    }

    /** The order, or nothing if it would break a limit. */
    static Optional<EliminationOrder> find(Graph graph) {
        if (hasDenseMinor(graph)) {
            return Optional.empty();
        }
        EliminationOrder order = new EliminationOrder(graph);
        return order.eliminateAll() && order.fitsMemory() ? Optional.of(order) : Optional.empty();
    }

    /** The entries of a table over so many spins. Flipping all spins changes nothing, so half are stored. */
    static int entries(int spins) {
        return 1 << Math.max(0, spins - 1);
    }

    int width() {
        return Arrays.stream(scopes).mapToInt(scope -> scope.length).max().orElse(0);
    }

    long totalEntries() {
        return Arrays.stream(scopes).mapToLong(scope -> entries(scope.length)).sum();
    }

    /**
     * A quick proof that no order will do: a graph of width w has at most w edges a node, and contracting edges never
     * raises the width. Each round joins every node to a neighbour, so the graph at least halves.
     */
    private static boolean hasDenseMinor(Graph graph) {
        Graph minor = graph;
        while (minor.nodeCount() > MAX_WIDTH && minor.edgeCount() <= (long) MAX_WIDTH * minor.nodeCount()) {
            minor = contract(minor);
        }
        return minor.nodeCount() > MAX_WIDTH;
    }

    private static Graph contract(Graph graph) {
        int[] cluster = new int[graph.nodeCount()];
        Arrays.fill(cluster, -1);
        int clusters = 0;
        for (int u = 0; u < cluster.length; u++) {
            int partner = graph.neighbour(graph.firstSlot(u + 1) - 1);
            if (cluster[u] < 0) {
                cluster[partner] = cluster[partner] < 0 ? clusters++ : cluster[partner];
                cluster[u] = cluster[partner];
            }
        }
        int[] ends = new int[2 * graph.edgeCount()];
        for (int u = 0, filled = 0; u < cluster.length; u++) {
            for (int slot = graph.firstSlot(u); slot < graph.firstSlot(u + 1) && graph.neighbour(slot) < u; slot++) {
                ends[filled++] = cluster[u];
                ends[filled++] = cluster[graph.neighbour(slot)];
            }
        }
        return Graph.of(clusters, ends);
    }

    private boolean eliminateAll() {
        for (int u = 0; u < nodes.length; u++) {
            score(u);
        }
        long total = 0;
        for (int step = 0; step < nodes.length; ) {
            if (queue.isEmpty() || total > MAX_TOTAL_ENTRIES) {
                return false;
            }
            long key = queue.dequeueLong();
            int node = (int) key;
            if (keys[node] == key) {
                keys[node] = UNFIT;
                nodes[step] = node;
                steps[node] = step;
                scopes[step] = eliminate(node);
                total += entries(scopes[step++].length);
            }
        }
        for (int[] scope : scopes) {
            Arrays.setAll(scope, i -> steps[scope[i]]);
            Arrays.sort(scope);
        }
        return total <= MAX_TOTAL_ENTRIES;
    }

    /** Removes a node, joins its neighbours into a clique and returns them. */
    private int[] eliminate(int node) {
        int[] around = adjacent[node].toIntArray();
        IntOpenHashSet changed = new IntOpenHashSet(around);
        for (int i = 0; i < around.length; i++) {
            IntOpenHashSet first = adjacent[around[i]];
            first.remove(node);
            for (int j = 0; j < i; j++) {
                IntOpenHashSet second = adjacent[around[j]];
                if (first.add(around[j])) {
                    second.add(around[i]);
                    addCommon(first, second, changed);
                }
            }
        }
        changed.forEach(this::score);
        return around;
    }

    private static void addCommon(IntOpenHashSet first, IntOpenHashSet second, IntOpenHashSet into) {
        IntOpenHashSet larger = first.size() > second.size() ? first : second;
        (first.size() > second.size() ? second : first).forEach((int v) -> {
            if (larger.contains(v)) {
                into.add(v);
            }
        });
    }

    /** Queues a node by (missing edges among its neighbours, degree, number). Older entries of it become stale. */
    private void score(int node) {
        keys[node] = UNFIT;
        if (adjacent[node].size() <= MAX_WIDTH) {
            int[] around = adjacent[node].toIntArray();
            long fill = 0;
            for (int i = 0; i < around.length; i++) {
                for (int j = 0; j < i; j++) {
                    fill += adjacent[around[i]].contains(around[j]) ? 0 : 1;
                }
            }
            keys[node] = (fill << 40) | ((long) around.length << 32) | node;
            queue.enqueue(keys[node]);
        }
    }

    /** A table lives from its own step to the first step of its scope. */
    private boolean fitsMemory() {
        long[] freed = new long[nodes.length];
        long live = 0;
        for (int step = 0; step < nodes.length - 1; step++) {
            int size = entries(scopes[step].length);
            live += size;
            if (live > MAX_LIVE_ENTRIES) {
                return false;
            }
            freed[scopes[step][0]] += size;
            live -= freed[step];
        }
        return true;
    }
}
