package sbm.cli.command;

import static sbm.cli.frame.Report.format;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import sbm.cli.frame.CsvTable;
import sbm.cli.frame.Report;
import sbm.cli.frame.ResultFolder;
import sbm.cli.plot.Figure;
import sbm.cli.plot.Plot;
import sbm.core.Estimate;
import sbm.estimation.ising.Clustering;
import sbm.estimation.ising.IsingFit;
import sbm.ising.PaperConstants;

/** What only {@code fit --method ising} reports: its keys, its lines of the summary, and the curve. */
final class IsingFitReport {
    private IsingFitReport() {}

    /**
     * Writes the curve's table and plot, if there is a curve, and returns the keys and lines. The report is untrusted,
     * with the reason, if the method had no signal.
     *
     * @param truth each node's true block, negative where unknown; null without {@code --truth}
     */
    static Report write(IsingFit fit, int @Nullable [] truth, ResultFolder folder) throws IOException {
        Report report = lambdas(fit);
        Clustering clustering = fit.clustering();
        IsingFit.Curve curve = fit.curve();
        report.put("samples", clustering == null ? null : clustering.samples().count())
                .put("burn_in", clustering == null ? null : clustering.samples().burnIn())
                .put("log_z", curve == null ? null : curve.logZ())
                .putEstimate("excess", curve == null ? null : curve.observed())
                .put("finite_size_shift", curve == null ? null : curve.finiteSizeShift());
        if (clustering == null) {
            return report.untrusted(String.valueOf(fit.reason()));
        }
        report.line(
                "Labels: %s after %d sweeps of burn-in",
                clustering.samples().count() == 1
                        ? "one sample"
                        : "a vote of " + clustering.samples().count() + " samples",
                clustering.samples().burnIn());
        if (curve != null) {
            report.line("Log Z / n due to order: %s", format(curve.observed()));
            CsvTable.write(folder.file("curve.csv"), List.of("r", "excess"), table -> {
                for (int i = 0; i < curve.r().size(); i++) {
                    table.row(curve.r().get(i), curve.expected().get(i));
                }
            });
            folder.plot("curve", () -> figure(fit, curve));
        }
        return truth == null ? report : report.add(shares(fit, clustering, truth));
    }

    private static Report lambdas(IsingFit fit) {
        IsingFit.Lambdas lambdas = fit.lambdas();
        return new Report()
                .put("beta", fit.beta())
                .put("mean_degree_err", fit.meanDegree().error())
                .put("lambda_from", lambdas.source())
                .putEstimate("lambda_spectrum", lambdas.spectrum())
                .put("lambda_cycles", lambdas.cycles())
                .put("cycle_length", lambdas.cycleLength())
                .put("cycle_count", lambdas.cycleCount())
                .put("signal", fit.signal())
                .line(
                        "Lambda from the spectrum: %s; from %d cycles of length %d: %s; used: %s",
                        lambdas.spectrum() == null ? "none" : format(lambdas.spectrum()),
                        lambdas.cycleCount(),
                        lambdas.cycleLength(),
                        format(lambdas.cycles()),
                        lambdas.source().name().toLowerCase(Locale.ROOT))
                .line(
                        "Ising model: beta = %s (antiferromagnetic), signal %s (needs more than 1)",
                        format(fit.beta()), format(fit.signal()));
    }

    private static Report shares(IsingFit fit, Clustering clustering, int[] truth) {
        Report report = new Report();
        if (Arrays.stream(truth).filter(block -> block >= 0).distinct().count() != 2) {
            return report.putEstimate("x", null)
                    .putEstimate("y", null)
                    .put("x_star", null)
                    .put("y_star", null)
                    .line("The paper's x and y need a truth of two blocks.");
        }
        Clustering.Shares shares = clustering.against(truth);
        double lambda = fit.lambda().value();
        double xStar = PaperConstants.X_STAR;
        double yStar = PaperConstants.yStar(lambda, shares.r());
        return report.put("x", shares.x())
                .put("y", shares.y())
                .put("x_star", xStar)
                .put("y_star", yStar)
                .line(
                        "Samples against the truth: x = %s (x* = %s), y = %s (y* = %s at the true r = %s)",
                        format(shares.x()), format(xStar), format(shares.y()), format(yStar), format(shares.r()));
    }

    private static Figure figure(IsingFit fit, IsingFit.Curve curve) {
        double[] rs = curve.r().stream().mapToDouble(Double::doubleValue).toArray();
        double[] expected =
                curve.expected().stream().mapToDouble(Double::doubleValue).toArray();
        double[] ends = {rs[0], rs[rs.length - 1]};
        Estimate seen = curve.observed();
        Plot plot = Plot.of("ratio of block sizes r", "log Z / n due to order")
                .line("expected", rs, expected)
                .line("observed", ends, new double[] {seen.value(), seen.value()}, new double[] {
                    seen.error(), seen.error()
                })
                .xRange(ends[0], ends[1]);
        Estimate r = fit.r();
        if (r != null) {
            plot.verticalMarker("r = " + format(r).replace("+-", "±"), r.value());
        }
        return Figure.of(plot.title(String.format(
                        Locale.ROOT,
                        "d = %.4g, λ = %.3g, β = %.3g",
                        fit.meanDegree().value(),
                        fit.lambda().value(),
                        fit.beta())
                .replace('-', '−')));
    }
}
