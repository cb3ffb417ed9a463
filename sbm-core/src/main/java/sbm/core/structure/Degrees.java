package sbm.core.structure;

import sbm.core.graph.Graph;

/**
 * A summary of a graph's degrees. All are 0 without nodes.
 *
 * @param min the lowest degree
 * @param max the highest degree
 * @param mean 2m / n
 * @param variance the mean squared distance from the mean, which for Poisson degrees equals the mean
 * @param isolated the number of nodes without an edge
 */
public record Degrees(int min, int max, double mean, double variance, int isolated) {
    /** Sums up the degrees in O(n). */
    public static Degrees of(Graph graph) {
        int nodes = graph.nodeCount();
        double mean = graph.meanDegree();
        int min = nodes;
        int max = 0;
        int isolated = 0;
        double squares = 0;
        for (int node = 0; node < nodes; node++) {
            int degree = graph.degree(node);
            min = Math.min(min, degree);
            max = Math.max(max, degree);
            isolated += degree == 0 ? 1 : 0;
            squares += (degree - mean) * (degree - mean);
        }
        return new Degrees(min, max, mean, squares / Math.max(1, nodes), isolated);
    }
}
