package sbm.core.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sbm.core.graph.Graph;
import sbm.core.run.Execution;

/** Seeds are fixed. With other seeds, a right generator would fail each statistical check less than once in 10^4. */
class GraphGeneratorTest {
    private static final Execution ONE_THREAD = Execution.defaults().withThreads(1);
    private static final BlockModel THREE_BLOCKS =
            BlockModel.of(new double[] {0.2, 0.3, 0.5}, new double[][] {{20, 0, 3}, {0, 1, 8}, {3, 8, 5}});

    @ParameterizedTest
    @EnumSource(Membership.class)
    void everyLabelledGraphOfThreeNodesHasItsProbability(Membership membership) {
        Ensemble ensemble = new Ensemble(
                BlockModel.of(new double[] {0.3, 0.7}, new double[][] {{2.4, 0.9}, {0.9, 1.8}}), 3, membership);
        GraphGenerator generator = GraphGenerator.of(ensemble);
        long[] observed = new long[64];
        for (int seed = 0; seed < 20_000; seed++) {
            PlantedGraph drawn = generator.draw(seed, ONE_THREAD);
            int state = 0;
            for (int u = 0; u < 3; u++) {
                state |= (drawn.block(u) << u) | (drawn.graph().hasEdge(u, (u + 1) % 3) ? 8 << u : 0);
            }
            observed[state]++;
        }
        boolean random = membership == Membership.RANDOM;
        int[] possible = IntStream.range(0, 64)
                .filter(state -> random || Integer.bitCount(state & 7) == 2)
                .toArray();
        double[] expected = new double[possible.length];
        for (int i = 0; i < possible.length; i++) {
            expected[i] = 1;
            for (int u = 0; u < 3; u++) {
                int block = (possible[i] >> u) & 1;
                double p = ensemble.edgeProbability(block, (possible[i] >> ((u + 1) % 3)) & 1);
                expected[i] *= ensemble.model().fraction(block) * ((possible[i] & (8 << u)) == 0 ? 1 - p : p);
            }
        }
        long[] counts =
                Arrays.stream(possible).mapToLong(state -> observed[state]).toArray();
        assertThat(Arrays.stream(counts).sum()).isEqualTo(20_000);
        assertThat(new ChiSquareTest().chiSquareTest(expected, counts)).isGreaterThan(1e-4);
    }

    @Test
    void aLargeGraphHasItsEdgesBetweenBlocksOnAnyNumberOfThreads() {
        Ensemble ensemble = THREE_BLOCKS.withNodes(50_000);
        PlantedGraph drawn = GraphGenerator.of(ensemble).draw(1, ONE_THREAD);
        Graph graph = drawn.graph();
        assertThat(GraphGenerator.of(ensemble)
                        .draw(1, ONE_THREAD.withThreads(3))
                        .graph())
                .isEqualTo(graph);
        assertThat(GraphGenerator.of(ensemble).draw(2).graph()).isNotEqualTo(graph);
        int[] sizes = drawn.blockSizes();
        assertThat(sizes).containsExactly(10_000, 15_000, 25_000);
        double[][] ends = new double[3][3];
        for (int u = 0; u < graph.nodeCount(); u++) {
            for (int slot = graph.firstSlot(u); slot < graph.firstSlot(u + 1); slot++) {
                ends[drawn.block(u)][drawn.block(graph.neighbour(slot))]++;
            }
        }
        for (int a = 0; a < 3; a++) {
            for (int b = 0; b < 3; b++) {
                double mean = ensemble.edgeProbability(a, b) * sizes[a] * sizes[b];
                assertThat(ends[a][b]).isCloseTo(mean, within(5 * Math.sqrt(2 * mean)));
            }
        }
    }

    @Test
    void certainAndImpossibleEdges() {
        assertThat(GraphGenerator.of(BlockModel.erdosRenyi(700).withNodes(700))
                        .draw(1)
                        .graph()
                        .edgeCount())
                .isEqualTo(700 * 699 / 2);
        assertThat(GraphGenerator.of(BlockModel.plantedPartition(2, 0, 10).withNodes(10))
                        .draw(1)
                        .graph()
                        .edgeCount())
                .isEqualTo(25);
        assertThat(GraphGenerator.of(BlockModel.plantedPartition(5, 1, 1).withNodes(1))
                        .draw(1)
                        .graph())
                .isEqualTo(Graph.of(1));
    }

    @Test
    void refusesAGraphPastTheLimit() {
        assertThatThrownBy(() -> GraphGenerator.of(BlockModel.erdosRenyi(1e6).withNodes(10_000_000)))
                .hasMessageContaining("limit");
    }

    @Test
    void degreeCorrectedNodesHaveTheirExpectedDegreesEvenHubs() {
        int nodes = 60;
        int[] blocks = IntStream.range(0, nodes).map(node -> node % 2).toArray();
        int[] degrees = IntStream.range(0, nodes)
                .map(node -> node < 3 ? 45 - 10 * node : node % 7)
                .toArray();
        DegreeCorrectedGenerator generator = DegreeCorrectedGenerator.of(
                DegreeCorrectedModel.of(BlockModel.plantedPartition(2, 8, 2), blocks, degrees));
        int draws = 4000;
        double[] sums = new double[nodes];
        for (int seed = 0; seed < draws; seed++) {
            Graph graph = generator.draw(seed, ONE_THREAD).graph();
            Arrays.setAll(sums, node -> sums[node] + graph.degree(node));
        }
        for (int node = 0; node < nodes; node++) {
            assertThat(sums[node])
                    .isCloseTo((double) draws * degrees[node], within(5 * Math.sqrt((double) draws * degrees[node])));
        }
    }

    @Test
    void degreeCorrectedGraphsKeepTheMixingOnAnyNumberOfThreads() {
        int[] blocks = IntStream.range(0, 30_000).map(node -> node % 2).toArray();
        int[] degrees = IntStream.range(0, 30_000).map(node -> node / 2 % 10).toArray();
        DegreeCorrectedGenerator generator = DegreeCorrectedGenerator.of(
                DegreeCorrectedModel.of(BlockModel.plantedPartition(2, 8, 2), blocks, degrees));
        Graph graph = generator.draw(1, ONE_THREAD).graph();
        assertThat(generator.draw(1, ONE_THREAD.withThreads(3)).graph()).isEqualTo(graph);
        int inside = graph.induced(IntStream.range(0, 15_000).map(i -> 2 * i).toArray())
                .edgeCount();
        assertThat((double) inside).isCloseTo(27_000, within(5 * Math.sqrt(27_000)));
    }

    @Test
    void refusesDegreesThatTheConnectivityCannotGive() {
        DegreeCorrectedModel lopsided = DegreeCorrectedModel.of(
                BlockModel.plantedPartition(2, 0, 2), new int[] {0, 0, 0, 1, 1, 1}, new int[] {1, 1, 1, 2, 2, 2});
        assertThatThrownBy(() -> DegreeCorrectedGenerator.of(lopsided)).hasMessageContaining("no graph");
    }
}
