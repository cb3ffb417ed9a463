package sbm.estimation.bp;

import static sbm.estimation.bp.Field.SHORT_PRODUCT;

import sbm.core.graph.Graph;
import sbm.estimation.vector.Rows;

/**
 * The messages into a few hundred slots of consecutive nodes, laid out with a row for each block. All the arithmetic
 * then runs along rows, in vectorised loops that are the same for any number of blocks.
 */
final class Tile {
    private static final int SLOTS = 512;
    private static final double RULED_OUT = 1e-15;

    /** incoming[b][s]: the probability that the neighbour at slot s is in block b, were the edge not there. */
    final float[][] incoming;

    /** factors[a][s]: how much that edge favours block a for its own node. */
    final float[][] factors;

    /** The posterior of the node last given to {@link #believe}. */
    final double[] belief;

    int firstSlot;
    int slots;

    private final Graph graph;
    private final int[] reverse;
    private final int blocks;
    private final double sharpening;
    private double normalisation;
    private double logScale;

    Tile(Schedule schedule, int blocks) {
        this.graph = schedule.graph;
        this.reverse = schedule.reverse;
        this.blocks = blocks;
        this.sharpening = schedule.sharpening;
        this.incoming = new float[blocks][SLOTS];
        this.factors = new float[blocks][SLOTS];
        this.belief = new double[blocks];
    }

    /** Loads as many nodes from {@code from} as fit, at least one and none from {@code limit}; returns the next. */
    int load(int from, int limit, float[] messages, Field field) {
        firstSlot = graph.firstSlot(from);
        int to = from + 1;
        while (to < limit && graph.firstSlot(to + 1) - firstSlot <= SLOTS) {
            to++;
        }
        slots = graph.firstSlot(to) - firstSlot;
        makeRoom(incoming);
        makeRoom(factors);
        for (int b = 0; b < blocks; b++) {
            gather(incoming[b], messages, b);
        }
        for (int a = 0; a < blocks; a++) {
            Rows.combine(factors[a], field.coupling[a], incoming, slots);
        }
        return to;
    }

    /** Lengthens rows that are too short for this tile, as they are at first and for a hub. */
    void makeRoom(float[][] rows) {
        if (rows[0].length < slots) {
            for (int row = 0; row < rows.length; row++) {
                rows[row] = new float[Math.max(SLOTS, slots)];
            }
        }
    }

    /** The only random access. Nothing here waits for a load, so many cache misses are in flight at once. */
    private void gather(float[] row, float[] messages, int block) {
        for (int s = 0; s < slots; s++) {
            row[s] = messages[reverse[firstSlot + s] * blocks + block];
        }
    }

    /** Sets {@link #belief} for the node whose slots in this tile run from {@code from} up to {@code to}. */
    void believe(int from, int to, Field field) {
        if (to - from <= SHORT_PRODUCT) {
            logScale = 0;
            for (int a = 0; a < blocks; a++) {
                belief[a] = field.prior(a, to - from) * Rows.product(factors[a], from, to);
            }
        } else {
            believeInLogarithms(from, to, field);
        }
        normalisation = normalise();
        if (sharpening > 0) {
            sharpen(field);
        }
    }

    private double normalise() {
        double sum = Counts.sum(belief);
        double inverse = 1 / sum;
        for (int a = 0; a < blocks; a++) {
            belief[a] *= inverse;
        }
        return sum;
    }

    /**
     * Raises the evidence for each block to the power 1 + {@link Schedule#sharpening}. That acts as a further field on
     * the node, whose mean energy is taken out of the normalisation again.
     */
    private void sharpen(Field field) {
        double energy = 0;
        for (int a = 0; a < blocks; a++) {
            if (belief[a] > RULED_OUT) {
                double tilt = sharpening * (Math.log(belief[a]) - field.logFraction(a));
                belief[a] *= Math.exp(tilt);
                energy += belief[a] * tilt;
            } else {
                belief[a] = 0;
            }
        }
        double sum = normalise();
        normalisation *= sum;
        logScale -= energy / sum;
    }

    private void believeInLogarithms(int from, int to, Field field) {
        logScale = Double.NEGATIVE_INFINITY;
        for (int a = 0; a < blocks; a++) {
            belief[a] = field.logPrior(a, to - from) + logProduct(factors[a], from, to);
            logScale = Math.max(logScale, belief[a]);
        }
        for (int a = 0; a < blocks; a++) {
            belief[a] = Math.exp(belief[a] - logScale);
        }
    }

    /** The logarithm of a long product, which takes few logarithms. */
    static double logProduct(float[] row, int from, int to) {
        double log = 0;
        double product = 1;
        for (int start = from; start < to; start += SHORT_PRODUCT) {
            product *= Rows.product(row, start, Math.min(to, start + SHORT_PRODUCT));
            if (product < 1e-80 || product > 1e80) {
                log += Math.log(product);
                product = 1;
            }
        }
        return log + Math.log(product);
    }

    /** ln Z_i of the node last given to {@link #believe}. */
    double logNormalisation() {
        return logScale + Math.log(normalisation);
    }
}
