package sbm.bench.jmh;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import sbm.core.model.BlockModel;
import sbm.core.model.GraphGenerator;
import sbm.ising.IsingChain;
import sbm.ising.IsingModel;
import sbm.ising.ReplicaChains;

/** The time of one heat-bath update of one spin in one chain, on a random graph at beta = 1 / sqrt(d). */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class IsingUpdateBenchmark {
    private static final int NODES = 100_000;

    /** The mean degree. */
    @Param({"10", "50"})
    public double degree;

    private IsingChain chain;
    private ReplicaChains replicas;

    /** Draws the graph and starts the chains. */
    @Setup
    public void start() {
        IsingModel model = IsingModel.atDefaultBeta(
                GraphGenerator.of(BlockModel.erdosRenyi(degree).withNodes(NODES))
                        .draw(1)
                        .graph());
        chain = new IsingChain(model, 1);
        replicas = new ReplicaChains(model, 1);
    }

    /** A sweep of one chain. */
    @Benchmark
    @OperationsPerInvocation(NODES)
    public int oneChain() {
        chain.sweep();
        return chain.spin(0);
    }

    /** A sweep of 64 chains. */
    @Benchmark
    @OperationsPerInvocation(NODES * ReplicaChains.LANES)
    public long manyReplicas() {
        replicas.sweep();
        return replicas.spins(0);
    }
}
