package sbm.core.model;

/** How nodes are put into blocks. The choice changes the far tails by many decades. */
public enum Membership {
    /** Block sizes are N times the fractions, rounded by largest remainder. */
    FIXED,
    /** Each node draws its block independently, with the fractions as probabilities. */
    RANDOM
}
