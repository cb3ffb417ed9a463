package sbm.estimation.bp;

import java.util.stream.IntStream;
import sbm.core.model.BlockModel;

/**
 * One block model being fitted: a sweep of belief propagation and a maximisation step in turn. Not thread-safe.
 *
 * <pre>{@code
 * Learner learner = Learner.from(new Schedule(graph, execution), labels, 2, false);
 * learner.learn(Double.NEGATIVE_INFINITY, "fitting");
 * double score = learner.score();
 * }</pre>
 */
public final class Learner {
    /** How learning ended. */
    public enum Outcome {
        /** The beliefs have come to rest. */
        CONVERGED,
        /** It was given up because it could not reach the score of a rival. */
        DROPPED,
        /** The beliefs were still moving after the last sweep allowed. */
        UNSETTLED
    }

    private static final float START_DOUBT = 0.1f;
    private static final double START_BLUR = 0.02;
    private static final int SWEEPS_BEFORE_MOMENTUM = 3;
    private static final int SWEEPS_BEFORE_DAMPING = 30;
    private static final int FIRST_ROUND = 3;
    private static final int LONGEST_ROUND = 12;

    /** A candidate is dropped if so many more rounds like its last would leave it short of the rival. */
    private static final double HOPED_ROUNDS = 5;

    private static final double RESTING_CHANGE = 1e-3;
    private static final double RESTING_STEP = 5e-4;
    private static final double FLAT_SCORE = 0.02;

    /** Beliefs that move less than this after the last sweep allowed are drifting on a plateau, not oscillating. */
    private static final double DRIFTING_CHANGE = 0.02;

    final Propagation state;
    Parameters parameters;

    private final Momentum momentum;
    private final double[] weights;
    private Counts counts;
    private int sweeps;
    private double logLikelihood = Double.NEGATIVE_INFINITY;
    private Outcome outcome = Outcome.UNSETTLED;

    private Learner(Propagation state, Counts counts, boolean degreeCorrected) {
        this.state = state;
        this.counts = counts;
        this.parameters = Parameters.of(counts, state.schedule, degreeCorrected);
        this.momentum = new Momentum(counts);
        this.weights = state.weights(field());
    }

    /** A learner that starts from labels between 0 and blocks - 1. */
    public static Learner from(Schedule schedule, int[] labels, int blocks, boolean degreeCorrected) {
        Propagation state = new Propagation(schedule, blocks);
        state.start(labels, START_DOUBT);
        Counts counts = Counts.of(schedule.graph, labels, blocks);
        return new Learner(state, blocks == 1 ? counts : counts.blurred(START_BLUR), degreeCorrected);
    }

    /** A learner of the other variant that starts from this one's messages. */
    public Learner otherVariant() {
        Propagation copy = new Propagation(state.schedule, blocks());
        copy.copyFrom(state);
        return new Learner(copy, counts, !degreeCorrected());
    }

    /** A learner that starts from this one's messages, once they have come to rest under other parameters. */
    Learner settledUnder(Parameters other) {
        Propagation copy = new Propagation(state.schedule, blocks());
        copy.copyFrom(state);
        return new Learner(copy, copy.settle(new Field(state.schedule, other), RESTING_CHANGE / 3), degreeCorrected());
    }

    /** The likeliest labels under a known plain model, by propagation from a start: the best that any fit can hope for. */
    public static int[] labelsGiven(Schedule schedule, BlockModel model, int[] start) {
        Learner learner = from(schedule, start, model.blocks(), false);
        learner.state.settle(new Field(schedule, Parameters.of(model, schedule)), RESTING_CHANGE / 10);
        return learner.labels();
    }

    /** Learns until the beliefs rest, the sweeps run out, or the rival's score is out of reach. */
    public void learn(double rival, String stage) {
        int allowed = Math.max(80, Math.min(400, 1200 / blocks()));
        boolean damped = false;
        int flatRounds = 0;
        for (int round = FIRST_ROUND; ; round = Math.min(LONGEST_ROUND, round + 2)) {
            double changeBefore = state.change();
            boolean resting = blocks() == 1;
            for (int i = 0; i < round && !resting; i++) {
                resting = step(damped);
            }
            double before = logLikelihood;
            logLikelihood = Likelihood.of(state, field(), weights);
            double gain = Math.abs(logLikelihood - before);
            state.schedule.execution.progress().report(stage, progress(allowed));
            // Two flat rounds, because a score that swings can come back to the same value.
            flatRounds = gain < FLAT_SCORE && state.change() < DRIFTING_CHANGE ? flatRounds + 1 : 0;
            if (resting || flatRounds == 2) {
                outcome = Outcome.CONVERGED;
                return;
            }
            if (score() + HOPED_ROUNDS * gain + 1 < rival) {
                outcome = Outcome.DROPPED;
                return;
            }
            if (sweeps >= allowed || state.schedule.execution.stopRequested()) {
                outcome = state.change() < DRIFTING_CHANGE ? Outcome.CONVERGED : Outcome.UNSETTLED;
                // Away from a fixed point the free energy is no bound, so a lucky value must not win.
                logLikelihood = Double.isFinite(before) ? Math.min(before, logLikelihood) : logLikelihood;
                return;
            }
            damped |= sweeps >= SWEEPS_BEFORE_DAMPING && state.change() > Math.max(changeBefore / 2, DRIFTING_CHANGE);
        }
    }

    private boolean step(boolean damped) {
        counts = state.sweep(field(), weights, damped);
        Counts ahead = momentum.next(counts, ++sweeps > SWEEPS_BEFORE_MOMENTUM && !damped);
        parameters = Parameters.of(ahead, state.schedule, degreeCorrected());
        return state.change() < RESTING_CHANGE && momentum.squaredStep() < RESTING_STEP * blocks() * blocks();
    }

    private double progress(int allowed) {
        double nearness = Math.log(state.change()) / Math.log(RESTING_CHANGE);
        return Math.min(1, Math.max(nearness, (double) sweeps / allowed));
    }

    Field field() {
        return new Field(state.schedule, parameters);
    }

    /** The number of blocks. */
    public int blocks() {
        return state.blocks;
    }

    /** Whether the model is given the degrees. */
    public boolean degreeCorrected() {
        return parameters.degreeCorrected();
    }

    /** The expected counts of the last sweep. */
    public Counts counts() {
        return counts;
    }

    /** The sweeps made so far. */
    public int sweeps() {
        return sweeps;
    }

    /** How learning ended. */
    public Outcome outcome() {
        return outcome;
    }

    /** ln P(graph | parameters) in the Bethe approximation. */
    public double logLikelihood() {
        return logLikelihood;
    }

    /** The log-likelihood less the {@link Penalty}; higher is better. */
    public double score() {
        return logLikelihood - Penalty.of(state.schedule.graph, blocks(), degreeCorrected());
    }

    /** The posterior probability that a node is in a block. */
    public float belief(int node, int block) {
        return state.beliefs[node * state.blocks + block];
    }

    /** The mean over the nodes of the largest belief. */
    double confidence() {
        int[] labels = labels();
        return IntStream.range(0, labels.length)
                .mapToDouble(node -> belief(node, labels[node]))
                .average()
                .orElseThrow();
    }

    /** The likeliest block of each node. */
    public int[] labels() {
        int[] labels = new int[state.schedule.graph.nodeCount()];
        for (int node = 0; node < labels.length; node++) {
            for (int a = 1; a < blocks(); a++) {
                labels[node] = belief(node, a) > belief(node, labels[node]) ? a : labels[node];
            }
        }
        return labels;
    }
}
