package sbm.estimation.bp;

import java.util.Arrays;
import sbm.core.model.BlockModel;

/**
 * A block model as propagation sees it: nodes i and j of blocks a and b have a Poisson number of edges with mean
 * theta_i theta_j c_ab / n. The weight theta is 1, or under degree correction the degree over the mean degree.
 *
 * @param fractions the prior of each block
 * @param connectivity c_ab
 * @param degreeCorrected whether the weights follow the degrees
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never leaves the package.
record Parameters(double[] fractions, double[][] connectivity, boolean degreeCorrected) {
    /** The least c_ab, as a share of the mean degree. It keeps one edge from ruling out a block altogether. */
    private static final double FLOOR = 1e-6;

    /** The parameters that are most likely given these counts: the maximisation step. */
    static Parameters of(Counts counts, Schedule schedule, boolean degreeCorrected) {
        int blocks = counts.blocks();
        int nodes = schedule.graph.nodeCount();
        double[] fractions = new double[blocks];
        double[] weights = new double[blocks];
        Arrays.setAll(fractions, counts::size);
        Arrays.setAll(weights, degreeCorrected ? counts::volume : counts::size);
        normalise(fractions);
        normalise(weights);
        double volume = 0;
        for (int a = 0; a < blocks; a++) {
            volume += counts.volume(a);
        }
        double unit = schedule.unit;
        double ceiling = degreeCorrected ? nodes * Math.max(1, unit) : nodes;
        double[][] connectivity = new double[blocks][blocks];
        for (int a = 0; a < blocks; a++) {
            for (int b = 0; b < blocks; b++) {
                double value = schedule.graph.meanDegree() * counts.ends(a, b) / volume / (weights[a] * weights[b]);
                connectivity[a][b] = Math.min(ceiling, Math.max(FLOOR * unit, value));
            }
        }
        return new Parameters(fractions, connectivity, degreeCorrected);
    }

    /** A plain model whose parameters are known. */
    static Parameters of(BlockModel model, Schedule schedule) {
        double[][] connectivity = model.connectivity();
        for (double[] row : connectivity) {
            Arrays.setAll(row, b -> Math.max(FLOOR * schedule.unit, row[b]));
        }
        return new Parameters(model.fractions(), connectivity, false);
    }

    int blocks() {
        return fractions.length;
    }

    /** The same with the odds of a block multiplied by a factor. */
    Parameters withFractionScaled(int block, double factor) {
        double[] scaled = fractions.clone();
        scaled[block] *= factor;
        normalise(scaled);
        return new Parameters(scaled, connectivity, degreeCorrected);
    }

    /** The same with c_ab and c_ba multiplied by a factor. */
    Parameters withConnectivityScaled(int a, int b, double factor) {
        double[][] scaled = Arrays.stream(connectivity).map(double[]::clone).toArray(double[][]::new);
        scaled[a][b] *= factor;
        scaled[b][a] = scaled[a][b];
        return new Parameters(fractions, scaled, degreeCorrected);
    }

    private static void normalise(double[] values) {
        double sum = Counts.sum(values);
        for (int i = 0; i < values.length; i++) {
            values[i] /= sum;
        }
    }
}
