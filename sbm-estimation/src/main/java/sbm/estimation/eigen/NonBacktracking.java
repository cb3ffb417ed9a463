package sbm.estimation.eigen;

import sbm.core.graph.Graph;
import sbm.core.run.Execution;

/**
 * The non-backtracking operator in its form with 2n rows, [[A, (I - D) / s], [s I, 0]]. By the Ihara-Bass formula it
 * has the eigenvalues of the operator on directed edges, apart from 1 and -1. The first n entries of an eigenvector are
 * the values of the nodes. The scale s, the bulk edge, leaves the eigenvalues alone and makes them well conditioned.
 */
public final class NonBacktracking implements Operator {
    private final Graph graph;
    private final double bulkEdge;

    /** The operator of a graph. */
    public NonBacktracking(Graph graph) {
        this.graph = graph;
        this.bulkEdge = Math.sqrt(Adjacency.branching(graph));
    }

    /** The radius of the disc that holds the uninformative eigenvalues of a random graph with these degrees. */
    public double bulkEdge() {
        return bulkEdge;
    }

    @Override
    public int size() {
        return 2 * graph.nodeCount();
    }

    @Override
    public boolean symmetric() {
        return false;
    }

    @Override
    public void multiply(float[] vector, float[] product, Execution execution) {
        int nodes = graph.nodeCount();
        double inverse = 1 / bulkEdge;
        Chunks.forEach(nodes, execution, (chunk, from, to) -> {
            for (int node = from; node < to; node++) {
                double back = (graph.degree(node) - 1) * inverse * vector[nodes + node];
                product[node] = (float) (Adjacency.neighbourSum(graph, node, vector) - back);
                product[nodes + node] = (float) (bulkEdge * vector[node]);
            }
        });
    }
}
