package sbm.largedev.chain;

import java.util.function.ToIntFunction;
import sbm.core.graph.Graph;

/** Evaluates a plain function of the graph anew for each proposal. */
final class RecomputingTracker implements Tracker {
    private final ChangingGraph graph;
    private final ToIntFunction<Graph> function;
    private int value;
    private int acceptedValue;

    RecomputingTracker(ChangingGraph graph, ToIntFunction<Graph> function) {
        this.graph = graph;
        this.function = function;
    }

    @Override
    public void reset() {
        value = function.applyAsInt(graph.snapshot());
        acceptedValue = value;
    }

    @Override
    public void propose(Change change) {
        change.makeRemovals(graph);
        change.makeAdditions(graph);
        value = function.applyAsInt(graph.snapshot());
    }

    @Override
    public void accept(Change change) {
        acceptedValue = value;
    }

    @Override
    public void reject(Change change) {
        change.undoAdditions(graph);
        change.undoRemovals(graph);
        value = acceptedValue;
    }

    @Override
    public int value() {
        return value;
    }
}
