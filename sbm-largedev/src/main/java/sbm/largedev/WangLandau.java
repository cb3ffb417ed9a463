package sbm.largedev;

import static sbm.core.InvalidInputException.require;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sbm.core.UntrustedResultException;
import sbm.core.model.Ensemble;
import sbm.core.run.Execution;
import sbm.core.run.Seeds;
import sbm.largedev.chain.BlockModelSpace;
import sbm.largedev.chain.Observable;
import sbm.largedev.distribution.Distribution;
import sbm.largedev.sampler.Checkpoints;
import sbm.largedev.sampler.Protocol;
import sbm.largedev.sampler.Recording;
import sbm.largedev.sampler.WholeSampler;

/**
 * The whole distribution of an observable over a block-model ensemble, however small its probabilities, by Wang-Landau
 * and entropic sampling:
 *
 * <pre>{@code
 * Distribution sampled = WangLandau.of(ensemble, Observables.largestBiconnected()).tolerance(0.1).seed(1).run();
 * }</pre>
 *
 * <p>The work grows about as N² / tolerance². A seed gives the same result on any number of threads, with or without
 * interruptions. Each setter changes this object and returns it.
 */
public final class WangLandau {
    /** The largest standard error of log<sub>10</sub> P in any row, unless another is set. */
    public static final double DEFAULT_TOLERANCE = 0.1;

    /** The most nodes. A run at this size would take months on a large machine. */
    public static final int MAX_NODES = 200_000;

    /** The most edges that a typical graph may have. */
    public static final int MAX_EDGES = 2_000_000;

    private final Ensemble ensemble;
    private final Observable observable;
    private final int[] support;
    private final List<Recording.Region> examples = new ArrayList<>();
    private double tolerance = DEFAULT_TOLERANCE;
    private long seed = Seeds.pick();
    private Protocol protocol = Protocol.AUTOMATIC;
    private @Nullable Observable second;
    private Checkpoints checkpoints = Checkpoints.NONE;
    private Execution execution = Execution.defaults();

    private WangLandau(Ensemble ensemble, Observable observable) {
        this.ensemble = ensemble;
        this.observable = observable;
        this.support = observable.support(ensemble);
    }

    /** A run with the default tolerance and a fresh seed, on all cores. */
    public static WangLandau of(Ensemble ensemble, Observable observable) {
        double edges = ensemble.model().meanDegree() * ensemble.nodes() / 2;
        require(
                ensemble.nodes() <= MAX_NODES && edges <= MAX_EDGES,
                "%d nodes with about %.0f edges are past the limit of Wang-Landau sampling, which is %d nodes and %d"
                        + " edges; use simple sampling",
                ensemble.nodes(),
                edges,
                MAX_NODES,
                MAX_EDGES);
        return new WangLandau(ensemble, observable);
    }

    /** Sets the largest standard error of log<sub>10</sub> P that any row may have. */
    public WangLandau tolerance(double decades) {
        require(decades > 0 && Double.isFinite(decades), "tolerance is %s; allowed: any number above 0", decades);
        tolerance = decades;
        return this;
    }

    /** Sets the seed. */
    public WangLandau seed(long value) {
        seed = value;
        return this;
    }

    /** Fixes some of what the sampler otherwise chooses itself. */
    public WangLandau protocol(Protocol choices) {
        protocol = choices;
        return this;
    }

    /** Also records the joint distribution with a second observable, which {@link #sample} returns. */
    public WangLandau joint(Observable other) {
        second = other;
        return this;
    }

    /** Also keeps a graph from a region, which {@link #sample} returns if one was met. */
    public WangLandau example(Recording.Region region) {
        boolean possible = false;
        for (int size : support) {
            possible |= size >= region.low() && size <= region.high();
        }
        require(
                possible,
                "no graph has a size in the example's range %d..%d; the possible sizes lie in %d..%d",
                region.low(),
                region.high(),
                support[0],
                support[support.length - 1]);
        examples.add(region);
        return this;
    }

    /** Saves the state to a file at intervals and at the end, and goes on from that file if it exists. */
    public WangLandau checkpoints(Path file, Duration interval) {
        checkpoints = Checkpoints.at(file, interval);
        return this;
    }

    /** Sets threads, progress and when to stop early. */
    public WangLandau execution(Execution how) {
        execution = how;
        return this;
    }

    /**
     * The converged distribution.
     *
     * @throws UntrustedResultException if the run ends without converging; {@link #sample} gives what there is
     */
    public Distribution run() {
        SampledRun run = sample();
        if (run.objection().isPresent()) {
            throw new UntrustedResultException(run.objection().get());
        }
        return run.distribution();
    }

    /** Runs, and returns all that was found whether or not it has converged. */
    public SampledRun sample() {
        require(
                second != null || examples.stream().noneMatch(Recording.Region::usesSecond),
                "an example with a second range needs a joint observable");
        BlockModelSpace space = new BlockModelSpace(ensemble, observable, second);
        Recording recording = new Recording(second != null, examples);
        WholeSampler.Result result = new WholeSampler(space, ensemble.nodes(), support)
                .run(tolerance, seed, protocol, recording, checkpoints.ofRun(identity()), execution);
        List<Optional<SampledRun.Example>> found = new ArrayList<>();
        for (int i = 0; i < examples.size(); i++) {
            found.add(Optional.ofNullable(result.examples().get(i))
                    .map(state -> new SampledRun.Example(space.graph(state), space.blocks(state))));
        }
        return new SampledRun(
                result.distribution(), result.objection(), result.proposals(), result.windows(), result.joint(), found);
    }

    /** Everything that decides the course of a run. Stored in checkpoints, so its form belongs to their format. */
    private long identity() {
        Fingerprint print = new Fingerprint().add(seed).add(observable.name()).add(support);
        print.add(ensemble.nodes())
                .add(ensemble.membership().name())
                .add(ensemble.model().fractions());
        for (double[] row : ensemble.model().connectivity()) {
            print.add(row);
        }
        print.add(orZero(protocol.windows()), orZero(protocol.finalLnF()), orZero(protocol.entropicSweeps()));
        print.add(second == null ? "" : second.name());
        examples.forEach(r -> print.add(new int[] {r.low(), r.high(), r.secondLow(), r.secondHigh()}));
        return print.value();
    }

    private static double orZero(@Nullable Number number) {
        return number == null ? 0 : number.doubleValue();
    }
}
