package sbm.estimation.eigen;

import sbm.core.graph.Graph;
import sbm.core.run.Execution;

/**
 * The Bethe Hessian H(r) = (r^2 - 1) I + D - r A for both signs of r at once, r^2 being the graph's branching ratio.
 *
 * <p>With S the inverse square root of the diagonal of H, this operator is M = r S A S, so S H(r) S = I - M and
 * S H(-r) S = I + M. By Sylvester's law of inertia, the negative eigenvalues of H(r), which mark assortative structure,
 * are as many as those of M above 1, and the negative eigenvalues of H(-r), which mark disassortative structure, as
 * many as those of M below -1. Unlike that of H, the spectrum of M is not stretched by hubs.
 *
 * <p>An instance serves one solver at a time.
 */
public final class BetheHessian implements Operator {
    /** The magnitude up to which an eigenvalue of M says nothing. */
    public static final double BULK_EDGE = 1;

    private final Graph graph;
    private final float[] scales;
    private final float[] scaled;

    /** The operator of a graph. */
    public BetheHessian(Graph graph) {
        this.graph = graph;
        this.scales = new float[graph.nodeCount()];
        this.scaled = new float[graph.nodeCount()];
        double branching = Adjacency.branching(graph);
        double r = Math.sqrt(branching);
        for (int node = 0; node < scales.length; node++) {
            scales[node] = (float) Math.sqrt(r / (branching - 1 + Math.max(1, graph.degree(node))));
        }
    }

    /**
     * The variance of an entry of A over its mean, 1 - p at the density p, but at least a half. Its root is the true
     * edge of the bulk of M, which only in a sparse graph is {@link #BULK_EDGE}.
     */
    public static double edgeVariance(Graph graph) {
        return Math.max(0.5, 1 - graph.meanDegree() / graph.nodeCount());
    }

    @Override
    public int size() {
        return scales.length;
    }

    @Override
    public boolean symmetric() {
        return true;
    }

    @Override
    public void multiply(float[] vector, float[] product, Execution execution) {
        for (int node = 0; node < scales.length; node++) {
            scaled[node] = scales[node] * vector[node];
        }
        Chunks.forEach(size(), execution, (chunk, from, to) -> {
            for (int node = from; node < to; node++) {
                product[node] = (float) (scales[node] * Adjacency.neighbourSum(graph, node, scaled));
            }
        });
    }
}
