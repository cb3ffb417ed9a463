package sbm.core.structure;

import static sbm.core.InvalidInputException.require;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import sbm.core.UntrustedResultException;
import sbm.core.graph.Graph;
import sbm.core.run.Execution;

/**
 * Exact numbers of simple cycles by length. A cycle counts once, whatever its start and direction.
 *
 * <p>Each cycle is found from its node of highest degree, among the nodes below that one. Lengths up to 5 follow from
 * the numbers of two-step paths, in about n d<sup>3</sup> / 8 steps at mean degree d. Longer cycles are listed by a
 * search that turns back when it can no longer reach its start, so they cost at least a step each.
 */
public final class Cycles {
    /** The greatest length that may be asked for. */
    public static final int MAX_LENGTH = 1000;

    /** A count that is forecast to take more steps than this is refused. A step reads one neighbour. */
    public static final double MAX_STEPS = 2e11;

    private static final int ROOTS_PER_TASK = 16;

    private Cycles() {}

    /** Counts on all cores. */
    public static long[] count(Graph graph, int maxLength) {
        return count(graph, maxLength, Execution.defaults());
    }

    /**
     * Counts the cycles of every length up to the given one.
     *
     * @return at index k the number of cycles of length k, which is 0 below 3
     * @throws sbm.core.InvalidInputException at once, if {@link #estimatedSteps} is above {@link #MAX_STEPS}
     * @throws UntrustedResultException if the execution is stopped before the count is complete
     */
    public static long[] count(Graph graph, int maxLength, Execution execution) {
        requireLength(maxLength);
        long[] counts = new long[maxLength + 1];
        if (maxLength == 3) {
            counts[3] = Triangles.count(graph, execution);
            return counts;
        }
        Graph core = rankedCore(graph, execution);
        requireFeasible(core, maxLength);
        int roots = core.nodeCount();
        int tasks = (roots + ROOTS_PER_TASK - 1) / ROOTS_PER_TASK;
        AtomicInteger next = new AtomicInteger();
        long[][] parts = new long[Math.min(tasks, execution.threads())][];
        execution.forEach(parts.length, worker -> {
            RootedCounter counter = maxLength <= ShortCycles.MAX_LENGTH
                    ? new ShortCycles(core, maxLength)
                    : new CycleSearch(core, maxLength, execution.stop());
            for (int task = next.getAndIncrement(); task < tasks; task = next.getAndIncrement()) {
                // The costliest roots go first, dealt out in turn, so that the threads end together.
                for (int root = roots - 1 - task; root >= 0; root -= tasks) {
                    counter.countFrom(root);
                }
                if (execution.stopRequested()) {
                    throw stopped();
                }
                execution.progress().report("counting cycles", (task + 1.0) / tasks);
            }
            parts[worker] = counter.counts();
        });
        for (long[] part : parts) {
            Arrays.setAll(counts, length -> Math.addExact(counts[length], part[length]));
        }
        return counts;
    }

    /**
     * About how many steps {@link #count} takes: an upper bound up to length 5, and beyond that an estimate from a fixed
     * sample of the search. It is the same on every call.
     */
    public static double estimatedSteps(Graph graph, int maxLength) {
        requireLength(maxLength);
        return steps(rankedCore(graph, Execution.defaults().withThreads(1)), maxLength);
    }

    static UntrustedResultException stopped() {
        return new UntrustedResultException("the count of cycles was stopped before it was complete");
    }

    private static void requireLength(int maxLength) {
        require(
                maxLength >= 3 && maxLength <= MAX_LENGTH,
                "the greatest cycle length is %d; allowed: 3 to %d",
                maxLength,
                MAX_LENGTH);
    }

    private static void requireFeasible(Graph core, int maxLength) {
        if (steps(core, maxLength) <= MAX_STEPS) {
            return;
        }
        int feasible = 3;
        for (int hopeless = maxLength; hopeless - feasible > 1; ) {
            int middle = Math.min(2 * feasible, (feasible + hopeless) / 2);
            if (steps(core, middle) <= MAX_STEPS) {
                feasible = middle;
            } else {
                hopeless = middle;
            }
        }
        require(
                false,
                "counting this graph's cycles up to length %d would pass the limit of %.0e steps; allowed: up to %d",
                maxLength,
                MAX_STEPS,
                feasible);
    }

    private static double steps(Graph core, int maxLength) {
        return maxLength <= ShortCycles.MAX_LENGTH
                ? ShortCycles.stepBound(core, maxLength)
                : CycleForecast.steps(core, maxLength);
    }

    /** The 2-core, which holds every cycle, numbered by rising degree. */
    private static Graph rankedCore(Graph graph, Execution execution) {
        TwoCore core = TwoCore.of(graph);
        int nodes = graph.nodeCount();
        int[] next = new int[nodes + 1];
        int slots = 0;
        for (int node = 0; node < nodes; node++) {
            next[core.degree(node) + 1] += core.contains(node) ? 1 : 0;
            slots += core.degree(node);
        }
        for (int degree = 0; degree < nodes; degree++) {
            next[degree + 1] += next[degree];
        }
        int[] rank = new int[nodes];
        Arrays.setAll(rank, node -> core.contains(node) ? next[core.degree(node)]++ : -1);
        int[] ends = new int[slots];
        for (int u = 0, filled = 0; u < nodes; u++) {
            for (int slot = graph.firstSlot(u); slot < graph.firstSlot(u + 1); slot++) {
                int v = graph.neighbour(slot);
                if (rank[u] >= 0 && rank[v] > rank[u]) {
                    ends[filled++] = rank[u];
                    ends[filled++] = rank[v];
                }
            }
        }
        return Graph.of(core.size(), List.of(ends), execution);
    }
}
