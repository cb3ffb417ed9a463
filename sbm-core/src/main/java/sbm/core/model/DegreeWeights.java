package sbm.core.model;

import static sbm.core.InvalidInputException.require;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The weights θ of a degree-corrected model. Weights in proportion to the degrees would leave hubs short, since no
 * probability passes 1 and no node joins itself. So each is scaled, again and again, by the root of the ratio of its
 * wanted to its expected degree. Nodes of one block and degree form a class and share a weight.
 */
final class DegreeWeights {
    private static final int MAX_ROUNDS = 2000;
    private static final double CONVERGED = 1e-9;

    /** The share of all edge ends that may be misplaced where the degrees can be met only in a limit. */
    private static final double ALLOWED = 0.01;

    private static final double DIVERGED = 1e100;

    /** The nodes that have edges, by block and then by falling degree. */
    final int[] nodeAt;

    /** Block b holds the positions from blockStarts[b] up to blockStarts[b + 1]. */
    final int[] blockStarts;

    private final DegreeCorrectedModel model;
    private final int[] classStarts;
    private final int[] firstClasses;
    private final double[] weights;

    DegreeWeights(DegreeCorrectedModel model) {
        this.model = model;
        int blocks = model.model().blocks();
        blockStarts = new int[blocks + 1];
        long[] keys = IntStream.range(0, model.nodes())
                .filter(node -> model.degree(node) > 0)
                .mapToLong(node -> ((long) -model.degree(node) << 32) + node)
                .sorted()
                .toArray();
        for (long key : keys) {
            blockStarts[model.block((int) key) + 1]++;
        }
        Arrays.parallelPrefix(blockStarts, Integer::sum);
        nodeAt = new int[keys.length];
        int[] next = blockStarts.clone();
        for (long key : keys) {
            nodeAt[next[model.block((int) key)]++] = (int) key;
        }
        classStarts =
                IntStream.rangeClosed(0, nodeAt.length).filter(this::opensClass).toArray();
        firstClasses = Arrays.stream(blockStarts)
                .map(start -> Arrays.binarySearch(classStarts, start))
                .toArray();
        weights = new double[classStarts.length - 1];
        Arrays.setAll(weights, this::wanted);
        balance();
    }

    /** The weight at each position; within a block they never rise. */
    double[] byPosition() {
        double[] all = new double[nodeAt.length];
        for (int k = 0; k < weights.length; k++) {
            Arrays.fill(all, classStarts[k], classStarts[k + 1], weights[k]);
        }
        return all;
    }

    private boolean opensClass(int position) {
        return position == 0
                || position == nodeAt.length
                || model.block(nodeAt[position]) != model.block(nodeAt[position - 1])
                || model.degree(nodeAt[position]) != model.degree(nodeAt[position - 1]);
    }

    private double wanted(int k) {
        return model.degree(nodeAt[classStarts[k]]);
    }

    private int size(int k) {
        return classStarts[k + 1] - classStarts[k];
    }

    private void balance() {
        double ends = IntStream.range(0, weights.length)
                .mapToDouble(k -> size(k) * wanted(k))
                .sum();
        for (int round = 0; ; round++) {
            double[] expected = expectedDegrees();
            double misplaced = 0;
            boolean stuck = round == MAX_ROUNDS;
            for (int k = 0; k < weights.length; k++) {
                misplaced += size(k) * Math.abs(expected[k] - wanted(k));
                stuck |= !(expected[k] > 0 && weights[k] < DIVERGED);
            }
            if (stuck || misplaced <= CONVERGED * ends) {
                require(
                        misplaced <= ALLOWED * ends,
                        "no graph of this connectivity has these degrees: %.1f%% of the edge ends find no partner;"
                                + " allowed: up to %.0f%%",
                        100 * misplaced / ends,
                        100 * ALLOWED);
                return;
            }
            for (int k = 0; k < weights.length; k++) {
                weights[k] *= Math.sqrt(wanted(k) / expected[k]);
            }
            for (int b = 0; b + 1 < firstClasses.length; b++) {
                for (int k = firstClasses[b] + 1; k < firstClasses[b + 1]; k++) {
                    weights[k] = Math.min(weights[k], weights[k - 1]);
                }
            }
        }
    }

    private double[] expectedDegrees() {
        double[] expected = new double[weights.length];
        double[] tail = new double[weights.length + 1];
        for (int b = 0; b + 1 < firstClasses.length; b++) {
            int end = firstClasses[b + 1];
            tail[end] = 0;
            for (int k = end - 1; k >= firstClasses[b]; k--) {
                tail[k] = tail[k + 1] + size(k) * weights[k];
            }
            for (int a = 0; a + 1 < firstClasses.length; a++) {
                double probability = model.model().connectivity(a, b) / model.nodes();
                // The classes of block b before this one are certain neighbours; they grow as the weight does.
                int uncertain = firstClasses[b];
                for (int k = firstClasses[a + 1] - 1; k >= firstClasses[a]; k--) {
                    double scale = probability * weights[k];
                    while (uncertain < end && scale * weights[uncertain] >= 1) {
                        uncertain++;
                    }
                    double self = a == b ? Math.min(1, scale * weights[k]) : 0;
                    expected[k] += classStarts[uncertain] - blockStarts[b] + scale * tail[uncertain] - self;
                }
            }
        }
        return expected;
    }
}
