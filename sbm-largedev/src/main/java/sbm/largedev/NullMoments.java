package sbm.largedev;

import sbm.core.Estimate;
import sbm.largedev.distribution.Distribution;

/**
 * A graph's value of an observable beside the typical values under the null model.
 *
 * @param observable the observable's name
 * @param observed its value on the graph
 * @param mean its mean under the null model
 * @param standardDeviation its standard deviation there
 * @param zScore (observed - mean) / standard deviation; not finite if the null graphs showed no spread
 */
public record NullMoments(String observable, int observed, Estimate mean, Estimate standardDeviation, Estimate zScore) {
    static NullMoments of(String observable, int observed, Distribution typical) {
        return new NullMoments(
                observable,
                observed,
                typical.mean(),
                typical.estimate(curve -> Math.sqrt(curve.variance())),
                typical.estimate(curve -> (observed - curve.mean()) / Math.sqrt(curve.variance())));
    }
}
