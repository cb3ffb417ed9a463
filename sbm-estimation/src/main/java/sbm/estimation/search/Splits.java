package sbm.estimation.search;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import sbm.core.graph.Graph;
import sbm.core.run.Execution;
import sbm.core.run.Seeds;
import sbm.estimation.bp.Counts;
import sbm.estimation.bp.Penalty;
import sbm.estimation.spectral.Spectrum;

/** A way to cut each block of a partition in two, with the blocks ranked by what that gains if the labels are right. */
final class Splits {
    final Candidate.Start start;

    private final Partition whole;
    private final boolean[] moves;
    private final double[] gains;
    private final List<Integer> ranking;
    private final double penalty;

    private Splits(Candidate.Start start, Graph graph, Partition whole, boolean[] moves, boolean degreeCorrected) {
        this.start = start;
        this.whole = whole;
        this.moves = moves;
        int blocks = whole.blocks();
        int[] halves = new int[moves.length];
        Arrays.setAll(halves, node -> whole.labels()[node] + (moves[node] ? blocks : 0));
        Counts counts = Counts.of(graph, halves, 2 * blocks);
        this.gains = new double[blocks];
        Arrays.setAll(
                gains,
                a -> Math.min(counts.size(a), counts.size(a + blocks)) < 0.5
                        ? Double.NEGATIVE_INFINITY
                        : counts.mergeLoss(a, a + blocks, degreeCorrected) - counts.mergeSaving(a, a + blocks));
        // By the gain for each node, since a cut through noise loses in proportion to the size of the block.
        this.ranking = IntStream.range(0, blocks)
                .boxed()
                .sorted(Comparator.comparingDouble(
                        a -> gains[a] > 0 ? -gains[a] : -gains[a] / (counts.size(a) + counts.size(a + blocks))))
                .toList();
        this.penalty = Penalty.ofOneMore(graph, blocks);
    }

    /** Cuts each block at its mean degree. */
    static Splits byDegree(Graph graph, Partition whole, boolean degreeCorrected) {
        int[] labels = whole.labels();
        long[] sizes = new long[whole.blocks()];
        long[] volumes = new long[whole.blocks()];
        for (int node = 0; node < labels.length; node++) {
            sizes[labels[node]]++;
            volumes[labels[node]] += graph.degree(node);
        }
        boolean[] moves = new boolean[labels.length];
        for (int node = 0; node < labels.length; node++) {
            moves[node] = graph.degree(node) * sizes[labels[node]] > volumes[labels[node]];
        }
        return new Splits(Candidate.Start.DEGREE, graph, whole, moves, degreeCorrected);
    }

    /** Cuts each block by the spectrum of the edges inside it; only those with an outlier unless told to cut all. */
    static Splits bySpectrum(
            Graph graph, Partition whole, boolean degreeCorrected, boolean all, long seed, Execution execution) {
        int[] labels = whole.labels();
        boolean[] moves = new boolean[labels.length];
        execution.forEach(whole.blocks(), block -> {
            int[] members = IntStream.range(0, labels.length)
                    .filter(node -> labels[node] == block)
                    .toArray();
            if (members.length < 2) {
                return;
            }
            Spectrum spectrum =
                    Spectrum.leading(graph.induced(members), 2, Seeds.derive(seed, block), execution.withThreads(1));
            if (all || spectrum.outlierCount() == 2) {
                int[] sides = spectrum.labels(2, 2, Seeds.derive(seed, block, 0));
                for (int i = 0; i < members.length; i++) {
                    moves[members[i]] = sides[i] == 1;
                }
            }
        });
        return new Splits(Candidate.Start.SPLIT, graph, whole, moves, degreeCorrected);
    }

    /** How many blocks are cut at all. */
    int possible() {
        return (int) Arrays.stream(gains).filter(Double::isFinite).count();
    }

    /** How many cuts would raise the score if the labels were known. */
    int paying() {
        return (int) Arrays.stream(gains).filter(gain -> gain > penalty).count();
    }

    /** The partition after the cuts ranked from {@code from} up to {@code to}, the best being 0. */
    Partition apply(int from, int to) {
        int[] target = IntStream.range(0, whole.blocks()).toArray();
        for (int rank = from; rank < to; rank++) {
            target[ranking.get(rank)] = whole.blocks() + rank - from;
        }
        int[] labels = whole.labels().clone();
        Arrays.setAll(labels, node -> moves[node] ? target[labels[node]] : labels[node]);
        return new Partition(labels, whole.blocks() + to - from);
    }
}
