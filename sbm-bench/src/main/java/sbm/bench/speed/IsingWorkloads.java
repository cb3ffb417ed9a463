package sbm.bench.speed;

import java.nio.file.Path;
import sbm.core.graph.Graph;
import sbm.core.model.BlockModel;
import sbm.core.model.GraphGenerator;
import sbm.ising.IsingChain;
import sbm.ising.IsingModel;
import sbm.ising.LogPartition;
import sbm.ising.LogZ;
import sbm.ising.ReplicaChains;

/** The Ising jobs. They run on a random graph with n = 10^5 and d = 10, at beta = 1 / sqrt(d). */
final class IsingWorkloads {
    private static final int NODES = 100_000;
    private static final int SWEEPS = 100;

    private IsingWorkloads() {}

    static Graph graph() {
        return GraphGenerator.of(BlockModel.erdosRenyi(10).withNodes(NODES))
                .draw(1)
                .graph();
    }

    private static IsingModel model() {
        return IsingModel.atDefaultBeta(graph());
    }

    /** One chain. The unit is the update of a spin. */
    static final class OneChain implements Workload {
        @Override
        public Call prepare(Path scratch) {
            IsingChain chain = new IsingChain(model(), 1);
            return execution -> {
                for (int sweep = 0; sweep < SWEEPS; sweep++) {
                    chain.sweep();
                }
                return (double) SWEEPS * NODES;
            };
        }
    }

    /** 64 chains. The unit is the update of a spin in one of them. */
    static final class Replicas implements Workload {
        @Override
        public Call prepare(Path scratch) {
            ReplicaChains chains = new ReplicaChains(model(), 1);
            return execution -> {
                for (int sweep = 0; sweep < SWEEPS; sweep++) {
                    chains.sweep();
                }
                return (double) SWEEPS * NODES * ReplicaChains.LANES;
            };
        }
    }

    /** The whole call for the Bethe log Z, set-up included. The unit is an edge in a sweep. */
    static final class Bethe implements Workload {
        @Override
        public Call prepare(Path scratch) {
            IsingModel model = model();
            return execution -> {
                LogZ logZ = LogPartition.of(model)
                        .method(LogZ.Method.BETHE)
                        .execution(execution)
                        .run();
                return (double) logZ.effort().sweeps() * model.graph().edgeCount();
            };
        }
    }
}
