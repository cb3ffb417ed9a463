package sbm.estimation.ising;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sbm.core.Estimate;
import sbm.core.graph.Graph;
import sbm.core.model.BlockModel;
import sbm.core.model.GraphGenerator;
import sbm.core.model.PlantedGraph;
import sbm.core.run.Execution;
import sbm.estimation.ising.IsingEstimator.Options;

class IsingEstimatorTest {
    private static final PlantedGraph PLANTED = draw(BlockModel.equalDegrees(30, -0.55, 1.5), 1000);

    private static PlantedGraph draw(BlockModel model, int nodes) {
        return GraphGenerator.of(model.withNodes(nodes)).draw(1);
    }

    private static double accuracy(IsingFit fit, PlantedGraph planted) {
        int[] labels = fit.clustering().labels();
        return IntStream.range(0, labels.length)
                        .filter(u -> labels[u] == planted.block(u))
                        .count()
                / (double) labels.length;
    }

    private static void assertCovers(Estimate estimate, double truth) {
        assertThat(estimate.value()).isCloseTo(truth, within(3 * estimate.error()));
    }

    @Test
    void recoversThePlantedModelAlikeOnAnyNumberOfThreads() {
        IsingEstimator estimator = IsingEstimator.of(PLANTED.graph()).seed(1);
        IsingFit fit = estimator.execution(Execution.defaults().withThreads(3)).run();
        assertCovers(fit.meanDegree(), 30);
        assertCovers(fit.lambdas().spectrum(), -0.55);
        assertCovers(fit.lambdas().cycles(), -0.55);
        assertCovers(fit.r(), 1.5);
        assertThat(fit.r().error()).isLessThan(0.2);
        assertThat(fit.equalDegrees()).isTrue();
        assertThat(accuracy(fit, PLANTED)).isGreaterThan(0.97);
        IsingFit again =
                estimator.execution(Execution.defaults().withThreads(1)).run();
        assertThat(again.curve()).isEqualTo(fit.curve());
        assertThat(again.clustering().labels()).isEqualTo(fit.clustering().labels());
    }

    @Test
    void oneSampleIsThePapersAlgorithm() {
        Options printed = new Options(1, 3, LambdaSource.CYCLES, null);
        IsingFit fit = IsingEstimator.of(PLANTED.graph()).options(printed).run();
        assertThat(fit.lambda()).isEqualTo(fit.lambdas().cycles());
        assertThat(fit.clustering().share(0)).isEqualTo(1);
        Clustering.Shares shares = fit.clustering().against(PLANTED.blocks());
        assertThat(shares.r()).isEqualTo(1.5);
        assertThat(shares.x().value()).isLessThan(0.1);
        assertThat(accuracy(fit, PLANTED))
                .isCloseTo(0.4 * (1 - shares.x().value()) + 0.6 * shares.y().value(), within(1e-12))
                .isBetween(0.8, 0.97);
    }

    @Test
    void aWrongLambdaPutsTheValueOffTheCurve() {
        IsingFit fit = IsingEstimator.of(PLANTED.graph())
                .options(new Options(8, null, LambdaSource.GIVEN, -0.45))
                .run();
        assertThat(fit.r()).isNull();
        assertThat(fit.reason()).contains("off the curve");
        assertThat(fit.clustering()).isNotNull();
    }

    @ParameterizedTest
    @CsvSource({"10, -0.5, threshold is near 4", "10, 0.7, below 0", "10, 0, no second eigenvalue"})
    void withoutSignalOnlyDAndLambdaAreGiven(double d, double lambda, String reason) {
        IsingFit fit = IsingEstimator.of(
                        draw(BlockModel.equalDegrees(d, lambda, 1.5), 3000).graph())
                .run();
        assertThat(fit.clustering()).isNull();
        assertThat(fit.r()).isNull();
        assertThat(fit.reason()).contains(reason, "default method");
        assertCovers(fit.lambda(), lambda);
    }

    @Test
    void unequalDegreesKeepTheLabelsAndWithholdR() {
        PlantedGraph planted = draw(BlockModel.of(new double[] {0.3, 0.7}, new double[][] {{5, 50}, {50, 10}}), 1000);
        IsingFit fit = IsingEstimator.of(planted.graph()).run();
        assertThat(accuracy(fit, planted)).isGreaterThan(0.95);
        assertThat(fit.r()).isNull();
        assertThat(fit.reason()).contains("degree");
    }

    @Test
    void theSpectralErrorHoldsTheScatterOfTheBlockSizes() {
        Graph graph = draw(BlockModel.equalDegrees(30, -0.4, 2), 20_000).graph();
        double fromEdges = (1 - 0.16) / graph.edgeCount() / (1 - 1 / (30 * 0.16));
        double expected = Math.sqrt(fromEdges + 0.16 * 0.5 / graph.nodeCount());
        assertThat(SpectralLambda.of(graph, 1, Execution.defaults()).error())
                .isCloseTo(expected, within(0.06 * expected));
    }

    @Test
    void theCycleEstimateIsTheSignedRoot() {
        Graph petersen = Graph.of(
                10,
                IntStream.range(0, 5)
                        .flatMap(u -> IntStream.of(u, (u + 1) % 5, u, u + 5, u + 5, 5 + (u + 2) % 5))
                        .toArray());
        IsingFit.Lambdas lambdas = IsingEstimator.of(petersen)
                .options(new Options(1, 5, LambdaSource.CYCLES, null))
                .lambdas();
        assertThat(lambdas.cycleCount()).isEqualTo(12);
        assertThat(lambdas.cycles().value()).isCloseTo(-Math.pow(243 - 120, 0.2) / 3, within(1e-12));
    }

    @Test
    void badOptionsAreRefused() {
        assertThatThrownBy(() -> new Options(1, 4, LambdaSource.CYCLES, null)).hasMessageContaining("odd");
        assertThatThrownBy(() -> new Options(0, 3, LambdaSource.CYCLES, null)).hasMessageContaining("samples is 0");
        assertThatThrownBy(() -> new Options(1, 3, LambdaSource.GIVEN, -2.0)).hasMessageContaining("-1 to 1");
        assertThatThrownBy(() -> IsingEstimator.of(Graph.of(3))).hasMessageContaining("no edges");
    }
}
