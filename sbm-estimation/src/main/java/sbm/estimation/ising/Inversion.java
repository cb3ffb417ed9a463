package sbm.estimation.ising;

import java.util.Arrays;
import java.util.Locale;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;
import sbm.core.Estimate;
import sbm.core.UntrustedResultException;
import sbm.core.graph.Graph;
import sbm.core.run.Execution;
import sbm.ising.CavityCurve;
import sbm.ising.IsingModel;

/**
 * The estimate of r by corollary 2.6: the r at which the expected log Z equals the graph's. The parts are as in {@link
 * IsingFit}.
 */
record Inversion(
        @Nullable Boolean equalDegrees,
        IsingFit.@Nullable Curve curve,
        @Nullable Estimate r,
        @Nullable String reason) {
    private static final int POINTS = 33;

    /** A test of the model fails at this many standard errors. */
    private static final double SIGMAS = 4;

    /** A range of r that ends below this is a point. */
    private static final double LEAST_MAX_R = 1.01;

    static Inversion run(Graph graph, IsingFit.Lambdas lambdas, int[] labels, long seed, Execution execution) {
        try {
            requireModelFits(graph, lambdas.used().value());
            return invert(graph, lambdas, labels, seed, execution);
        } catch (UntrustedResultException withheld) {
            if (execution.stopRequested()) {
                throw withheld;
            }
            return new Inversion(null, null, null, withheld.getMessage());
        }
    }

    private static void requireModelFits(Graph graph, double lambda) {
        double d = graph.meanDegree();
        int n = graph.nodeCount();
        if (-1 / lambda < LEAST_MAX_R) {
            throw new UntrustedResultException(text(
                    "at lambda = %.3g the graph is all but bipartite, where equal mean degrees allow only r = 1",
                    lambda));
        }
        double[] degrees = new double[n];
        Arrays.setAll(degrees, graph::degree);
        double variance = StatUtils.variance(degrees);
        double expected = d * (1 - d * (1 + lambda * lambda) / n);
        if (Math.abs(variance - expected) > SIGMAS * Math.sqrt((2 * d * d + d) / n)) {
            throw new UntrustedResultException(text(
                    "the degrees have variance %.3g, where two blocks of equal mean degree give %.3g",
                    variance, expected));
        }
        if (d > CavityCurve.MAX_DEGREE) {
            throw new UntrustedResultException(
                    text("the curve needs a mean degree up to %.0f", CavityCurve.MAX_DEGREE));
        }
    }

    private static Inversion invert(Graph graph, IsingFit.Lambdas lambdas, int[] labels, long seed, Execution how) {
        double d = graph.meanDegree();
        CavityCurve cavity = new CavityCurve(d, lambdas.used().value(), IsingModel.defaultBeta(d));
        double[] rs = CavityCurve.grid(cavity.maxR(), POINTS);
        double[] expected = cavity.excess(rs);
        Observation seen = Observation.of(graph, labels, how);
        Bootstrap noise = Bootstrap.run(graph, lambdas, solve(rs, expected, seen.excess()), seed, how);
        double value = seen.excess() - noise.shift().value();
        double error = noise.shift().error();
        IsingFit.Curve curve = new IsingFit.Curve(
                Arrays.stream(rs).boxed().toList(),
                Arrays.stream(expected).boxed().toList(),
                seen.logZ(),
                new Estimate(value, error),
                noise.shift().value());

        double gap = (seen.degreeGap() - noise.degreeGap().value())
                / noise.degreeGap().error();
        if (Math.abs(gap) > SIGMAS) {
            String reason = text(
                    "the blocks' mean degrees differ by %.1f standard errors, and the curve needs them equal",
                    Math.abs(gap));
            return new Inversion(false, curve, null, reason);
        }
        double top = expected[0];
        double bottom = expected[POINTS - 1];
        if (value > top + SIGMAS * error || value < bottom - SIGMAS * error) {
            String reason = text(
                    "the observed value %.4g +- %.2g is off the curve, which runs from %.4g to %.4g",
                    value, error, top, bottom);
            return new Inversion(true, curve, null, reason);
        }
        if (top - bottom < 2 * error) {
            String reason = text(
                    "the curve falls by only %.2g from r = 1 to %.3g, and the observed value has an error of %.2g",
                    top - bottom, cavity.maxR(), error);
            return new Inversion(true, curve, null, reason);
        }
        // The curve is flat at r = 1, so the interval is lopsided. Two errors to either side of r cover all of it.
        double r = solve(rs, expected, value);
        double onCurve = Math.max(bottom, Math.min(top, value));
        double below = r - solve(rs, expected, onCurve + 2 * error);
        double above = solve(rs, expected, onCurve - 2 * error) - r;
        double endError = cavity.maxR() * cavity.maxR() * lambdas.used().error();
        double atEnd = onCurve - 2 * error < bottom ? 2 * endError : 0;
        return new Inversion(true, curve, new Estimate(r, Math.max(below, above + atEnd) / 2), null);
    }

    /** The r at which the falling curve has a value, or the nearer end of the curve. */
    private static double solve(double[] rs, double[] expected, double value) {
        if (value >= expected[0]) {
            return rs[0];
        }
        for (int i = 1; i < rs.length; i++) {
            if (value >= expected[i]) {
                return rs[i] - (rs[i] - rs[i - 1]) * (value - expected[i]) / (expected[i - 1] - expected[i]);
            }
        }
        return rs[rs.length - 1];
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would put Error Prone on users' class paths.
    static String text(String format, Object... arguments) {
        return String.format(Locale.ROOT, format, arguments);
    }
}
