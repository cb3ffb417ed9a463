package sbm.estimation;

import java.util.Arrays;

/** Each node's block, and its probability of being in every block. Blocks are counted from 0. Immutable. */
public final class Labelling {
    private final int blocks;
    private final int[] labels;
    private final float[] probabilities;

    /** Takes over the labels, and the probabilities in rows of one node. */
    Labelling(int blocks, int[] labels, float[] probabilities) {
        this.blocks = blocks;
        this.labels = labels;
        this.probabilities = probabilities;
    }

    /** The same, but a block that is no node's label takes the node likeliest to be in it that can be spared. */
    static Labelling usingEveryBlock(int blocks, int[] labels, float[] probabilities) {
        Labelling labelling = new Labelling(blocks, labels, probabilities);
        int[] sizes = labelling.sizes();
        for (int block = 0; block < blocks; block++) {
            if (sizes[block] == 0) {
                int taken = labelling.likeliestSpareNode(block, sizes);
                sizes[labels[taken]]--;
                sizes[block]++;
                labels[taken] = block;
            }
        }
        return labelling;
    }

    private int likeliestSpareNode(int block, int[] sizes) {
        int best = -1;
        for (int node = 0; node < labels.length; node++) {
            if (sizes[labels[node]] > 1 && (best < 0 || probability(node, block) > probability(best, block))) {
                best = node;
            }
        }
        return best;
    }

    /** The block of a node. */
    public int label(int node) {
        return labels[node];
    }

    /** A copy of every node's block. */
    public int[] labels() {
        return labels.clone();
    }

    /** How many nodes have each label. */
    public int[] sizes() {
        int[] sizes = new int[blocks];
        Arrays.stream(labels).forEach(label -> sizes[label]++);
        return sizes;
    }

    /** The posterior probability that a node is in a block; under the Ising method, that block's share of the votes. */
    public float probability(int node, int block) {
        return probabilities[node * blocks + block];
    }

    /** The probability of a node's own label. */
    public float probability(int node) {
        return probability(node, labels[node]);
    }

    double meanProbability() {
        double sum = 0;
        for (int node = 0; node < labels.length; node++) {
            sum += probability(node);
        }
        return sum / labels.length;
    }
}
