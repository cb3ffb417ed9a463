package sbm.estimation;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sbm.core.Estimate;
import sbm.core.graph.Graph;
import sbm.core.model.BlockModel;
import sbm.core.run.Execution;
import sbm.estimation.bp.Counts;
import sbm.estimation.bp.Learner;
import sbm.estimation.bp.Uncertainty;
import sbm.estimation.score.Goodness;
import sbm.estimation.search.Search;

/** Turns the winner of a search into a {@link Fit}. The arrays here are in the winner's order of blocks. */
final class PropagationFits {
    private static final double EQUAL_WITHIN_ERRORS = 3;
    private static final double STEP = 1e-6;
    private static final double NO_EDGES = 1e-3;

    private final Graph graph;
    private final Search.Result result;
    private final Learner winner;
    private final Counts counts;
    private final int blocks;

    /** The winner's blocks by rising size. */
    private final int[] order;

    private final Labelling labelling;
    private final double[] fractions;
    private final double[][] connectivity;

    PropagationFits(Graph graph, Search.Result result) {
        this.graph = graph;
        this.result = result;
        this.winner = result.summit().learner();
        this.counts = winner.counts();
        this.blocks = winner.blocks();
        this.order = IntStream.range(0, blocks)
                .boxed()
                .sorted(Comparator.comparingDouble(counts::size))
                .mapToInt(block -> block)
                .toArray();
        this.labelling = labelling();
        double nodes = IntStream.range(0, blocks).mapToDouble(counts::size).sum();
        this.fractions = new double[blocks];
        this.connectivity = new double[blocks][blocks];
        Counts labelled = Counts.of(graph, labelling.labels(), blocks);
        for (int i = 0; i < blocks; i++) {
            int a = order[i];
            fractions[a] = counts.size(a) / nodes;
            for (int j = 0; j < blocks; j++) {
                int b = order[j];
                // Propagation keeps every entry a little above zero, which is no finding. But a degree-corrected
                // model is drawn from with its labels, and must allow each edge that they need.
                boolean needed = winner.degreeCorrected() && labelled.edges(i, j) > NO_EDGES;
                double edges = counts.edges(a, b) >= NO_EDGES ? counts.edges(a, b) : needed ? NO_EDGES : 0;
                connectivity[a][b] = Math.min(graph.nodeCount(), edges * perEdge(a, b));
            }
        }
    }

    /** What one edge adds to c_ab: n over the number of pairs. */
    private double perEdge(int a, int b) {
        double size = counts.size(a);
        return graph.nodeCount() / (a == b ? size * Math.max(size - 1, size / 2) / 2 : size * counts.size(b));
    }

    /** The same for errors: a count of Bernoulli edges scatters less than a Poisson one, but by about an edge at least. */
    private double errorPerEdge(int a, int b) {
        double absent = 1 - connectivity[a][b] / graph.nodeCount();
        return perEdge(a, b) * Math.sqrt(Math.min(1, Math.max(absent, 1 / counts.edges(a, b))));
    }

    Fit assemble(Method method, Estimate meanDegree, Execution execution) {
        double[][] sorted = new double[blocks][];
        Arrays.setAll(
                sorted,
                a -> Arrays.stream(order)
                        .mapToDouble(b -> connectivity[order[a]][b])
                        .toArray());
        BlockModel model = BlockModel.of(
                Arrays.stream(order).mapToDouble(a -> fractions[a]).toArray(), sorted);
        Estimates estimates = estimates(model);
        Goodness goodness = winner.degreeCorrected()
                ? Goodness.ofDegreeCorrected(graph, model, labelling::probability, execution)
                : Goodness.of(graph, model, execution);
        return new Fit(
                method,
                blocks,
                winner.degreeCorrected(),
                meanDegree,
                labelling,
                estimates,
                result.selection(),
                goodness,
                null,
                execution.stopRequested() ? "the fit was stopped before it ended" : whyUnsettled());
    }

    private @Nullable String whyUnsettled() {
        return winner.outcome() == Learner.Outcome.UNSETTLED
                ? "belief propagation had not settled after " + winner.sweeps() + " sweeps, so the labels are only a"
                        + " snapshot; fewer blocks or another seed may settle"
                : null;
    }

    private Labelling labelling() {
        int[] rank = new int[blocks];
        float[] probabilities = new float[graph.nodeCount() * blocks];
        for (int a = 0; a < blocks; a++) {
            rank[order[a]] = a;
            for (int node = 0; node < graph.nodeCount(); node++) {
                probabilities[node * blocks + a] = winner.belief(node, order[a]);
            }
        }
        int[] labels = Arrays.stream(result.labels()).map(label -> rank[label]).toArray();
        return Labelling.usingEveryBlock(blocks, labels, probabilities);
    }

    private Estimates estimates(BlockModel model) {
        Uncertainty uncertainty = result.summit().uncertainty();
        if (uncertainty == null) {
            return new Estimates(model, null, null, null, null, whyNoErrors());
        }
        Estimates.Errors errors = errors(uncertainty);
        if (blocks != 2) {
            return new Estimates(model, errors, null, null, null, null);
        }
        Estimate r = estimate((f, c) -> f[order[1]] / f[order[0]], uncertainty);
        Estimate gap = estimate((f, c) -> degree(f, c, 0) - degree(f, c, 1), uncertainty);
        boolean equalDegrees = Math.abs(gap.value()) <= EQUAL_WITHIN_ERRORS * gap.error();
        if (Math.min(counts.volume(0), counts.volume(1)) < 1) {
            return new Estimates(model, errors, null, r, equalDegrees, "one block has no edges, so it has no lambda");
        }
        // The transition matrix has the eigenvalue 1, so the other is its trace less 1.
        Estimate lambda = estimate(
                (f, c) -> f[0] * c[0][0] / degree(f, c, 0) + f[1] * c[1][1] / degree(f, c, 1) - 1, uncertainty);
        return new Estimates(model, errors, lambda, r, equalDegrees, null);
    }

    private String whyNoErrors() {
        String unsettled = whyUnsettled();
        if (unsettled != null) {
            return unsettled;
        }
        return result.selection().detectable()
                ? "the likelihood has no clear maximum, so the graph does not pin the parameters down"
                : "these blocks describe the graph no better than one does, so the graph does not pin their parameters down";
    }

    private static double degree(double[] fractions, double[][] connectivity, int block) {
        return fractions[0] * connectivity[block][0] + fractions[1] * connectivity[block][1];
    }

    private Estimates.Errors errors(Uncertainty uncertainty) {
        List<List<Double>> ofConnectivity = Arrays.stream(order)
                .mapToObj(a -> Arrays.stream(order)
                        .mapToObj(b -> Math.min(graph.nodeCount(), uncertainty.ofEdges(a, b) * errorPerEdge(a, b)))
                        .toList())
                .toList();
        List<Double> ofFractions =
                Arrays.stream(order).mapToObj(uncertainty::ofFraction).toList();
        return new Estimates.Errors(ofFractions, ofConnectivity, !uncertainty.measured());
    }

    /** A function of the fractions and connectivities with its error, from numerical derivatives. */
    private Estimate estimate(ToDoubleBiFunction<double[], double[][]> function, Uncertainty uncertainty) {
        double value = function.applyAsDouble(fractions, connectivity);
        double[] byFraction = new double[blocks];
        double[][] byEdges = new double[blocks][blocks];
        for (int a = 0; a < blocks; a++) {
            double[] movedFractions = fractions.clone();
            movedFractions[a] *= 1 + STEP;
            byFraction[a] = (function.applyAsDouble(movedFractions, connectivity) - value) / (STEP * fractions[a]);
            for (int b = a; b < blocks; b++) {
                double[][] moved =
                        Arrays.stream(connectivity).map(double[]::clone).toArray(double[][]::new);
                double step = STEP * graph.meanDegree();
                moved[a][b] += step;
                moved[b][a] = moved[a][b];
                byEdges[a][b] = (function.applyAsDouble(fractions, moved) - value) / step * errorPerEdge(a, b);
            }
        }
        return new Estimate(value, uncertainty.of(byFraction, byEdges));
    }
}
