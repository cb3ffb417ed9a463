package sbm.largedev.chain;

/**
 * The incremental form of an observable: it hears of each edge that comes or goes in one {@link ChangingGraph}. A
 * rejected move is played backwards through the same two methods, so there is nothing to undo. Each thread has a
 * follower of its own.
 */
public interface EdgeFollower {
    /** Called when the graph has just gained the edge. */
    void edgeAdded(int u, int v);

    /** Called when the graph has just lost the edge. */
    void edgeRemoved(int u, int v);

    /** The observable's value on the graph as it is. */
    int value();
}
