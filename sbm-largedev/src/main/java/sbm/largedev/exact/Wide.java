package sbm.largedev.exact;

/**
 * The number mantissa · 2<sup>exponent</sup>, not negative, with the precision of a double and almost no limit to its
 * range. The mantissa lies in [1, 2), or is 0 with the exponent {@link #ZERO_EXPONENT}.
 */
record Wide(double mantissa, long exponent) {
    /** Below every real exponent, yet a few of them can be added without overflow. */
    static final long ZERO_EXPONENT = Long.MIN_VALUE / 8;

    static final Wide ZERO = new Wide(0, ZERO_EXPONENT);
    static final Wide ONE = new Wide(1, 0);

    private static final double LOG10_2 = StrictMath.log10(2);

    static Wide of(double value) {
        return value < Double.MIN_NORMAL ? of(value * 0x1p64, -64) : of(value, 0);
    }

    /** value · 2<sup>exponent</sup>, for a value that is 0 or a normal double. */
    static Wide of(double value, long exponent) {
        int shift = Math.getExponent(value);
        return value == 0 ? ZERO : new Wide(value * twoTo(-shift), exponent + shift);
    }

    /** 2<sup>power</sup> for a power up to 1023; 0 below the normal doubles. */
    static double twoTo(long power) {
        return Double.longBitsToDouble(Math.max(power + Double.MAX_EXPONENT, 0) << 52);
    }

    static Wide factorial(int n) {
        Wide product = ONE;
        for (int factor = 2; factor <= n; factor++) {
            product = product.times(factor);
        }
        return product;
    }

    Wide plus(Wide other) {
        long top = Math.max(exponent, other.exponent);
        return of(mantissa * twoTo(exponent - top) + other.mantissa * twoTo(other.exponent - top), top);
    }

    Wide times(Wide other) {
        return of(mantissa * other.mantissa, exponent + other.exponent);
    }

    /** The product with a factor of moderate size, such as a count. */
    Wide times(double factor) {
        return of(mantissa * factor, exponent);
    }

    Wide over(Wide other) {
        return of(mantissa / other.mantissa, exponent - other.exponent);
    }

    /** The quotient by a divisor of moderate size, such as a count. */
    Wide over(double divisor) {
        return of(mantissa / divisor, exponent);
    }

    Wide pow(int power) {
        Wide product = ONE;
        for (int bit = Integer.highestOneBit(power); bit > 0; bit >>= 1) {
            product = product.times(product).times((power & bit) == 0 ? ONE : this);
        }
        return product;
    }

    double log10() {
        return StrictMath.log10(mantissa) + (double) exponent * LOG10_2;
    }
}
