package sbm.estimation.eigen;

import static sbm.estimation.vector.Rows.addMultiple;
import static sbm.estimation.vector.Rows.dot;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import sbm.core.run.Execution;

/** Orthonormal vectors in single precision, which halves memory and its traffic. Each is allocated when first used. */
final class Basis {
    /** A vector that keeps less of its length than this has lost too many digits to count as orthogonal. */
    private static final double KEPT_LENGTH = 0.5;

    private static final int MAX_PASSES = 4;
    private static final int TILE = 512;

    private final int size;
    private final float[][] vectors;
    private final double[][] partialSums;
    private final Execution execution;

    Basis(int size, int capacity, Execution execution) {
        this.size = size;
        this.vectors = new float[capacity][];
        this.partialSums = new double[Chunks.count(size)][capacity];
        this.execution = execution;
    }

    float[] vector(int index) {
        if (vectors[index] == null) {
            vectors[index] = new float[size];
        }
        return vectors[index];
    }

    /**
     * Makes a vector orthogonal to those before it and scales it to length 1. Adds what was taken out along each to
     * {@code components} and returns the length that was left.
     */
    double orthonormalise(int index, double[] components) {
        // A product lies mostly along the last two vectors. With those gone, one full pass nearly always suffices.
        double length = project(index, Math.max(0, index - 2), components);
        for (int pass = 0; pass < MAX_PASSES; pass++) {
            double before = length;
            length = project(index, 0, components);
            if (length >= KEPT_LENGTH * before) {
                break;
            }
        }
        float[] vector = vectors[index];
        float scale = length > Float.MIN_NORMAL ? (float) (1 / length) : 0;
        Chunks.forEach(size, execution, (chunk, from, to) -> scale(vector, scale, from, to));
        return length;
    }

    private double project(int index, int first, double[] components) {
        float[] vector = vectors[index];
        Chunks.forEach(size, execution, (chunk, from, to) -> {
            for (int j = first; j < index; j++) {
                partialSums[chunk][j] = dot(vectors[j], vector, from, to);
            }
        });
        float[] along = new float[index];
        for (int j = first; j < index; j++) {
            along[j] = (float) total(j);
            components[j] += along[j];
        }
        Chunks.forEach(size, execution, (chunk, from, to) -> {
            for (int j = first; j < index; j++) {
                addMultiple(vector, -along[j], vectors[j], from, to);
            }
            partialSums[chunk][0] = dot(vector, vector, from, to);
        });
        return Math.sqrt(total(0));
    }

    private double total(int column) {
        double sum = 0;
        for (double[] partial : partialSums) {
            sum += partial[column];
        }
        return sum;
    }

    /** Replaces the first vectors, in place, by the combinations that the columns of a matrix give. */
    void combine(DMatrixRMaj weights) {
        Chunks.forEach(size, execution, (chunk, from, to) -> {
            float[] source = new float[TILE];
            float[][] combined = new float[weights.numCols][TILE];
            for (int start = from; start < to; start += TILE) {
                int length = Math.min(TILE, to - start);
                for (int j = 0; j < weights.numRows; j++) {
                    // Copied so that both arrays have the same index, without which the loop is not vectorised.
                    System.arraycopy(vectors[j], start, source, 0, length);
                    for (int k = 0; k < combined.length; k++) {
                        addMultiple(combined[k], (float) weights.unsafe_get(j, k), source, 0, length);
                    }
                }
                for (int k = 0; k < combined.length; k++) {
                    System.arraycopy(combined[k], 0, vectors[k], start, length);
                    Arrays.fill(combined[k], 0);
                }
            }
        });
    }

    void swap(int first, int second) {
        float[] held = vectors[first];
        vectors[first] = vectors[second];
        vectors[second] = held;
    }

    private static void scale(float[] x, float factor, int from, int to) {
        for (int i = from; i < to; i++) {
            x[i] *= factor;
        }
    }
}
