package sbm.core.model;

import static sbm.core.InvalidInputException.require;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A block model in which every node has a given block and a given expected degree. Immutable. The edge between u and v
 * has probability min(1, θ<sub>u</sub> θ<sub>v</sub> c<sub>ab</sub> / N), with the weights θ that give those degrees.
 */
public final class DegreeCorrectedModel {
    private final BlockModel model;
    private final int[] blocks;
    private final int[] degrees;

    private DegreeCorrectedModel(BlockModel model, int[] blocks, int[] degrees) {
        this.model = model;
        this.blocks = blocks;
        this.degrees = degrees;
    }

    /** The model with these connectivities, and a block and a degree for each node. */
    public static DegreeCorrectedModel of(BlockModel model, int[] blocks, int[] degrees) {
        int nodes = blocks.length;
        require(nodes > 0 && degrees.length == nodes, "block has %d entries and degree %d", nodes, degrees.length);
        for (int u = 0; u < nodes; u++) {
            if (blocks[u] < 0 || blocks[u] >= model.blocks()) {
                require(false, "block[%d] is %d; allowed: 0 to %d", u, blocks[u], model.blocks() - 1);
            }
            if (degrees[u] < 0 || degrees[u] >= nodes) {
                require(false, "degree[%d] is %d; allowed: 0 to %d", u, degrees[u], nodes - 1);
            }
        }
        return new DegreeCorrectedModel(model, blocks.clone(), degrees.clone());
    }

    /** The fractions and connectivities. */
    public BlockModel model() {
        return model;
    }

    /** The number of nodes. */
    public int nodes() {
        return blocks.length;
    }

    /** The block of a node. */
    public int block(int node) {
        return blocks[node];
    }

    /** The expected degree of a node. */
    public int degree(int node) {
        return degrees[node];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DegreeCorrectedModel that
                && model.equals(that.model)
                && Arrays.equals(blocks, that.blocks)
                && Arrays.equals(degrees, that.degrees);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * model.hashCode() + Arrays.hashCode(blocks)) + Arrays.hashCode(degrees);
    }
}
