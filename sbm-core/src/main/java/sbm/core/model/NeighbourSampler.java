package sbm.core.model;

import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/**
 * Draws one node's edges in time proportional to their number plus the number of blocks.
 *
 * <p>Candidates stand in a row, sorted by block. Each takes up a length of -ln(1 - p) on a line, and is a neighbour if
 * a unit Poisson process hits that stretch, so one exponential number skips all the misses before the next hit.
 */
public final class NeighbourSampler {
    /** Longer than any exponential number that can be drawn: the length of a certain edge. */
    private static final double CERTAIN = 1e9;

    private final double[][] length;
    private final double[][] perLength;
    private final ZigguratSampler.Exponential exponential;

    private NeighbourSampler(double[][] length, double[][] perLength, UniformRandomProvider random) {
        this.length = length;
        this.perLength = perLength;
        this.exponential = ZigguratSampler.Exponential.of(random);
    }

    /** A sampler with the ensemble's edge probabilities. It keeps no state but the stream's. */
    public static NeighbourSampler of(Ensemble ensemble, UniformRandomProvider random) {
        int blocks = ensemble.model().blocks();
        double[][] length = new double[blocks][blocks];
        double[][] perLength = new double[blocks][blocks];
        for (int a = 0; a < blocks; a++) {
            for (int b = 0; b < blocks; b++) {
                length[a][b] = Math.min(CERTAIN, -StrictMath.log1p(-ensemble.edgeProbability(a, b)));
                perLength[a][b] = 1 / length[a][b];
            }
        }
        return new NeighbourSampler(length, perLength, random);
    }

    /** A sampler on another stream that shares this one's tables. */
    public NeighbourSampler withRandom(UniformRandomProvider random) {
        return new NeighbourSampler(length, perLength, random);
    }

    /**
     * Draws neighbours among the candidates at positions {@code first} and beyond.
     *
     * @param block the block of the node whose edges are drawn
     * @param blockStarts block b holds the positions from {@code blockStarts[b]} up to {@code blockStarts[b + 1]}
     * @param out receives the chosen positions in rising order, from index {@code filled} on; it must have room
     * @return the index after the last one written
     */
    public int draw(int block, int[] blockStarts, int first, int[] out, int filled) {
        double[] lengths = length[block];
        int count = filled;
        int position = first;
        double gap = exponential.sample();
        for (int b = 0; b < lengths.length; b++) {
            int end = blockStarts[b + 1];
            double scale = perLength[block][b];
            while (position < end) {
                double skipped = gap * scale;
                if (skipped < end - position) {
                    position += (int) skipped;
                    out[count++] = position++;
                    gap = exponential.sample();
                } else {
                    gap = Math.max(0, gap - (end - position) * lengths[b]);
                    position = end;
                }
            }
        }
        return count;
    }
}
