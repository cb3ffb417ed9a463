package sbm.largedev.exact;

import java.util.Optional;
import java.util.function.Function;
import sbm.core.InvalidInputException;
import sbm.core.run.Execution;
import sbm.largedev.distribution.Distribution;

/** What an exact distribution would cost, or why there is none. Making a plan computes nothing. Immutable. */
public final class ExactPlan {
    private final Optional<String> obstacle;
    private final double coreSeconds;
    private final Function<Execution, Distribution> computation;

    private ExactPlan(Optional<String> obstacle, double coreSeconds, Function<Execution, Distribution> computation) {
        this.obstacle = obstacle;
        this.coreSeconds = coreSeconds;
        this.computation = computation;
    }

    static ExactPlan of(double coreSeconds, Function<Execution, Distribution> computation) {
        return new ExactPlan(Optional.empty(), coreSeconds, computation);
    }

    static ExactPlan refused(String reason) {
        return new ExactPlan(Optional.of(reason), Double.POSITIVE_INFINITY, execution -> {
            throw new InvalidInputException(reason + "; use Wang-Landau sampling");
        });
    }

    /** Why there is no exact method, as a clause without advice; empty if there is one. */
    public Optional<String> obstacle() {
        return obstacle;
    }

    /** A rough time on one core, from the ensemble alone and the same on every machine; infinite with an obstacle. */
    public double coreSeconds() {
        return coreSeconds;
    }

    /**
     * Computes the distribution.
     *
     * @throws InvalidInputException if there is an obstacle
     * @throws sbm.core.UntrustedResultException if it is asked to stop, or the probabilities do not sum to 1
     */
    public Distribution run(Execution execution) {
        return computation.apply(execution);
    }
}
