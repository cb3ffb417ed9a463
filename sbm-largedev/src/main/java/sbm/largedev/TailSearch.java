package sbm.largedev;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import sbm.core.Estimate;
import sbm.core.run.Execution;
import sbm.core.run.Seeds;
import sbm.largedev.chain.DegreeEnsemble;
import sbm.largedev.chain.Observable;
import sbm.largedev.distribution.Distribution;
import sbm.largedev.sampler.Checkpoints;
import sbm.largedev.sampler.Tail;
import sbm.largedev.sampler.TailSampler;

/**
 * Works outwards from the typical values of one observable to the observed one. Each stop on the way bounds the tail
 * probability, so a run that is cut short has something to report. Work grows with the square of the distance, so
 * stops at a third, a ninth and so on of the way add about an eighth at most.
 */
final class TailSearch {
    private static final int STRIDE = 3;
    private static final int NEAREST_STOP = 4;
    private static final int ERRORS_IN_BOUND = 3;

    private final NullMoments moments;
    private final Observable observable;
    private final DegreeEnsemble ensemble;
    private final Tail tail;
    private final long seed;
    private final Checkpoints checkpoints;

    /**
     * Below half the typical size several parts can be too large at once, and the largest hides the others' progress.
     * The way from there on is then walked in their summed excess, which gives the tails but not the sizes between.
     */
    private final Optional<Observable> excess;

    private Distribution known;
    private double log10Bound;

    TailSearch(
            Observable observable,
            NullMoments moments,
            Tally typical,
            DegreeEnsemble ensemble,
            long seed,
            Checkpoints checkpoints) {
        this.observable = observable;
        this.moments = moments;
        this.ensemble = ensemble;
        this.seed = seed;
        this.checkpoints = checkpoints;
        int observed = moments.observed();
        int nodes = ensemble.nodes();
        tail = new Tail(observed, typical.median(), moments.standardDeviation().value(), nodes);
        excess = observed < tail.median() / 2 ? observable.excessOver(observed) : Optional.empty();
        known = typical.distribution(nodes);
        // A Poisson mean above this gives so few hits less than once in a thousand times.
        double hits = (double) (tail.isLower() ? typical.count(0, observed) : typical.count(observed, nodes));
        log10Bound = Math.min(0, StrictMath.log10((hits + 4 * Math.sqrt(hits) + 7) / (double) typical.total()));
    }

    /** Tightens the bound at each stop. */
    void approach(Execution execution) {
        Deque<Integer> stops = new ArrayDeque<>();
        int distance = (tail.observed() - tail.median()) / STRIDE;
        for (; Math.abs(distance) > NEAREST_STOP * (tail.standardDeviation() + 1); distance /= STRIDE) {
            stops.push(tail.median() + distance);
        }
        for (int stop : stops) {
            known = reach(observable, tail, stop, log10P -> 1, execution)
                    .distribution()
                    .orElse(known);
        }
    }

    Significance finish(DoubleUnaryOperator tolerance, Execution execution) {
        int observed = tail.observed();
        Tail walked = excess.map(this::tailOf).orElse(tail);
        TailSampler.Result result = reach(excess.orElse(observable), walked, observed, tolerance, execution);
        Optional<Significance.Tails> tails = result.distribution().map(this::tails);
        Distribution sizes = excess.isPresent() ? known : result.distribution().orElse(known);
        return new Significance(
                moments, tail.isLower(), tails, log10Bound, sizes, result.objection(), result.windows());
    }

    /** The larger tail is 1 less the rest, which keeps its digits however close to 1 it is. */
    private Significance.Tails tails(Distribution all) {
        int observed = tail.observed();
        int low = tail.isLower() ? 0 : observed + 1;
        int high = tail.isLower() ? observed - 1 : tail.largestPossible();
        Estimate larger = all.estimate(curve ->
                StrictMath.log1p(-StrictMath.pow(10, curve.log10Between(low, high))) / StrictMath.log(10) + 0.0);
        return tail.isLower()
                ? new Significance.Tails(all.log10AtMost(observed), larger)
                : new Significance.Tails(larger, all.log10AtLeast(observed));
    }

    private Tail tailOf(Observable standIn) {
        Tally values = new Tally(1);
        ensemble.sample(seed, graph -> values.add(0, standIn.measure(graph)));
        return new Tail(tail.observed(), Math.max(tail.median(), values.median()), 0, tail.largestPossible());
    }

    private TailSampler.Result reach(
            Observable walked, Tail range, int threshold, DoubleUnaryOperator tolerance, Execution execution) {
        String name = observable.name();
        TailSampler.Result result = new TailSampler(ensemble.space(walked), range)
                .run(
                        threshold,
                        tolerance,
                        Seeds.derive(seed, threshold),
                        name + " to size " + threshold,
                        checkpoints.part(name + "-" + threshold),
                        execution);
        double bound = result.log10Beyond().value()
                + ERRORS_IN_BOUND * result.log10Beyond().error();
        log10Bound = Double.isFinite(bound) ? Math.min(log10Bound, bound) : log10Bound;
        return result;
    }
}
