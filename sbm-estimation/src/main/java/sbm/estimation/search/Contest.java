package sbm.estimation.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sbm.core.graph.Graph;
import sbm.core.run.Execution;
import sbm.estimation.bp.Learner;
import sbm.estimation.bp.Schedule;
import sbm.estimation.bp.Summit;
import sbm.estimation.search.Candidate.Start;
import sbm.estimation.spectral.Spectrum;

/** Fits candidates, lists them, and holds on to the best of each variant; the messages of the others are let go. */
final class Contest {
    static final double NO_RIVAL = Double.NEGATIVE_INFINITY;

    /** A candidate must win by this much, so that the same optimum found twice does not count as progress. */
    private static final double MARGIN = 0.1;

    /** Graphs with fewer slots times blocks than this have many local optima, and are cheap to fit again. */
    private static final double SMALL = 100_000;

    final Graph graph;
    final Goal goal;
    final Execution execution;

    /** The variant that wins with one block, which is the one to try first. */
    final boolean favoured;

    private final Schedule schedule;
    private final List<Candidate> candidates = new ArrayList<>();
    private final double oneBlockScore;
    private @Nullable Learner bestPlain;
    private @Nullable Learner bestCorrected;

    Contest(Graph graph, Goal goal, Execution execution) {
        this.graph = graph;
        this.goal = goal;
        this.execution = execution;
        this.schedule = new Schedule(graph, execution);
        Partition one = new Partition(new int[graph.nodeCount()], 1);
        double plain =
                goal.allows(false) ? fit(one, false, Start.ONE_BLOCK, NO_RIVAL).score() : NO_RIVAL;
        double corrected =
                goal.allows(true) ? fit(one, true, Start.ONE_BLOCK, NO_RIVAL).score() : NO_RIVAL;
        this.favoured = corrected > plain;
        this.oneBlockScore = Math.max(plain, corrected);
    }

    static boolean beats(Learner challenger, double score) {
        return challenger.score() > score + MARGIN;
    }

    boolean small(int blocks) {
        return 2.0 * graph.edgeCount() * blocks < SMALL;
    }

    /** Fits from labels, giving up once the rival's score is out of reach. */
    Learner fit(Partition partition, boolean degreeCorrected, Start start, double rival) {
        return enter(Learner.from(schedule, partition.labels(), partition.blocks(), degreeCorrected), start, rival);
    }

    /** Fits the other variant from where a learner stands, if that variant is allowed. */
    void fitOtherVariant(Learner learner, double rival) {
        if (goal.allows(!learner.degreeCorrected()) && learner.blocks() > 1) {
            enter(learner.otherVariant(), Start.OTHER_VARIANT, rival);
        }
    }

    private Learner enter(Learner learner, Start start, double rival) {
        boolean corrected = learner.degreeCorrected();
        learner.learn(
                rival,
                "candidate " + (candidates.size() + 1) + ", " + learner.blocks()
                        + (corrected ? " degree-corrected" : " plain") + " blocks");
        list(learner, start);
        return learner;
    }

    /** Takes the winner to the top of its likelihood, and finds its errors unless they would mean nothing. */
    Summit finish() {
        Learner best = best();
        if (best.outcome() != Learner.Outcome.CONVERGED || (best.blocks() > 1 && !detected())) {
            return new Summit(best, null);
        }
        // Lets go of the loser's messages, as measuring the curvature takes two more sets.
        bestPlain = best.degreeCorrected() ? null : best;
        bestCorrected = best.degreeCorrected() ? best : null;
        Summit summit = Summit.from(best);
        if (summit.learner().score() > best.score()) {
            list(summit.learner(), Start.REFINED);
        }
        return summit;
    }

    private void list(Learner learner, Start start) {
        boolean corrected = learner.degreeCorrected();
        candidates.add(new Candidate(
                learner.blocks(),
                corrected,
                start,
                learner.logLikelihood(),
                learner.score(),
                learner.sweeps(),
                learner.outcome()));
        if (goal.allowsBlocks(learner.blocks()) && beats(learner, score(corrected))) {
            if (corrected) {
                bestCorrected = learner;
            } else {
                bestPlain = learner;
            }
        }
    }

    /** The best score of a variant so far. */
    double score(boolean degreeCorrected) {
        Learner best = degreeCorrected ? bestCorrected : bestPlain;
        return best == null ? NO_RIVAL : best.score();
    }

    /** The best score so far. */
    double score() {
        return Math.max(score(false), score(true));
    }

    Learner best(boolean degreeCorrected) {
        return Objects.requireNonNull(degreeCorrected ? bestCorrected : bestPlain);
    }

    Learner best() {
        return best(score(true) > score(false));
    }

    /** Whether some candidate with several blocks has beaten one block. */
    boolean detected() {
        return evidence() > MARGIN;
    }

    private double evidence() {
        double structured = candidates.stream()
                .filter(candidate -> candidate.blocks() > 1)
                .mapToDouble(Candidate::score)
                .max()
                .orElse(NO_RIVAL);
        return structured - oneBlockScore;
    }

    Selection selection(Spectrum spectrum) {
        return new Selection(
                candidates,
                evidence(),
                best().blocks() > 1 && detected(),
                goal.blocks() == null && best().blocks() == goal.maxBlocks() && best().blocks() < graph.nodeCount(),
                spectrum.values());
    }
}
