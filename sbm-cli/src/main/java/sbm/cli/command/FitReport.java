package sbm.cli.command;

import static sbm.cli.frame.Report.format;

import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sbm.cli.frame.Report;
import sbm.core.Estimate;
import sbm.core.io.NodeLabels;
import sbm.core.model.BlockModel;
import sbm.estimation.Estimates;
import sbm.estimation.Fit;
import sbm.estimation.Labelling;
import sbm.estimation.Method;
import sbm.estimation.score.Agreement;
import sbm.estimation.score.Goodness;

/** The keys and the summary of {@code sbm fit} that all methods share. */
final class FitReport {
    /** A larger matrix is left to the files. */
    private static final int MAX_PRINTED_BLOCKS = 5;

    private FitReport() {}

    static Report of(Fit fit, @Nullable NodeLabels truth) {
        Report report = new Report()
                .put("method", fit.method())
                .put("blocks", fit.blocks())
                .put("degree_corrected", fit.degreeCorrected())
                .put("detectable", fit.detectable())
                .put("mean_degree", fit.meanDegree());
        if (fit.labelling() != null) {
            report.line("Fit: %s.", describeModel(fit.blocks(), fit.degreeCorrected()));
        }
        return report.add(SelectionReport.verdict(fit))
                .line("Mean degree: %s", format(fit.meanDegree()))
                .add(parameters(fit))
                .add(twoBlocks(fit))
                .add(labels(fit, truth))
                .add(goodness(fit))
                .add(SelectionReport.candidates(fit));
    }

    /** Such as "2 blocks, degree-corrected". */
    static String describeModel(int blocks, boolean degreeCorrected) {
        return GraphInput.counted(blocks, "block") + (degreeCorrected ? ", degree-corrected" : ", plain");
    }

    private static Report parameters(Fit fit) {
        BlockModel model = fit.estimates().model();
        Estimates.Errors errors = fit.estimates().errors();
        Report report = new Report()
                .put("fractions", model == null ? null : model.fractions())
                .put("fractions_err", errors == null ? null : errors.fractions())
                .put("connectivity", model == null ? null : model.connectivity())
                .put("connectivity_err", errors == null ? null : errors.connectivity())
                .put("errors_approximate", errors == null ? null : errors.approximate());
        if (model == null || model.blocks() == 1) {
            return report;
        }
        if (model.blocks() > MAX_PRINTED_BLOCKS) {
            return report.line(
                    "Fractions: from %.3g to %.3g; all of them, and the connectivities, are in result.json.",
                    model.fraction(0), model.fraction(model.blocks() - 1));
        }
        List<Double> ofFractions = errors == null ? null : errors.fractions();
        report.line("Fractions: %s", row(model.blocks(), a -> entry(model.fraction(a), ofFractions, a)));
        for (int a = 0; a < model.blocks(); a++) {
            double[] values = model.connectivity()[a];
            List<Double> ofRow = errors == null ? null : errors.connectivity().get(a);
            report.line("Connectivity of block %d: %s", a, row(values.length, b -> entry(values[b], ofRow, b)));
        }
        return report;
    }

    private static String entry(double value, @Nullable List<Double> errors, int index) {
        return errors == null
                ? String.format(Locale.ROOT, "%.3g", value)
                : format(new Estimate(value, errors.get(index)));
    }

    private static String row(int length, IntFunction<String> entry) {
        return IntStream.range(0, length).mapToObj(entry).collect(Collectors.joining(", "));
    }

    private static Report twoBlocks(Fit fit) {
        Estimates estimates = fit.estimates();
        Report report = new Report()
                .putEstimate("lambda", estimates.lambda())
                .putEstimate("r", estimates.r())
                .put("equal_degrees", estimates.equalDegrees())
                .put("withheld", estimates.reason());
        if (estimates.lambda() != null || estimates.r() != null) {
            report.line("Lambda: %s; r: %s", format(estimates.lambda()), format(estimates.r()));
        }
        if (Boolean.FALSE.equals(estimates.equalDegrees())) {
            report.line("The blocks differ in mean degree, so d, lambda and r do not pin down the model.");
        }
        // The reason for a failure goes to standard error.
        if (estimates.reason() != null && fit.failure() == null) {
            report.line("%s withheld: %s.", withheld(fit), estimates.reason());
        }
        return report;
    }

    private static String withheld(Fit fit) {
        if (fit.method() == Method.ISING) {
            return "r is";
        }
        return fit.estimates().errors() != null
                ? "Lambda is"
                : fit.blocks() == 2 ? "Lambda, r and all errors are" : "The errors are";
    }

    private static Report labels(Fit fit, @Nullable NodeLabels truth) {
        Labelling labelling = fit.labelling();
        OptionalDouble expected = fit.expectedAccuracy();
        Report report = new Report()
                .put("label_counts", labelling == null ? null : labelling.sizes())
                .put("expected_accuracy", expected.orElse(Double.NaN));
        expected.ifPresent(accuracy -> report.line("Expected accuracy, if the model is right: %.3f", accuracy));
        if (truth == null) {
            return report;
        }
        Agreement agreement = labelling == null ? null : Agreement.of(truth.blocks(), labelling.labels());
        report.put("truth_nodes", agreement == null ? null : agreement.nodes())
                .put("accuracy", agreement == null ? null : agreement.accuracy())
                .put("overlap", agreement == null ? null : agreement.overlap())
                .put("nmi", agreement == null ? null : agreement.normalisedMutualInformation())
                .put("adjusted_rand_index", agreement == null ? null : agreement.adjustedRandIndex());
        if (agreement != null) {
            report.line(
                    "Against the truth (%s in %s%s): accuracy %.3f, overlap %.3f, NMI %.3f, adjusted Rand index %.3f",
                    GraphInput.counted(agreement.nodes(), "node"),
                    GraphInput.counted(truth.blockCount(), "block"),
                    truth.unlabelled() > 0 ? ", " + truth.unlabelled() + " without a label left out" : "",
                    agreement.accuracy(),
                    agreement.overlap(),
                    agreement.normalisedMutualInformation(),
                    agreement.adjustedRandIndex());
        }
        return report;
    }

    private static Report goodness(Fit fit) {
        Goodness goodness = fit.goodness();
        if (goodness == null) {
            return new Report().put("describes_graph", null).put("goodness", null);
        }
        Report report = new Report()
                .put("describes_graph", goodness.describesGraph())
                .put(
                        "goodness",
                        new Report()
                                .put("triangles", keys(goodness.triangles()))
                                .put("leaves", keys(goodness.leaves()))
                                .put("degree_variance", keys(goodness.degreeVariance())))
                .line(
                        "Observed (expected): triangles %s, leaves %s, degree variance %s",
                        beside(goodness.triangles(), 0),
                        beside(goodness.leaves(), 0),
                        beside(goodness.degreeVariance(), 2));
        return goodness.describesGraph()
                ? report
                : report.line("The model does not describe this graph: the errors are too small, and the"
                        + " probabilities too confident.");
    }

    private static Report keys(Goodness.Feature feature) {
        return new Report()
                .put("observed", feature.observed())
                .put("expected", feature.expected())
                .put("sd", feature.deviation())
                .put("agrees", feature.agrees());
    }

    private static String beside(Goodness.Feature feature, int decimals) {
        String number = "%." + decimals + "f";
        String expected = feature.deviation() == 0
                ? "given"
                : String.format(Locale.ROOT, number + " +- " + number, feature.expected(), feature.deviation());
        return String.format(Locale.ROOT, number + " (%s)", feature.observed(), expected);
    }
}
