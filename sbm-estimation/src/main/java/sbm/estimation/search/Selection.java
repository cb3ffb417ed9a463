package sbm.estimation.search;

import java.util.List;

/**
 * How a model was chosen.
 *
 * @param candidates all that were tried, in order
 * @param evidence the best score with several blocks less the best with one; minus infinity if none had several
 * @param detectable whether several blocks score higher than one
 * @param atLimit whether the winner has the most blocks that the search was allowed, so that more might score higher
 * @param spectrum the leading eigenvalues of the normalised Bethe Hessian, whose bulk lies between -1 and 1
 */
public record Selection(
        List<Candidate> candidates, double evidence, boolean detectable, boolean atLimit, List<Double> spectrum) {
    /** Copies the lists. */
    public Selection {
        candidates = List.copyOf(candidates);
        spectrum = List.copyOf(spectrum);
    }
}
