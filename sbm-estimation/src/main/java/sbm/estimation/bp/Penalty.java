package sbm.estimation.bp;

import sbm.core.graph.Graph;

/**
 * What a model pays, in nats, for its freedom.
 *
 * <p>A block that is not there gains a few nats, and about one more for each block that is, however large the graph.
 * The penalty is set just clear of that. The Bayesian information criterion charges ln(m) / 2 for every parameter, which
 * is more than two blocks gain near the detectability threshold.
 */
public final class Penalty {
    private static final double PER_CONNECTIVITY = 1.5;
    private static final double DEGREE_SHAPE = 2;

    /** Half of ln m would let chance through on small graphs, where a block costs 0.7 ln m between these bounds. */
    private static final double LEAST_PER_BLOCK = 3;

    private static final double AMPLE_PER_BLOCK = 5;

    private Penalty() {}

    /** The penalty of a model, which is 0 for one plain block. */
    public static double of(Graph graph, int blocks, boolean degreeCorrected) {
        double logEdges = Math.log(graph.edgeCount() + 1.0);
        double perBlock = Math.max(logEdges / 2, Math.min(AMPLE_PER_BLOCK, Math.max(LEAST_PER_BLOCK, 0.7 * logEdges)));
        double degrees = degreeCorrected ? DEGREE_SHAPE + Math.log(graph.nodeCount()) / 2 : 0;
        return (blocks - 1) * perBlock + (blocks * (blocks + 1) / 2 - 1) * PER_CONNECTIVITY + degrees;
    }

    /** What one more block costs a model that has so many. */
    public static double ofOneMore(Graph graph, int blocks) {
        return of(graph, blocks + 1, false) - of(graph, blocks, false);
    }
}
