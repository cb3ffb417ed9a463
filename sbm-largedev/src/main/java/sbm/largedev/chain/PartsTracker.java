package sbm.largedev.chain;

/** A tracker that splits the graph into parts and whose value is the size of the largest. */
interface PartsTracker extends Tracker {
    /** The sizes of the parts, under the pending change if there is one. */
    SizeCounts counts();

    @Override
    default int value() {
        return counts().largest();
    }

    @Override
    default int level() {
        return counts().countOfLargest();
    }
}
