package sbm.cli.command;

import static sbm.cli.frame.Report.format;
import static sbm.core.InvalidInputException.require;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sbm.cli.frame.Report;
import sbm.core.InvalidInputException;
import sbm.core.UntrustedResultException;
import sbm.ising.CavityCurve;
import sbm.ising.IsingModel;
import sbm.ising.PaperConstants;

/** The Ising part of {@code theory --d --lambda --r}, as a mixin that brings {@code --beta}. */
final class IsingTheoryReport {
    private static final int CURVE_POINTS = 17;

    @Option(
            names = "--beta",
            paramLabel = "B",
            order = 500,
            description = "With --d and --lambda: beta of the Ising model, positive for an antiferromagnet"
                    + " (default: 1/sqrt(d)).")
    private @Nullable Double beta;

    /** Refuses {@code --beta}, for a model that is spelled another way. */
    void requireAbsent() {
        require(beta == null, "--beta needs the model as --d, --lambda and --r");
    }

    /** The key {@code ising} and its lines of the summary, for a valid model. */
    Report report(double d, double lambda, double r) {
        require(
                beta == null || Double.isFinite(beta),
                "--beta is %s; allowed: any finite number",
                String.valueOf(beta));
        if (d == 0) {
            return new Report().put("ising", null);
        }
        double at = beta == null ? IsingModel.defaultBeta(d) : beta;
        double ratio = Math.max(r, 1 / r);
        double signal = CavityCurve.signal(d, lambda, at);
        Report ising = new Report()
                .put("beta", at)
                .put("signal", signal)
                .line("Ising model at beta = %s (positive is antiferromagnetic)", format(at))
                .line("  Signal -d lambda tanh(beta/2): %s (order by blocks needs more than 1)", format(signal))
                .add(curve(d, lambda, ratio, at));
        if (lambda < 0 && at > 0) {
            ising.add(constants(new PaperConstants(d, lambda, ratio, at)));
        } else {
            ising.line("  The paper's constants need lambda < 0 and beta > 0.");
        }
        return new Report().put("ising", ising).line("%s", ising.summary().stripTrailing());
    }

    private static Report curve(double d, double lambda, double r, double beta) {
        try {
            CavityCurve curve = new CavityCurve(d, lambda, beta);
            double excess = curve.excess(r);
            double logZ = curve.disordered() + excess;
            double[] rs = CavityCurve.grid(lambda < 0 ? curve.maxR() : 2 * r + 2, CURVE_POINTS);
            double[] excesses = curve.excess(rs);
            double[] logZs =
                    Arrays.stream(excesses).map(e -> curve.disordered() + e).toArray();
            return new Report()
                    .put("log_z_per_node", logZ)
                    .put("excess", excess)
                    .put(
                            "curve",
                            new Report()
                                    .put("r", rs)
                                    .put("log_z_per_node", logZs)
                                    .put("excess", excesses))
                    .line("  Expected log Z / n: %s, of which %s is due to order", format(logZ), format(excess));
        } catch (InvalidInputException | UntrustedResultException outOfRange) {
            return new Report()
                    .put("log_z_per_node", null)
                    .put("excess", null)
                    .put("curve", null)
                    .put("curve_reason", outOfRange.getMessage())
                    .line("  Expected log Z / n: unknown (%s)", outOfRange.getMessage());
        }
    }

    private static Report constants(PaperConstants paper) {
        PaperConstants.Condition condition = paper.condition();
        Double least = paper.leastDegreeAtDefaultBeta();
        Double leastAtBeta = paper.leastDegree();
        return new Report()
                .put("c_r_lambda", paper.c())
                .put("x_star", PaperConstants.X_STAR)
                .put("y_star", paper.yStar())
                .put("varepsilon_0", paper.varepsilon0())
                .put("epsilon_0", paper.epsilon0())
                .put("epsilon_1", paper.epsilon1())
                .put("c_d_r_lambda_beta", paper.slopeBound())
                .put(
                        "condition",
                        new Report()
                                .put("1", condition.item1())
                                .put("2a", condition.item2a())
                                .put("2b", condition.item2b())
                                .put("2c", condition.item2c())
                                .put("2d", condition.item2d())
                                .put("holds", condition.holds()))
                .put("least_d", least)
                .put("least_d_at_this_beta", leastAtBeta)
                .line(
                        "  C(r, lambda) = %s, x* = %s, y* = %s",
                        format(paper.c()), format(PaperConstants.X_STAR), format(paper.yStar()))
                .line(
                        "  varepsilon_0 = %s, epsilon_0 = %s, epsilon_1 = %s",
                        shown(paper.varepsilon0()), shown(paper.epsilon0()), shown(paper.epsilon1()))
                .line(
                        "  C(d, r, lambda, beta) = %s (as printed; the derivation squares its r + lambda)",
                        shown(paper.slopeBound()))
                .line(
                        "  Condition 2.2 (sufficient, not necessary) %s: 1 %s, 2a %s, 2b %s, 2c %s, 2d %s",
                        shown(condition.holds()),
                        shown(condition.item1()),
                        shown(condition.item2a()),
                        shown(condition.item2b()),
                        shown(condition.item2c()),
                        shown(condition.item2d()))
                .line(
                        "  Least d at which it holds: %s with beta = 1/sqrt(d), %s with beta fixed",
                        shown(least), shown(leastAtBeta));
    }

    private static String shown(@Nullable Double value) {
        return value == null ? "none" : format(value);
    }

    private static String shown(@Nullable Boolean holds) {
        return holds == null ? "undefined" : holds ? "holds" : "fails";
    }
}
