package sbm.largedev.sampler;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import sbm.core.Estimate;
import sbm.core.UntrustedResultException;
import sbm.core.run.Execution;
import sbm.largedev.distribution.Distribution;

/**
 * Samples one tail probability, on bins from the bulk of the distribution out to a threshold. The outermost bin is
 * open, so it holds the whole tail and what lies further out needs no sampling.
 */
public final class TailSampler {
    private static final Estimate UNKNOWN = new Estimate(Double.NaN, Double.NaN);

    private final StateSpace space;
    private final Tail tail;
    private final Protocol protocol;

    /**
     * What a run found.
     *
     * @param distribution the values that were visited; empty unless the errors can be believed
     * @param log10Beyond the probability of a tail that includes the threshold and all beyond it; NaN without a distribution
     * @param objection why the run has not converged; empty if it has
     * @param windows how each window fared
     */
    public record Result(
            Optional<Distribution> distribution,
            Estimate log10Beyond,
            Optional<String> objection,
            List<WindowReport> windows) {}

    /**
     * A sampler for a space whose first state has the tail's observed value.
     *
     * @param jumps whether rare moves may cross the whole range, so that it must not be cut into windows
     */
    public TailSampler(StateSpace space, Tail tail, boolean jumps) {
        this.protocol = jumps ? new Protocol(1, null, null) : Protocol.AUTOMATIC;
        this.space = space;
        this.tail = tail;
    }

    /**
     * Runs, or goes on from the checkpoint, until the tail from the threshold on is known well enough.
     *
     * @param threshold the observed value, or one between it and the median
     * @param tolerance gives the standard error allowed for a value of log<sub>10</sub> P
     */
    public Result run(
            int threshold,
            DoubleUnaryOperator tolerance,
            long seed,
            String stage,
            Checkpoints checkpoints,
            Execution execution) {
        Rounds rounds;
        try {
            rounds = checkpoints
                    .load(in -> Rounds.read(in, space, protocol, Recording.NOTHING, seed))
                    .orElseGet(() -> {
                        execution.progress().report(stage + ": finding first states", 0);
                        Survey survey = Survey.tail(space, tail, threshold, seed, execution);
                        return Rounds.begin(space, survey, protocol, Recording.NOTHING, seed, execution);
                    });
        } catch (Stopped | UntrustedResultException unstarted) {
            return new Result(
                    Optional.empty(), UNKNOWN, Optional.of(String.valueOf(unstarted.getMessage())), List.of());
        }
        int edge = outerEdge(rounds.windows()[0].bins, threshold);
        Optional<String> objection = Convergence.run(
                rounds,
                space,
                glue -> distribution(glue)
                        .map(distribution -> beyond(distribution, edge))
                        .map(estimate -> estimate.error() / tolerance.applyAsDouble(estimate.value()))
                        .orElse(Double.NaN),
                checkpoints,
                execution.withProgress((step, fraction) -> execution.progress().report(stage + ": " + step, fraction)));
        Glue glue = rounds.glue();
        Diagnosis diagnosis = new Diagnosis(rounds.windows(), glue);
        Optional<Distribution> trusted = diagnosis.objection().isPresent() ? Optional.empty() : distribution(glue);
        return new Result(
                trusted, trusted.map(all -> beyond(all, edge)).orElse(UNKNOWN), objection, diagnosis.reports());
    }

    /** Where the outermost bin ends: at the threshold or, if no state was found there, a little further in. */
    private int outerEdge(Bins bins, int threshold) {
        if (bins.count() == 1) {
            return threshold;
        }
        return bins.valueOf(tail.isLower() ? bins.firstCell(1) - 1 : bins.firstCell(bins.count() - 1));
    }

    private Estimate beyond(Distribution distribution, int edge) {
        return tail.isLower() ? distribution.log10AtMost(edge) : distribution.log10AtLeast(edge);
    }

    private Optional<Distribution> distribution(Glue glue) {
        return glue.isComplete()
                ? Optional.of(glue.distribution(tail.largestPossible(), glue.seenValues()))
                : Optional.empty();
    }
}
