package sbm.bench.speed;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.rng.UniformRandomProvider;
import sbm.core.graph.Graph;
import sbm.core.io.GraphFiles;
import sbm.core.model.BlockModel;
import sbm.core.model.Ensemble;
import sbm.core.run.Execution;
import sbm.core.run.Seeds;
import sbm.largedev.SampledRun;
import sbm.largedev.WangLandau;
import sbm.largedev.chain.DegreeEnsemble;
import sbm.largedev.chain.Observable;
import sbm.largedev.chain.Observables;
import sbm.largedev.sampler.Chain;
import sbm.largedev.sampler.StateSpace;

/** The jobs of the rare-event sampler. */
final class SamplerWorkloads {
    private static final BlockModel PAPER = BlockModel.plantedPartition(2, 3.9, 0.1);

    /** So loose that a run ends as soon as every window has mixed. */
    private static final double LOOSE = 1;

    private SamplerWorkloads() {}

    private static long proposals(Ensemble ensemble, Observable observable, double tolerance, Execution execution) {
        SampledRun run = WangLandau.of(ensemble, observable)
                .tolerance(tolerance)
                .seed(1)
                .execution(execution)
                .sample();
        run.objection().ifPresent(reason -> {
            throw new IllegalStateException(reason);
        });
        return run.proposals();
    }

    /** A whole run for the largest component at N = 2048 and c = 2. The unit is a proposal. */
    static final class ComponentProposal implements Workload {
        @Override
        public Call prepare(Path scratch) {
            return execution ->
                    (double) proposals(PAPER.withNodes(2048), Observables.largestComponent(), LOOSE, execution);
        }
    }

    /** A whole run for the largest biconnected component at N = 1024 and c = 2. The unit is a proposal. */
    static final class BiconnectedProposal implements Workload {
        @Override
        public Call prepare(Path scratch) {
            return execution ->
                    (double) proposals(PAPER.withNodes(1024), Observables.largestBiconnected(), LOOSE, execution);
        }
    }

    /** The paper's largest ensemble, to the default tolerance. */
    static final class WholeDistribution implements Workload {
        @Override
        public Call prepare(Path scratch) {
            return execution -> {
                proposals(
                        PAPER.withNodes(2048), Observables.largestComponent(), WangLandau.DEFAULT_TOLERANCE, execution);
                return 1;
            };
        }
    }

    /** Degree-preserving swaps that keep the largest component up to date, on the peer's graph. The unit is a swap. */
    static final class Swap implements Workload {
        private static final int STEPS = 1_000_000;

        @Override
        public Call prepare(Path scratch) throws IOException {
            Graph graph = GraphFiles.read(scratch.resolve(Programs.GRAPH)).graph();
            StateSpace space =
                    DegreeEnsemble.of(graph, new int[graph.nodeCount()]).space(Observables.largestComponent());
            Chain chain = space.newChain();
            UniformRandomProvider random = Seeds.stream(1);
            chain.restore(space.start(1), random);
            return execution -> {
                int swaps = 0;
                for (int step = 0; step < STEPS; step++) {
                    if (chain.propose(0) == 0 && chain.value() > 0) {
                        chain.accept();
                        swaps++;
                    }
                }
                return swaps;
            };
        }
    }
}
