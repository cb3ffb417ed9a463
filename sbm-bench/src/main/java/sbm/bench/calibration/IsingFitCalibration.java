package sbm.bench.calibration;

import java.util.Locale;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.jspecify.annotations.Nullable;
import sbm.core.Estimate;
import sbm.core.model.BlockModel;
import sbm.core.model.GraphGenerator;
import sbm.core.model.Membership;
import sbm.core.model.PlantedGraph;
import sbm.estimation.ising.Clustering;
import sbm.estimation.ising.IsingEstimator;
import sbm.estimation.ising.IsingFit;

/**
 * Whether the errors of the Ising fit cover the truth. Arguments: n, d, lambda, r, the number of graphs, and optionally
 * FIXED or RANDOM membership. Graph i and its fit have seed i.
 */
public final class IsingFitCalibration {
    private IsingFitCalibration() {}

    /** Prints a line for each graph, then one for each estimate. */
    public static void main(String[] arguments) {
        double lambda = Double.parseDouble(arguments[2]);
        double r = Double.parseDouble(arguments[3]);
        GraphGenerator generator =
                GraphGenerator.of(BlockModel.equalDegrees(Double.parseDouble(arguments[1]), lambda, r)
                        .withNodes(Integer.parseInt(arguments[0]))
                        .withMembership(arguments.length > 5 ? Membership.valueOf(arguments[5]) : Membership.FIXED));
        Coverage spectrum = new Coverage("lambda from the spectrum", lambda);
        Coverage cycles = new Coverage("lambda from cycles", lambda);
        Coverage ratio = new Coverage("r", r);
        for (int seed = 1; seed <= Integer.parseInt(arguments[4]); seed++) {
            PlantedGraph planted = generator.draw(seed);
            IsingFit fit = IsingEstimator.of(planted.graph()).seed(seed).run();
            spectrum.add(fit.lambdas().spectrum());
            cycles.add(fit.lambdas().cycles());
            ratio.add(fit.r());
            System.out.printf(
                    Locale.ROOT,
                    "%d: accuracy %.3f, %s%n",
                    seed,
                    accuracy(fit.clustering(), planted),
                    fit.r() == null ? fit.reason() : fit.r());
        }
        System.out.println(spectrum.summary());
        System.out.println(cycles.summary());
        System.out.println(ratio.summary());
    }

    private static double accuracy(@Nullable Clustering clustering, PlantedGraph planted) {
        if (clustering == null) {
            return Double.NaN;
        }
        int nodes = planted.graph().nodeCount();
        int same = 0;
        for (int u = 0; u < nodes; u++) {
            same += clustering.label(u) == planted.block(u) ? 1 : 0;
        }
        return (double) Math.max(same, nodes - same) / nodes;
    }

    private static final class Coverage {
        private final String name;
        private final double truth;
        private final SummaryStatistics values = new SummaryStatistics();
        private final SummaryStatistics errors = new SummaryStatistics();
        private int covered;

        Coverage(String name, double truth) {
            this.name = name;
            this.truth = truth;
        }

        void add(@Nullable Estimate estimate) {
            if (estimate != null) {
                values.addValue(estimate.value());
                errors.addValue(estimate.error());
                covered += Math.abs(estimate.value() - truth) <= 2 * estimate.error() ? 1 : 0;
            }
        }

        String summary() {
            return String.format(
                    Locale.ROOT,
                    "%s: mean %.4f, scatter %.4f, mean error %.4f, within two errors %d of %d",
                    name,
                    values.getMean(),
                    values.getStandardDeviation(),
                    errors.getMean(),
                    covered,
                    values.getN());
        }
    }
}
