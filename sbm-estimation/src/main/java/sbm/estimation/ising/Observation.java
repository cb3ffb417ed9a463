package sbm.estimation.ising;

import sbm.core.graph.Graph;
import sbm.core.run.Execution;
import sbm.ising.BetheSolution;
import sbm.ising.IsingModel;

/**
 * What belief propagation shows of a graph at beta = 1 / sqrt(d).
 *
 * @param logZ the Bethe value
 * @param excess its {@link IsingModel#excess}
 * @param degreeGap the mean degree on the smaller side of the marginals less that on the larger
 */
record Observation(double logZ, double excess, double degreeGap) {
    private static final double TOLERANCE = 1e-4;

    static Observation of(Graph graph, int[] start, Execution execution) {
        IsingModel model = IsingModel.atDefaultBeta(graph);
        BetheSolution solution = BetheSolution.from(model, start, TOLERANCE, execution);
        double[] nodes = new double[2];
        double[] degrees = new double[2];
        for (int u = 0; u < graph.nodeCount(); u++) {
            int side = solution.logOdds(u) > 0 ? 1 : 0;
            nodes[side]++;
            degrees[side] += graph.degree(u);
        }
        double gap = degrees[0] / Math.max(1, nodes[0]) - degrees[1] / Math.max(1, nodes[1]);
        double logZ = solution.logZ().value();
        return new Observation(logZ, model.excess(logZ), nodes[0] <= nodes[1] ? gap : -gap);
    }
}
