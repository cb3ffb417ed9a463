package sbm.estimation.vector;

import java.util.Arrays;

/** Each loop uses one index for all its arrays and stands in a method of its own, so it is vectorised and compiled early. */
public final class Rows {
    private Rows() {}

    /** The sum of x[i] y[i] over a range short enough for single precision. */
    public static double dot(float[] x, float[] y, int from, int to) {
        // Four sums, because one would wait for each addition in turn.
        float sum0 = 0;
        float sum1 = 0;
        float sum2 = 0;
        float sum3 = 0;
        int i = from;
        for (; i < to - 3; i += 4) {
            sum0 += x[i] * y[i];
            sum1 += x[i + 1] * y[i + 1];
            sum2 += x[i + 2] * y[i + 2];
            sum3 += x[i + 3] * y[i + 3];
        }
        for (; i < to; i++) {
            sum0 += x[i] * y[i];
        }
        return (double) sum0 + sum1 + sum2 + sum3;
    }

    /** Adds factor x[i] to sum[i] over a range. */
    public static void addMultiple(float[] sum, float factor, float[] x, int from, int to) {
        for (int i = from; i < to; i++) {
            sum[i] += factor * x[i];
        }
    }

    /** Sets the first entries of {@code sum} to the combination of rows with these weights. */
    public static void combine(float[] sum, float[] weights, float[][] rows, int length) {
        Arrays.fill(sum, 0, length, 0);
        int row = 0;
        for (; row + 4 <= weights.length; row += 4) {
            addFour(sum, weights, rows, row, length);
        }
        for (; row < weights.length; row++) {
            addMultiple(sum, weights[row], rows[row], 0, length);
        }
    }

    private static void addFour(float[] sum, float[] weights, float[][] rows, int first, int length) {
        float w0 = weights[first];
        float w1 = weights[first + 1];
        float w2 = weights[first + 2];
        float w3 = weights[first + 3];
        float[] x0 = rows[first];
        float[] x1 = rows[first + 1];
        float[] x2 = rows[first + 2];
        float[] x3 = rows[first + 3];
        for (int i = 0; i < length; i++) {
            sum[i] += (w0 * x0[i] + w1 * x1[i]) + (w2 * x2[i] + w3 * x3[i]);
        }
    }

    /** Divides the first entries of x by those of y. */
    public static void divide(float[] x, float[] y, int length) {
        for (int i = 0; i < length; i++) {
            x[i] /= y[i];
        }
    }

    /** The product of a range, in double precision for the sake of its exponent. */
    public static double product(float[] x, int from, int to) {
        double product = 1;
        for (int i = from; i < to; i++) {
            product *= x[i];
        }
        return product;
    }
}
