package sbm.bench.jmh;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import sbm.core.model.BlockModel;
import sbm.core.run.Seeds;
import sbm.largedev.chain.BlockModelSpace;
import sbm.largedev.chain.Observable;
import sbm.largedev.chain.Observables;
import sbm.largedev.sampler.Chain;

/** The paper's move, redrawing one node's edges, with the observable's update, on typical graphs with c = 2. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class ProposalBenchmark {
    private static final int REDRAW = 0;

    /** The observable and the number of nodes. */
    @Param({"component 2048", "biconnected 1024", "two-core 1024"})
    public String subject;

    private Chain chain;

    /** Draws a typical graph. */
    @Setup(Level.Iteration)
    public void drawGraph() {
        Observable observable = subject.startsWith("component")
                ? Observables.largestComponent()
                : subject.startsWith("biconnected") ? Observables.largestBiconnected() : Observables.twoCore();
        int nodes = Integer.parseInt(subject.substring(subject.indexOf(' ') + 1));
        BlockModelSpace space = new BlockModelSpace(BlockModel.erdosRenyi(2).withNodes(nodes), observable, null);
        chain = space.newChain();
        chain.restore(space.start(1), Seeds.stream(2));
    }

    /** One proposal, accepted. */
    @Benchmark
    public int redraw() {
        chain.propose(REDRAW);
        chain.accept();
        return chain.value();
    }
}
