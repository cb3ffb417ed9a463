package sbm.ising;

import org.jspecify.annotations.Nullable;

/**
 * The log partition function of an {@link IsingModel}, and its mean energy.
 *
 * @param method the method that gave it; never {@code AUTO}
 * @param value the natural logarithm of the sum of exp(-beta J) over all states
 * @param error one standard error; 0 if exact, null for the Bethe approximation, whose error is unknown
 * @param meanEnergy the mean of J, the number of edges whose ends agree
 * @param meanEnergyError its standard error, likewise
 * @param effort what it took
 */
public record LogZ(
        Method method,
        double value,
        @Nullable Double error,
        double meanEnergy,
        @Nullable Double meanEnergyError,
        Effort effort) {

    /** A way to get log Z. */
    public enum Method {
        /** Exact for each component that fits the limits, annealing for the others. */
        AUTO,
        /** Variable elimination. */
        EXACT,
        /** The Bethe approximation, by belief propagation. */
        BETHE,
        /** Annealed importance sampling. */
        ANNEAL
    }

    /**
     * The work behind a value. A count that does not apply to the method is 0.
     *
     * @param width the largest elimination width
     * @param sweeps the most sweeps on a component: of one anneal, or of propagation over all its starts
     * @param replicas the most annealed replicas on a component
     * @param orderedComponents components with an ordered Bethe solution; each adds ln 2 for its mirror image
     */
    public record Effort(int width, int sweeps, int replicas, int orderedComponents) {
        static final Effort NONE = new Effort(0, 0, 0, 0);
    }

    /** The values for the disjoint union of two graphs. Errors are independent. */
    LogZ plus(LogZ other) {
        return new LogZ(
                method == Method.EXACT ? other.method : method,
                value + other.value,
                inQuadrature(error, other.error),
                meanEnergy + other.meanEnergy,
                inQuadrature(meanEnergyError, other.meanEnergyError),
                new Effort(
                        Math.max(effort.width, other.effort.width),
                        Math.max(effort.sweeps, other.effort.sweeps),
                        Math.max(effort.replicas, other.effort.replicas),
                        effort.orderedComponents + other.effort.orderedComponents));
    }

    private static @Nullable Double inQuadrature(@Nullable Double a, @Nullable Double b) {
        if (a == null || b == null) {
            return null;
        }
        return Math.hypot(a, b);
    }
}
