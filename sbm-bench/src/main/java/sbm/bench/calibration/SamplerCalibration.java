package sbm.bench.calibration;

import java.util.List;
import java.util.Locale;
import sbm.core.Estimate;
import sbm.core.model.BlockModel;
import sbm.core.model.Ensemble;
import sbm.core.model.Membership;
import sbm.core.run.Execution;
import sbm.largedev.Methods;
import sbm.largedev.WangLandau;
import sbm.largedev.chain.Observable;
import sbm.largedev.chain.Observables;
import sbm.largedev.distribution.Curve;
import sbm.largedev.distribution.Distribution;

/**
 * Whether the sampler's errors are honest: (estimate - exact) / error over all rows and many seeds, whose root mean
 * square should be near 1. The argument is the number of seeds, by default 20.
 */
public final class SamplerCalibration {
    private record Case(String name, Ensemble ensemble, Observable observable) {}

    private SamplerCalibration() {}

    /** Prints a table with a line for each ensemble. */
    public static void main(String[] arguments) {
        int seeds = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 20;
        Observable component = Observables.largestComponent();
        Observable biconnected = Observables.largestBiconnected();
        BlockModel hard = BlockModel.plantedPartition(2, 7.9, 0.1);
        List<Case> cases = List.of(
                new Case(
                        "c_intra = 0.9, c_inter = 0.1",
                        BlockModel.plantedPartition(2, 0.9, 0.1).withNodes(128),
                        component),
                new Case(
                        "c_intra = 3.9, c_inter = 0.1",
                        BlockModel.plantedPartition(2, 3.9, 0.1).withNodes(128),
                        component),
                new Case("c_intra = 7.9, c_inter = 0.1", hard.withNodes(96), component),
                new Case(
                        "c_intra = 7.9, c_inter = 0.1, random",
                        hard.withNodes(64).withMembership(Membership.RANDOM),
                        component),
                new Case("c = 0.5", BlockModel.erdosRenyi(0.5).withNodes(64), biconnected),
                new Case("c = 4", BlockModel.erdosRenyi(4).withNodes(64), biconnected));
        System.out.println(
                "| Observable | N | Ensemble | Root mean square | Mean | Largest |\n|---|---|---|---|---|---|");
        cases.forEach(one -> System.out.println(line(one, seeds)));
    }

    private static String line(Case one, int seeds) {
        Curve exact = Methods.exactPlan(one.ensemble, one.observable)
                .orElseThrow()
                .run(Execution.defaults())
                .curve();
        double sum = 0;
        double squares = 0;
        double largest = 0;
        for (int seed = 1; seed <= seeds; seed++) {
            Distribution sampled =
                    WangLandau.of(one.ensemble, one.observable).seed(seed).run();
            for (int row = 0; row < exact.rows(); row++) {
                Estimate estimate = sampled.log10P(exact.size(row));
                double score = (estimate.value() - exact.log10P(row)) / estimate.error();
                sum += score;
                squares += score * score;
                largest = Math.max(largest, Math.abs(score));
            }
        }
        double count = (double) seeds * exact.rows();
        return String.format(
                Locale.ROOT,
                "| %s | %d | %s | %.2f | %.2f | %.1f |",
                one.observable,
                exact.nodes(),
                one.name,
                Math.sqrt(squares / count),
                sum / count,
                largest);
    }
}
