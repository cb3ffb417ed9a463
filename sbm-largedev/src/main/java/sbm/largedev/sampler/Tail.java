package sbm.largedev.sampler;

/**
 * A value whose tail probability is wanted, and where the bulk of the distribution lies.
 *
 * @param observed the value of the space's first state
 * @param median a value that was seen in the middle of the bulk
 * @param standardDeviation the width of the bulk
 * @param largestPossible no value is above this, and none below 0
 */
public record Tail(int observed, int median, double standardDeviation, int largestPossible) {
    /** Whether the observed value lies below the bulk. */
    public boolean isLower() {
        return observed < median;
    }
}
