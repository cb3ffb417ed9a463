package sbm.ising;

import java.util.Objects;

/** Independent states of an Ising model, each the end of its own chain. Immutable; one bit a spin. */
public final class IsingSamples {
    private final int count;
    private final long[][] words;
    private final int[] energies;
    private final int burnIn;
    private final double rHat;

    IsingSamples(int count, long[][] words, int[] energies, int burnIn, double rHat) {
        this.count = count;
        this.words = words;
        this.energies = energies;
        this.burnIn = burnIn;
        this.rHat = rHat;
    }

    /** The number of samples. */
    public int count() {
        return count;
    }

    /** The number of spins in a sample. */
    public int nodeCount() {
        return words[0].length;
    }

    /** A node's spin in a sample, 0 or 1. */
    public int spin(int sample, int node) {
        return (int) (words[Objects.checkIndex(sample, count) / Long.SIZE][node] >>> (sample % Long.SIZE)) & 1;
    }

    /** The number of edges whose ends agree in a sample. */
    public int energy(int sample) {
        return energies[Objects.checkIndex(sample, count)];
    }

    /** The sweeps that each chain made. */
    public int burnIn() {
        return burnIn;
    }

    /** The split R-hat by which the burn-in was judged; 1 for chains that have forgotten their starts. */
    public double rHat() {
        return rHat;
    }
}
