package sbm.largedev.chain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.rng.UniformRandomProvider;
import org.jgrapht.alg.connectivity.BiconnectivityInspector;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.alg.scoring.Coreness;
import org.jgrapht.graph.DefaultEdge;
import org.junit.jupiter.api.Test;
import sbm.core.graph.Graph;
import sbm.core.graph.JGraphTAdapter;
import sbm.core.model.BlockModel;
import sbm.core.model.Ensemble;
import sbm.core.model.GraphGenerator;
import sbm.core.model.Membership;
import sbm.core.run.Seeds;
import sbm.largedev.sampler.Chain;
import sbm.largedev.sampler.StateSpace;

/** Every tracker, under every move, against recomputation and against JGraphT. */
class TrackerTest {
    private static final List<Observable> ALL =
            List.of(Observables.largestComponent(), Observables.largestBiconnected(), Observables.twoCore());

    @Property(tries = 150, seed = "1")
    void blockModelMovesAreFollowed(
            @ForAll @IntRange(min = 1, max = 70) int nodes,
            @ForAll @DoubleRange(max = 7) double intra,
            @ForAll @DoubleRange(max = 3) double inter,
            @ForAll Membership membership,
            @ForAll long seed) {
        Ensemble ensemble = BlockModel.plantedPartition(3, Math.min(nodes, intra), Math.min(nodes, inter))
                .withNodes(nodes)
                .withMembership(membership);
        for (Observable observable : ALL) {
            follow(new BlockModelSpace(ensemble, observable, null), observable, seed, 600, 1);
        }
    }

    @Property(tries = 100, seed = "2")
    void swapsAreFollowed(
            @ForAll @IntRange(min = 20, max = 70) int nodes,
            @ForAll @DoubleRange(min = 1.5, max = 4) double degree,
            @ForAll long seed) {
        Graph graph = GraphGenerator.of(BlockModel.erdosRenyi(degree).withNodes(nodes))
                .draw(seed)
                .graph();
        for (Observable observable : ALL) {
            follow(DegreeEnsemble.of(graph, new int[nodes]).space(observable), observable, seed, 600, 1);
        }
    }

    /** Heights crowd together only after many sweeps without a restore. */
    @Test
    void longRunsOutlastThePrecisionOfHeights() {
        for (double degree : new double[] {1.5, 3}) {
            Ensemble ensemble = BlockModel.erdosRenyi(degree).withNodes(150);
            for (Observable observable : ALL) {
                follow(new BlockModelSpace(ensemble, observable, null), observable, 3, 400_000, 200);
            }
        }
    }

    private static void follow(StateSpace space, Observable observable, long seed, int steps, int every) {
        UniformRandomProvider random = Seeds.stream(seed);
        TrackedChain chain = (TrackedChain) space.newChain();
        chain.restore(space.start(seed), random);
        for (int step = 0; step < steps; step++) {
            boolean checked = step % every == 0;
            Graph before = checked ? chain.graph.snapshot() : null;
            double lnRatio = chain.propose(random.nextInt(space.moveCosts().length));
            if (lnRatio == Double.NEGATIVE_INFINITY) {
                continue;
            }
            List<Integer> promised = List.of(chain.value(), chain.level());
            boolean accepted = Math.log(random.nextDouble()) < Math.min(lnRatio, -0.3);
            if (accepted) {
                chain.accept();
            } else {
                chain.reject();
            }
            if (checked) {
                Graph after = chain.graph.snapshot();
                assertThat(chain.value()).isEqualTo(observable.measure(after));
                assertThat(accepted ? promised : after)
                        .isEqualTo(accepted ? List.of(chain.value(), chain.level()) : before);
            }
        }
        agreesWithJGraphT(chain, observable, chain.graph.snapshot());
    }

    private static void agreesWithJGraphT(Chain chain, Observable observable, Graph graph) {
        org.jgrapht.Graph<Integer, DefaultEdge> reference = JGraphTAdapter.toJGraphT(graph);
        if (observable.equals(Observables.twoCore())) {
            Collection<Integer> cores = new Coreness<>(reference).getScores().values();
            assertThat(chain.value())
                    .isEqualTo(cores.stream().filter(core -> core >= 2).count());
            return;
        }
        Set<Set<Integer>> parts = new HashSet<>();
        if (observable.equals(Observables.largestComponent())) {
            parts.addAll(new ConnectivityInspector<>(reference).connectedSets());
        } else if (graph.edgeCount() == 0) {
            parts.add(Set.of(0));
        } else {
            new BiconnectivityInspector<>(reference)
                    .getBlocks()
                    .forEach(block -> parts.add(Set.copyOf(block.vertexSet())));
        }
        int largest = parts.stream().mapToInt(Set::size).max().orElseThrow();
        assertThat(chain.value()).isEqualTo(largest);
        assertThat(chain.level())
                .isEqualTo(parts.stream().filter(part -> part.size() == largest).count());
    }
}
