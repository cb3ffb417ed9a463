package sbm.core.model;

import static sbm.core.InvalidInputException.require;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * A probability distribution over graphs: a block model on a given number of nodes.
 *
 * @param model the fractions and connectivities
 * @param nodes N, at least 1 and at least the largest connectivity
 * @param membership whether the block sizes are fixed or drawn
 */
public record Ensemble(BlockModel model, int nodes, Membership membership) {
    /** Checks that every edge probability is at most 1. */
    public Ensemble {
        require(nodes >= 1, "the number of nodes (-n) is %d; allowed: 1 or more", nodes);
        double largest = Arrays.stream(model.connectivity())
                .flatMapToDouble(Arrays::stream)
                .max()
                .orElseThrow();
        require(
                largest <= nodes,
                "a connectivity of %s on %d nodes gives an edge probability above 1; allowed: 0 to %d",
                largest,
                nodes,
                nodes);
    }

    /** The same model and size under another kind of membership. */
    public Ensemble withMembership(Membership kind) {
        return new Ensemble(model, nodes, kind);
    }

    /** The probability of an edge between a node of block a and one of block b. */
    public double edgeProbability(int a, int b) {
        return model.connectivity(a, b) / nodes;
    }

    /** The block sizes under fixed membership: by largest remainder, ties going to the earlier block. */
    public int[] blockSizes() {
        double[] shares = Arrays.stream(model.fractions()).map(f -> f * nodes).toArray();
        int[] sizes = Arrays.stream(shares).mapToInt(share -> (int) share).toArray();
        IntStream.range(0, sizes.length)
                .boxed()
                // Remainders that differ only by the rounding of a fraction are ties.
                .sorted(Comparator.comparingLong(block -> Math.round(1e6 * (sizes[block] - shares[block]))))
                .limit(nodes - Arrays.stream(sizes).sum())
                .toList()
                .forEach(block -> sizes[block]++);
        return sizes;
    }
}
