package sbm.largedev.chain;

import java.util.function.Function;

/** Feeds changes to an {@link EdgeFollower}, one edge at a time. */
final class FollowerTracker implements Tracker {
    private final ChangingGraph graph;
    private final Function<ChangingGraph, EdgeFollower> factory;
    private EdgeFollower follower;

    FollowerTracker(ChangingGraph graph, Function<ChangingGraph, EdgeFollower> factory) {
        this.graph = graph;
        this.factory = factory;
        this.follower = factory.apply(graph);
    }

    @Override
    public void reset() {
        follower = factory.apply(graph);
    }

    @Override
    public void propose(Change change) {
        exchange(change.removed, change.removedEnds, change.added, change.addedEnds);
    }

    @Override
    public void accept(Change change) {}

    @Override
    public void reject(Change change) {
        exchange(change.added, change.addedEnds, change.removed, change.removedEnds);
    }

    private void exchange(int[] going, int goingEnds, int[] coming, int comingEnds) {
        for (int i = 0; i < goingEnds; i += 2) {
            graph.remove(going[i], going[i + 1]);
            follower.edgeRemoved(going[i], going[i + 1]);
        }
        for (int i = 0; i < comingEnds; i += 2) {
            graph.add(coming[i], coming[i + 1]);
            follower.edgeAdded(coming[i], coming[i + 1]);
        }
    }

    @Override
    public int value() {
        return follower.value();
    }
}
