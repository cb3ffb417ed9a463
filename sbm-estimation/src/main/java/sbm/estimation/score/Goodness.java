package sbm.estimation.score;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import sbm.core.graph.Graph;
import sbm.core.model.BlockModel;
import sbm.core.run.Execution;
import sbm.core.structure.Triangles;

/**
 * Three features that a block model is not fitted to, as observed and as the model expects them.
 *
 * @param triangles the number of triangles
 * @param leaves the number of nodes of degree 1
 * @param degreeVariance the variance of the degrees
 */
public record Goodness(Feature triangles, Feature leaves, Feature degreeVariance) {
    /**
     * One feature.
     *
     * @param observed its value in the graph
     * @param expected its mean under the model
     * @param deviation about its standard deviation under the model; 0 if the model takes the feature as given
     */
    public record Feature(double observed, double expected, double deviation) {
        private static final double DEVIATIONS = 4;
        private static final double RELATIVE = 0.05;

        /** Whether the two differ by at most four deviations, or else by under 5%, which a large graph would resolve. */
        public boolean agrees() {
            return Math.abs(observed - expected) <= Math.max(DEVIATIONS * deviation, RELATIVE * expected);
        }

        /** A count, whose deviation is taken as at least 1 because a rare one is far from normal. */
        private static Feature ofCount(double observed, double expected) {
            return new Feature(observed, expected, Math.sqrt(expected + 1));
        }

        private static Feature given(double observed) {
            return new Feature(observed, observed, 0);
        }
    }

    /** The probability that a node is in a block. */
    @FunctionalInterface
    public interface Posterior {
        /** That probability. */
        double probability(int node, int block);
    }

    /** Whether all three agree. If not, the model leaves something out, and errors that assume it are too small. */
    public boolean describesGraph() {
        return List.of(triangles, leaves, degreeVariance).stream().allMatch(Feature::agrees);
    }

    /** Compares a graph with a plain model. */
    public static Goodness of(Graph graph, BlockModel model, Execution execution) {
        int nodes = graph.nodeCount();
        double leaves = 0;
        double variance = 0;
        double fourthMoment = 0;
        Degree[] degrees = new Degree[model.blocks()];
        double mean = 0;
        for (int a = 0; a < degrees.length; a++) {
            degrees[a] = Degree.of(model, a, nodes);
            mean += model.fraction(a) * degrees[a].mean();
        }
        for (int a = 0; a < degrees.length; a++) {
            double offset = Math.pow(degrees[a].mean() - mean, 2);
            double own = degrees[a].variance();
            leaves += nodes * model.fraction(a) * degrees[a].leaf();
            variance += model.fraction(a) * (own + offset);
            // The block means are fitted, so only the scatter within blocks counts.
            fourthMoment += model.fraction(a) * (2 * own * own + own + 4 * own * offset);
        }
        return new Goodness(
                Feature.ofCount((double) Triangles.count(graph, execution), expectedTriangles(model, nodes)),
                Feature.ofCount(leaves(graph), leaves),
                new Feature(degreeVariance(graph), variance, Math.sqrt((fourthMoment + 1e-6) / nodes)));
    }

    /** Compares a graph with a degree-corrected model, which has the graph's leaves and degree variance by design. */
    public static Goodness ofDegreeCorrected(Graph graph, BlockModel model, Posterior posterior, Execution execution) {
        int nodes = graph.nodeCount();
        double[] weights = new double[model.blocks()];
        for (int a = 0; a < weights.length; a++) {
            double volume = 0;
            double size = 0;
            double pairs = 0;
            for (int node = 0; node < nodes; node++) {
                double probability = posterior.probability(node, a);
                size += probability;
                volume += probability * graph.degree(node);
                pairs += probability * graph.degree(node) * (graph.degree(node) - 1.0);
            }
            // A triangle uses two different edges of each of its nodes.
            weights[a] = volume > 0 ? pairs * Math.pow(size / volume, 2) : 0;
        }
        return new Goodness(
                Feature.ofCount((double) Triangles.count(graph, execution), closedWalks(model, weights, nodes) / 6),
                Feature.given(leaves(graph)),
                Feature.given(degreeVariance(graph)));
    }

    /** The mean, the variance and the probability of 1 for the degree in a block, which is a sum of binomials. */
    private record Degree(double mean, double variance, double leaf) {
        static Degree of(BlockModel model, int block, int nodes) {
            double mean = 0;
            double variance = 0;
            double none = 1;
            double one = 0;
            for (int b = 0; b < model.blocks(); b++) {
                double others = Math.max(0, nodes * model.fraction(b) - (b == block ? 1 : 0));
                double p = Math.min(1, model.connectivity(block, b) / nodes);
                mean += others * p;
                variance += others * p * (1 - p);
                // A size within rounding of a whole number must count as that number when p is 1.
                double absent = Math.max(1e-9, 1 - p);
                double oneHere = others * p * Math.pow(absent, Math.max(0, others - 1));
                double noneHere = Math.pow(absent, others);
                one = one * noneHere + none * oneHere;
                none *= noneHere;
            }
            return new Degree(mean, variance, one);
        }
    }

    /** Closed walks of three steps, less those that use a node twice. */
    private static double expectedTriangles(BlockModel model, int nodes) {
        double[] sizes = model.fractions();
        double repeated = 0;
        for (int a = 0; a < sizes.length; a++) {
            sizes[a] *= nodes;
        }
        for (int a = 0; a < sizes.length; a++) {
            double inside = model.connectivity(a, a) / nodes;
            repeated -= 2 * sizes[a] * Math.pow(inside, 3);
            for (int b = 0; b < sizes.length; b++) {
                repeated += 3 * sizes[a] * sizes[b] * inside * Math.pow(model.connectivity(a, b) / nodes, 2);
            }
        }
        return Math.max(0, closedWalks(model, sizes, nodes) - repeated) / 6;
    }

    /** The trace of (W p)^3, where W holds the weights on its diagonal and p the probabilities of an edge. */
    private static double closedWalks(BlockModel model, double[] weights, int nodes) {
        DMatrixRMaj step = new DMatrixRMaj(model.connectivity());
        CommonOps_DDRM.divide(step, nodes);
        CommonOps_DDRM.multRows(weights, step);
        return CommonOps_DDRM.trace(CommonOps_DDRM.mult(step, CommonOps_DDRM.mult(step, step, null), null));
    }

    private static double leaves(Graph graph) {
        int leaves = 0;
        for (int node = 0; node < graph.nodeCount(); node++) {
            leaves += graph.degree(node) == 1 ? 1 : 0;
        }
        return leaves;
    }

    private static double degreeVariance(Graph graph) {
        double mean = graph.meanDegree();
        double squares = 0;
        for (int node = 0; node < graph.nodeCount(); node++) {
            squares += (graph.degree(node) - mean) * (graph.degree(node) - mean);
        }
        return squares / graph.nodeCount();
    }
}
