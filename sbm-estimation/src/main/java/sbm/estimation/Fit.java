package sbm.estimation;

import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import sbm.core.Estimate;
import sbm.core.UntrustedResultException;
import sbm.core.model.BlockModel;
import sbm.estimation.ising.IsingFit;
import sbm.estimation.score.Goodness;
import sbm.estimation.search.Selection;

/**
 * What a {@link Fitter} found, by any method. What could not be had is null, and {@link #failure} or
 * {@link Estimates#reason} says why. Immutable.
 *
 * @param method the method that was used; never {@code AUTO}
 * @param blocks the number of blocks
 * @param degreeCorrected whether the model takes each node's degree as given
 * @param meanDegree the graph's mean degree, as an estimate of the model's
 * @param labelling the labels and their probabilities; null if the Ising method had no signal
 * @param estimates the parameters and their errors
 * @param selection the candidates and their scores; null under the Ising method
 * @param goodness the graph beside what the model expects; null without a model
 * @param ising the working of the Ising method; null under the others
 * @param failure why the answer cannot be trusted; null if it can
 */
public record Fit(
        Method method,
        int blocks,
        boolean degreeCorrected,
        Estimate meanDegree,
        @Nullable Labelling labelling,
        Estimates estimates,
        @Nullable Selection selection,
        @Nullable Goodness goodness,
        @Nullable IsingFit ising,
        @Nullable String failure) {

    /** Whether the method found blocks that chance does not explain. */
    public boolean detectable() {
        return selection == null ? labelling != null : selection.detectable();
    }

    /**
     * A copy of every node's block.
     *
     * @throws UntrustedResultException if there are no labels
     */
    public int[] labels() {
        if (labelling == null) {
            throw new UntrustedResultException(Objects.requireNonNull(failure));
        }
        return labelling.labels();
    }

    /**
     * The fractions and connectivities.
     *
     * @throws UntrustedResultException if the Ising method could not find r
     */
    public BlockModel model() {
        BlockModel model = estimates.model();
        if (model == null) {
            throw new UntrustedResultException(Objects.requireNonNull(estimates.reason()));
        }
        return model;
    }

    /** The share of the labels that are right if the model is; empty unless detected blocks have a posterior. */
    public OptionalDouble expectedAccuracy() {
        return labelling != null && method != Method.ISING && detectable() && failure == null
                ? OptionalDouble.of(labelling.meanProbability())
                : OptionalDouble.empty();
    }
}
