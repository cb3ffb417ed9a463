package sbm.largedev.chain;

/**
 * Keeps an observable of one {@link ChangingGraph} up to date. The tracker edits the graph itself, so that it can put
 * off whatever a rejected change would not need: the graph is only defined after {@code accept} or {@code reject}.
 */
interface Tracker {
    /** Starts afresh from the graph as it is. */
    void reset();

    /** Works out the value that the change would give. One of {@code accept} and {@code reject} must follow. */
    void propose(Change change);

    /** Completes the proposed change. */
    void accept(Change change);

    /** Returns to the graph before the proposed change. */
    void reject(Change change);

    /** The value under the pending change if there is one, else the present value. */
    int value();

    /** How many parts of the graph must each shrink before the value can fall; at least 1. */
    default int level() {
        return 1;
    }
}
