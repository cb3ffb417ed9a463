package sbm.largedev;

import static sbm.core.InvalidInputException.require;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import sbm.core.Estimate;
import sbm.core.graph.Graph;
import sbm.core.run.Execution;
import sbm.core.run.Seeds;
import sbm.largedev.chain.DegreeEnsemble;
import sbm.largedev.chain.Observable;
import sbm.largedev.chain.Observables;
import sbm.largedev.distribution.Distribution;
import sbm.largedev.sampler.Checkpoints;

/**
 * How unlikely a graph's largest component, or the like, is among all simple graphs that keep each node's number of
 * neighbours in each block. It gives the tail probability itself, however small:
 *
 * <pre>{@code
 * Significance component = Surprise.of(graph, blocks).seed(1).run().get(0);
 * }</pre>
 *
 * <p>Each setter changes this object and returns it.
 */
public final class Surprise {
    /** The most edges. Every walker keeps a graph of its own. */
    public static final int MAX_EDGES = 5_000_000;

    /** The most nodes. */
    public static final int MAX_NODES = 5_000_000;

    private static final int CHAINS = 16;

    /** A relative tolerance asks for no less than this, or a probability near 1 would never be done. */
    private static final double LEAST_TOLERANCE = 0.005;

    private final Graph graph;
    private final DegreeEnsemble ensemble;
    private List<Observable> observables = List.of(Observables.largestComponent(), Observables.largestBiconnected());
    private DoubleUnaryOperator tolerance = log10P -> WangLandau.DEFAULT_TOLERANCE;
    private long seed = Seeds.pick();
    private Checkpoints checkpoints = Checkpoints.NONE;
    private Execution execution = Execution.defaults();
    private Consumer<NullMoments> early = moments -> {};

    private Surprise(Graph graph, int[] blocks) {
        this.graph = graph;
        this.ensemble = DegreeEnsemble.of(graph, blocks);
    }

    /** A test of the largest component and the largest biconnected component, given each node's block from 0 up. */
    public static Surprise of(Graph graph, int[] blocks) {
        requireWithinLimits(graph);
        return new Surprise(graph, blocks);
    }

    /** The same against the degrees alone. */
    public static Surprise of(Graph graph) {
        return of(graph, new int[graph.nodeCount()]);
    }

    /** Refuses a graph that is too large, so that nobody need fit its blocks first. */
    public static void requireWithinLimits(Graph graph) {
        require(
                graph.nodeCount() >= 1 && graph.nodeCount() <= MAX_NODES && graph.edgeCount() <= MAX_EDGES,
                "the graph has %d nodes and %d edges; the limit for a null model is 1 to %d nodes and %d edges",
                graph.nodeCount(),
                graph.edgeCount(),
                MAX_NODES,
                MAX_EDGES);
    }

    /** Sets what is tested. Values must lie between 0 and the number of nodes, and names must differ. */
    public Surprise observables(List<Observable> chosen) {
        require(!chosen.isEmpty(), "no observable is named");
        require(
                chosen.stream().map(Observable::name).distinct().count() == chosen.size(),
                "an observable is named twice in %s",
                chosen);
        observables = List.copyOf(chosen);
        return this;
    }

    /** Sets the standard error allowed in log<sub>10</sub> of the smaller tail probability. */
    public Surprise tolerance(double decades) {
        require(decades > 0 && Double.isFinite(decades), "tolerance is %s; allowed: any number above 0", decades);
        tolerance = log10P -> decades;
        return this;
    }

    /** Sets the standard error allowed as a share of that logarithm, but never below 0.005 decades. */
    public Surprise relativeTolerance(double share) {
        require(share > 0 && share <= 1, "tolerance is %s%%; allowed: above 0, up to 100%%", 100 * share);
        tolerance = log10P -> Math.max(LEAST_TOLERANCE, -share * log10P);
        return this;
    }

    /** Sets the seed. */
    public Surprise seed(long value) {
        seed = value;
        return this;
    }

    /** Saves the state in a folder at intervals, and goes on from what that folder holds. */
    public Surprise checkpoints(Path folder, Duration interval) {
        checkpoints = Checkpoints.at(folder, interval);
        return this;
    }

    /** Sets threads, progress and when to stop early. The null mean and z-score are always completed. */
    public Surprise execution(Execution how) {
        execution = how;
        return this;
    }

    /** Hands each observable's null mean and z-score over as soon as they are known, long before the tails. */
    public Surprise onMoments(Consumer<NullMoments> receiver) {
        early = receiver;
        return this;
    }

    /** One result for each observable, in their order. */
    public List<Significance> run() {
        if (ensemble.hasOneGraph()) {
            return observables.stream().map(this::certain).toList();
        }
        List<Tally> typical =
                observables.stream().map(observable -> new Tally(CHAINS)).toList();
        Tally.fill(typical, observables, ensemble, seed, execution);
        Checkpoints own = checkpoints.ofRun(identity());
        List<TailSearch> searches = new ArrayList<>();
        for (int i = 0; i < observables.size(); i++) {
            Observable observable = observables.get(i);
            NullMoments moments = NullMoments.of(
                    observable.name(), observable.measure(graph), typical.get(i).distribution(graph.nodeCount()));
            early.accept(moments);
            long stream = new Fingerprint().add(seed).add(observable.name()).value();
            searches.add(new TailSearch(observable, moments, typical.get(i), ensemble, tolerance, stream, own));
        }
        searches.forEach(search -> search.approach(execution));
        return searches.stream().map(search -> search.finish(execution)).toList();
    }

    private Significance certain(Observable observable) {
        int observed = observable.measure(graph);
        Distribution only = Distribution.exact(graph.nodeCount(), new int[] {observed}, new double[] {0});
        Significance.Tails tails = new Significance.Tails(Estimate.exact(0), Estimate.exact(0));
        NullMoments moments = NullMoments.of(observable.name(), observed, only);
        return new Significance(moments, false, Optional.of(tails), 0, only, Optional.empty(), List.of());
    }

    /** Stored in checkpoints, so its form belongs to their format. */
    private long identity() {
        return new Fingerprint()
                .add(seed)
                .add(ensemble.blocks())
                .add(IntStream.range(0, graph.nodeCount()).map(graph::degree).toArray())
                .add(IntStream.range(0, 2 * graph.edgeCount())
                        .map(graph::neighbour)
                        .toArray())
                .value();
    }
}
