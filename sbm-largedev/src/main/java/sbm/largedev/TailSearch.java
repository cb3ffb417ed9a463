package sbm.largedev;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import sbm.core.run.Execution;
import sbm.core.run.Progress;
import sbm.core.run.Seeds;
import sbm.largedev.chain.DegreeEnsemble;
import sbm.largedev.chain.Observable;
import sbm.largedev.distribution.Distribution;
import sbm.largedev.sampler.Checkpoints;
import sbm.largedev.sampler.Tail;
import sbm.largedev.sampler.TailSampler;

/**
 * Works outwards from the typical values of one observable to the observed one: by counting if that is near, and else by
 * biased sampling. Each stop on the way bounds the tail probability, so a run that is cut short has something to report.
 * Work grows with the square of the distance, so stops at a third, a ninth and so on of the way add about an eighth.
 */
final class TailSearch {
    private static final int MOST_BATCHES = 24;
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

    private final TailCount count;
    private final DoubleUnaryOperator tolerance;
    private Distribution known;
    private double log10Bound;
    private Optional<Detachment> jump = Optional.empty();

    TailSearch(
            Observable observable,
            NullMoments moments,
            Tally typical,
            DegreeEnsemble ensemble,
            DoubleUnaryOperator tolerance,
            long seed,
            Checkpoints checkpoints) {
        this.observable = observable;
        this.moments = moments;
        this.ensemble = ensemble;
        this.tolerance = tolerance;
        this.seed = seed;
        this.checkpoints = checkpoints;
        int observed = moments.observed();
        int nodes = ensemble.nodes();
        tail = new Tail(observed, typical.median(), moments.standardDeviation().value(), nodes);
        excess = observed < tail.median() / 2 ? observable.excessOver(observed) : Optional.empty();
        count = new TailCount(typical, tail);
        known = typical.distribution(nodes);
    }

    /** Counts for as long as that may do, and then tightens the bound at each stop. */
    void approach(Execution execution) {
        for (int batches = 1; batches < MOST_BATCHES && !execution.stopRequested(); batches++) {
            if (count.settled(tolerance).isPresent()
                    || !count.maySettleWithin((double) MOST_BATCHES / batches, tolerance)) {
                break;
            }
            execution.progress().report(observable.name() + ": counting", (double) batches / MOST_BATCHES);
            Tally.fill(
                    List.of(count.tally()),
                    List.of(observable),
                    ensemble,
                    Seeds.derive(seed, -batches),
                    execution.withProgress(Progress.NONE));
        }
        known = count.tally().distribution(ensemble.nodes());
        log10Bound = count.log10Bound();
        if (count.settled(tolerance).isPresent()) {
            return;
        }
        jump = Detachment.likeliest(ensemble, observable, tail.median(), seed);
        Deque<Integer> stops = new ArrayDeque<>();
        int distance = (tail.observed() - tail.median()) / STRIDE;
        for (; Math.abs(distance) > NEAREST_STOP * (tail.standardDeviation() + 1); distance /= STRIDE) {
            stops.push(tail.median() + distance);
        }
        while (!stops.isEmpty() && contradicted().isEmpty()) {
            known = reach(observable, tail, stops.pop(), log10P -> 1, execution)
                    .distribution()
                    .orElse(known);
        }
    }

    Significance finish(Execution execution) {
        return count.settled(tolerance)
                .map(counted -> new Significance(
                        moments,
                        tail.isLower(),
                        Optional.of(count.tails(counted)),
                        log10Bound,
                        counted,
                        Optional.empty(),
                        List.of()))
                .or(this::contradicted)
                .orElseGet(() -> sample(execution));
    }

    private Significance sample(Execution execution) {
        Tail walked = excess.map(this::tailOf).orElse(tail);
        TailSampler.Result result = reach(excess.orElse(observable), walked, tail.observed(), tolerance, execution);
        Optional<Significance.Tails> tails = result.distribution().map(this::tails);
        Distribution sizes = excess.isPresent() ? known : result.distribution().orElse(known);
        return contradicted()
                .orElse(new Significance(
                        moments, tail.isLower(), tails, log10Bound, sizes, result.objection(), result.windows()));
    }

    /** If biased sampling has missed a jump, only the counts stand. */
    private Optional<Significance> contradicted() {
        return jump.flatMap(likeliest -> likeliest.contradiction(log10Bound))
                .map(reason -> new Significance(
                        moments,
                        tail.isLower(),
                        Optional.empty(),
                        count.log10Bound(),
                        count.tally().distribution(ensemble.nodes()),
                        Optional.of(reason),
                        List.of()));
    }

    private Significance.Tails tails(Distribution all) {
        return new Significance.Tails(all.log10AtMost(tail.observed()), all.log10AtLeast(tail.observed()));
    }

    private Tail tailOf(Observable standIn) {
        Tally values = new Tally(1);
        ensemble.sample(seed, graph -> values.add(0, standIn.measure(graph)));
        return new Tail(tail.observed(), Math.max(tail.median(), values.median()), 0, tail.largestPossible());
    }

    private TailSampler.Result reach(
            Observable walked, Tail range, int threshold, DoubleUnaryOperator allowed, Execution execution) {
        String name = observable.name();
        TailSampler.Result result = new TailSampler(ensemble.space(walked), range, jump.isPresent())
                .run(
                        threshold,
                        allowed,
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
