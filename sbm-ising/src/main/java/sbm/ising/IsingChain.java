package sbm.ising;

import org.apache.commons.rng.core.source64.XoShiRo256PlusPlus;
import sbm.core.run.Seeds;

/**
 * One heat-bath chain from a random start, for those who want the dynamics. A sweep redraws every spin once, in order
 * of degree. It does no burn-in: for samples in equilibrium use {@link IsingSampler}. Not thread-safe.
 */
public final class IsingChain {
    private final SweepLayout layout;
    private final long[] chances;
    private final byte[] spins;
    private final XoShiRo256PlusPlus random;

    /** A chain with independent fair spins. */
    public IsingChain(IsingModel model, long seed) {
        layout = new SweepLayout(model.graph());
        chances = layout.newChances(model.beta());
        random = Seeds.stream(seed);
        spins = new byte[layout.nodes + 1];
        for (int place = 0; place < layout.nodes; place++) {
            spins[place] = (byte) (random.nextLong() >>> 63);
        }
    }

    /** Redraws every spin once. */
    public void sweep() {
        for (int degree = 0, row = 0; degree <= layout.maxDegree; degree++) {
            row = sweepDegree(degree, row);
        }
    }

    private int sweepDegree(int degree, int firstRow) {
        int[] rows = layout.rows;
        byte[] spin = spins;
        int length = SweepLayout.padded(degree);
        int centre = layout.maxDegree - degree;
        int slot = firstRow;
        for (int place = layout.firstOfDegree[degree], last = layout.firstOfDegree[degree + 1]; place < last; place++) {
            int up = 0;
            // Testing for inequality keeps the compiler from unrolling a loop that runs only a few times.
            for (int end = slot + length; slot != end; slot += 4) {
                up += spin[rows[slot]] + spin[rows[slot + 1]] + spin[rows[slot + 2]] + spin[rows[slot + 3]];
            }
            spin[place] = (byte) (((random.nextLong() >>> 1) - chances[centre + 2 * up]) >>> 63);
        }
        return slot;
    }

    /** A node's spin, 0 or 1. */
    public int spin(int node) {
        return spins[layout.places[node]];
    }

    /** The number of edges whose ends agree. Takes O(m). */
    public int energy() {
        int differing = 0;
        for (int end = 0; end < layout.edgeEnds.length; end += 2) {
            differing += spins[layout.edgeEnds[end]] ^ spins[layout.edgeEnds[end + 1]];
        }
        return layout.edges - differing;
    }
}
