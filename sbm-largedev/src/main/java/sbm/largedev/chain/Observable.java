package sbm.largedev.chain;

import static sbm.core.InvalidInputException.require;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import sbm.core.graph.Graph;
import sbm.core.model.Ensemble;

/**
 * An integer property of a graph whose distribution can be sampled. {@link Observables} has the built-in ones; your own
 * is a function with its range:
 *
 * <pre>{@code
 * Observable edges = Observable.of("edges", 0, 100, graph -> Math.min(100, graph.edgeCount()));
 * }</pre>
 *
 * <p>The sampler does not finish before it has seen every declared value, and refuses one that was not declared. So cap
 * a count that has no useful limit, as above, where the last row then means "100 or more". Immutable.
 */
public final class Observable {
    private static final int MAX_VALUES = 10_000_000;

    private final String name;
    private final ToIntFunction<Graph> function;
    private final Function<Ensemble, int[]> support;
    private final Function<ChangingGraph, Tracker> trackers;

    Observable(
            String name,
            ToIntFunction<Graph> function,
            Function<Ensemble, int[]> support,
            Function<ChangingGraph, Tracker> trackers) {
        this.name = name;
        this.function = function;
        this.support = support;
        this.trackers = trackers;
    }

    /** An observable that takes each value from low to high. The function is called from several threads at once. */
    public static Observable of(String name, int low, int high, ToIntFunction<Graph> function) {
        require(
                low <= high && (long) high - low < MAX_VALUES && high < Integer.MAX_VALUE,
                "the range is %d to %d; allowed: 1 to %d values",
                low,
                high,
                MAX_VALUES);
        return new Observable(
                name,
                function,
                ensemble -> IntStream.rangeClosed(low, high).toArray(),
                graph -> new RecomputingTracker(graph, function));
    }

    /** The same without some values of the range, which no graph has. */
    public Observable except(IntPredicate impossible) {
        return new Observable(
                name,
                function,
                support.andThen(values ->
                        Arrays.stream(values).filter(impossible.negate()).toArray()),
                trackers);
    }

    /**
     * The same with a fast form, which follows the graph edge by edge and must agree with the plain function.
     *
     * @param followers makes a follower for a graph as it is at that moment
     */
    public Observable incremental(Function<ChangingGraph, EdgeFollower> followers) {
        return new Observable(name, function, support, graph -> new FollowerTracker(graph, followers));
    }

    /** The name in results and checkpoints. */
    public String name() {
        return name;
    }

    /** The value on one graph. */
    public int measure(Graph graph) {
        return function.applyAsInt(graph);
    }

    /** The values that the graphs of an ensemble can have, rising. */
    public int[] support(Ensemble ensemble) {
        int[] values = support.apply(ensemble);
        require(values.length > 0, "every value of %s is declared impossible", name);
        return values;
    }

    /**
     * For the size of a largest part, a stand-in with the same tails at the limit: equal to it up to the limit, and
     * otherwise the limit plus all that any part has above it. It falls step by step even where many parts are too
     * large at once. Empty for other observables.
     */
    public Optional<Observable> excessOver(int limit) {
        if (!(tracker(new ChangingGraph(limit + 1, 0)) instanceof PartsTracker)) {
            return Optional.empty();
        }
        Function<ChangingGraph, Tracker> excess = graph -> new ExcessTracker((PartsTracker) tracker(graph), limit);
        ToIntFunction<Graph> plain = graph -> {
            Tracker tracker = excess.apply(ChangingGraph.of(graph));
            tracker.reset();
            return tracker.value();
        };
        return Optional.of(new Observable(name + "-excess", plain, support, excess));
    }

    Tracker tracker(ChangingGraph graph) {
        return trackers.apply(graph);
    }

    @Override
    public String toString() {
        return name;
    }
}
