package sbm.estimation.search;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import sbm.core.graph.Graph;
import sbm.core.structure.Components;
import sbm.core.structure.TwoColouring;
import sbm.estimation.bp.Counts;
import sbm.estimation.bp.Learner;
import sbm.estimation.bp.Penalty;

/**
 * Labels to start from, and the ways to coarsen them.
 *
 * @param labels from 0 to blocks - 1; a block may be empty
 * @param blocks the number of blocks
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never leaves the package.
record Partition(int[] labels, int blocks) {
    static Partition of(Learner learner) {
        return new Partition(learner.labels(), learner.blocks());
    }

    /** Blocks of rising degree, as nearly equal in size as ties allow. */
    static Partition byDegree(Graph graph, int blocks) {
        int[] sorted = IntStream.range(0, graph.nodeCount())
                .map(graph::degree)
                .sorted()
                .toArray();
        int[] labels = new int[sorted.length];
        for (int block = 1; block < blocks; block++) {
            int bound = sorted[(int) ((long) sorted.length * block / blocks)];
            for (int node = 0; node < labels.length; node++) {
                labels[node] += graph.degree(node) > bound ? 1 : 0;
            }
        }
        return new Partition(labels, blocks);
    }

    /** The two sides of a bipartite graph, the larger side of each component in block 1; empty for any other graph. */
    static Optional<Partition> bySides(Graph graph) {
        TwoColouring colours = TwoColouring.of(graph);
        if (!colours.isBipartite()) {
            return Optional.empty();
        }
        Components components = Components.of(graph);
        int[] oddLead = new int[components.count()];
        for (int node = 0; node < graph.nodeCount(); node++) {
            oddLead[components.label(node)] += colours.isOdd(node) ? 1 : -1;
        }
        int[] labels = new int[graph.nodeCount()];
        Arrays.setAll(labels, node -> colours.isOdd(node) == (oddLead[components.label(node)] >= 0) ? 1 : 0);
        return Optional.of(new Partition(labels, 2));
    }

    /** A learner's labels with its most similar blocks merged, pair by pair, until so many are left. */
    static Partition mergedTo(Learner learner, int blocks) {
        return merged(learner, (counts, a, b) -> counts.blocks() > blocks);
    }

    /** The same for as long as a merger would raise the score if the labels were known. */
    static Partition mergedWhileItPays(Graph graph, Learner learner) {
        boolean corrected = learner.degreeCorrected();
        return merged(
                learner,
                (counts, a, b) -> counts.mergeLoss(a, b, corrected) - counts.mergeSaving(a, b)
                        < Penalty.ofOneMore(graph, counts.blocks() - 1));
    }

    @FunctionalInterface
    private interface Rule {
        boolean merges(Counts counts, int a, int b);
    }

    private static Partition merged(Learner learner, Rule rule) {
        Counts counts = learner.counts();
        int[] fate = IntStream.range(0, counts.blocks()).toArray();
        while (counts.blocks() > 1) {
            int pair = mostSimilar(counts, learner.degreeCorrected());
            int kept = pair / counts.blocks();
            int gone = pair % counts.blocks();
            if (!rule.merges(counts, kept, gone)) {
                break;
            }
            int[] target = new int[counts.blocks()];
            Arrays.setAll(target, a -> a == gone ? kept : a > gone ? a - 1 : a);
            Arrays.setAll(fate, a -> target[fate[a]]);
            counts = counts.mapped(target, counts.blocks() - 1);
        }
        int[] labels = learner.labels();
        Arrays.setAll(labels, node -> fate[labels[node]]);
        return new Partition(labels, counts.blocks());
    }

    /** a B + b for the pair a below b whose merger costs the edges least. */
    private static int mostSimilar(Counts counts, boolean degreeCorrected) {
        int blocks = counts.blocks();
        double[] losses = new double[blocks * blocks];
        Arrays.setAll(
                losses,
                pair -> pair / blocks < pair % blocks
                        ? counts.mergeLoss(pair / blocks, pair % blocks, degreeCorrected)
                        : Double.POSITIVE_INFINITY);
        return IntStream.range(0, losses.length)
                .boxed()
                .min(Comparator.comparingDouble(pair -> losses[pair]))
                .orElseThrow();
    }
}
