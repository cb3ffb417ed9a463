package sbm.estimation.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sbm.core.graph.Graph;
import sbm.core.model.BlockModel;
import sbm.core.model.GraphGenerator;
import sbm.core.run.Execution;

class GoodnessTest {
    private static final Execution ONE = Execution.defaults().withThreads(1);

    @Test
    void expectationsAreTheMeansOverGeneratedGraphs() {
        BlockModel model = BlockModel.of(new double[] {0.2, 0.8}, new double[][] {{30, 3}, {3, 2}});
        GraphGenerator generator = GraphGenerator.of(model.withNodes(200));
        List<Goodness> drawn = IntStream.range(0, 400)
                .mapToObj(seed -> Goodness.of(generator.draw(seed).graph(), model, ONE))
                .toList();
        for (Function<Goodness, Goodness.Feature> feature : List.<Function<Goodness, Goodness.Feature>>of(
                Goodness::triangles, Goodness::leaves, Goodness::degreeVariance)) {
            double mean = drawn.stream()
                    .map(feature)
                    .mapToDouble(Goodness.Feature::observed)
                    .average()
                    .orElseThrow();
            assertThat(feature.apply(drawn.get(0)).expected()).isCloseTo(mean, withinPercentage(4));
        }
    }

    @Test
    void separateTrianglesAreNoRandomGraph() {
        int[] ends = IntStream.range(0, 300)
                .flatMap(node -> IntStream.of(node, node - node % 3 + (node + 1) % 3))
                .toArray();
        Goodness goodness = Goodness.of(Graph.of(300, ends), BlockModel.erdosRenyi(2), ONE);
        assertThat(goodness.triangles().observed()).isEqualTo(100);
        assertThat(goodness.triangles().agrees()).isFalse();
        assertThat(goodness.leaves().agrees()).isFalse();
        assertThat(goodness.degreeVariance().agrees()).isFalse();
    }
}
