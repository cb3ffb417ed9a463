package sbm.estimation.bp;

import java.util.Arrays;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import sbm.core.UntrustedResultException;

/**
 * The covariance of the fitted parameters, as the inverse of their information. It includes the doubt about the labels,
 * which near the detectability threshold is most of the error.
 */
public final class Uncertainty {
    /** The most pairs of blocks whose correlations are kept; those with fewer edges get the error of a count. */
    private static final int MAX_CELLS = 600;

    /** The information of a vague prior, which gives a parameter that the graph leaves open a huge, finite error. */
    private static final double VAGUE = 0.01;

    private final Coordinates coordinates;
    private final DMatrixRMaj covariance;
    private final boolean measured;
    private final Counts counts;
    private final double[] fractions;

    /** For each pair of blocks its coordinate, or -1. */
    private final int[][] positions;

    Uncertainty(Learner learner, Coordinates coordinates, DMatrixRMaj covariance, boolean measured) {
        this.coordinates = coordinates;
        this.covariance = covariance;
        this.measured = measured;
        this.counts = learner.counts();
        this.fractions = learner.parameters.fractions();
        this.positions = new int[learner.blocks()][learner.blocks()];
        Arrays.stream(positions).forEach(row -> Arrays.fill(row, -1));
        for (int i = coordinates.oddsBlocks().size(); i < coordinates.size(); i++) {
            positions[coordinates.cell(i).a()][coordinates.cell(i).b()] = i;
            positions[coordinates.cell(i).b()][coordinates.cell(i).a()] = i;
        }
    }

    /** The errors from {@link FixedMessages}, which are exact for one block. */
    static Uncertainty approximate(Learner learner) {
        Coordinates kept = Coordinates.of(learner.counts()).limitedTo(MAX_CELLS);
        DMatrixRMaj covariance = invert(FixedMessages.information(learner, kept))
                .orElseThrow(() -> new UntrustedResultException("the information of the parameters is singular"));
        return new Uncertainty(learner, kept, covariance, learner.blocks() == 1);
    }

    /** The inverse, or empty unless the information is positive definite. */
    static Optional<DMatrixRMaj> invert(DMatrixRMaj information) {
        for (int i = 0; i < information.numRows; i++) {
            information.add(i, i, VAGUE);
        }
        DMatrixRMaj inverse = information.createLike();
        boolean definite = information.numRows == 0
                || (DecompositionFactory_DDRM.chol(true).decompose(information.copy())
                        && CommonOps_DDRM.invertSPD(information, inverse));
        return definite ? Optional.of(inverse) : Optional.empty();
    }

    /** Whether the errors come from the full response of the messages, and not from the one-pass approximation. */
    public boolean measured() {
        return measured;
    }

    /** The standard error of a block's fraction. */
    public double ofFraction(int block) {
        double[] byFraction = new double[fractions.length];
        byFraction[block] = 1;
        return Math.sqrt(
                variance(oddsGradient(byFraction, coordinates.oddsBlocks().size())));
    }

    /** The standard error of the expected number of edges between two blocks of given sizes; at least about one edge. */
    public double ofEdges(int a, int b) {
        int i = positions[a][b];
        double edges = counts.edges(a, b);
        return i < 0 ? Math.sqrt(Math.max(1, edges)) : edges * Math.sqrt(covariance.get(i, i));
    }

    /**
     * The standard error of a function of the parameters, by the delta method.
     *
     * @param byFraction its derivative by each fraction
     * @param byEdges for a not above b, its derivative by the edges between a and b at fixed fractions
     */
    public double of(double[] byFraction, double[][] byEdges) {
        double[] gradient = oddsGradient(byFraction, coordinates.size());
        double apart = 0;
        for (int a = 0; a < fractions.length; a++) {
            for (int b = a; b < fractions.length; b++) {
                if (positions[a][b] < 0) {
                    apart += Math.pow(byEdges[a][b] * ofEdges(a, b), 2);
                } else {
                    gradient[positions[a][b]] = byEdges[a][b] * counts.edges(a, b);
                }
            }
        }
        return Math.sqrt(variance(gradient) + apart);
    }

    private double[] oddsGradient(double[] byFraction, int length) {
        double mean = 0;
        for (int a = 0; a < fractions.length; a++) {
            mean += fractions[a] * byFraction[a];
        }
        double[] gradient = new double[length];
        int i = 0;
        for (int block : coordinates.oddsBlocks()) {
            gradient[i++] = fractions[block] * (byFraction[block] - mean);
        }
        return gradient;
    }

    private double variance(double[] gradient) {
        double variance = 0;
        for (int i = 0; i < gradient.length; i++) {
            for (int j = 0; j < gradient.length; j++) {
                variance += gradient[i] * covariance.get(i, j) * gradient[j];
            }
        }
        return Math.max(0, variance);
    }
}
