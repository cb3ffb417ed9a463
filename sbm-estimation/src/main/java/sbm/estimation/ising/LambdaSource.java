package sbm.estimation.ising;

/** Which lambda the curve is drawn for. */
public enum LambdaSource {
    /** The ratio of the two leading non-backtracking eigenvalues. */
    SPECTRUM,
    /** The count of cycles of one length. */
    CYCLES,
    /** A value that the caller knows. */
    GIVEN
}
