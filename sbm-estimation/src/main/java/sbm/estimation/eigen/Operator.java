package sbm.estimation.eigen;

import sbm.core.run.Execution;

/** A real square matrix that is known only by its products with vectors. */
public interface Operator {
    /** The number of rows. */
    int size();

    /** Whether the matrix equals its transpose. */
    boolean symmetric();

    /** Overwrites {@code product} with the matrix times {@code vector}, alike on any number of threads. */
    void multiply(float[] vector, float[] product, Execution execution);
}
