package sbm.estimation.search;

import static sbm.estimation.search.Contest.NO_RIVAL;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sbm.core.graph.Graph;
import sbm.core.run.Execution;
import sbm.core.run.Seeds;
import sbm.estimation.bp.Learner;
import sbm.estimation.bp.Summit;
import sbm.estimation.search.Candidate.Start;
import sbm.estimation.spectral.Spectrum;

/**
 * A greedy search for the block model with the highest score. It starts from the spectrum, which sees blocks that differ
 * in whom they link to, and from the degrees, which the spectrum ignores, and then splits and merges blocks.
 */
public final class Search {
    /**
     * What a search found.
     *
     * @param summit the best model and its errors
     * @param labels its labels
     * @param selection how it was chosen
     */
    @SuppressWarnings("ArrayRecordComponent") // Handed over to the caller.
    public record Result(Summit summit, int[] labels, Selection selection) {}

    /** A variant that lags is followed while its last step closed at least this share of what it still lacks. */
    private static final double PROMISING = 1.0 / 3;

    private static final int SMALL_GRAPH_RESTARTS = 3;
    private static final int BISECTED_VECTORS = 4;
    private static final double NEARLY_OUTLIER = 0.998;
    private static final int MAX_EXCHANGES = 10;

    private final Graph graph;
    private final Goal goal;
    private final long seed;
    private final Spectrum spectrum;
    private final Contest contest;
    private int draws;

    private Search(Graph graph, Goal goal, long seed, Execution execution) {
        this.graph = graph;
        this.goal = goal;
        this.seed = seed;
        Integer blocks = goal.blocks();
        execution.progress().report("spectrum", 0);
        this.spectrum = blocks == null
                ? Spectrum.outliers(graph, Math.max(2, goal.maxBlocks()), Seeds.derive(seed, 0), execution)
                : Spectrum.leading(graph, Math.max(2, blocks), Seeds.derive(seed, 0), execution);
        this.contest = new Contest(graph, goal, execution);
    }

    /** The full search; each node gets its likeliest block. */
    public static Result byPropagation(Graph graph, Goal goal, long seed, Execution execution) {
        Search search = new Search(graph, goal, seed, execution);
        Integer blocks = goal.blocks();
        if (blocks == null && goal.maxBlocks() > 1) {
            search.chooseBlocks();
        } else if (blocks != null && blocks > 1) {
            search.keepBlocks(blocks);
        }
        Summit summit = search.contest.finish();
        return new Result(summit, summit.learner().labels(), search.contest.selection(search.spectrum));
    }

    /**
     * Only spectral starts, and the nodes keep their spectral labels. Propagation still scores them and finds the
     * parameters: outliers alone overcount the blocks, and counts between noisy labels are biased.
     */
    public static Result bySpectrum(Graph graph, Goal goal, long seed, Execution execution) {
        Search search = new Search(graph, goal, seed, execution);
        Contest contest = search.contest;
        Integer fixed = goal.blocks();
        int[] labels = new int[graph.nodeCount()];
        double previous = NO_RIVAL;
        for (int blocks = fixed == null ? Math.min(goal.maxBlocks(), search.spectrum.outlierCount()) : fixed;
                blocks > 1 && goal.allowsBlocks(blocks);
                blocks--) {
            Partition start = search.spectral(blocks, blocks);
            Learner learner = contest.fit(start, contest.favoured, Start.SPECTRAL, contest.score());
            contest.fitOtherVariant(learner, contest.score());
            labels = contest.best().blocks() == blocks ? start.labels() : labels;
            if (learner.score() < previous) {
                break;
            }
            previous = learner.score();
        }
        return new Result(contest.finish(), labels, contest.selection(search.spectrum));
    }

    private Partition spectral(int blocks, int vectors) {
        return new Partition(spectrum.labels(blocks, vectors, nextSeed()), blocks);
    }

    private long nextSeed() {
        return Seeds.derive(seed, ++draws);
    }

    private void chooseBlocks() {
        boolean favoured = contest.favoured;
        int blocks = Math.max(2, spectrum.outlierCount());
        // With two blocks there is nothing to merge, so a start that cannot beat one block is of no use.
        double rival = blocks == 2 ? contest.score() : NO_RIVAL;
        shrink(contest.fit(spectral(blocks, blocks), favoured, Start.SPECTRAL, rival));
        trySides();
        if (!contest.detected()) {
            bisect(spectrum, blocks == 2 ? 2 : 1);
        }
        refine(favoured);
        if (goal.allows(!favoured)) {
            // A plain model that lags may catch up by splitting, so its score is worth having.
            contest.fitOtherVariant(contest.best(favoured), favoured ? contest.score(false) : contest.score());
            if (favoured || contest.best().degreeCorrected()) {
                refine(!favoured);
            }
        }
        if (contest.best().degreeCorrected() != favoured) {
            contest.fitOtherVariant(contest.best(), contest.score());
        }
    }

    /** In a bipartite graph that is nearly a tree, the eigenvectors fade with distance and leave whole branches mirrored. */
    private void trySides() {
        Partition.bySides(graph).ifPresent(sides -> contest.fit(sides, contest.favoured, Start.SIDES, contest.score()));
    }

    /** Near the threshold an outlier of chance can outrank the one that tells, so each is tried alone. */
    private void bisect(Spectrum wide, int first) {
        List<Double> values = wide.values();
        for (int vector = first; vector < Math.min(values.size(), BISECTED_VECTORS); vector++) {
            if (Math.abs(values.get(vector)) > NEARLY_OUTLIER) {
                Partition halves = new Partition(wide.bisection(vector, nextSeed()), 2);
                contest.fit(halves, contest.favoured, Start.SPECTRAL, contest.score());
            }
        }
    }

    /** Splits and merges the best model of a variant for as long as that helps. */
    private void refine(boolean corrected) {
        boolean grown = false;
        while (!contest.execution.stopRequested()) {
            double before = contest.score(corrected);
            grow(contest.best(corrected));
            double gain = contest.score(corrected) - before;
            grown |= gain > 0;
            if (gain <= PROMISING * (contest.score() - contest.score(corrected))) {
                break;
            }
        }
        if (grown && contest.score(corrected) == contest.score()) {
            shrink(contest.best(corrected));
        }
    }

    private void grow(Learner parent) {
        int room = goal.maxBlocks() - parent.blocks();
        if (room == 0) {
            return;
        }
        boolean corrected = parent.degreeCorrected();
        boolean small = contest.small(parent.blocks());
        for (Splits splits : splits(Partition.of(parent), corrected, small)) {
            int together = Math.min(room, splits.paying());
            if (together > 1 && improves(splits.apply(0, together), splits.start, parent)) {
                return;
            }
            for (int rank = 0; rank < Math.min(splits.possible(), small ? SMALL_GRAPH_RESTARTS : 1); rank++) {
                if (improves(splits.apply(rank, rank + 1), splits.start, parent)) {
                    return;
                }
            }
        }
    }

    /** Both kinds of cut, the more promising first. */
    private List<Splits> splits(Partition whole, boolean corrected, boolean all) {
        Splits byDegree = Splits.byDegree(graph, whole, corrected);
        if (whole.blocks() == 1) {
            return List.of(byDegree);
        }
        Splits bySpectrum = Splits.bySpectrum(graph, whole, corrected, all, nextSeed(), contest.execution);
        return byDegree.paying() > bySpectrum.paying() ? List.of(byDegree, bySpectrum) : List.of(bySpectrum, byDegree);
    }

    private boolean improves(Partition start, Start kind, Learner parent) {
        return improved(start, kind, parent) != null;
    }

    private @Nullable Learner improved(Partition start, Start kind, Learner parent) {
        Learner child = contest.fit(start, parent.degreeCorrected(), kind, parent.score());
        return Contest.beats(child, parent.score()) ? child : null;
    }

    /** Merges blocks for as long as that helps: many at once if the counts say so, or else the closest two. */
    private void shrink(Learner start) {
        for (Learner parent = start; parent != null && parent.blocks() > 2; ) {
            Partition coarse = Partition.mergedWhileItPays(graph, parent);
            boolean several = coarse.blocks() > 1 && coarse.blocks() < parent.blocks() - 1;
            Learner child = several ? improved(coarse, Start.MERGE, parent) : null;
            parent = child != null
                    ? child
                    : improved(Partition.mergedTo(parent, parent.blocks() - 1), Start.MERGE, parent);
        }
    }

    private void keepBlocks(int blocks) {
        boolean favoured = contest.favoured;
        boolean small = contest.small(blocks);
        contest.fit(spectral(blocks, blocks), favoured, Start.SPECTRAL, NO_RIVAL);
        for (int restart = 0; small && restart < SMALL_GRAPH_RESTARTS; restart++) {
            boolean corrected = (goal.allows(!favoured) && restart == 0) ? !favoured : favoured;
            contest.fit(spectral(blocks, blocks), corrected, Start.SPECTRAL, contest.score(corrected));
        }
        if (blocks == 2) {
            trySides();
        }
        int seen = spectrum.outlierCount();
        if (seen > 1 && seen < blocks) {
            splitUpTo(contest.fit(spectral(seen, seen), favoured, Start.SPECTRAL, NO_RIVAL), blocks);
        }
        if (blocks == 2 || seen < 2 || small) {
            contest.fit(Partition.byDegree(graph, blocks), !goal.allows(false), Start.DEGREE, contest.score());
        }
        if (blocks == 2 && !contest.detected()) {
            bisect(Spectrum.leading(graph, BISECTED_VECTORS, nextSeed(), contest.execution), 1);
        }
        contest.fitOtherVariant(contest.best(), contest.score());
        for (int round = 0; (small || blocks > 2) && round < MAX_EXCHANGES; round++) {
            double before = contest.score();
            exchange(contest.best());
            if (contest.score() == before) {
                break;
            }
        }
    }

    /** Splits blocks, at most doubling their number between fits, until there are so many. */
    private void splitUpTo(Learner start, int blocks) {
        boolean corrected = start.degreeCorrected();
        for (Learner parent = start; parent.blocks() < blocks; ) {
            Splits splits = splits(Partition.of(parent), corrected, true).get(0);
            int count = Math.min(blocks - parent.blocks(), splits.paying() > 0 ? splits.paying() : parent.blocks());
            double rival = parent.blocks() + count == blocks ? contest.score() : NO_RIVAL;
            parent = contest.fit(splits.apply(0, count), corrected, splits.start, rival);
        }
    }

    /** Mends a start that joined two blocks and cut a third: one split, then one merger. */
    private void exchange(Learner parent) {
        boolean corrected = parent.degreeCorrected();
        boolean small = contest.small(parent.blocks());
        for (Splits splits : splits(Partition.of(parent), corrected, small)) {
            if (splits.paying() > 0 || (small && splits.possible() > 0)) {
                Learner finer = contest.fit(splits.apply(0, 1), corrected, splits.start, NO_RIVAL);
                if (improves(Partition.mergedTo(finer, parent.blocks()), Start.MERGE, parent)) {
                    return;
                }
            }
        }
    }
}
