package sbm.largedev;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sbm.largedev.WangLandauTest.assertAgrees;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sbm.core.Estimate;
import sbm.core.graph.Graph;
import sbm.core.run.Execution;
import sbm.largedev.chain.DegreeEnsemble;
import sbm.largedev.chain.Observable;
import sbm.largedev.chain.Observables;

class SurpriseTest {
    private static final List<Observable> COMPONENT = List.of(Observables.largestComponent());
    private static final List<int[]> PARTITIONS =
            List.of(new int[6], new int[] {0, 0, 0, 1, 1, 1}, new int[] {1, 0, 1, 1, 0, 1});

    /** All graphs on six nodes, grouped by each node's number of neighbours in each block. */
    private static Map<List<Integer>, List<Graph>> classes(int[] blocks) {
        Map<List<Integer>, List<Graph>> classes = new HashMap<>();
        AllGraphs.forEach(6, graph -> {
            int[] degrees = new int[12];
            for (int u = 0; u < 6; u++) {
                for (int slot = graph.firstSlot(u); slot < graph.firstSlot(u + 1); slot++) {
                    degrees[2 * u + blocks[graph.neighbour(slot)]]++;
                }
            }
            classes.computeIfAbsent(Arrays.stream(degrees).boxed().toList(), key -> new ArrayList<>())
                    .add(graph);
        });
        return classes;
    }

    @Test
    void knowsWhenThereIsOnlyOneGraph() {
        for (int[] blocks : PARTITIONS) {
            classes(blocks)
                    .values()
                    .forEach(graphs -> assertThat(
                                    DegreeEnsemble.of(graphs.get(0), blocks).hasOneGraph())
                            .isEqualTo(graphs.size() == 1));
        }
        Significance star = Surprise.of(Graph.of(4, 0, 1, 0, 2, 0, 3)).run().get(0);
        assertThat(star.tails()).contains(new Significance.Tails(Estimate.exact(0), Estimate.exact(0)));
    }

    /** Counting meets the first tolerance; the second needs biased sampling. */
    @ParameterizedTest
    @ValueSource(doubles = {0.02, 0.002})
    void agreesWithEnumerationForOneBlockAndTwo(double tolerance) {
        List<Observable> all =
                List.of(Observables.largestComponent(), Observables.largestBiconnected(), Observables.twoCore());
        for (int[] blocks : PARTITIONS) {
            for (Observable observable : all) {
                List<Graph> graphs = classes(blocks).values().stream()
                        .filter(group -> group.size() >= 6
                                && group.stream()
                                                .map(observable::measure)
                                                .distinct()
                                                .count()
                                        > 1)
                        .findFirst()
                        .orElseThrow();
                int[] values = graphs.stream().mapToInt(observable::measure).toArray();
                for (int observed : IntStream.of(values).distinct().toArray()) {
                    Graph graph = graphs.stream()
                            .filter(g -> observable.measure(g) == observed)
                            .findFirst()
                            .orElseThrow();
                    Significance found = Surprise.of(graph, blocks)
                            .observables(List.of(observable))
                            .tolerance(tolerance)
                            .seed(1)
                            .run()
                            .get(0);
                    Significance.Tails tails = found.tails().orElseThrow();
                    assertAgrees(
                            found.moments().mean(),
                            IntStream.of(values).average().orElseThrow());
                    assertAgrees(
                            tails.log10AtMost(),
                            Math.log10(IntStream.of(values)
                                    .mapToDouble(v -> v <= observed ? 1 : 0)
                                    .average()
                                    .orElseThrow()));
                    assertAgrees(
                            tails.log10AtLeast(),
                            Math.log10(IntStream.of(values)
                                    .mapToDouble(v -> v >= observed ? 1 : 0)
                                    .average()
                                    .orElseThrow()));
                }
            }
        }
    }

    /** A graph with these degrees falls apart so rarely that counting never sees it. */
    @Test
    void aTailThatHeldEveryGraphIsNotCalledExact() {
        int[] ends = IntStream.range(0, 40)
                .flatMap(u -> IntStream.of(u, (u + 1) % 40, u, (u + 2) % 40, u, (u + 3) % 40))
                .toArray();
        Significance.Tails tails =
                Surprise.of(Graph.of(40, ends)).seed(1).run().get(0).tails().orElseThrow();
        assertThat(tails.log10AtMost()).isEqualTo(Estimate.exact(0));
        assertThat(tails.log10AtLeast().value()).isZero();
        assertThat(tails.log10AtLeast().error()).isBetween(1e-5, 1e-3);
    }

    private static Graph rings(int count, int size) {
        return Graph.of(
                count * size,
                IntStream.range(0, count * size)
                        .flatMap(u -> IntStream.of(u, u / size * size + (u + 1) % size))
                        .toArray());
    }

    /** The coefficient of x^n in exp(sum of x^k / 2k over 3 ≤ k ≤ longest), which counts 2-regular graphs. */
    private static double twoRegular(int nodes, int longest) {
        double[] series = new double[nodes + 1];
        series[0] = 1;
        for (int n = 3; n <= nodes; n++) {
            for (int k = 3; k <= Math.min(n, longest); k++) {
                series[n] += series[n - k] / (2.0 * n);
            }
        }
        return series[nodes];
    }

    @Test
    void agreesWithTheClosedFormForRings() {
        for (int[] shape : new int[][] {{8, 10}, {6, 3}, {6, 4}, {1, 40}}) {
            int nodes = shape[0] * shape[1];
            for (Significance found :
                    Surprise.of(rings(shape[0], shape[1])).seed(1).run()) {
                double all = twoRegular(nodes, nodes);
                Significance.Tails tails = found.tails().orElseThrow();
                assertThat(found.objection()).isEmpty();
                assertAgrees(tails.log10AtMost(), Math.log10(twoRegular(nodes, shape[1]) / all));
                assertAgrees(tails.log10AtLeast(), Math.log10(1 - twoRegular(nodes, shape[1] - 1) / all));
            }
        }
    }

    /**
     * Two dense blocks whose leaves all happen to be paired off, with four edges between further leaves. Each of those
     * ends in a small piece with a probability near 0.3, so a block comes off far more often than all leaves pair.
     */
    @Test
    void aBlockThatComesOffIsCountedAndForeseen() {
        int links = 4;
        int core = 60;
        int size = core + 40 + links;
        IntStream.Builder ends = IntStream.builder();
        for (int first : new int[] {0, size}) {
            for (int u = 0; u < core; u++) {
                ends.add(first + u).add(first + (u + 1) % core).add(first + u).add(first + (u + 7) % core);
            }
            IntStream.range(core, core + 40).forEach(leaf -> ends.add(first + leaf));
            IntStream.range(0, links).forEach(port -> ends.add(first + port).add(first + core + 40 + port));
        }
        IntStream.range(size - links, size).forEach(port -> ends.add(port).add(size + port));
        int[] blocks = IntStream.range(0, 2 * size).map(node -> node / size).toArray();
        Graph graph = Graph.of(2 * size, ends.build().toArray());
        Significance counted =
                Surprise.of(graph, blocks).observables(COMPONENT).seed(1).run().get(0);
        double log10P = counted.tails().orElseThrow().log10AtMost().value();
        assertThat(log10P).isBetween(4 * Math.log10(0.25), 4 * Math.log10(0.35));
        int typical = (int) counted.moments().mean().value();
        Detachment foreseen = Detachment.likeliest(DegreeEnsemble.of(graph, blocks), COMPONENT.get(0), typical, 1)
                .orElseThrow();
        assertThat(foreseen.log10P()).isCloseTo(log10P, within(0.4));
        assertThat(foreseen.contradiction(log10P)).isEmpty();
        assertThat(foreseen.contradiction(-20))
                .hasValueSatisfying(reason -> assertThat(reason).contains("4 edges"));
    }

    @Test
    void aStoppedRunGivesATrueBoundAndGoesOn(@TempDir Path folder) {
        Graph graph = rings(10, 10);
        AtomicBoolean sampling = new AtomicBoolean();
        Execution cutShort = Execution.defaults()
                .withProgress((stage, fraction) -> sampling.compareAndSet(false, stage.contains("size 10: learning")))
                .stoppingWhen(sampling::get);
        Surprise job = Surprise.of(graph).observables(COMPONENT).seed(1).checkpoints(folder, Duration.ofHours(1));
        Significance stopped = job.execution(cutShort).run().get(0);
        assertThat(stopped.tails()).isEmpty();
        assertThat(stopped.log10Bound()).isBetween(Math.log10(twoRegular(100, 10) / twoRegular(100, 100)), -2.0);
        assertThat(job.execution(Execution.defaults().withThreads(1))
                        .run()
                        .get(0)
                        .tails())
                .isPresent()
                .isEqualTo(Surprise.of(graph)
                        .observables(COMPONENT)
                        .seed(1)
                        .run()
                        .get(0)
                        .tails());
    }
}
