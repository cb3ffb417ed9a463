package sbm.estimation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import sbm.core.Estimate;
import sbm.core.graph.Graph;
import sbm.core.model.BlockModel;
import sbm.core.model.DegreeCorrectedGenerator;
import sbm.core.model.DegreeCorrectedModel;
import sbm.core.model.GraphGenerator;
import sbm.core.model.Membership;
import sbm.core.model.PlantedGraph;
import sbm.core.run.Execution;
import sbm.estimation.score.Agreement;

/** Fits of generated graphs. */
class FitterTest {
    private static PlantedGraph draw(BlockModel model, int nodes, long seed) {
        return GraphGenerator.of(model.withNodes(nodes).withMembership(Membership.RANDOM))
                .draw(seed);
    }

    private static double accuracy(PlantedGraph planted, int[] labels) {
        return Agreement.of(planted.blocks(), labels).accuracy();
    }

    static Stream<BlockModel> models() {
        return Stream.of(
                BlockModel.equalDegrees(5, 0.65, 1),
                BlockModel.equalDegrees(5, -0.65, 1.5),
                BlockModel.equalDegrees(10, 0.6, 9),
                BlockModel.equalDegrees(4, -1, 1),
                BlockModel.plantedPartition(4, 25, 4),
                BlockModel.plantedPartition(3, 0, 12),
                BlockModel.of(new double[] {0.3, 0.7}, new double[][] {{24, 6}, {6, 1.5}}),
                BlockModel.of(new double[] {0.25, 0.25, 0.5}, new double[][] {{2, 20, 2}, {20, 2, 2}, {2, 2, 12}}));
    }

    @ParameterizedTest
    @MethodSource("models")
    void isAsAccurateAsPropagationUnderTheTrueParameters(BlockModel model) {
        PlantedGraph planted = draw(model, 3000, 1);
        Fit fit = Fitter.of(planted.graph()).run();
        assertThat(fit.blocks()).isEqualTo(model.blocks());
        assertThat(fit.degreeCorrected()).isFalse();
        assertThat(fit.goodness().describesGraph()).isTrue();
        double best = accuracy(planted, new ReferencePropagation(planted.graph(), model, planted.blocks()).labels());
        assertThat(accuracy(planted, fit.labels())).isGreaterThan(best - 0.01);
        assertThat(fit.expectedAccuracy().orElseThrow()).isCloseTo(best, within(0.025));
    }

    @Test
    void posteriorsAreThoseOfPlainPropagationUnderTheFittedModel() {
        Graph graph = draw(BlockModel.plantedPartition(3, 18, 3), 2000, 2).graph();
        Fit fit = Fitter.of(graph).blocks(3).run();
        ReferencePropagation reference = new ReferencePropagation(graph, fit.model(), fit.labels());
        for (int node = 0; node < graph.nodeCount(); node++) {
            for (int block = 0; block < 3; block++) {
                assertThat((double) fit.labelling().probability(node, block))
                        .isCloseTo(reference.belief(node, block), within(0.02));
            }
        }
    }

    /** The root mean square of 40 standard normal numbers scatters by 0.11. */
    @Test
    void errorsMatchTheScatterBetweenGraphs() {
        SummaryStatistics lambda = new SummaryStatistics();
        SummaryStatistics r = new SummaryStatistics();
        for (int seed = 0; seed < 40; seed++) {
            Graph graph = draw(BlockModel.equalDegrees(6, 0.6, 2), 2000, seed).graph();
            Estimates estimates =
                    Fitter.of(graph).blocks(2).degreeCorrected(false).run().estimates();
            lambda.addValue(deviations(estimates.lambda(), 0.6));
            r.addValue(deviations(estimates.r(), 2));
        }
        assertThat(lambda.getQuadraticMean()).isBetween(0.65, 1.35);
        assertThat(r.getQuadraticMean()).isBetween(0.65, 1.35);
    }

    private static double deviations(Estimate estimate, double truth) {
        return (estimate.value() - truth) / estimate.error();
    }

    @ParameterizedTest
    @CsvSource({"50, 4, 0", "100, 50, 0", "1000, 1, 0", "3000, 4, 0", "3000, 4, 0.35", "3000, 9, -0.25"})
    void findsNoBlocksBelowTheThreshold(int nodes, double d, double lambda) {
        for (int seed = 0; seed < 5; seed++) {
            Graph graph =
                    draw(BlockModel.equalDegrees(d, lambda, 1), nodes, seed).graph();
            Fit fit = Fitter.of(graph).run();
            assertThat(fit.blocks()).isOne();
            assertThat(fit.detectable()).isFalse();
            assertThat(fit.degreeCorrected()).isFalse();
        }
    }

    @Test
    void blocksThatAreForcedOnARandomGraphGetNoErrors() {
        Fit fit = Fitter.of(draw(BlockModel.erdosRenyi(5), 1000, 1).graph())
                .blocks(2)
                .run();
        assertThat(fit.detectable()).isFalse();
        assertThat(fit.estimates().lambda()).isNull();
        assertThat(fit.estimates().reason()).contains("no better than one");
        assertThat(fit.expectedAccuracy()).isEmpty();
    }

    /** With a fifth of all pairs joined, Poisson propagation sees nothing here. */
    @Test
    void findsWeakBlocksInADenseGraph() {
        PlantedGraph planted = draw(BlockModel.equalDegrees(100, 0.13, 1), 500, 1);
        Fit fit = Fitter.of(planted.graph()).run();
        assertThat(fit.blocks()).isEqualTo(2);
        assertThat(accuracy(planted, fit.labels())).isGreaterThan(0.8);
        assertThat(fit.expectedAccuracy().orElseThrow()).isCloseTo(accuracy(planted, fit.labels()), within(0.05));
    }

    @Test
    void correctsForBroadDegrees() {
        int nodes = 2000;
        int[] blocks = IntStream.range(0, nodes).map(node -> node % 2).toArray();
        int[] degrees = IntStream.range(0, nodes)
                .map(node -> (int) (4 * Math.sqrt(nodes / (node + 4.0))))
                .toArray();
        BlockModel model =
                BlockModel.equalDegrees(IntStream.of(degrees).average().orElseThrow(), 0.7, 1);
        PlantedGraph planted = DegreeCorrectedGenerator.of(DegreeCorrectedModel.of(model, blocks, degrees))
                .draw(1);
        Fit fit = Fitter.of(planted.graph()).run();
        assertThat(fit.degreeCorrected()).isTrue();
        assertThat(fit.blocks()).isEqualTo(2);
        assertThat(accuracy(planted, fit.labels())).isGreaterThan(0.93);
        Fit plain = Fitter.of(planted.graph()).blocks(2).degreeCorrected(false).run();
        assertThat(plain.goodness().describesGraph()).isFalse();
    }

    @Test
    void findsTwentyBlocksOrSaysThatItWasNotAllowedTo() {
        PlantedGraph planted = draw(BlockModel.plantedPartition(20, 180, 3), 2000, 1);
        Fit fit = Fitter.of(planted.graph()).run();
        assertThat(fit.blocks()).isEqualTo(20);
        assertThat(fit.selection().atLimit()).isFalse();
        assertThat(accuracy(planted, fit.labels())).isGreaterThan(0.99);
        Fit limited = Fitter.of(planted.graph()).maxBlocks(5).run();
        assertThat(limited.blocks()).isEqualTo(5);
        assertThat(limited.selection().atLimit()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"2, 17, 3", "2, 3, 17", "4, 34, 2"})
    void theSpectrumFindsBothSigns(int blocks, double intra, double inter) {
        PlantedGraph planted = draw(BlockModel.plantedPartition(blocks, intra, inter), 2000, 1);
        Fit fit = Fitter.of(planted.graph()).method(Method.SPECTRAL).run();
        assertThat(fit.blocks()).isEqualTo(blocks);
        assertThat(accuracy(planted, fit.labels())).isGreaterThan(0.96);
    }

    /** Large enough for several lanes and chunks. */
    @Test
    void threadsChangeNoBit() {
        Graph graph = draw(BlockModel.equalDegrees(6, 0.7, 2), 26_000, 1).graph();
        Fitter fitter = Fitter.of(graph).blocks(2).seed(5);
        Fit one = fitter.execution(Execution.defaults().withThreads(1)).run();
        Fit three = fitter.execution(Execution.defaults().withThreads(3)).run();
        assertThat(three.estimates()).isEqualTo(one.estimates());
        assertThat(three.selection()).isEqualTo(one.selection());
        assertThat(three.labels()).isEqualTo(one.labels());
        assertThat(three.expectedAccuracy()).isEqualTo(one.expectedAccuracy());
    }

    @Test
    void aStoppedFitSaysSo() {
        Graph graph = draw(BlockModel.equalDegrees(5, 0.65, 1), 1000, 1).graph();
        Fit fit = Fitter.of(graph)
                .execution(Execution.defaults().stoppingWhen(() -> true))
                .run();
        assertThat(fit.failure()).contains("stopped");
    }
}
