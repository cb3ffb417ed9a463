package sbm.core.structure;

/** One thread's share of a count of cycles. */
interface RootedCounter {
    /** Adds the share of a root. Over all roots the shares sum to the numbers of cycles. */
    void countFrom(int root);

    /** The sums so far, by length. */
    long[] counts();
}
