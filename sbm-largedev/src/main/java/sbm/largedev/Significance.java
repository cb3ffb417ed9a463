package sbm.largedev;

import java.util.List;
import java.util.Optional;
import sbm.core.Estimate;
import sbm.largedev.distribution.Distribution;
import sbm.largedev.sampler.WindowReport;

/**
 * How unlikely a graph's value of one observable is under the null model.
 *
 * @param moments the observed value and the typical ones
 * @param isLow whether the observed value lies below the null median, so that its lower tail is the small one
 * @param tails both tail probabilities; empty if the observed value was not reached with errors to be believed
 * @param log10Bound log<sub>10</sub> of the smaller tail is below this, by three standard errors or the like
 * @param nullDistribution the sizes that were sampled under the null model
 * @param objection why the tails do not meet the tolerance; empty if they do
 * @param windows how the sampler's windows fared
 */
public record Significance(
        NullMoments moments,
        boolean isLow,
        Optional<Tails> tails,
        double log10Bound,
        Distribution nullDistribution,
        Optional<String> objection,
        List<WindowReport> windows) {
    /**
     * Both tails include the observed value.
     *
     * @param log10AtMost log<sub>10</sub> P(size ≤ observed)
     * @param log10AtLeast log<sub>10</sub> P(size ≥ observed)
     */
    public record Tails(Estimate log10AtMost, Estimate log10AtLeast) {}
}
