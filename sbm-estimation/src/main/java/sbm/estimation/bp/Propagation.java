package sbm.estimation.bp;

import java.util.Arrays;
import sbm.core.graph.Graph;

/**
 * The state of belief propagation for B blocks: 4 B bytes for each slot and each node. A sweep takes O(B^2 m) time.
 *
 * <p>{@code messages[slot * B + a]} is the probability that the slot's own node is in block a, were its edge not there.
 */
final class Propagation {
    private static final int MAX_SETTLING_SWEEPS = 150;

    final Schedule schedule;
    final int blocks;
    final float[] messages;
    final float[] beliefs;

    private final float[] pending;
    private final Lane[] lanes;
    private double change = 1;

    Propagation(Schedule schedule, int blocks) {
        this.schedule = schedule;
        this.blocks = blocks;
        this.messages = new float[Math.multiplyExact(schedule.reverse.length, blocks)];
        this.beliefs = new float[Math.multiplyExact(schedule.graph.nodeCount(), blocks)];
        this.pending = new float[schedule.maxPhaseSlots * blocks];
        this.lanes = new Lane[schedule.lanes];
        Arrays.setAll(lanes, lane -> new Lane(schedule, blocks, messages, beliefs, pending));
    }

    /** Makes every node believe and send its label, with a share of doubt spread over all blocks. */
    void start(int[] labels, float doubt) {
        Graph graph = schedule.graph;
        float labelled = 1 - doubt + doubt / blocks;
        Arrays.fill(messages, doubt / blocks);
        Arrays.fill(beliefs, doubt / blocks);
        for (int node = 0; node < labels.length; node++) {
            beliefs[node * blocks + labels[node]] = labelled;
            for (int slot = graph.firstSlot(node); slot < graph.firstSlot(node + 1); slot++) {
                messages[slot * blocks + labels[node]] = labelled;
            }
        }
    }

    void copyFrom(Propagation other) {
        System.arraycopy(other.messages, 0, messages, 0, messages.length);
        System.arraycopy(other.beliefs, 0, beliefs, 0, beliefs.length);
    }

    /** Theta: for each block, the sum of the nodes' weights times their beliefs. */
    double[] weights(Field field) {
        double[] weights = new double[blocks];
        for (int node = 0; node < schedule.graph.nodeCount(); node++) {
            double weight = field.weight(schedule.graph.degree(node));
            for (int a = 0; a < blocks; a++) {
                weights[a] += weight * beliefs[node * blocks + a];
            }
        }
        return weights;
    }

    /**
     * Updates every node once and returns the expected counts: the expectation step.
     *
     * @param weights Theta, which is kept up to date
     * @param damped whether each message moves only half of the way, which ends oscillations on short cycles
     */
    Counts sweep(Field field, double[] weights, boolean damped) {
        for (Lane lane : lanes) {
            lane.beginSweep();
        }
        for (int phase = 0; phase < schedule.phases; phase++) {
            field.renew(weights);
            runPhase(phase, field);
            publish(phase, damped);
            for (Lane lane : lanes) {
                for (int a = 0; a < blocks; a++) {
                    weights[a] += lane.shift[a];
                    lane.shift[a] = 0;
                }
            }
        }
        return collect(field);
    }

    /** Sweeps under fixed parameters until the beliefs move less than a tolerance; returns the last counts. */
    Counts settle(Field field, double tolerance) {
        double[] weights = weights(field);
        for (int sweep = 1; ; sweep++) {
            Counts counts = sweep(field, weights, false);
            if (change < tolerance || sweep == MAX_SETTLING_SWEEPS) {
                return counts;
            }
        }
    }

    private void runPhase(int phase, Field field) {
        int phaseSlot = schedule.firstSlot(phase);
        schedule.execution.forEach(
                lanes.length,
                lane -> lanes[lane].update(
                        schedule.firstNode(phase, lane), schedule.firstNode(phase, lane + 1), phaseSlot, field));
    }

    private void publish(int phase, boolean damped) {
        int first = schedule.firstSlot(phase) * blocks;
        int length = schedule.firstSlot(phase + 1) * blocks - first;
        if (damped) {
            for (int i = 0; i < length; i++) {
                pending[i] = (pending[i] + messages[first + i]) / 2;
            }
        }
        System.arraycopy(pending, 0, messages, first, length);
    }

    private Counts collect(Field field) {
        double[] sizes = new double[blocks];
        double[][] ends = new double[blocks][blocks];
        double squaredChange = 0;
        for (Lane lane : lanes) {
            squaredChange += lane.squaredChange;
            for (int a = 0; a < blocks; a++) {
                sizes[a] += lane.sizes[a];
                for (int b = 0; b < blocks; b++) {
                    ends[a][b] += lane.pairs[a][b] * field.coupling[a][b];
                }
            }
        }
        change = Math.sqrt(squaredChange / schedule.graph.nodeCount());
        return Counts.ofSweep(sizes, ends);
    }

    /** The root mean square distance that the nodes' beliefs moved in the last sweep. */
    double change() {
        return change;
    }
}
