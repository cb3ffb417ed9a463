package sbm.bench.calibration;

import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import sbm.core.UntrustedResultException;
import sbm.core.graph.Graph;
import sbm.core.model.BlockModel;
import sbm.core.model.GraphGenerator;
import sbm.ising.IsingModel;
import sbm.ising.LogPartition;
import sbm.ising.LogZ;

/**
 * Whether the errors of annealing cover the exact log Z and mean energy on hard graphs. The argument is the number of
 * seeds. Honest errors give a root-mean-square z, the deviation over the error, near 1.
 */
public final class AnnealCalibration {
    private AnnealCalibration() {}

    /** Prints a line for each case. */
    public static void main(String[] arguments) {
        int seeds = Integer.parseInt(arguments[0]);
        Graph frustrated = draw(BlockModel.erdosRenyi(5), 60);
        check("random, n = 60, d = 5", frustrated, 1, seeds);
        check("random, n = 60, d = 5", frustrated, 8, seeds);
        check("random, n = 60, d = 5", frustrated, -3, seeds);
        check("triangular lattice, 10 by 10", triangular(10), 5, seeds);
        check("8 separate blocks of 15, d = 5", draw(BlockModel.plantedPartition(8, 40, 0), 120), 2, seeds);
        check("4 loosely joined blocks of 15", draw(BlockModel.plantedPartition(4, 40, 0.3), 60), -1.5, seeds);
    }

    private static Graph draw(BlockModel model, int nodes) {
        return GraphGenerator.of(model.withNodes(nodes)).draw(1).graph();
    }

    private static Graph triangular(int side) {
        int[] ends = IntStream.range(0, side * side)
                .flatMap(u -> {
                    // At the border an edge becomes a loop, which the graph drops.
                    int right = u % side < side - 1 ? 1 : 0;
                    int down = u / side < side - 1 ? side : 0;
                    return IntStream.of(u, u + right, u, u + down, u, u + right + down);
                })
                .toArray();
        return Graph.of(side * side, ends);
    }

    private static void check(String name, Graph graph, double beta, int seeds) {
        LogPartition solver = LogPartition.of(new IsingModel(graph, beta));
        LogZ exact = solver.method(LogZ.Method.EXACT).run();
        double squares = 0;
        double energySquares = 0;
        double worst = 0;
        int answered = 0;
        int sweeps = 0;
        for (int seed = 1; seed <= seeds; seed++) {
            try {
                LogZ found = solver.method(LogZ.Method.ANNEAL).seed(seed).run();
                double z = (found.value() - exact.value()) / Objects.requireNonNull(found.error());
                double energyZ =
                        (found.meanEnergy() - exact.meanEnergy()) / Objects.requireNonNull(found.meanEnergyError());
                squares += z * z;
                energySquares += energyZ * energyZ;
                worst = Math.max(worst, Math.abs(z));
                sweeps = Math.max(sweeps, found.effort().sweeps());
                answered++;
            } catch (UntrustedResultException withheld) {
                System.out.println("withheld: " + withheld.getMessage());
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%s, beta %s: %d answers, rms z %.2f, worst %.1f, rms z of the energy %.2f, up to %d sweeps%n",
                name,
                beta,
                answered,
                Math.sqrt(squares / answered),
                worst,
                Math.sqrt(energySquares / answered),
                sweeps);
    }
}
