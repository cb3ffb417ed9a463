package sbm.ising;

import sbm.core.UntrustedResultException;
import sbm.core.run.Execution;

/**
 * A fixed point of belief propagation on a whole graph, with its marginals. For log Z alone use {@link LogPartition},
 * which tries several starts and treats each component by itself.
 */
public final class BetheSolution {
    private final LogZ logZ;
    private final double[] logOdds;

    BetheSolution(LogZ logZ, double[] logOdds) {
        this.logZ = logZ;
        this.logOdds = logOdds;
    }

    /**
     * The fixed point that propagation reaches from given spins.
     *
     * @param start a spin, 0 or 1, for each node
     * @param tolerance the root-mean-square relative change of the messages in a sweep at which to stop; the error of
     *     log Z per edge is of the order of its square
     * @throws UntrustedResultException if propagation does not converge
     */
    public static BetheSolution from(IsingModel model, int[] start, double tolerance, Execution execution) {
        return BeliefPropagation.from(model, start, tolerance, execution);
    }

    /** The Bethe value, with ln 2 for the mirror image if the solution is ordered. */
    public LogZ logZ() {
        return logZ;
    }

    /** ln(P(spin 1) / P(spin 0)) of a node in this solution. */
    public double logOdds(int node) {
        return logOdds[node];
    }
}
