package sbm.core;

/**
 * A value with its uncertainty.
 *
 * @param value the best estimate
 * @param error one standard error; 0 for an exact value
 */
public record Estimate(double value, double error) {
    /** A value that has no statistical error. */
    public static Estimate exact(double value) {
        return new Estimate(value, 0);
    }
}
