package sbm.estimation.ising;

import static sbm.core.InvalidInputException.require;

import java.util.Arrays;
import org.apache.commons.math3.stat.StatUtils;
import sbm.core.Estimate;
import sbm.ising.IsingSamples;

/**
 * Labels from a vote among Ising samples, each mirrored if that brings it closer to the others. Label 1 is the larger
 * side. With one sample this is the paper's algorithm. Immutable.
 */
public final class Clustering {
    private static final int MAX_ROUNDS = 100;

    /**
     * Where samples lie against the true blocks. Spin l is the one that most of the larger block has.
     *
     * @param x the share of the smaller block with spin l, averaged over the samples
     * @param y the share of the larger block with spin l; the errors are NaN for a single sample
     * @param r the ratio of the true blocks' sizes
     */
    public record Shares(Estimate x, Estimate y, double r) {}

    private final IsingSamples samples;

    /** For each node, the aligned samples that give it label 1. */
    private final int[] votes;

    private final int[] labels;

    Clustering(IsingSamples samples) {
        this.samples = samples;
        int nodes = samples.nodeCount();
        int count = samples.count();
        votes = new int[nodes];
        // Each sample joins the tally the way that agrees best with the rest; then all may turn, until none does.
        int[] tally = new int[nodes];
        int[] signs = new int[count];
        boolean turned = true;
        for (int round = 0; turned && round < MAX_ROUNDS; round++) {
            turned = false;
            for (int sample = 0; sample < count; sample++) {
                turned |= align(sample, signs, tally);
            }
        }
        labels = new int[nodes];
        // A tie goes to the first sample, which favours neither side.
        Arrays.setAll(labels, u -> 2 * tally[u] + signs[0] * direction(0, u) > 0 ? 1 : 0);
        int flip = 2L * Arrays.stream(labels).sum() < nodes ? 1 : 0;
        Arrays.setAll(labels, u -> labels[u] ^ flip);
        Arrays.setAll(votes, u -> (count + (1 - 2 * flip) * tally[u]) / 2);
    }

    private boolean align(int sample, int[] signs, int[] tally) {
        long agreement = -(long) signs[sample] * tally.length;
        for (int u = 0; u < tally.length; u++) {
            agreement += (long) direction(sample, u) * tally[u];
        }
        int sign = agreement != 0 ? Long.signum(agreement) : signs[sample] == 0 ? 1 : signs[sample];
        int change = sign - signs[sample];
        signs[sample] = sign;
        for (int u = 0; change != 0 && u < tally.length; u++) {
            tally[u] += change * direction(sample, u);
        }
        return change != 0;
    }

    private int direction(int sample, int node) {
        return 2 * samples.spin(sample, node) - 1;
    }

    /** A copy of all labels: 0 for the smaller side, 1 for the larger. */
    public int[] labels() {
        return labels.clone();
    }

    /** A node's label. */
    public int label(int node) {
        return labels[node];
    }

    /** The share of the samples that voted for a node's label, from 0.5 to 1. It is not a posterior probability. */
    public double share(int node) {
        return (double) (labels[node] == 1 ? votes[node] : samples.count() - votes[node]) / samples.count();
    }

    /** The samples that voted, as they were drawn. */
    public IsingSamples samples() {
        return samples;
    }

    /**
     * The paper's x and y.
     *
     * @param truth each node's true block, or a negative number where it is unknown; exactly two blocks must occur
     */
    public Shares against(int[] truth) {
        require(truth.length == labels.length, "the truth has %d labels for %d nodes", truth.length, labels.length);
        int[] blocks = Arrays.stream(truth).filter(b -> b >= 0).distinct().toArray();
        require(blocks.length == 2, "x and y need a truth of 2 blocks, not %d", blocks.length);
        double[] sizes = new double[2];
        double[][] shares = new double[2][samples.count()];
        for (int u = 0; u < truth.length; u++) {
            if (truth[u] >= 0) {
                int block = truth[u] == blocks[0] ? 0 : 1;
                sizes[block]++;
                for (int sample = 0; sample < samples.count(); sample++) {
                    shares[block][sample] += samples.spin(sample, u);
                }
            }
        }
        int larger = sizes[1] >= sizes[0] ? 1 : 0;
        for (int sample = 0; sample < samples.count(); sample++) {
            boolean mirrored = 2 * shares[larger][sample] < sizes[larger];
            for (int block = 0; block < 2; block++) {
                double share = shares[block][sample] / sizes[block];
                shares[block][sample] = mirrored ? 1 - share : share;
            }
        }
        return new Shares(mean(shares[1 - larger]), mean(shares[larger]), sizes[larger] / sizes[1 - larger]);
    }

    private static Estimate mean(double[] values) {
        double error = values.length > 1 ? Math.sqrt(StatUtils.variance(values) / values.length) : Double.NaN;
        return new Estimate(StatUtils.mean(values), error);
    }
}
