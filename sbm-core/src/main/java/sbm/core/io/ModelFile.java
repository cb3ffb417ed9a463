package sbm.core.io;

import static sbm.core.InvalidInputException.require;

import org.jspecify.annotations.Nullable;
import sbm.core.model.BlockModel;
import sbm.core.model.DegreeCorrectedModel;

/**
 * What a model file holds.
 *
 * @param model the fractions and connectivities
 * @param nodes the number of nodes, if the file gives one
 * @param degreeCorrected each node's block and degree, if the model is degree-corrected
 */
public record ModelFile(
        BlockModel model, @Nullable Integer nodes, @Nullable DegreeCorrectedModel degreeCorrected) {
    /** Checks that the parts agree. */
    public ModelFile {
        require(nodes == null || nodes >= 1, "nodes is %d; allowed: 1 or more", nodes == null ? 0 : nodes);
        if (degreeCorrected != null) {
            require(model.equals(degreeCorrected.model()), "the degree-corrected model has other connectivities");
            require(
                    nodes != null && nodes == degreeCorrected.nodes(),
                    "nodes is %s, but block and degree have %d entries",
                    String.valueOf(nodes),
                    degreeCorrected.nodes());
        }
    }

    /** A plain block model on a number of nodes. */
    public static ModelFile of(BlockModel model, int nodes) {
        return new ModelFile(model, nodes, null);
    }

    /** A degree-corrected model. */
    public static ModelFile of(DegreeCorrectedModel model) {
        return new ModelFile(model.model(), model.nodes(), model);
    }
}
