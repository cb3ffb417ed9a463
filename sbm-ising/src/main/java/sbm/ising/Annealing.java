package sbm.ising;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import sbm.core.Estimate;
import sbm.core.UntrustedResultException;
import sbm.core.run.Execution;
import sbm.core.run.Seeds;

/**
 * Log Z by annealed importance sampling. Each round shapes the schedule of the next. Rounds double in length, or in
 * replicas once length no longer helps, until one of two estimates meets the tolerance and passes its checks.
 *
 * <ul>
 *   <li>The mean weight needs many replicas that count, and must agree with the round before.
 *   <li>On a large graph the log weights spread too widely for that, but they are sums of many small parts and hence
 *       normal. Their mean plus half their variance serves if three rounds in a row behave as slow driving predicts:
 *       the variance halves as the length doubles, and the mean rises by as much as half the variance falls.
 * </ul>
 */
final class Annealing {
    private static final int PILOT_ROUNDS = 2;
    private static final int PILOT_SWEEPS = 32;
    private static final int FIRST_SWEEPS = 64;

    /** A small graph affords many replicas, which a rare but heavy state needs in order to be seen. */
    private static final int MOST_FIRST_WORDS = 16;

    private static final int EDGE_WORDS = 100_000;
    private static final int MAX_WORDS = 1 << 14;
    private static final int MAX_SWEEPS = 1 << 22;

    /** Past {@link #GRANTED_SWEEPS}, a round may make this many visits to nodes and edges, 64 replicas at a time. */
    private static final double MAX_WORK = 2e10;

    private static final int GRANTED_SWEEPS = 8192;
    private static final double LEAST_EFFECTIVE = 64;
    private static final double LEAST_EFFECTIVE_SHARE = 0.1;
    private static final double SIGMAS = 3;

    /** The normal estimate is only for graphs on which the central limit is at work. */
    private static final int LEAST_EDGES_FOR_NORMAL = 10_000;

    private Annealing() {}

    static LogZ run(IsingModel model, double tolerance, long seed, Execution execution) {
        SweepLayout layout = new SweepLayout(model.graph());
        double beta = model.beta();
        Schedule schedule = Schedule.initial(beta);
        int round = 0;
        for (; round < PILOT_ROUNDS; round++) {
            schedule = new AnnealRound(layout, beta, schedule, PILOT_SWEEPS, 2, Seeds.derive(seed, round), execution)
                    .refinedSchedule();
        }
        int words = Math.max(2, Math.min(MOST_FIRST_WORDS, 2 * (EDGE_WORDS / 2 / Math.max(1, layout.edges))));
        int sweeps = FIRST_SWEEPS;
        AnnealRound before = null;
        boolean slowBefore = false;
        for (; ; round++) {
            AnnealRound now =
                    new AnnealRound(layout, beta, schedule, sweeps, words, Seeds.derive(seed, round), execution);
            boolean slow = before != null && isSlowDriving(before, now);
            if (before != null) {
                Estimate weighted = now.weightedLogZ();
                if (countsEnough(now) && weighted.error() <= tolerance && agree(weighted, before.weightedLogZ())) {
                    return result(now, weighted, now.energy(true));
                }
                Estimate normal = normalEstimate(before, now);
                if (slow && slowBefore && layout.edges >= LEAST_EDGES_FOR_NORMAL && normal.error() <= tolerance) {
                    return result(now, normal, now.energy(false));
                }
            }
            if (lengthNoLongerHelps(before, now) && words < MAX_WORDS) {
                words *= 2;
            } else {
                sweeps *= 2;
            }
            double work = (double) sweeps * words * (layout.nodes + layout.edges);
            if (sweeps > MAX_SWEEPS || (work > MAX_WORK && (double) sweeps * words > 2 * GRANTED_SWEEPS)) {
                throw failure(now, tolerance);
            }
            // Slow driving is judged between rounds on one schedule.
            schedule = slow ? schedule : now.refinedSchedule();
            before = now;
            slowBefore = slow;
        }
    }

    private static boolean countsEnough(AnnealRound round) {
        return round.effectiveReplicas() >= Math.max(LEAST_EFFECTIVE, LEAST_EFFECTIVE_SHARE * round.replicas());
    }

    private static boolean agree(Estimate a, Estimate b) {
        double rounding = 1e-12 * Math.abs(a.value());
        return Math.abs(a.value() - b.value()) <= SIGMAS * Math.hypot(a.error(), b.error()) + rounding;
    }

    /** Replicas that freeze into states of unequal weight spread alike at any length. Only more of them help then. */
    private static boolean lengthNoLongerHelps(@Nullable AnnealRound before, AnnealRound now) {
        return before != null
                && before.sweeps < now.sweeps
                && countsEnough(now)
                && now.weightedLogZ().error() > 0.85 * before.weightedLogZ().error();
    }

    private static boolean isSlowDriving(AnnealRound before, AnnealRound now) {
        double ratio = before.logWeightVariance() / now.logWeightVariance();
        return now.sweeps == 2 * before.sweeps
                && Math.abs(Math.log(ratio / 2)) <= SIGMAS * Math.sqrt(4.0 / (now.replicas() - 1))
                && agree(now.normalLogZ(), extrapolated(before, now));
    }

    /** The mean log weight at infinite length, if it falls short in inverse proportion to the length. */
    private static Estimate extrapolated(AnnealRound before, AnnealRound now) {
        return new Estimate(
                2 * now.meanLogWeight() - before.meanLogWeight(),
                Math.sqrt(
                        4 * now.logWeightVariance() / now.replicas() + before.logWeightVariance() / before.replicas()));
    }

    /** The two ways of extrapolating rest on different assumptions, so their difference counts as error. */
    private static Estimate normalEstimate(AnnealRound before, AnnealRound now) {
        Estimate normal = now.normalLogZ();
        double difference = normal.value() - extrapolated(before, now).value();
        return new Estimate(normal.value(), Math.hypot(normal.error(), difference));
    }

    private static LogZ result(AnnealRound round, Estimate logZ, Estimate energy) {
        LogZ.Effort effort = new LogZ.Effort(0, round.sweeps, round.replicas(), 0);
        return new LogZ(LogZ.Method.ANNEAL, logZ.value(), logZ.error(), energy.value(), energy.error(), effort);
    }

    private static UntrustedResultException failure(AnnealRound last, double tolerance) {
        String cause = countsEnough(last)
                ? String.format(
                        Locale.ROOT,
                        "the error is %.2g and the tolerance %.2g",
                        last.weightedLogZ().error(),
                        tolerance)
                : String.format(
                        Locale.ROOT,
                        "only %.0f replicas carry weight, as the others freeze into poor states",
                        last.effectiveReplicas());
        return new UntrustedResultException(String.format(
                Locale.ROOT,
                "annealing reached its limit on work at %d replicas of %d sweeps: %s",
                last.replicas(),
                last.sweeps,
                cause));
    }
}
