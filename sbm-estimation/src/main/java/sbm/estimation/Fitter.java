package sbm.estimation;

import static sbm.core.InvalidInputException.require;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sbm.core.Estimate;
import sbm.core.graph.Graph;
import sbm.core.io.GraphFile;
import sbm.core.run.Execution;
import sbm.estimation.ising.IsingEstimator;
import sbm.estimation.search.Goal;
import sbm.estimation.search.Search;

/**
 * Finds the blocks and parameters of a graph. Immutable: each option returns a copy.
 *
 * <pre>{@code
 * Fit fit = Fitter.of(graph).seed(1).run();
 * }</pre>
 *
 * <p>By default it chooses the number of blocks and whether to correct for degrees. A graph without detectable structure
 * gets one block. For B blocks and m edges a sweep takes O(B^2 m) time, and a fit up to 40 B m bytes.
 */
public final class Fitter {
    /** The most blocks that can be asked for. */
    public static final int MAX_BLOCKS = 200;

    /** The most blocks that the search tries unless told otherwise. */
    public static final int DEFAULT_MAX_BLOCKS = 32;

    /** Messages lie in one array, and the search may try one block more than it was asked for. */
    private static final long MAX_MESSAGES = Integer.MAX_VALUE - 8;

    private static final class Options {
        Method method = Method.AUTO;

        @Nullable
        Integer blocks;

        int maxBlocks = DEFAULT_MAX_BLOCKS;

        @Nullable
        Boolean degreeCorrected;

        IsingEstimator.Options ising = IsingEstimator.Options.DEFAULTS;
        long seed;
        Execution execution = Execution.defaults();
    }

    private final Graph graph;
    private final Consumer<Options> choices;

    private Fitter(Graph graph, Consumer<Options> choices) {
        this.graph = graph;
        this.choices = choices;
    }

    /** The default method, seed 0 and all cores. The graph must have a node. */
    public static Fitter of(Graph graph) {
        require(graph.nodeCount() > 0, "the graph has no nodes");
        return new Fitter(graph, options -> {});
    }

    /** The same for the graph of a file. */
    public static Fitter of(GraphFile file) {
        return of(file.graph());
    }

    private Fitter with(Consumer<Options> choice) {
        return new Fitter(graph, choices.andThen(choice));
    }

    /** The same with another method. */
    public Fitter method(Method method) {
        return with(options -> options.method = method);
    }

    /** The same with exactly so many blocks, each the label of at least one node. */
    public Fitter blocks(int count) {
        require(
                count >= 1 && count <= mostBlocks(),
                "the number of blocks is %d; allowed for %d nodes and %d edges: 1 to %d",
                count,
                graph.nodeCount(),
                graph.edgeCount(),
                mostBlocks());
        return with(options -> options.blocks = count);
    }

    /** The same with another limit on the number of blocks that the search tries. */
    public Fitter maxBlocks(int count) {
        require(
                count >= 1 && count <= MAX_BLOCKS,
                "the largest number of blocks is %d; allowed: 1 to %d",
                count,
                MAX_BLOCKS);
        return with(options -> options.maxBlocks = count);
    }

    /** The same with degree correction fixed on or off. */
    public Fitter degreeCorrected(boolean corrected) {
        require(!corrected || graph.edgeCount() > 0, "the graph has no edges, so there are no degrees to correct for");
        return with(options -> options.degreeCorrected = corrected);
    }

    /** The same with other options for {@link Method#ISING}. */
    public Fitter isingOptions(IsingEstimator.Options ising) {
        return with(options -> options.ising = ising);
    }

    /** The same with another seed. A seed gives the same fit on any number of threads. */
    public Fitter seed(long seed) {
        return with(options -> options.seed = seed);
    }

    /** The same with other threads, progress or stopping. A fit that is stopped has a {@link Fit#failure}. */
    public Fitter execution(Execution execution) {
        return with(options -> options.execution = execution);
    }

    private int mostBlocks() {
        if (graph.edgeCount() == 0) {
            return 1;
        }
        long fitting = MAX_MESSAGES / Math.max(2L * graph.edgeCount(), graph.nodeCount()) - 1;
        return (int) Math.max(1, Math.min(fitting, Math.min(MAX_BLOCKS, graph.nodeCount())));
    }

    /** Fits. */
    public Fit run() {
        Options options = new Options();
        choices.accept(options);
        if (options.method == Method.ISING) {
            return runIsing(options);
        }
        Goal goal = new Goal(
                options.blocks,
                Math.min(options.maxBlocks, mostBlocks()),
                graph.edgeCount() == 0 ? Boolean.FALSE : options.degreeCorrected);
        Method method = options.method == Method.SPECTRAL ? Method.SPECTRAL : Method.BP;
        Search.Result result = method == Method.SPECTRAL
                ? Search.bySpectrum(graph, goal, options.seed, options.execution)
                : Search.byPropagation(graph, goal, options.seed, options.execution);
        return new PropagationFits(graph, result).assemble(method, meanDegree(), options.execution);
    }

    private Fit runIsing(Options options) {
        require(
                options.blocks == null || options.blocks == 2,
                "the number of blocks is %s; the Ising method fits exactly 2",
                String.valueOf(options.blocks));
        require(!Boolean.TRUE.equals(options.degreeCorrected), "the Ising method has no degree-corrected form");
        IsingEstimator estimator = IsingEstimator.of(graph)
                .options(options.ising)
                .seed(options.seed)
                .execution(options.execution);
        return IsingFits.assemble(graph, estimator.run(), options.execution);
    }

    /** The number of edges is binomial. */
    private Estimate meanDegree() {
        double density = graph.meanDegree() / Math.max(1, graph.nodeCount() - 1);
        return new Estimate(graph.meanDegree(), Math.sqrt(2 * graph.meanDegree() * (1 - density) / graph.nodeCount()));
    }
}
