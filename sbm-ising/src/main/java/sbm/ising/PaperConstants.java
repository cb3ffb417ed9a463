package sbm.ising;

import static sbm.core.InvalidInputException.require;

import java.util.function.DoublePredicate;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.jspecify.annotations.Nullable;
import sbm.core.model.BlockModel;

/**
 * The constants in section 2.2 of "On the Log Partition Function of Ising Model on Stochastic Block Model", which are
 * defined for lambda below 0. A constant that does not exist is null.
 *
 * @param d the mean degree
 * @param lambda the second eigenvalue of the block transition matrix, below 0
 * @param r the ratio of the block sizes; a value below 1 is replaced by its inverse
 * @param beta above 0
 */
public record PaperConstants(double d, double lambda, double r, double beta) {
    /** x*: the share of the smaller block that takes the larger block's spin in the state of least expected energy. */
    public static final double X_STAR = 0;

    private static final double LN_2 = Math.log(2);

    /** The largest value of g, reached at 1. */
    private static final double G_AT_ONE = 2 * LN_2 - 1;

    private static final double LARGEST_DEGREE = 1e100;

    /**
     * The items of condition 2.2. Those that need epsilon zero are null where it does not exist.
     *
     * @param item1 beta is at most 1
     * @param item2a the slack is below (1 + r)^2 / 4 - C(r, lambda)
     * @param item2b epsilon one is below y* - (r + 1) / 2r
     * @param item2c the slack is small against the curvature at the minimum
     * @param item2d d is above 18 ln 2 (1 + r)^2 / C(r, lambda)
     */
    public record Condition(
            boolean item1,
            @Nullable Boolean item2a,
            @Nullable Boolean item2b,
            @Nullable Boolean item2c,
            boolean item2d) {
        /** Whether every item holds. */
        public boolean holds() {
            return item1
                    && Boolean.TRUE.equals(item2a)
                    && Boolean.TRUE.equals(item2b)
                    && Boolean.TRUE.equals(item2c)
                    && item2d;
        }
    }

    /** Checks that the model is valid and disassortative. */
    public PaperConstants {
        require(d > 0, "d is %s; the Ising constants need it above 0", d);
        require(lambda < 0, "lambda is %s; the Ising constants need it below 0", lambda);
        require(beta > 0 && Double.isFinite(beta), "beta is %s; the Ising constants need a finite one above 0", beta);
        BlockModel.equalDegrees(d, lambda, r);
        r = Math.max(r, 1 / r);
    }

    /** The constants at beta = 1 / sqrt(d). */
    public static PaperConstants atDefaultBeta(double d, double lambda, double r) {
        return new PaperConstants(d, lambda, r, IsingModel.defaultBeta(d));
    }

    /** C(r, lambda): the least expected energy is n d C / (2 (1 + r)^2). */
    public double c() {
        return r <= 1 - 2 * lambda ? (r * r + 2 * r * lambda + 1) / 2 : (r + 2 * lambda) * scale() / (4 * (r + lambda));
    }

    /** y*: the share of the larger block that takes its majority's spin in that state. */
    public double yStar() {
        return yStar(lambda, r);
    }

    /** y* for lambda below 0 and r from 1 up. */
    public static double yStar(double lambda, double r) {
        return Math.min((r + 1) / (2 * (r + lambda)), 1);
    }

    /** The paper's curly epsilon zero, which bounds the relative deviation of every state's energy from its mean. */
    public @Nullable Double varepsilon0() {
        double target = 4 * LN_2 * scale() / (d * c());
        if (!(target > 0 && target <= G_AT_ONE)) {
            return null;
        }
        // g(z) = (1 + z) ln(1 + z) - z cancels for small z, where the inverse has a short series.
        double root = Math.sqrt(2 * target);
        return root < 1e-4
                ? root * (1 + root / 6 - root * root / 72)
                : new BrentSolver(1e-14, 1e-18, 0).solve(200, z -> (1 + z) * Math.log1p(z) - z - target, 0, 1.001);
    }

    /** Epsilon zero, which bounds x. */
    public @Nullable Double epsilon0() {
        Double slack = slack();
        return slack == null ? null : Double.valueOf(2 * slack / slopeInX());
    }

    /** Epsilon one, which bounds the distance of y from y*. */
    public @Nullable Double epsilon1() {
        Double slack = slack();
        if (slack == null) {
            return null;
        }
        double slope = Math.abs(2 * curvature() * yStar() - r * r - r);
        return Math.min(slack / slope, Math.sqrt(2 * slack / curvature()));
    }

    /**
     * C(d, r, lambda, beta), which under condition 2.2 bounds the slope in r of the expected log Z / n from above. It
     * is as printed, with r + lambda where the derivation has its square.
     */
    public @Nullable Double slopeBound() {
        Double zero = epsilon0();
        Double one = epsilon1();
        if (zero == null || one == null) {
            return null;
        }
        double gain = Math.min((r - 1) * (1 - lambda) / (1 + r), -lambda * scale() / (4 * (r + lambda)));
        return -beta * d / scale() * (gain - (2 * beta + LN_2 / (beta * d) + 12 * Math.max(zero, one)));
    }

    /** Condition 2.2, which is sufficient for the paper's theorems and far from necessary. */
    public Condition condition() {
        boolean item2d = d > 4.5 * 4 * LN_2 * scale() / c();
        Double slack = slack();
        Double one = epsilon1();
        if (slack == null || one == null) {
            return new Condition(beta <= 1, null, null, null, item2d);
        }
        return new Condition(
                beta <= 1,
                slack < scale() / 4 - c(),
                one < yStar() - (r + 1) / (2 * r),
                slack <= curvature() * Math.pow(slopeInX() / (r * (1 - lambda)), 2) / 8,
                item2d);
    }

    /** The least d at which condition 2.2 holds with this beta; null if there is none, as at r = 1. */
    public @Nullable Double leastDegree() {
        return least(degree ->
                new PaperConstants(degree, lambda, r, beta).condition().holds());
    }

    /** The least d at which condition 2.2 holds with beta = 1 / sqrt(d); null if there is none, as at r = 1. */
    public @Nullable Double leastDegreeAtDefaultBeta() {
        return least(degree -> atDefaultBeta(degree, lambda, r).condition().holds());
    }

    /** Every item that holds at some d holds at all larger ones, and item 2d fails at 1. */
    private static @Nullable Double least(DoublePredicate holds) {
        double low = 1;
        double high = LARGEST_DEGREE;
        if (!holds.test(high)) {
            return null;
        }
        while (high > low * (1 + 1e-13)) {
            double middle = Math.sqrt(low * high);
            if (holds.test(middle)) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return high;
    }

    /** (1 + r)^2 (2 ln 2 / (beta d) + 2 varepsilon0), which recurs in the condition. */
    private @Nullable Double slack() {
        Double deviation = varepsilon0();
        return deviation == null ? null : Double.valueOf(scale() * (2 * LN_2 / (beta * d) + 2 * deviation));
    }

    private double scale() {
        return (1 + r) * (1 + r);
    }

    private double curvature() {
        return r * r + r * lambda;
    }

    private double slopeInX() {
        return Math.min(r - 2 * r * lambda - 1, -lambda * scale() / (r + lambda));
    }
}
