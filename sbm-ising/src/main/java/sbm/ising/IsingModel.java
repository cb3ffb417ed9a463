package sbm.ising;

import static sbm.core.InvalidInputException.require;

import sbm.core.graph.Graph;

/**
 * The distribution over spins 0 and 1 with weight exp(-beta J), the energy J being the number of edges whose ends
 * agree. In spins of +1 and -1 that is a coupling of -beta / 2 and a constant of -beta m / 2 in log Z.
 *
 * @param graph the graph
 * @param beta positive for an antiferromagnet, negative for a ferromagnet
 */
public record IsingModel(Graph graph, double beta) {
    /** Beyond this, beta times the number of edges could overflow. */
    private static final double MAX_BETA = 1e290;

    /** Checks beta. */
    public IsingModel {
        require(Math.abs(beta) <= MAX_BETA, "beta is %s; allowed: -%s to %s", beta, MAX_BETA, MAX_BETA);
    }

    /** The model at beta = 1 / sqrt(mean degree), where the estimator of r works. */
    public static IsingModel atDefaultBeta(Graph graph) {
        require(graph.edgeCount() > 0, "the graph has no edges, so beta = 1/sqrt(mean degree) is undefined; give beta");
        return new IsingModel(graph, defaultBeta(graph.meanDegree()));
    }

    /** 1 / sqrt(d). */
    public static double defaultBeta(double meanDegree) {
        return 1 / Math.sqrt(meanDegree);
    }

    /** The part of log Z / n that is due to order: log Z / n - ln 2 - (m / n) ln((1 + e^-beta) / 2). */
    public double excess(double logZ) {
        double ln2 = Math.log(2);
        return (logZ - graph.edgeCount() * (softPlus(-beta) - ln2)) / graph.nodeCount() - ln2;
    }

    /** ln(1 + e^x), without overflow. */
    static double softPlus(double x) {
        return Math.max(x, 0) + Math.log1p(Math.exp(-Math.abs(x)));
    }

    /** 1 / (1 + e^-x). */
    static double logistic(double x) {
        return 1 / (1 + Math.exp(-x));
    }
}
