package sbm.ising;

import static sbm.core.InvalidInputException.require;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import sbm.core.UntrustedResultException;
import sbm.core.graph.Graph;
import sbm.core.run.Execution;
import sbm.core.run.Seeds;

/**
 * Belief propagation, node after node, because updating all at once oscillates on an antiferromagnet.
 *
 * <p>A message is the factor by which a neighbour multiplies a node's odds. With w = e^-beta, a node of odds R answers
 * the message r with (w R + r) / (R + w r): one division and no logarithm. Messages lie at the receiver's slots, so
 * reads are sequential and only the writes scatter.
 */
final class BeliefPropagation {
    /** Colder than this the messages no longer matter, and log Z continues along its tangent. */
    private static final double MAX_BETA = 50;

    /** Odds beyond e^200 saturate every message. Clamping them there keeps all products finite. */
    private static final double MAX_LOG_ODDS = 200;

    private static final double TOLERANCE = 1e-10;

    /** The mean squared log odds of an ordered solution exceed this many squared tolerances, or {@link #ORDER}. */
    private static final double ORDER_OVER_NOISE = 1e12;

    private static final double ORDER = 1e-3;
    private static final int LEAST_STARTS = 3;
    private static final int MOST_STARTS = 12;
    private static final int MOST_FAILURES = 3;
    private static final double SAME_VALUE = 1e-9;
    private static final int UNDAMPED_SWEEPS = 200;
    private static final int MAX_SWEEPS = 100_000;

    /** Every so many sweeps the change must have reached a new low, by {@link #PROGRESS}. */
    private static final int PATIENCE = 400;

    private static final double PROGRESS = 0.98;

    private final Graph graph;
    private final double askedBeta;
    private final double beta;
    private final double weight;
    private final int[] reverse;
    private final double[] messages;
    private final Execution execution;
    private int sweeps;

    private BeliefPropagation(IsingModel model, Execution execution) {
        this.graph = model.graph();
        this.askedBeta = model.beta();
        this.beta = Math.max(-MAX_BETA, Math.min(MAX_BETA, askedBeta));
        this.weight = Math.exp(-beta);
        this.reverse = graph.reverseSlots();
        this.messages = new double[reverse.length];
        this.execution = execution;
    }

    static BetheSolution from(IsingModel model, int[] start, double tolerance, Execution execution) {
        int nodes = model.graph().nodeCount();
        require(start.length == nodes, "the start has %d spins for %d nodes", start.length, nodes);
        require(tolerance > 0, "tolerance is %s; allowed: above 0", tolerance);
        BeliefPropagation propagation = new BeliefPropagation(model, execution);
        return propagation.orThrow(propagation.solve(node -> start[node] != 0, tolerance));
    }

    /**
     * The best fixed point of a connected graph. Uniform messages are a fixed point even where they are unstable, so
     * every start is a full set of spins. Without frustration the ground state leads to the best fixed point.
     */
    static BetheSolution best(IsingModel model, Execution execution) {
        Graph graph = model.graph();
        BeliefPropagation propagation = new BeliefPropagation(model, execution);
        if (graph.edgeCount() <= graph.nodeCount()) {
            // One cycle never orders, but a cold one would take for ever to forget its start.
            Arrays.fill(propagation.messages, 1);
            return propagation.evaluate(TOLERANCE);
        }
        OrderedStart orderedStart = new OrderedStart(graph);
        BetheSolution first = propagation.solve(node -> orderedStart.spin(node, model.beta()), TOLERANCE);
        return orderedStart.isFrustrated(model.beta())
                        && (first == null || first.logZ().effort().orderedComponents() > 0)
                ? propagation.confirm(first)
                : propagation.orThrow(first);
    }

    /** Tries random starts until the highest fixed point has been reached twice. A spin glass never repeats itself. */
    private BetheSolution confirm(@Nullable BetheSolution first) {
        BetheSolution best = first;
        boolean repeated = false;
        int failures = first == null ? 1 : 0;
        for (int start = 1; start < MOST_STARTS && failures < MOST_FAILURES; start++) {
            UniformRandomProvider random = Seeds.stream(start);
            BetheSolution next = solve(node -> random.nextBoolean(), TOLERANCE);
            if (next == null) {
                failures++;
                continue;
            }
            double value = next.logZ().value();
            double gain = best == null
                    ? Double.POSITIVE_INFINITY
                    : value - best.logZ().value();
            double rounding = SAME_VALUE * (Math.abs(value) + graph.edgeCount());
            if (gain >= -rounding) {
                best = next;
                repeated = gain <= rounding;
            }
            if (repeated && start + 1 >= LEAST_STARTS) {
                break;
            }
        }
        if (best != null && !repeated) {
            throw new UntrustedResultException("belief propagation did not converge to one solution: only one start"
                    + " reached the best, as happens on a frustrated graph at low temperature");
        }
        return orThrow(best);
    }

    private BetheSolution orThrow(@Nullable BetheSolution solution) {
        if (solution == null) {
            throw new UntrustedResultException("belief propagation did not converge in " + sweeps
                    + " sweeps, even with damping, as happens on a frustrated graph at low temperature");
        }
        return solution;
    }

    /** Iterates from the messages that frozen spins would send. Null if the change stops falling. */
    private @Nullable BetheSolution solve(IntPredicate spin, double tolerance) {
        for (int u = 0; u < graph.nodeCount(); u++) {
            double message = spin.test(u) ? weight : 1 / weight;
            for (int slot = graph.firstSlot(u); slot < graph.firstSlot(u + 1); slot++) {
                messages[reverse[slot]] = message;
            }
        }
        double[] before = new double[graph.nodeCount()];
        double lowest = Double.POSITIVE_INFINITY;
        double lowestAtLastCheck = lowest;
        for (int sweep = 1; sweep <= MAX_SWEEPS; sweep++) {
            if (execution.stopRequested()) {
                throw new UntrustedResultException("the run was stopped before belief propagation converged");
            }
            double change = sweep(before, sweep > UNDAMPED_SWEEPS);
            sweeps++;
            if (change <= tolerance) {
                return evaluate(tolerance);
            }
            lowest = Math.min(lowest, change);
            execution.progress().report("propagating beliefs", Math.max(0, Math.log(lowest) / Math.log(tolerance)));
            if (sweep % PATIENCE == 0) {
                if (lowest > PROGRESS * lowestAtLastCheck) {
                    break;
                }
                lowestAtLastCheck = lowest;
            }
        }
        return null;
    }

    /**
     * Sends all messages once and returns the root-mean-square relative change. The change is measured node by
     * node, which spares a scattered read of every old message.
     */
    private double sweep(double[] before, boolean damped) {
        double[] message = messages;
        double w = weight;
        double change = 0;
        for (int u = 0; u < before.length; u++) {
            int from = graph.firstSlot(u);
            int to = graph.firstSlot(u + 1);
            double odds = odds(from, to);
            double weighted = w * odds;
            double sent = 0;
            for (int slot = from; slot < to; slot++) {
                double answer = (weighted + message[slot]) / (odds + w * message[slot]);
                sent += answer;
                message[reverse[slot]] = damped ? Math.sqrt(answer * message[reverse[slot]]) : answer;
            }
            // Odds and the sum of the answers together: either alone can stand still while messages move.
            double state = odds * (sent + 1);
            double relative = 2 * (state - before[u]) / (state + before[u]);
            change += relative * relative;
            before[u] = state;
        }
        return Math.sqrt(change / Math.max(1, message.length));
    }

    private double odds(int from, int to) {
        if ((to - from) * Math.abs(beta) > MAX_LOG_ODDS) {
            return Math.exp(Math.max(-MAX_LOG_ODDS, Math.min(MAX_LOG_ODDS, logOdds(from, to))));
        }
        return product(from, to);
    }

    private double product(int from, int to) {
        double product = 1;
        for (int slot = from; slot < to; slot++) {
            product *= messages[slot];
        }
        return product;
    }

    private double logOdds(int from, int to) {
        int run = (int) Math.min(to - from + 1, MAX_LOG_ODDS / Math.abs(beta));
        double sum = 0;
        for (int start = from; start < to; start += run) {
            sum += Math.log(product(start, Math.min(to, start + run)));
        }
        return sum;
    }

    /**
     * With x and y the odds of an edge's ends without that edge, log Z is the sum of ln((x + w)(y + w) / (w (x y + 1) +
     * x + y)) over the edges and of ln(1 + R) over the nodes. R must come from the messages that these very x and y
     * send: only then is the sum stationary, so that what is left of the iteration's error enters squared.
     */
    private BetheSolution evaluate(double tolerance) {
        double[] odds = new double[graph.nodeCount()];
        Arrays.setAll(odds, u -> odds(graph.firstSlot(u), graph.firstSlot(u + 1)));
        double logZ = 0;
        double energy = 0;
        for (int u = 0; u < odds.length; u++) {
            double share = 0;
            for (int slot = graph.firstSlot(u); slot < graph.firstSlot(u + 1) && graph.neighbour(slot) < u; slot++) {
                double x = odds[u] / messages[slot];
                double y = odds[graph.neighbour(slot)] / messages[reverse[slot]];
                double agreeing = weight * (x * y + 1);
                double inverse = 1 / (agreeing + x + y);
                share += Math.log((x + weight) * (y + weight) * inverse);
                energy += agreeing * inverse;
                messages[slot] = (weight * y + 1) / (y + weight);
                messages[reverse[slot]] = (weight * x + 1) / (x + weight);
            }
            logZ += share;
        }
        double[] logOdds = new double[odds.length];
        double order = 0;
        for (int u = 0; u < odds.length; u++) {
            logOdds[u] = logOdds(graph.firstSlot(u), graph.firstSlot(u + 1));
            order += logOdds[u] * logOdds[u] / odds.length;
            logZ += IsingModel.softPlus(logOdds[u]);
        }
        int ordered = order > Math.min(ORDER, ORDER_OVER_NOISE * tolerance * tolerance) ? 1 : 0;
        logZ += ordered * Math.log(2) - (askedBeta - beta) * energy;
        LogZ.Effort effort = new LogZ.Effort(0, sweeps, 0, ordered);
        return new BetheSolution(new LogZ(LogZ.Method.BETHE, logZ, null, energy, null, effort), logOdds);
    }
}
