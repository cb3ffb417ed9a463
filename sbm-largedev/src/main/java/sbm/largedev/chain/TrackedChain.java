package sbm.largedev.chain;

import sbm.largedev.sampler.Chain;

/** A chain on a {@link ChangingGraph}. A subclass fills in the {@link Change}; the tracker does the rest. */
abstract class TrackedChain implements Chain {
    static final double REFUSED = Double.NEGATIVE_INFINITY;

    final ChangingGraph graph;
    final Change change;
    final Tracker tracker;

    TrackedChain(ChangingGraph graph, Change change, Observable observable) {
        this.graph = graph;
        this.change = change;
        this.tracker = observable.tracker(graph);
    }

    /** Describes a move in the empty change, and returns ln of its Hastings ratio or {@link #REFUSED}. */
    abstract double draw(int kind);

    @Override
    public final double propose(int kind) {
        change.clear();
        double lnRatio = draw(kind);
        if (lnRatio != REFUSED) {
            tracker.propose(change);
        }
        return lnRatio;
    }

    @Override
    public final void reject() {
        tracker.reject(change);
    }

    @Override
    public final int value() {
        return tracker.value();
    }

    @Override
    public final int level() {
        return tracker.level();
    }
}
