package sbm.estimation.search;

import sbm.estimation.bp.Learner;

/**
 * One model that the search tried.
 *
 * @param blocks the number of blocks
 * @param degreeCorrected whether it was given the degrees
 * @param start where its labels came from
 * @param logLikelihood ln P(graph | parameters), summed over all labels
 * @param score the log-likelihood less the penalty; the highest wins
 * @param sweeps the sweeps of propagation that it took
 * @param outcome how it ended; the score of a dropped candidate is the one it had then
 */
public record Candidate(
        int blocks,
        boolean degreeCorrected,
        Start start,
        double logLikelihood,
        double score,
        int sweeps,
        Learner.Outcome outcome) {
    /** Where a candidate's first labels came from. */
    public enum Start {
        /** All nodes in one block. */
        ONE_BLOCK,
        /** The eigenvectors of the Bethe Hessian. */
        SPECTRAL,
        /** The degrees, over the whole graph or within blocks of an earlier candidate. */
        DEGREE,
        /** The two sides of a bipartite graph. */
        SIDES,
        /** An earlier candidate with blocks split by their own spectra. */
        SPLIT,
        /** An earlier candidate with its most similar blocks merged. */
        MERGE,
        /** An earlier candidate with degree correction turned on or off. */
        OTHER_VARIANT,
        /** The winner after steps of Newton's method. */
        REFINED
    }
}
