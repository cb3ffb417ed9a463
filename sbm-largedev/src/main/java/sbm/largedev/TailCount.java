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
        return atOrBeyond(tail.observed());
    }

    private long atOrBeyond(int value) {
        return tail.isLower() ? tally.count(0, value) : tally.count(value, tail.largestPossible());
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
        return atOrBeyond(reach) > 0 && highHits() * growth >= LEAST_HITS;
    }

    private double growthNeeded(DoubleUnaryOperator tolerance) {
        Significance.Tails both = tails(tally.distribution(tail.largestPossible()));
        Estimate found = tail.isLower() ? both.log10AtMost() : both.log10AtLeast();
        double excess = found.error() / tolerance.applyAsDouble(found.value());
        return excess * excess;
    }

    /** A Poisson mean above this gives so few hits less than once in a thousand times. */
    private double highHits() {
        double hits = (double) hits();
        return hits + 4 * Math.sqrt(hits) + 7;
    }

    /** Both tails. That no graph fell outside one does not make it certain, unless no size lies outside. */
    Significance.Tails tails(Distribution seen) {
        int observed = tail.observed();
        return new Significance.Tails(
                observed == tail.largestPossible() ? Estimate.exact(0) : orOneGraph(seen.log10AtMost(observed)),
                observed == 0 ? Estimate.exact(0) : orOneGraph(seen.log10AtLeast(observed)));
    }

    private Estimate orOneGraph(Estimate log10P) {
        return new Estimate(log10P.value(), Math.max(log10P.error(), 1 / StrictMath.log(10) / (double) tally.total()));
    }

    double log10Bound() {
        return Math.min(0, StrictMath.log10(highHits() / (double) tally.total()));
    }
}
