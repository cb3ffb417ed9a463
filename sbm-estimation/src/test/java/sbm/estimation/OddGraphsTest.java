package sbm.estimation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sbm.core.InvalidInputException;
import sbm.core.graph.Graph;
import sbm.core.model.BlockModel;
import sbm.core.model.DegreeCorrectedGenerator;
import sbm.core.model.DegreeCorrectedModel;
import sbm.core.model.GraphGenerator;
import sbm.core.model.PlantedGraph;
import sbm.estimation.score.Agreement;
import sbm.estimation.search.Candidate;

/** Graphs whose fit is known exactly, and graphs that no sparse block model would draw. */
class OddGraphsTest {
    private static Graph cliques(int count, int size) {
        IntStream.Builder ends = IntStream.builder();
        for (int u = 0; u < count * size; u++) {
            for (int v = u - u % size; v < u; v++) {
                ends.add(u).add(v);
            }
        }
        return Graph.of(count * size, ends.build().toArray());
    }

    private static double logLikelihood(Fit fit) {
        return fit.selection().candidates().stream()
                .filter(candidate -> candidate.blocks() == fit.blocks() && !candidate.degreeCorrected())
                .mapToDouble(Candidate::logLikelihood)
                .max()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({"2000, 3", "100, 10", "60, 30", "40, 36"})
    void oneBlockHasTheBinomialLikelihoodAndError(int nodes, double c) {
        Graph graph = GraphGenerator.of(BlockModel.erdosRenyi(c).withNodes(nodes))
                .draw(1)
                .graph();
        double pairs = nodes * (nodes - 1.0) / 2;
        double p = graph.edgeCount() / pairs;
        Fit fit = Fitter.of(graph).blocks(1).degreeCorrected(false).run();
        assertThat(logLikelihood(fit)).isCloseTo(pairs * (p * Math.log(p) + (1 - p) * Math.log1p(-p)), within(0.3));
        assertThat(fit.model().connectivity(0, 0)).isCloseTo(nodes * p, within(1e-6));
        assertThat(fit.estimates().errors().connectivity().get(0).get(0))
                .isCloseTo(nodes * Math.sqrt(p * (1 - p) / pairs), within(0.005));
    }

    /** The edges are certain, so only the labels cost anything. */
    @ParameterizedTest
    @CsvSource({"1, 2", "1, 30", "2, 20", "10, 10"})
    void cliquesArePlainBlocks(int count, int size) {
        Fit fit = Fitter.of(cliques(count, size)).run();
        assertThat(fit.degreeCorrected()).isFalse();
        assertThat(fit.labelling().sizes()).hasSize(count).containsOnly(size);
        assertThat(logLikelihood(fit)).isCloseTo(-count * size * Math.log(count), within(0.4 * count));
        assertThat(fit.model().connectivity(0, 0)).isCloseTo(count * size, within(0.01));
    }

    @Test
    void aHubOfDegree100000IsABlockOfItsOwn() {
        int[] ends = IntStream.range(0, 200_000)
                .map(end -> end % 2 == 0 ? 0 : end / 2 + 1)
                .toArray();
        Fit fit = Fitter.of(Graph.of(100_001, ends)).run();
        assertThat(fit.labelling().sizes()).containsExactly(1, 100_000);
        assertThat(fit.estimates().lambda().value()).isCloseTo(-1, within(1e-6));
    }

    @Test
    void aHubDoesNotHideTheBlocksFromTheSpectrum() {
        int nodes = 10_000;
        PlantedGraph planted = GraphGenerator.of(
                        BlockModel.equalDegrees(10, 0.8, 1).withNodes(nodes))
                .draw(1);
        Graph graph = planted.graph();
        int[] ends = IntStream.range(0, nodes)
                .flatMap(u -> IntStream.concat(
                                IntStream.of(nodes),
                                IntStream.range(graph.firstSlot(u), graph.firstSlot(u + 1))
                                        .map(graph::neighbour))
                        .filter(v -> u < v)
                        .flatMap(v -> IntStream.of(u, v)))
                .toArray();
        int[] found = Fitter.of(Graph.of(nodes + 1, ends)).blocks(2).run().labels();
        assertThat(Agreement.of(planted.blocks(), Arrays.copyOf(found, nodes)).accuracy())
                .isGreaterThan(0.95);
    }

    @Test
    void smallComponentsAreNoOutliers() {
        Fit fit = Fitter.of(cliques(100, 2)).run();
        assertThat(fit.blocks()).isOne();
        assertThat(fit.selection().candidates()).allMatch(candidate -> candidate.blocks() <= 2);
    }

    @Test
    void aBipartiteGraphOfLargeDiameterIsCutIntoItsSides() {
        int[] ends = IntStream.range(0, 600)
                .flatMap(node -> IntStream.of(node, (node + 1) % 600, node, (node + 3) % 600))
                .toArray();
        Fit fit = Fitter.of(Graph.of(600, ends)).blocks(2).run();
        assertThat(fit.model().connectivity(0, 0)).isZero();
        assertThat(fit.model().connectivity(1, 1)).isZero();
    }

    @Test
    void aGraphWithoutEdgesIsOneBlock() {
        Fitter fitter = Fitter.of(Graph.of(5));
        assertThat(fitter.run().model()).isEqualTo(BlockModel.erdosRenyi(0));
        assertThatThrownBy(() -> fitter.blocks(2)).isInstanceOf(InvalidInputException.class);
        assertThatThrownBy(() -> fitter.degreeCorrected(true)).isInstanceOf(InvalidInputException.class);
    }

    @Property(tries = 300, seed = "1")
    void anySmallGraphGetsTheBlocksAskedForAndFiniteNumbers(
            @ForAll @IntRange(min = 2, max = 30) int nodes,
            @ForAll @IntRange(min = 0, max = 120) int edges,
            @ForAll @IntRange(min = 0, max = 6) int blocks,
            @ForAll @IntRange(min = 0, max = 2) int variant,
            @ForAll boolean spectral,
            @ForAll long seed) {
        IntStream ends = new SplittableRandom(seed).ints(2L * edges, 0, nodes);
        Graph graph = Graph.of(nodes, IntStream.concat(IntStream.of(0, 1), ends).toArray());
        Fitter fitter = Fitter.of(graph).method(spectral ? Method.SPECTRAL : Method.BP);
        fitter = variant == 0 ? fitter : fitter.degreeCorrected(variant == 1);
        Fit fit = (blocks == 0 ? fitter : fitter.blocks(Math.min(nodes, blocks)))
                .seed(seed)
                .run();

        int expected = blocks == 0 ? fit.blocks() : Math.min(nodes, blocks);
        assertThat(fit.model().fractions()).hasSize(expected).isSorted();
        assertThat(fit.labelling().sizes()).hasSize(expected).doesNotContain(0);
        assertThat(fit.estimates().errors() != null || fit.estimates().reason() != null)
                .isTrue();
        assertThat(fit.estimates() + " " + fit.goodness() + fit.selection().candidates())
                .doesNotContain("NaN", "Infinity");
        for (int node = 0; node < nodes; node++) {
            assertThat(fit.labelling().probability(node)).isBetween(0f, 1f);
        }
        if (fit.degreeCorrected()) {
            int[] degrees = IntStream.range(0, nodes).map(graph::degree).toArray();
            DegreeCorrectedModel model = DegreeCorrectedModel.of(fit.model(), fit.labels(), degrees);
            assertThat(DegreeCorrectedGenerator.of(model).draw(1).graph().nodeCount())
                    .isEqualTo(nodes);
        } else {
            assertThat(fit.model().withNodes(nodes).nodes()).isEqualTo(nodes);
        }
    }
}
