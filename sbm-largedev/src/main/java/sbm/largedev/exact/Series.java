package sbm.largedev.exact;

import java.util.Arrays;

/** The first coefficients of a power series, each a {@link Wide} number kept in primitive arrays. It starts as 0. */
final class Series {
    private final double[] mantissas;
    private final long[] exponents;

    Series(int length) {
        mantissas = new double[length];
        exponents = new long[length];
        Arrays.fill(exponents, Wide.ZERO_EXPONENT);
    }

    int length() {
        return mantissas.length;
    }

    double mantissa(int index) {
        return mantissas[index];
    }

    long exponent(int index) {
        return exponents[index];
    }

    Wide get(int index) {
        return new Wide(mantissas[index], exponents[index]);
    }

    void set(int index, Wide value) {
        mantissas[index] = value.mantissa();
        exponents[index] = value.exponent();
    }

    /** Stores value · 2<sup>exponent</sup>, for a value that is 0 or a normal double, without allocating. */
    void set(int index, double value, long exponent) {
        int shift = Math.getExponent(value);
        mantissas[index] = value * Wide.twoTo(-shift);
        exponents[index] = value == 0 ? Wide.ZERO_EXPONENT : exponent + shift;
    }

    /** Adds mantissa · 2<sup>exponent</sup> to a coefficient, without allocating. */
    void add(int index, double mantissa, long exponent) {
        long top = Math.max(exponent, exponents[index]);
        set(index, mantissa * Wide.twoTo(exponent - top) + mantissas[index] * Wide.twoTo(exponents[index] - top), top);
    }

    /** Stores the sum of u[i + k] · v[j - k · stride] over k from 0 to count - 1. This series may be u or v. */
    void setProduct(int index, Series u, int i, Series v, int j, int stride, int count) {
        double sum = 0;
        long top = 2 * Wide.ZERO_EXPONENT;
        for (int k = 0, at = j; k < count; k++, at -= stride) {
            long exponent = u.exponents[i + k] + v.exponents[at];
            double term = u.mantissas[i + k] * v.mantissas[at];
            if (exponent > top) {
                sum = sum * Wide.twoTo(top - exponent) + term;
                top = exponent;
            } else {
                sum += term * Wide.twoTo(exponent - top);
            }
        }
        set(index, sum, top);
    }

    /** Stores the sum of u[k] · v[degree - k] over k from first to last. */
    void setProduct(int index, Series u, Series v, int degree, int first, int last) {
        setProduct(index, u, first, v, degree - first, 1, last - first + 1);
    }

    /** The exponential up to a degree, for a series without a constant term. */
    Series exp(int degree) {
        Series slope = new Series(degree + 1);
        Series result = new Series(degree + 1);
        result.set(0, Wide.ONE);
        for (int n = 1; n <= degree; n++) {
            slope.set(n, mantissas[n] * n, exponents[n]);
            result.setProduct(n, slope, result, n, 1, n);
            result.set(n, result.mantissas[n] / n, result.exponents[n]);
        }
        return result;
    }
}
