package sbm.largedev.sampler;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sbm.core.UntrustedResultException;
import sbm.core.run.Execution;
import sbm.largedev.distribution.Distribution;

/**
 * Samples the probability of every value of a declared support: Wang-Landau sampling learns weights that flatten the
 * histogram, and entropic sampling with those weights frozen gives the estimate.
 */
public final class WholeSampler {
    private final StateSpace space;
    private final int nodes;
    private final int[] support;

    /**
     * What a run found.
     *
     * @param distribution a row for each value of the support; NaN for those that nothing is known about
     * @param objection why the result cannot be trusted; empty if it has converged
     * @param proposals all proposals made, those of learning included
     * @param windows how each window fared
     * @param joint the joint distribution, if it was recorded
     * @param examples the states found, by the index of their region
     */
    public record Result(
            Distribution distribution,
            Optional<String> objection,
            long proposals,
            List<WindowReport> windows,
            List<JointCell> joint,
            Map<Integer, int[]> examples) {}

    /** A sampler for the rising values of a support; {@code nodes} is the N of the rate function. */
    public WholeSampler(StateSpace space, int nodes, int[] support) {
        this.space = space;
        this.nodes = nodes;
        this.support = support.clone();
    }

    /** Runs, or goes on from the checkpoint, until no row's standard error in log<sub>10</sub> P is above the tolerance. */
    public Result run(
            double tolerance,
            long seed,
            Protocol protocol,
            Recording recording,
            Checkpoints checkpoints,
            Execution execution) {
        Rounds rounds;
        try {
            rounds = checkpoints
                    .load(in -> Rounds.read(in, space, protocol, recording, seed))
                    .orElseGet(() -> begin(seed, protocol, recording, execution));
        } catch (Stopped | UntrustedResultException unstarted) {
            return nothingKnown(String.valueOf(unstarted.getMessage()));
        }
        Optional<String> objection = Convergence.run(
                rounds,
                space,
                glue -> glue.isComplete() ? glue.distribution(nodes, support).largestError() / tolerance : Double.NaN,
                checkpoints,
                execution);
        Glue glue = rounds.glue();
        return new Result(
                glue.distribution(nodes, support),
                objection,
                rounds.proposals(),
                new Diagnosis(rounds.windows(), glue).reports(),
                rounds.recorder().joint(rounds.windows()[0].bins, glue),
                rounds.recorder().examples());
    }

    private Rounds begin(long seed, Protocol protocol, Recording recording, Execution execution) {
        execution.progress().report("finding first states", 0);
        return Rounds.begin(space, Survey.whole(space, support, seed, execution), protocol, recording, seed, execution);
    }

    private Result nothingKnown(String reason) {
        double[] unknown = new double[support.length];
        Arrays.fill(unknown, Double.NaN);
        double[][] jackknife = new double[Layout.REPLICAS][];
        Arrays.fill(jackknife, unknown);
        Distribution empty = Distribution.sampled(nodes, support, unknown, jackknife);
        return new Result(empty, Optional.of(reason), 0, List.of(), List.of(), Map.of());
    }
}
