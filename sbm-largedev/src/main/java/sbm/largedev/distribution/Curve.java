package sbm.largedev.distribution;

import java.util.Arrays;

/**
 * One curve of log<sub>10</sub> P over the possible sizes, without errors. A row that nothing is known about is NaN;
 * it counts as zero in sums. Immutable.
 */
public final class Curve {
    private static final double LN_10 = Math.log(10);

    private final int nodes;
    private final int[] sizes;
    private final double[] log10P;

    Curve(int nodes, int[] sizes, double[] log10P) {
        this.nodes = nodes;
        this.sizes = sizes;
        this.log10P = log10P;
    }

    /** N, the number of nodes of each graph. */
    public int nodes() {
        return nodes;
    }

    /** The number of possible sizes. */
    public int rows() {
        return sizes.length;
    }

    /** The size in a row; sizes rise with the row. */
    public int size(int row) {
        return sizes[row];
    }

    /** The row of a size, or a negative number if the size is impossible. */
    public int rowOf(int size) {
        return Arrays.binarySearch(sizes, size);
    }

    /** log<sub>10</sub> of the probability in a row, or NaN if it is not known. */
    public double log10P(int row) {
        return log10P[row];
    }

    /** The probability in a row; 0 if it is not known or too small for a double. */
    public double probability(int row) {
        return Double.isNaN(log10P[row]) ? 0 : StrictMath.pow(10, log10P[row]);
    }

    /** The empirical rate function Φ = -ln P / N in a row. */
    public double rate(int row) {
        return -log10P[row] * LN_10 / nodes;
    }

    /** log<sub>10</sub> P(low ≤ size ≤ high) over the known rows; minus infinity if there is none. */
    public double log10Between(int low, int high) {
        double top = Double.NEGATIVE_INFINITY;
        for (int row = 0; row < sizes.length; row++) {
            if (sizes[row] >= low && sizes[row] <= high && log10P[row] > top) {
                top = log10P[row];
            }
        }
        double sum = 0;
        for (int row = 0; row < sizes.length; row++) {
            if (sizes[row] >= low && sizes[row] <= high && Double.isFinite(log10P[row])) {
                sum += StrictMath.pow(10, log10P[row] - top);
            }
        }
        return Math.min(0, top + StrictMath.log10(sum));
    }

    /** The mean size. */
    public double mean() {
        return moment(0, 1);
    }

    /** The variance of the size. */
    public double variance() {
        return moment(mean(), 2);
    }

    /**
     * The mean size when each graph gets the further weight exp(-size / temperature). A negative temperature favours
     * large sizes.
     */
    public double meanAt(double temperature) {
        // Measuring sizes from the favoured end keeps the exponent finite for any temperature.
        int origin = sizes[temperature > 0 ? 0 : sizes.length - 1];
        double[] logWeights = new double[sizes.length];
        Arrays.setAll(logWeights, row -> log10P[row] * LN_10 - (sizes[row] - origin) / temperature);
        double top = Arrays.stream(logWeights).filter(Double::isFinite).max().orElse(0);
        double total = 0;
        double sum = 0;
        for (int row = 0; row < sizes.length; row++) {
            double weight = Double.isNaN(logWeights[row]) ? 0 : StrictMath.exp(logWeights[row] - top);
            total += weight;
            sum += weight * sizes[row];
        }
        return sum / total;
    }

    private double moment(double centre, int power) {
        double sum = 0;
        for (int row = 0; row < sizes.length; row++) {
            sum += probability(row) * StrictMath.pow(sizes[row] - centre, power);
        }
        return sum;
    }
}
