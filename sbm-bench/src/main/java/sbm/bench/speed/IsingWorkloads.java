package sbm.bench.speed;

import java.nio.file.Path;
import sbm.core.graph.Graph;
import sbm.core.model.BlockModel;
import sbm.core.model.GraphGenerator;
import sbm.estimation.ising.IsingEstimator;
import sbm.ising.IsingChain;
import sbm.ising.IsingModel;
import sbm.ising.LogPartition;
import sbm.ising.LogZ;
import sbm.ising.ReplicaChains;

/** The Ising jobs. All but the fit run on a random graph with n = 10^5 and d = 10, at beta = 1 / sqrt(d). */
final class IsingWorkloads {
    private static final int NODES = 100_000;
    private static final int SWEEPS = 100;

    private IsingWorkloads() {}

    private static IsingModel model() {
        return IsingModel.atDefaultBeta(
                GraphGenerator.of(BlockModel.erdosRenyi(10).withNodes(NODES))
                        .draw(1)
                        .graph());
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

    /** The whole Ising fit at n = 20,000, d = 50, lambda = -0.4 and r = 2. */
    static final class WholeFit implements Workload {
        @Override
        public Call prepare(Path scratch) {
            Graph graph = GraphGenerator.of(BlockModel.equalDegrees(50, -0.4, 2).withNodes(20_000))
                    .draw(1)
                    .graph();
            return execution -> {
                if (IsingEstimator.of(graph).execution(execution).run().r() == null) {
                    throw new IllegalStateException("the fit found no r");
                }
                return 1;
            };
        }
    }
}
