package sbm.estimation.ising;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sbm.core.Estimate;

/**
 * What the Ising method found. Without a clustering the method had no signal; without r, the reason says why.
 *
 * @param beta 1 / sqrt(d)
 * @param meanDegree d
 * @param lambdas the estimates of lambda
 * @param signal d |lambda| tanh(beta / 2) for negative lambda, and otherwise at most 0; the method needs it above 1
 * @param clustering the labels, or null
 * @param equalDegrees whether the two blocks passed the test for equal mean degrees; null if it was not reached
 * @param curve the curve and the observed value, or null if they were not reached
 * @param r the ratio of the block sizes, at least 1, or null
 * @param reason why r is null, and the clustering too if that is null; null if r is there
 */
public record IsingFit(
        double beta,
        Estimate meanDegree,
        Lambdas lambdas,
        double signal,
        @Nullable Clustering clustering,
        @Nullable Boolean equalDegrees,
        @Nullable Curve curve,
        @Nullable Estimate r,
        @Nullable String reason) {

    /**
     * The estimates of lambda.
     *
     * @param used the one that was used
     * @param source which one that is; the cycles stand in for a spectrum without an outlier
     * @param spectrum from the non-backtracking spectrum; null if no second real eigenvalue stands out of the bulk
     * @param cycles from the count of cycles
     * @param cycleLength their length, k
     * @param cycleCount their number
     */
    public record Lambdas(
            Estimate used,
            LambdaSource source,
            @Nullable Estimate spectrum,
            Estimate cycles,
            int cycleLength,
            long cycleCount) {}

    /**
     * The curve that is inverted, in terms of {@link sbm.ising.IsingModel#excess}.
     *
     * @param r rising values of r, from 1 to -1 / lambda
     * @param expected the expected excess at each
     * @param logZ the graph's Bethe log Z
     * @param observed its excess less the shift, with the error of its distance from the curve, lambda's part included
     * @param finiteSizeShift by how much graphs of this size lie above the curve on average
     */
    public record Curve(List<Double> r, List<Double> expected, double logZ, Estimate observed, double finiteSizeShift) {
        /** Copies the lists. */
        public Curve {
            r = List.copyOf(r);
            expected = List.copyOf(expected);
        }
    }

    /** The estimate of lambda that was used. */
    public Estimate lambda() {
        return lambdas.used();
    }
}
