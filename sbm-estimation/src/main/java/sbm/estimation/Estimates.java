package sbm.estimation;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sbm.core.Estimate;
import sbm.core.model.BlockModel;

/**
 * The fitted parameters. Blocks are in order of rising size. Errors are those of the model behind the graph, each node
 * having drawn its block at random.
 *
 * @param model the fractions and connectivities; under degree correction c_ab is the mean over the two blocks' nodes
 * @param errors their standard errors
 * @param lambda for two blocks, the second eigenvalue of the block transition matrix
 * @param r for two blocks, the ratio of their sizes, at least 1
 * @param equalDegrees for two blocks, whether their mean degrees agree; only then do d, lambda and r fix the model
 * @param reason why something that applies to this fit is null
 */
public record Estimates(
        @Nullable BlockModel model,
        @Nullable Errors errors,
        @Nullable Estimate lambda,
        @Nullable Estimate r,
        @Nullable Boolean equalDegrees,
        @Nullable String reason) {
    /**
     * Standard errors, laid out as the model's fractions and connectivities.
     *
     * @param fractions of each fraction
     * @param connectivity of each c_ab
     * @param approximate whether they come from the one-pass approximation, used when there are many blocks
     */
    public record Errors(List<Double> fractions, List<List<Double>> connectivity, boolean approximate) {
        /** Copies the lists. */
        public Errors {
            fractions = List.copyOf(fractions);
            connectivity = connectivity.stream().map(List::copyOf).toList();
        }
    }
}
