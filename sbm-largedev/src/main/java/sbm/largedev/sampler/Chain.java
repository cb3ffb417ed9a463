package sbm.largedev.sampler;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * A Markov chain as the sampler sees it. Its moves, accepted with their Hastings ratio alone, must be reversible with
 * respect to the unbiased distribution. One thread uses it at a time.
 */
public interface Chain {
    /** Takes up a saved state, which it must not alter. What follows depends on the two arguments alone. */
    void restore(int[] state, UniformRandomProvider random);

    /** The present state. */
    int[] save();

    /**
     * Proposes a move of one kind. Unless it is refused, {@code accept} or {@code reject} must follow.
     *
     * @return the logarithm of the Hastings ratio, or minus infinity for a move that is refused outright
     */
    double propose(int kind);

    /** Completes the pending move. */
    void accept();

    /** Takes the pending move back. */
    void reject();

    /** The observable under the pending move if there is one, else in the present state. */
    int value();

    /**
     * How many steps separate the state from a lower value, from 1 up: for a maximum, the number of parts that attain
     * it. Where that number is usually large, the sampler gives each level a bin of its own.
     */
    default int level() {
        return 1;
    }

    /** A second observable of the present state, for joint distributions. It is asked for a few times a sweep. */
    default int secondValue() {
        return 0;
    }
}
