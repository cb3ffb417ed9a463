package sbm.largedev;

import java.util.Optional;
import sbm.core.model.Ensemble;
import sbm.largedev.chain.Observable;
import sbm.largedev.chain.Observables;
import sbm.largedev.exact.ExactDistribution;
import sbm.largedev.exact.ExactPlan;

/** Chooses between computing a distribution and sampling it. The choice is the same on every machine. */
public final class Methods {
    /** Core-seconds of sampling for each N², at mean degree 2 and the default tolerance. */
    private static final double SECONDS_PER_SQUARE = 1e-4;

    /** Looser tolerances than this save no time, as every window must still mix. */
    private static final double LOOSEST_TOLERANCE = 0.2;

    private Methods() {}

    /** The exact method for an observable, with its cost or obstacle; empty for an observable that has none. */
    public static Optional<ExactPlan> exactPlan(Ensemble ensemble, Observable observable) {
        if (observable.equals(Observables.largestComponent())) {
            return Optional.of(ExactDistribution.planLargestComponent(ensemble));
        }
        return observable.equals(Observables.largestBiconnected())
                ? Optional.of(ExactDistribution.planLargestBiconnected(ensemble))
                : Optional.empty();
    }

    /** Whether there is an exact method that should take less time than sampling to the tolerance. */
    public static boolean prefersExact(Ensemble ensemble, Observable observable, double tolerance) {
        double relativeDegree = Math.max(1, ensemble.model().meanDegree() / 2);
        double effort = ensemble.nodes()
                * relativeDegree
                * WangLandau.DEFAULT_TOLERANCE
                / Math.min(tolerance, LOOSEST_TOLERANCE);
        double sampling = 1 + SECONDS_PER_SQUARE * effort * effort * relativeDegree;
        return exactPlan(ensemble, observable)
                .filter(plan -> plan.coreSeconds() < sampling)
                .isPresent();
    }
}
