package sbm.bench.calibration;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import sbm.core.Estimate;
import sbm.core.model.BlockModel;
import sbm.core.model.GraphGenerator;
import sbm.core.model.Membership;
import sbm.core.model.PlantedGraph;
import sbm.core.run.Execution;
import sbm.estimation.Estimates;
import sbm.estimation.Fit;
import sbm.estimation.Fitter;
import sbm.estimation.bp.Learner;
import sbm.estimation.bp.Schedule;
import sbm.estimation.score.Agreement;

/**
 * Fits generated graphs without options and compares with the truth: the accuracy with that of propagation under the
 * true parameters and with the expected accuracy, and each parameter's deviation with its standard error.
 *
 * <p>Arguments: the number of graphs for each model, then optionally the rows to run, counted from 0.
 */
public final class FitCalibration {
    private record Row(String name, BlockModel model, int nodes) {}

    private static final List<Row> ROWS = List.of(
            twoBlocks(10_000, 5, 0.51, 1),
            twoBlocks(50_000, 5, 0.51, 2),
            twoBlocks(10_000, 3, 0.7, 1),
            twoBlocks(10_000, 5, -0.6, 1.5),
            twoBlocks(10_000, 20, -0.3, 2),
            twoBlocks(1000, 100, 0.13, 1.5),
            new Row(
                    "core and periphery",
                    BlockModel.of(new double[] {0.3, 0.7}, new double[][] {{24, 6}, {6, 1.5}}),
                    10_000),
            new Row("4 blocks, 25 in, 5 out", BlockModel.plantedPartition(4, 25, 5), 5000),
            new Row("7 blocks, 35 in, 6 out", BlockModel.plantedPartition(7, 35, 6), 10_000),
            new Row("12 blocks, 70 in, 5 out", BlockModel.plantedPartition(12, 70, 5), 5000));

    private final Row row;
    private final SummaryStatistics accuracy = new SummaryStatistics();
    private final SummaryStatistics oracle = new SummaryStatistics();
    private final SummaryStatistics surplus = new SummaryStatistics();
    private final SummaryStatistics fractions = new SummaryStatistics();
    private final SummaryStatistics connectivity = new SummaryStatistics();
    private final SummaryStatistics lambda = new SummaryStatistics();
    private final SummaryStatistics r = new SummaryStatistics();

    private FitCalibration(Row row) {
        this.row = row;
    }

    private static Row twoBlocks(int nodes, int d, double lambda, double r) {
        return new Row(
                "d = " + d + ", lambda = " + lambda + ", r = " + r, BlockModel.equalDegrees(d, lambda, r), nodes);
    }

    /** Prints a Markdown table. Its means are over the graphs on which the number of blocks was right. */
    public static void main(String[] arguments) {
        int graphs = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 20;
        List<Row> rows = new ArrayList<>();
        for (int i = 1; i < arguments.length; i++) {
            rows.add(ROWS.get(Integer.parseInt(arguments[i])));
        }
        System.out.println("| Model | n | Blocks right | Accuracy | With true parameters | Expected less found"
                + " | z of fractions | z of connectivities | z of lambda | z of r |");
        System.out.println("|---|---|---|---|---|---|---|---|---|---|");
        for (Row row : rows.isEmpty() ? ROWS : rows) {
            FitCalibration calibration = new FitCalibration(row);
            for (int seed = 1; seed <= graphs; seed++) {
                calibration.add(seed);
            }
            calibration.print(graphs);
        }
    }

    private void add(long seed) {
        BlockModel model = row.model();
        PlantedGraph planted = GraphGenerator.of(model.withNodes(row.nodes()).withMembership(Membership.RANDOM))
                .draw(seed);
        Fit fit = Fitter.of(planted.graph()).seed(seed).run();
        Estimates.Errors errors = fit.estimates().errors();
        if (fit.blocks() != model.blocks() || errors == null) {
            return;
        }
        int[] truth = planted.blocks();
        double found = Agreement.of(truth, fit.labels()).accuracy();
        Schedule schedule = new Schedule(planted.graph(), Execution.defaults());
        accuracy.addValue(found);
        oracle.addValue(
                Agreement.of(truth, Learner.labelsGiven(schedule, model, truth)).accuracy());
        surplus.addValue(fit.expectedAccuracy().orElseThrow() - found);
        // Either the true blocks are in order of size, as the fit's are, or they are all alike.
        for (int a = 0; a < model.blocks(); a++) {
            fractions.addValue((fit.model().fraction(a) - model.fraction(a))
                    / errors.fractions().get(a));
            for (int b = a; b < model.blocks(); b++) {
                connectivity.addValue((fit.model().connectivity(a, b) - model.connectivity(a, b))
                        / errors.connectivity().get(a).get(b));
            }
        }
        Estimate foundLambda = fit.estimates().lambda();
        Estimate foundR = fit.estimates().r();
        if (foundLambda != null && foundR != null) {
            double trace = model.fraction(0) * model.connectivity(0, 0) / model.meanDegree(0)
                    + model.fraction(1) * model.connectivity(1, 1) / model.meanDegree(1);
            lambda.addValue((foundLambda.value() - (trace - 1)) / foundLambda.error());
            r.addValue((foundR.value() - model.fraction(1) / model.fraction(0)) / foundR.error());
        }
    }

    private void print(int graphs) {
        System.out.printf(
                Locale.ROOT,
                "| %s | %d | %d of %d | %.3f | %.3f | %+.3f ± %.3f | %s | %s | %s | %s |%n",
                row.name(),
                row.nodes(),
                accuracy.getN(),
                graphs,
                accuracy.getMean(),
                oracle.getMean(),
                surplus.getMean(),
                surplus.getStandardDeviation(),
                rootMeanSquare(fractions),
                rootMeanSquare(connectivity),
                rootMeanSquare(lambda),
                rootMeanSquare(r));
    }

    private static String rootMeanSquare(SummaryStatistics values) {
        return values.getN() == 0 ? "" : String.format(Locale.ROOT, "%.2f", values.getQuadraticMean());
    }
}
