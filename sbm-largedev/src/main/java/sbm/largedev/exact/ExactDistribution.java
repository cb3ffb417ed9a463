package sbm.largedev.exact;

import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import sbm.core.UntrustedResultException;
import sbm.core.model.Ensemble;
import sbm.core.run.Execution;
import sbm.largedev.distribution.Distribution;

/**
 * Exact distributions of the largest component, for one or two blocks, and of the largest biconnected component, for
 * one. Blocks that connect alike count as one, and empty blocks do not count.
 *
 * <pre>{@code
 * Distribution exact = ExactDistribution.largestComponent(BlockModel.plantedPartition(2, 3.9, 0.1).withNodes(256));
 * }</pre>
 *
 * <p>Every log<sub>10</sub> P is right to 10<sup>-6</sup>, or to 14 digits below -10<sup>8</sup>, for any connectivity.
 * Impossible sizes have no row. The result does not depend on the number of threads. See {@link ExactPlan#run} for the
 * exceptions.
 */
public final class ExactDistribution {
    /** The most nodes for the largest component with one block. */
    public static final int MAX_NODES_ONE_BLOCK = 50_000;

    /** The most nodes for the largest component with two blocks. */
    public static final int MAX_NODES_TWO_BLOCKS = 4096;

    /** The most nodes for the largest biconnected component. */
    public static final int MAX_NODES_BICONNECTED = 2048;

    private static final double SUM_TOLERANCE = 1e-6;

    /** The assumed cost of one term with an exponent of its own, and of one pair of cells in the tiled sums. */
    private static final double TERM_SECONDS = 2.5e-9;

    private static final double CELL_PAIR_SECONDS = 1e-10;

    private ExactDistribution() {}

    /** The distribution of the size of the largest connected component, on all cores. */
    public static Distribution largestComponent(Ensemble ensemble) {
        return largestComponent(ensemble, Execution.defaults());
    }

    /** The distribution of the size of the largest connected component. */
    public static Distribution largestComponent(Ensemble ensemble, Execution execution) {
        return planLargestComponent(ensemble).run(execution);
    }

    /** The same for the largest biconnected component, on all cores. A bridge has size 2, a graph without edges 1. */
    public static Distribution largestBiconnected(Ensemble ensemble) {
        return largestBiconnected(ensemble, Execution.defaults());
    }

    /** The distribution of the size of the largest biconnected component. */
    public static Distribution largestBiconnected(Ensemble ensemble, Execution execution) {
        return planLargestBiconnected(ensemble).run(execution);
    }

    /** Whether and at what cost {@link #largestComponent} works. */
    public static ExactPlan planLargestComponent(Ensemble ensemble) {
        Blocks blocks = new Blocks(ensemble);
        int nodes = blocks.nodes();
        if (blocks.count() == 1) {
            return plan(
                    blocks,
                    "the largest component with one block",
                    MAX_NODES_ONE_BLOCK,
                    TERM_SECONDS * nodes * nodes * (Math.log(nodes) + 1) / 2,
                    execution -> OneBlock.largestComponent(nodes, blocks.pair(0, 0), execution));
        }
        if (blocks.count() > 2) {
            return ExactPlan.refused(
                    "the largest component has an exact method for one or two blocks, but this model has "
                            + blocks.count());
        }
        double cells = blocks.isRandom()
                ? 0.7 * nodes * nodes
                : (blocks.capacity(0) + 2.0 * Row.TILE) * (blocks.capacity(1) + 2.0 * Row.TILE);
        return plan(
                blocks,
                "the largest component with two blocks",
                MAX_NODES_TWO_BLOCKS,
                CELL_PAIR_SECONDS * cells * cells / (blocks.isSymmetric() ? 2 : 1),
                execution -> TwoBlocks.largestComponent(blocks, execution));
    }

    /** Whether and at what cost {@link #largestBiconnected} works. */
    public static ExactPlan planLargestBiconnected(Ensemble ensemble) {
        Blocks blocks = new Blocks(ensemble);
        int nodes = blocks.nodes();
        if (blocks.count() > 1) {
            return ExactPlan.refused(
                    "the largest biconnected component has an exact method for one block, but this model has "
                            + blocks.count());
        }
        return plan(
                blocks,
                "the largest biconnected component",
                MAX_NODES_BICONNECTED,
                TERM_SECONDS * nodes * nodes * nodes * (Math.log(nodes) + 3) / 6,
                execution -> Biconnected.largest(nodes, blocks.pair(0, 0), execution));
    }

    private static ExactPlan plan(
            Blocks blocks, String subject, int limit, double coreSeconds, Function<Execution, Series> recurrence) {
        int nodes = blocks.nodes();
        if (blocks.count() == 1 && blocks.hasCertainEdges()) {
            return ExactPlan.of(0, execution -> Distribution.exact(nodes, new int[] {nodes}, new double[] {0}));
        }
        if (nodes > limit) {
            return ExactPlan.refused(
                    "the exact method for " + subject + " has a limit of " + limit + " nodes, but there are " + nodes);
        }
        return ExactPlan.of(coreSeconds, execution -> checked(recurrence.apply(execution), blocks.hasCertainEdges()));
    }

    /** The possible sizes of a series of probabilities, provided that they sum to 1. */
    static Distribution checked(Series probabilities, boolean certainEdges) {
        int[] sizes = IntStream.range(0, probabilities.length())
                .filter(size -> probabilities.mantissa(size) != 0)
                .filter(size -> !certainEdges || PairWeight.isPossible(probabilities.get(size)))
                .toArray();
        double[] log10P = Arrays.stream(sizes)
                .mapToDouble(size -> probabilities.get(size).log10())
                .toArray();
        double sum = Arrays.stream(log10P).map(value -> Math.pow(10, value)).sum();
        if (!(Math.abs(sum - 1) <= SUM_TOLERANCE)) {
            throw new UntrustedResultException("the exact probabilities sum to " + sum + " instead of 1");
        }
        // Rounding can lift a probability near 1 above it, and leave that of the only size below it.
        Arrays.setAll(log10P, row -> sizes.length == 1 ? 0 : Math.min(0, log10P[row]));
        return Distribution.exact(probabilities.length() - 1, sizes, log10P);
    }
}
