package sbm.largedev.sampler;

import java.util.OptionalDouble;

/** The states to be sampled: a source of chains and of a first state. */
public interface StateSpace {
    /** A new chain, which has no state until one is restored. */
    Chain newChain();

    /** Some possible state; for a whole distribution, a typical one. */
    int[] start(long seed);

    /** The number of proposals that touch each part of a state about once. */
    int sweep();

    /** The cost of a proposal of each kind, in any unit. */
    double[] moveCosts();

    /** ln P of the lowest value, if it is known. It then checks the whole curve below the mode, and pins it down. */
    default OptionalDouble lnPOfLowest() {
        return OptionalDouble.empty();
    }
}
