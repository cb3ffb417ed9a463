package sbm.estimation.bp;

import java.util.Arrays;
import sbm.core.graph.Graph;
import sbm.estimation.vector.Rows;

/**
 * One thread's part of a sweep: new beliefs and messages for a range of nodes, and their share of the expected counts.
 *
 * <p>With cavity[a][s] the node's belief in a over factors[a][s], the message out of slot s is cavity[.][s] normalised,
 * and the posterior that the edge joins blocks a and b is cavity[a][s] coupling[a][b] incoming[b][s] as it stands.
 */
final class Lane {
    // Both floors keep products clear of subnormal floats, which are a hundred times slower.
    private static final float LEAST_BELIEF = 1e-15f;
    private static final float LEAST_MESSAGE = 1e-12f;

    /** With more blocks than this, it pays to count a node's edges only for the blocks that it may be in. */
    private static final int FEW_BLOCKS = 4;

    private static final float NEGLIGIBLE_BELIEF = 1e-7f;
    private static final int SHORT_GAP = 16;
    private static final int LONGEST_SUM = 4096;

    /** The change of Theta since it was last cleared. */
    final double[] shift;

    final double[] sizes;

    /** The expected ends from a to b, before they are multiplied by the coupling. */
    final double[][] pairs;

    double squaredChange;

    private final Graph graph;
    private final int blocks;
    private final float[] messages;
    private final float[] beliefs;
    private final float[] pending;
    private final Tile tile;
    private final float[][] cavity;
    private final float[][] total = new float[1][0];
    private final float[] ones;

    Lane(Schedule schedule, int blocks, float[] messages, float[] beliefs, float[] pending) {
        this.graph = schedule.graph;
        this.blocks = blocks;
        this.messages = messages;
        this.beliefs = beliefs;
        this.pending = pending;
        this.tile = new Tile(schedule, blocks);
        this.cavity = new float[blocks][0];
        this.shift = new double[blocks];
        this.sizes = new double[blocks];
        this.pairs = new double[blocks][blocks];
        this.ones = new float[blocks];
        Arrays.fill(ones, 1);
    }

    void beginSweep() {
        squaredChange = 0;
        Arrays.fill(sizes, 0);
        for (double[] row : pairs) {
            Arrays.fill(row, 0);
        }
    }

    /** Updates a range of nodes. Their messages go to {@code pending}, which begins at the slot {@code phaseSlot}. */
    void update(int from, int to, int phaseSlot, Field field) {
        for (int first = from, next; first < to; first = next) {
            next = tile.load(first, to, messages, field);
            tile.makeRoom(cavity);
            tile.makeRoom(total);
            for (int node = first; node < next; node++) {
                updateBelief(node, field);
            }
            for (int a = 0; a < blocks; a++) {
                Rows.divide(cavity[a], tile.factors[a], tile.slots);
                if (blocks <= FEW_BLOCKS) {
                    countEdges(a, 0, tile.slots);
                } else {
                    countEdgesOfLikelyNodes(a, first, next);
                }
            }
            Rows.combine(total[0], ones, cavity, tile.slots);
            for (int a = 0; a < blocks; a++) {
                Rows.divide(cavity[a], total[0], tile.slots);
                send(cavity[a], (tile.firstSlot - phaseSlot) * blocks + a);
            }
        }
    }

    private void updateBelief(int node, Field field) {
        int from = graph.firstSlot(node) - tile.firstSlot;
        int to = graph.firstSlot(node + 1) - tile.firstSlot;
        tile.believe(from, to, field);
        double weight = field.weight(to - from);
        for (int a = 0; a < blocks; a++) {
            float belief = (float) (tile.belief[a] + LEAST_BELIEF);
            double change = (double) belief - beliefs[node * blocks + a];
            beliefs[node * blocks + a] = belief;
            shift[a] += weight * change;
            sizes[a] += belief;
            squaredChange += change * change;
            Arrays.fill(cavity[a], from, to, belief);
        }
    }

    private void countEdgesOfLikelyNodes(int block, int first, int next) {
        int from = 0;
        int to = 0;
        for (int node = first; node < next; node++) {
            if (beliefs[node * blocks + block] > NEGLIGIBLE_BELIEF) {
                int start = graph.firstSlot(node) - tile.firstSlot;
                if (start > to + SHORT_GAP) {
                    countEdges(block, from, to);
                    from = start;
                }
                to = graph.firstSlot(node + 1) - tile.firstSlot;
            }
        }
        countEdges(block, from, to);
    }

    private void countEdges(int block, int from, int to) {
        for (int start = from; start < to; start += LONGEST_SUM) {
            int end = Math.min(to, start + LONGEST_SUM);
            for (int b = 0; b < blocks; b++) {
                pairs[block][b] += Rows.dot(cavity[block], tile.incoming[b], start, end);
            }
        }
    }

    private void send(float[] row, int first) {
        for (int s = 0, slots = tile.slots; s < slots; s++) {
            pending[first + s * blocks] = row[s] + LEAST_MESSAGE;
        }
    }
}
