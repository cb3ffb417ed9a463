package sbm.estimation.ising;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.stat.descriptive.moment.Skewness;
import org.jspecify.annotations.Nullable;
import sbm.core.Estimate;
import sbm.core.graph.Graph;
import sbm.core.run.Execution;
import sbm.estimation.eigen.Eigenpair;
import sbm.estimation.eigen.Krylov;
import sbm.estimation.eigen.NonBacktracking;

/** Lambda as the ratio of the two leading eigenvalues of the non-backtracking operator, d and d lambda. */
final class SpectralLambda {
    private static final double TOLERANCE = 1e-4;
    private static final int MAX_PRODUCTS = 400;

    /** A random graph's real eigenvalues stray past the bulk's edge by up to about this over n^(1/3). */
    private static final double EDGE_WIDTH = 1;

    private SpectralLambda() {}

    /** Null if no second real eigenvalue stands out of the bulk. */
    static @Nullable Estimate of(Graph graph, long seed, Execution execution) {
        NonBacktracking operator = new NonBacktracking(graph);
        double edge = Math.max(1, operator.bulkEdge()) * (1 + EDGE_WIDTH / Math.cbrt(graph.nodeCount()));
        List<Eigenpair> pairs = Krylov.leading(
                        operator, new Krylov.Request(2, edge, TOLERANCE, MAX_PRODUCTS), seed, execution)
                .pairs();
        if (pairs.size() < 2 || Math.abs(pairs.get(1).value()) - pairs.get(1).residual() <= edge) {
            return null;
        }
        // On a bipartite graph the two have the same size and come in either order.
        double first = Math.max(pairs.get(0).value(), pairs.get(1).value());
        double second = Math.min(pairs.get(0).value(), pairs.get(1).value());
        double lambda = Math.max(-1, second / first);
        // Lambda is the correlation between the blocks at an edge's ends. Not knowing the blocks costs a factor that
        // grows towards the edge of the bulk.
        double explained = 1 - first / (second * second);
        if (first <= 0 || explained <= 0) {
            return null;
        }
        double fromEdges = (1 - lambda * lambda) / graph.edgeCount() / explained;
        float[] vector = pairs.get(pairs.get(0).value() == second ? 0 : 1).vector();
        double fromSizes = lambda * lambda * imbalance(vector, lambda, second, explained) / graph.nodeCount();
        double numerical = (pairs.get(0).residual() + pairs.get(1).residual()) / first;
        return new Estimate(lambda, Math.sqrt(fromEdges + fromSizes + numerical * numerical));
    }

    /**
     * (r - 1)^2 / r, which says how much lambda moves with the blocks' random sizes. It is the squared skewness of the
     * blocks, which explain the given share of the variance of the eigenvector's node values. The rest is noise that
     * differs between the blocks, and scales the third moment by a factor that follows from a Poisson tree.
     */
    private static double imbalance(float[] vector, double lambda, double eigenvalue, double explained) {
        double[] values = new double[vector.length / 2];
        Arrays.setAll(values, node -> vector[node]);
        double factor = (eigenvalue + 2) / (eigenvalue - 1) / (1 - (1 - explained) / eigenvalue);
        double skewness = new Skewness().evaluate(values) / factor;
        double imbalance = Double.isNaN(skewness) ? 0 : skewness * skewness / Math.pow(explained, 3);
        // With negative lambda, r is at most -1 / lambda.
        return lambda < 0 ? Math.min(imbalance, (1 + lambda) * (1 + lambda) / -lambda) : imbalance;
    }
}
