package sbm.largedev;

import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import sbm.core.Estimate;
import sbm.largedev.distribution.Distribution;
import sbm.largedev.sampler.Tail;

/**
 * A tail probability from plain counting. Where the observed value is not far out, that is quicker than biased sampling,
 * and it takes the long jumps in its stride that whole blocks make.
 */
record TailCount(Tally tally, Tail tail) {
    /** Fewer give no error that can be believed. */
    private static final int LEAST_HITS = 30;

    /** Before the first hit, counting goes on if the observed value is at most this many times the extreme's distance. */
    private static final double WITHIN_REACH = 1.25;

    private long hits() {
        return tail.isLower() ? tally.count(0, tail.observed()) : tally.count(tail.observed(), tail.largestPossible());
    }

    private Estimate estimate(Distribution seen) {
        return tail.isLower() ? seen.log10AtMost(tail.observed()) : seen.log10AtLeast(tail.observed());
    }

    /** The frequencies, if they give the tail to the tolerance. */
    Optional<Distribution> settled(DoubleUnaryOperator tolerance) {
        return hits() >= LEAST_HITS && growthNeeded(tolerance) <= 1
                ? Optional.of(tally.distribution(tail.largestPossible()))
                : Optional.empty();
    }

    /** Whether so many times the present samples may settle it. */
    boolean maySettleWithin(double growth, DoubleUnaryOperator tolerance) {
        if (hits() >= LEAST_HITS) {
            return growthNeeded(tolerance) <= growth;
        }
        int reach = tail.median() + (int) ((tail.observed() - tail.median()) / WITHIN_REACH);
        long near = tail.isLower() ? tally.count(0, reach) : tally.count(reach, tail.largestPossible());
        return near > 0 && highHits() * growth >= LEAST_HITS;
    }

    private double growthNeeded(DoubleUnaryOperator tolerance) {
        Estimate found = estimate(tally.distribution(tail.largestPossible()));
        double excess = found.error() / tolerance.applyAsDouble(found.value());
        return excess * excess;
    }

    /** A Poisson mean above this gives so few hits less than once in a thousand times. */
    private double highHits() {
        double hits = (double) hits();
        return hits + 4 * Math.sqrt(hits) + 7;
    }

    double log10Bound() {
        return Math.min(0, StrictMath.log10(highHits() / (double) tally.total()));
    }
}
