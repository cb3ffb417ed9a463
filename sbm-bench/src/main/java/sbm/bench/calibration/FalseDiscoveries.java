package sbm.bench.calibration;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import sbm.core.graph.Graph;
import sbm.core.model.BlockModel;
import sbm.core.model.DegreeCorrectedGenerator;
import sbm.core.model.DegreeCorrectedModel;
import sbm.core.model.GraphGenerator;
import sbm.estimation.Fit;
import sbm.estimation.Fitter;

/** Counts how often a fit without options finds blocks in graphs that have none to find. Argument: graphs of each kind. */
public final class FalseDiscoveries {
    private record Kind(String name, LongFunction<Graph> draw) {}

    private FalseDiscoveries() {}

    private static Kind plain(String name, BlockModel model, int nodes) {
        return new Kind(
                name + ", n = " + nodes,
                seed -> GraphGenerator.of(model.withNodes(nodes)).draw(seed).graph());
    }

    private static Kind erdosRenyi(int c, int nodes) {
        return plain("Erdős–Rényi, c = " + c, BlockModel.erdosRenyi(c), nodes);
    }

    private static Kind powerLaw(int nodes) {
        int[] degrees = IntStream.range(0, nodes)
                .map(node -> (int) (3 * Math.sqrt(nodes / (node + 1.0))))
                .toArray();
        BlockModel one = BlockModel.erdosRenyi(IntStream.of(degrees).average().orElseThrow());
        DegreeCorrectedGenerator generator =
                DegreeCorrectedGenerator.of(DegreeCorrectedModel.of(one, new int[nodes], degrees));
        return new Kind(
                "Power-law degrees, n = " + nodes, seed -> generator.draw(seed).graph());
    }

    /** Prints a Markdown table. Blocks are reported when the evidence is positive. */
    public static void main(String[] arguments) {
        int graphs = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 100;
        System.out.println("| Graphs | With blocks | Degree-corrected | Mean evidence | Largest evidence |");
        System.out.println("|---|---|---|---|---|");
        for (Kind kind : List.of(
                erdosRenyi(4, 30),
                erdosRenyi(3, 100),
                erdosRenyi(50, 100),
                erdosRenyi(80, 400),
                erdosRenyi(1, 1000),
                erdosRenyi(10, 1000),
                erdosRenyi(4, 10_000),
                plain("Two blocks, d = 4, lambda = 0.4", BlockModel.equalDegrees(4, 0.4, 1), 5000),
                powerLaw(2000))) {
            int found = 0;
            int corrected = 0;
            SummaryStatistics evidence = new SummaryStatistics();
            for (int seed = 1; seed <= graphs; seed++) {
                Fit fit = Fitter.of(kind.draw().apply(seed)).seed(seed).run();
                found += fit.detectable() ? 1 : 0;
                corrected += fit.degreeCorrected() ? 1 : 0;
                evidence.addValue(Objects.requireNonNull(fit.selection()).evidence());
            }
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %d of %d | %d | %.1f | %.1f |%n",
                    kind.name(),
                    found,
                    graphs,
                    corrected,
                    evidence.getMean(),
                    evidence.getMax());
        }
    }
}
