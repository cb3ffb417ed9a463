package sbm.ising;

import static sbm.core.InvalidInputException.require;

import java.util.Arrays;
import sbm.core.UntrustedResultException;
import sbm.core.model.BlockModel;

/**
 * The expected log Z / n of the two-block model of equal mean degrees, for n to infinity, as a function of r. It comes
 * from the replica-symmetric cavity equations and has no random error.
 *
 * <pre>{@code
 * double excess = new CavityCurve(50, -0.4, 1 / Math.sqrt(50)).excess(2);
 * }</pre>
 *
 * @param d the mean degree
 * @param lambda the second eigenvalue of the block transition matrix
 * @param beta positive for an antiferromagnet
 */
public record CavityCurve(double d, double lambda, double beta) {
    /** The largest mean degree. */
    public static final double MAX_DEGREE = 1e4;

    /** The largest size of beta. */
    public static final double MAX_BETA = 10;

    /**
     * Checks the range. An antiferromagnet must be warmer than the spin-glass transition of a random graph, d tanh(beta
     * / 2)^2 = 1, as the equations can fail beyond it. The default beta always is.
     */
    public CavityCurve {
        require(d > 0 && d <= MAX_DEGREE, "d is %s; allowed for the curve: above 0, up to %s", d, MAX_DEGREE);
        require(Math.abs(lambda) <= 1, "lambda is %s; allowed: -1 to 1", lambda);
        require(Math.abs(beta) <= MAX_BETA, "beta is %s; allowed for the curve: -%s to %s", beta, MAX_BETA, MAX_BETA);
        require(
                beta <= 0 || d * Math.pow(Math.tanh(beta / 2), 2) <= 1,
                "beta is %s; the curve needs d tanh(beta/2)^2 <= 1 at d = %s, as a spin glass may form beyond",
                beta,
                d);
    }

    /** d lambda tanh(-beta / 2). The blocks order the spins, and log Z depends on r, where this exceeds 1. */
    public static double signal(double d, double lambda, double beta) {
        return -d * lambda * Math.tanh(beta / 2);
    }

    /** The largest r of a valid model: -1 / lambda, or infinity if lambda is not negative. */
    public double maxR() {
        return lambda < 0 ? -1 / lambda : Double.POSITIVE_INFINITY;
    }

    /** The expected log Z / n. */
    public double logZPerNode(double r) {
        return disordered() + excess(r);
    }

    /** Log Z / n without order: ln 2 + (d / 2) ln((1 + e^-beta) / 2). */
    public double disordered() {
        return Math.log(2) + d / 2 * (IsingModel.softPlus(-beta) - Math.log(2));
    }

    /** So many evenly spaced values of r from 1 to the last. */
    public static double[] grid(double last, int points) {
        double[] rs = new double[points];
        Arrays.setAll(rs, i -> 1 + (last - 1) * i / (points - 1));
        return rs;
    }

    /**
     * The expected {@link IsingModel#excess}: 0 without order.
     *
     * @throws UntrustedResultException if the equations do not converge
     */
    public double excess(double r) {
        return excess(new double[] {r})[0];
    }

    /** The same at several values, each solution starting from the one before. */
    public double[] excess(double[] rs) {
        BlockModel[] models = Arrays.stream(rs)
                .mapToObj(r -> BlockModel.equalDegrees(d, lambda, r))
                .toArray(BlockModel[]::new);
        double[] excess = new double[rs.length];
        if (signal(d, lambda, beta) > 1 || signal(d, 1, beta) > 1) {
            DensityEvolution evolution = new DensityEvolution(d, beta);
            Arrays.setAll(excess, i -> Math.max(0, evolution.excess(models[i])));
        }
        return excess;
    }
}
