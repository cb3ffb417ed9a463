package sbm.ising;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import sbm.core.InvalidInputException;
import sbm.core.UntrustedResultException;
import sbm.core.graph.Graph;
import sbm.core.run.Execution;
import sbm.ising.LogZ.Method;

class LogPartitionTest {
    private static LogZ solve(Graph graph, double beta, Method method) {
        return LogPartition.of(new IsingModel(graph, beta))
                .method(method)
                .seed(1)
                .run();
    }

    @Property(tries = 200, seed = "1")
    void eliminationMatchesEnumeration(
            @ForAll @IntRange(min = 1, max = 11) int nodes,
            @ForAll @IntRange(max = 50) int edges,
            @ForAll @DoubleRange(min = -6, max = 6) double beta,
            @ForAll long seed) {
        Graph graph = TestGraphs.random(nodes, edges, seed);
        TestGraphs.Exact exact = TestGraphs.enumerate(graph, beta);
        LogZ found = solve(graph, beta, Method.EXACT);
        assertThat(found.value()).isCloseTo(exact.logZ(), within(1e-10));
        assertThat(found.meanEnergy()).isCloseTo(exact.meanEnergy(), within(1e-10));
        assertThat(found.error()).isZero();
    }

    @Test
    void eliminationHandlesTablesOfManyChunks() {
        int nodes = 19;
        double sum = 0;
        double ways = 1;
        for (int up = 0; up <= nodes; ways = ways * (nodes - up) / (up + 1), up++) {
            sum += ways * Math.exp(-0.3 * (up * (up - 1) + (nodes - up) * (nodes - up - 1)) / 2);
        }
        LogZ found = solve(TestGraphs.complete(nodes), 0.3, Method.EXACT);
        assertThat(found.value()).isCloseTo(Math.log(sum), within(1e-10));
        assertThat(found.effort().width()).isEqualTo(nodes - 1);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1e6, -20, -1, 0, 0.5, 3, 20, 1e6})
    void annealingCoversEnumerationAtAnyBeta(double beta) {
        Graph graph = TestGraphs.random(14, 30, 5);
        TestGraphs.Exact exact = TestGraphs.enumerate(graph, beta);
        assertThat(solve(graph, beta, Method.EXACT).value()).isCloseTo(exact.logZ(), within(1e-7));
        LogZ found = solve(graph, beta, Method.ANNEAL);
        assertThat(found.error()).isLessThanOrEqualTo(0.02);
        assertThat(found.value()).isCloseTo(exact.logZ(), within(4 * found.error() + 1e-7));
        assertThat(found.meanEnergy()).isCloseTo(exact.meanEnergy(), within(4 * found.meanEnergyError()));
    }

    @ParameterizedTest
    @EnumSource(Method.class)
    void forestsAreExactByEveryMethod(Method method) {
        for (Graph forest : new Graph[] {Graph.of(0), Graph.of(3), TestGraphs.tree(12, 1), Graph.of(6, 0, 1, 3, 4)}) {
            TestGraphs.Exact exact = TestGraphs.enumerate(forest, 0.7);
            assertThat(solve(forest, 0.7, method).value()).isCloseTo(exact.logZ(), within(1e-12));
            assertThat(solve(forest, 0.7, method).meanEnergy()).isCloseTo(exact.meanEnergy(), within(1e-12));
        }
    }

    @Test
    void theKernelsThemselvesAreRightOnATree() {
        IsingModel model = new IsingModel(TestGraphs.tree(60, 2), 1.2);
        double exact = Math.log(2) + 59 * Math.log1p(Math.exp(-1.2));
        Execution execution = Execution.defaults();
        EliminationOrder order = EliminationOrder.find(model.graph()).orElseThrow();
        assertThat(Elimination.sum(model, order, execution).value()).isCloseTo(exact, within(1e-10));
        assertThat(BetheSolution.from(model, new int[60], 1e-12, execution)
                        .logZ()
                        .value())
                .isCloseTo(exact, within(1e-10));
        LogZ annealed = Annealing.run(model, 0.02, 1, execution);
        assertThat(annealed.value()).isCloseTo(exact, within(4 * annealed.error()));
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1.5, 0.4, 2})
    void ringsFollowTheTransferMatrix(double beta) {
        for (int nodes : new int[] {7, 200}) {
            double w = Math.exp(-beta);
            double exact = nodes * Math.log1p(w) + Math.log1p(Math.pow((w - 1) / (w + 1), nodes));
            Graph ring = TestGraphs.ring(nodes);
            assertThat(solve(ring, beta, Method.EXACT).value()).isCloseTo(exact, within(1e-10));
            assertThat(solve(ring, beta, Method.BETHE).value()).isCloseTo(nodes * Math.log1p(w), within(1e-10));
            LogZ annealed = solve(ring, beta, Method.ANNEAL);
            assertThat(annealed.value()).isCloseTo(exact, within(4 * annealed.error()));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1e4, -40, -1.5, 1.5, 40, 1e4})
    void betheFindsTheOrderedSolutionAndItsMirrorImage(double beta) {
        Graph graph = TestGraphs.bipartite(6, 8);
        TestGraphs.Exact exact = TestGraphs.enumerate(graph, beta);
        LogZ found = solve(graph, beta, Method.BETHE);
        assertThat(found.value()).isCloseTo(exact.logZ(), within(1e-3));
        assertThat(found.meanEnergy()).isCloseTo(exact.meanEnergy(), within(1e-2));
        assertThat(found.error()).isNull();
        assertThat(found.effort().orderedComponents()).isOne();
    }

    @Test
    void betheEnergyIsTheSlopeOfItsLogZ() {
        Graph graph = TestGraphs.planted(500, 20, -0.7, 1.2, 1);
        LogZ found = solve(graph, 0.25, Method.BETHE);
        double slope = (solve(graph, 0.2501, Method.BETHE).value()
                        - solve(graph, 0.2499, Method.BETHE).value())
                / 2e-4;
        assertThat(found.effort().orderedComponents()).isOne();
        assertThat(found.meanEnergy()).isCloseTo(-slope, within(0.01));
    }

    @Test
    void theErrorOfAnEarlyStopIsOfSecondOrder() {
        IsingModel model = IsingModel.atDefaultBeta(TestGraphs.planted(1000, 50, -0.4, 2, 1));
        IsingSamples sample = IsingSampler.of(model).draw(1);
        int[] start = IntStream.range(0, 1000).map(u -> sample.spin(0, u)).toArray();
        LogZ rough =
                BetheSolution.from(model, start, 1e-4, Execution.defaults()).logZ();
        LogZ fine =
                BetheSolution.from(model, start, 1e-10, Execution.defaults()).logZ();
        assertThat(model.excess(rough.value())).isCloseTo(model.excess(fine.value()), within(1e-6));
    }

    @Test
    void betheIsWithheldInASpinGlass() {
        assertThatThrownBy(() -> solve(TestGraphs.random(400, 2000, 1), 1, Method.BETHE))
                .isInstanceOf(UntrustedResultException.class)
                .hasMessageContaining("did not converge");
    }

    @Test
    void autoAnnealsOnlyTheComponentThatIsTooWide() {
        Graph wide = TestGraphs.bipartite(30, 30);
        int[] ends = IntStream.concat(
                        IntStream.range(0, 900).flatMap(i -> IntStream.of(i / 30, 30 + i % 30)),
                        IntStream.of(60, 61, 61, 62, 62, 60))
                .toArray();
        double sum = 0;
        double ways = 1;
        for (int up = 0; up <= 30; ways = ways * (30 - up) / (up + 1), up++) {
            sum += ways * Math.pow(Math.exp(-0.2 * up) + Math.exp(-0.2 * (30 - up)), 30);
        }
        double exact =
                Math.log(sum) + TestGraphs.enumerate(TestGraphs.ring(3), 0.2).logZ();
        LogZ found = solve(Graph.of(63, ends), 0.2, Method.AUTO);
        assertThat(found.method()).isEqualTo(Method.ANNEAL);
        assertThat(found.effort().width()).isEqualTo(2);
        assertThat(found.value()).isCloseTo(exact, within(4 * found.error()));
        assertThatThrownBy(() -> solve(wide, 0.2, Method.EXACT))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("width 25");
    }

    @Test
    void normalWeightsServeOnALargeGraph() {
        int nodes = 12_000;
        LogZ found = LogPartition.of(new IsingModel(TestGraphs.ring(nodes), 1.5))
                .method(Method.ANNEAL)
                .tolerance(3)
                .run();
        assertThat(found.effort().sweeps()).isLessThanOrEqualTo(1024);
        assertThat(found.value()).isCloseTo(nodes * Math.log1p(Math.exp(-1.5)), within(4 * found.error()));
    }

    @Test
    void threadsDoNotChangeAnAnneal() {
        LogPartition anneal =
                LogPartition.of(new IsingModel(TestGraphs.random(30, 80, 1), 1)).method(Method.ANNEAL);
        assertThat(anneal.execution(Execution.defaults().withThreads(1)).run())
                .isEqualTo(anneal.execution(Execution.defaults().withThreads(3)).run());
    }

    @ParameterizedTest
    @EnumSource(Method.class)
    void aStoppedRunGivesNoNumber(Method method) {
        LogPartition stopped = LogPartition.of(new IsingModel(TestGraphs.complete(5), 1))
                .method(method)
                .execution(Execution.defaults().stoppingWhen(() -> true));
        assertThatThrownBy(stopped::run).isInstanceOf(UntrustedResultException.class);
    }

    @Test
    void badParametersAreRefused() {
        assertThatThrownBy(() -> new IsingModel(Graph.of(2), Double.NaN)).hasMessageContaining("beta is NaN");
        assertThatThrownBy(() -> IsingModel.atDefaultBeta(Graph.of(2))).hasMessageContaining("no edges");
        assertThatThrownBy(() -> LogPartition.of(new IsingModel(Graph.of(2), 1)).tolerance(0))
                .hasMessageContaining("tolerance is 0");
    }
}
