package sbm.estimation.bp;

import sbm.core.graph.Graph;
import sbm.core.run.Execution;
import sbm.estimation.eigen.BetheHessian;

/**
 * What all propagations on one graph share, above all the order of work. A sweep is a row of phases, each a range of
 * nodes that sees the messages of all earlier phases and none of its own. That is close enough to updating node by node
 * not to oscillate, and lets the lanes of a phase run at once. Phases and lanes depend on the graph alone.
 */
public final class Schedule {
    private static final int MIN_PHASES = 16;
    private static final int SMALL_GRAPH_NODES = 2000;

    /** The new messages of a phase wait in a buffer, which should stay in the cache. */
    private static final int MAX_PHASE_WORK = 1 << 17;

    private static final int MIN_LANE_WORK = 4096;
    private static final int MAX_LANES = 16;
    private static final double LEAST_SHARPENING = 1e-3;

    final Graph graph;
    final Execution execution;
    final int[] reverse;
    final int phases;
    final int lanes;
    final int maxPhaseSlots;

    /** The mean degree, or 1 without edges. Connectivities are divided by it so that their products stay near 1. */
    final double unit;

    /**
     * p / (1 - p) for the density p, or 0 where that is negligible. Propagation takes edges as Poisson, but they have
     * only 1 - p of that variance, so they tell 1 / (1 - p) times as much. Without this, blocks would be missed up to
     * about d lambda^2 = 1 + 2 sqrt(p).
     */
    final double sharpening;

    final DegreeCode degrees;

    private final int[] firstNodes;

    /** Prepares a graph that has at least one node. */
    public Schedule(Graph graph, Execution execution) {
        this.graph = graph;
        this.execution = execution;
        this.reverse = graph.reverseSlots();
        this.unit = graph.edgeCount() == 0 ? 1 : graph.meanDegree();
        this.degrees = new DegreeCode(graph);
        int nodes = graph.nodeCount();
        double gain = 1 / BetheHessian.edgeVariance(graph) - 1;
        this.sharpening = gain < LEAST_SHARPENING ? 0 : gain;
        long work = (long) nodes + reverse.length;
        // The field of the absent edges is as stiff as the mean degree is large, and is renewed only between phases.
        double wanted = Math.max(nodes <= SMALL_GRAPH_NODES ? 2 * MIN_PHASES : MIN_PHASES, 2 * unit);
        this.phases = (int) Math.min(nodes, Math.max(wanted, (double) work / MAX_PHASE_WORK));
        this.lanes = (int) Math.max(1, Math.min(MAX_LANES, work / phases / MIN_LANE_WORK));
        this.firstNodes = new int[phases * lanes + 1];
        for (int piece = 1, node = 0; piece < firstNodes.length; piece++) {
            while ((long) node + graph.firstSlot(node) < work * piece / (firstNodes.length - 1)) {
                node++;
            }
            firstNodes[piece] = node;
        }
        int most = 0;
        for (int phase = 0; phase < phases; phase++) {
            most = Math.max(most, firstSlot(phase + 1) - firstSlot(phase));
        }
        this.maxPhaseSlots = most;
    }

    /** The first node of a lane; for the lane after the last, the end of the phase. */
    int firstNode(int phase, int lane) {
        return firstNodes[phase * lanes + lane];
    }

    int firstSlot(int phase) {
        return graph.firstSlot(firstNode(phase, 0));
    }
}
