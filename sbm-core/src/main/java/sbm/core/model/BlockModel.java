package sbm.core.model;

import static sbm.core.InvalidInputException.require;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A sparse stochastic block model: a node is in block a with a given fraction, and among N nodes an edge between
 * blocks a and b has probability c<sub>ab</sub> / N, independently of all others. Immutable.
 */
public final class BlockModel {
    /** The most blocks that a model may have. */
    public static final int MAX_BLOCKS = 1000;

    /** How far typed fractions, such as three times 0.333333, may sum from 1. */
    private static final double SUM_TOLERANCE = 1e-5;

    private static final double ROUNDING = 1e-12;

    private final double[] fractions;
    private final double[][] connectivity;

    private BlockModel(double[] fractions, double[][] connectivity) {
        this.fractions = fractions;
        this.connectivity = connectivity;
    }

    /** Any model, from positive fractions that sum to 1 and a symmetric matrix without negative entries. */
    public static BlockModel of(double[] fractions, double[][] connectivity) {
        int blocks = fractions.length;
        requireBlocks(blocks);
        require(
                connectivity.length == blocks,
                "connectivity has %d rows for %d fractions",
                connectivity.length,
                blocks);
        double[][] matrix = new double[blocks][];
        for (int a = 0; a < blocks; a++) {
            require(
                    fractions[a] > 0 && fractions[a] <= 1,
                    "fractions[%d] is %s; allowed: above 0, up to 1",
                    a,
                    fractions[a]);
            matrix[a] = connectivity[a].clone();
            require(
                    matrix[a].length == blocks,
                    "connectivity[%d] has %d entries for %d fractions",
                    a,
                    matrix[a].length,
                    blocks);
            for (int b = 0; b <= a; b++) {
                requireConnectivity("connectivity[" + a + "][" + b + "]", matrix[a][b]);
                require(
                        Math.abs(matrix[a][b] - matrix[b][a]) <= ROUNDING * matrix[a][b],
                        "connectivity is not symmetric: [%d][%d] is %s but [%d][%d] is %s; they must be equal",
                        a,
                        b,
                        matrix[a][b],
                        b,
                        a,
                        matrix[b][a]);
                matrix[b][a] = matrix[a][b];
            }
        }
        double sum = Arrays.stream(fractions).sum();
        require(Math.abs(sum - 1) <= SUM_TOLERANCE, "fractions sum to %s; they must sum to 1", sum);
        // Leaving a sum that is 1 up to rounding alone makes a model read back from its file equal to itself.
        double scale = Math.abs(sum - 1) <= ROUNDING ? 1 : sum;
        return new BlockModel(Arrays.stream(fractions).map(f -> f / scale).toArray(), matrix);
    }

    /** One block of mean degree c. */
    public static BlockModel erdosRenyi(double c) {
        requireConnectivity("c", c);
        return plantedPartition(1, c, c);
    }

    /** Equal blocks, with one connectivity inside them and another between them. */
    public static BlockModel plantedPartition(int blocks, double intra, double inter) {
        requireBlocks(blocks);
        requireConnectivity("c-intra", intra);
        requireConnectivity("c-inter", inter);
        double[] fractions = new double[blocks];
        Arrays.fill(fractions, 1.0 / blocks);
        double[][] connectivity = new double[blocks][blocks];
        for (int a = 0; a < blocks; a++) {
            Arrays.fill(connectivity[a], inter);
            connectivity[a][a] = intra;
        }
        return of(fractions, connectivity);
    }

    /**
     * Two blocks that both have mean degree d. The smaller block comes first, so r and 1 / r give the same model.
     *
     * @param lambda the second eigenvalue of the block transition matrix; negative for a disassortative model
     * @param r the ratio of the block sizes
     */
    public static BlockModel equalDegrees(double d, double lambda, double r) {
        requireConnectivity("d", d);
        require(r > 0 && Double.isFinite(r), "r is %s; allowed: any finite number above 0", r);
        double ratio = Math.max(r, 1 / r);
        require(
                1 + ratio * lambda >= -ROUNDING && lambda <= 1,
                "lambda is %s; allowed at r = %s: %s to 1, so that no connectivity is negative",
                lambda,
                r,
                -1 / ratio);
        double across = d * (1 - lambda);
        return of(new double[] {1 / (1 + ratio), ratio / (1 + ratio)}, new double[][] {
            {d * Math.max(0, 1 + ratio * lambda), across}, {across, d * Math.max(0, 1 + lambda / ratio)}
        });
    }

    private static void requireBlocks(int blocks) {
        require(
                blocks >= 1 && blocks <= MAX_BLOCKS,
                "the number of blocks is %d; allowed: 1 to %d",
                blocks,
                MAX_BLOCKS);
    }

    private static void requireConnectivity(String name, double value) {
        require(value >= 0 && Double.isFinite(value), "%s is %s; allowed: 0 up to the number of nodes", name, value);
    }

    /** The graphs of this model on a number of nodes, with fixed block sizes. */
    public Ensemble withNodes(int nodes) {
        return new Ensemble(this, nodes, Membership.FIXED);
    }

    /** The number of blocks, B. */
    public int blocks() {
        return fractions.length;
    }

    /** The share of the nodes in a block. */
    public double fraction(int block) {
        return fractions[block];
    }

    /** A copy of all fractions. */
    public double[] fractions() {
        return fractions.clone();
    }

    /** c<sub>ab</sub>: N times the probability of an edge between the two blocks. */
    public double connectivity(int a, int b) {
        return connectivity[a][b];
    }

    /** A copy of the whole matrix. */
    public double[][] connectivity() {
        return Arrays.stream(connectivity).map(double[]::clone).toArray(double[][]::new);
    }

    /** The mean degree of a block's nodes for large N. */
    public double meanDegree(int block) {
        double degree = 0;
        for (int b = 0; b < blocks(); b++) {
            degree += fractions[b] * connectivity[block][b];
        }
        return degree;
    }

    /** The mean degree of all nodes for large N. */
    public double meanDegree() {
        double degree = 0;
        for (int a = 0; a < blocks(); a++) {
            degree += fractions[a] * meanDegree(a);
        }
        return degree;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BlockModel model
                && Arrays.equals(fractions, model.fractions)
                && Arrays.deepEquals(connectivity, model.connectivity);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(fractions) + Arrays.deepHashCode(connectivity);
    }

    @Override
    public String toString() {
        return "fractions " + Arrays.toString(fractions) + ", connectivity " + Arrays.deepToString(connectivity);
    }
}
