package sbm.estimation.eigen;

/**
 * An approximate real eigenvalue and its vector.
 *
 * @param value the eigenvalue
 * @param residual the length of A x - value x
 * @param vector x, of length 1; the caller owns the array
 */
@SuppressWarnings("ArrayRecordComponent") // A copy could take hundreds of megabytes.
public record Eigenpair(double value, double residual, float[] vector) {}
