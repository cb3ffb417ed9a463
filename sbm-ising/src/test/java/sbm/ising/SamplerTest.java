package sbm.ising;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sbm.core.UntrustedResultException;
import sbm.core.graph.Graph;
import sbm.core.run.Execution;

/** Seeds are fixed. With other seeds each statistical check would fail a right sampler about once in 10,000 runs. */
class SamplerTest {
    /** A triangle with a tail, a separate edge and an isolated node. */
    private static final Graph SMALL = Graph.of(7, 0, 1, 1, 2, 2, 0, 2, 3, 4, 5);

    private static int state(IntUnaryOperator spin) {
        return IntStream.range(0, SMALL.nodeCount())
                .map(u -> spin.applyAsInt(u) << u)
                .sum();
    }

    private static void assertBoltzmann(long[] counts, double beta) {
        double[] weights = new double[counts.length];
        Arrays.setAll(weights, state -> Math.exp(-beta * TestGraphs.energy(SMALL, state)));
        assertThat(new ChiSquareTest().chiSquareTest(weights, counts)).isGreaterThan(1e-4);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, 0, 0.3, 1.2})
    void samplesHaveTheExactProbabilities(double beta) {
        IsingSamples samples =
                IsingSampler.of(new IsingModel(SMALL, beta)).seed(1).draw(100_000);
        long[] counts = new long[1 << SMALL.nodeCount()];
        IntStream.range(0, samples.count()).forEach(sample -> counts[state(u -> samples.spin(sample, u))]++);
        assertBoltzmann(counts, beta);
        assertThat(samples.energy(99_999)).isEqualTo(TestGraphs.energy(SMALL, state(u -> samples.spin(99_999, u))));
    }

    @ParameterizedTest
    @ValueSource(doubles = {-0.8, 1})
    void oneChainHasTheExactProbabilities(double beta) {
        IsingChain chain = new IsingChain(new IsingModel(SMALL, beta), 1);
        long[] counts = new long[1 << SMALL.nodeCount()];
        for (int sweep = 1; sweep <= 1_000_000; sweep++) {
            chain.sweep();
            if (sweep % 20 == 0) {
                counts[state(chain::spin)]++;
            }
        }
        assertBoltzmann(counts, beta);
        assertThat(chain.energy()).isEqualTo(TestGraphs.energy(SMALL, state(chain::spin)));
    }

    /** The hubs' degrees lie on both sides of each change of code path, and their fields are far from zero. */
    @ParameterizedTest
    @ValueSource(ints = {3, 17, 40, 63, 64, 65, 200})
    void hubsAreDrawnRightly(int degree) {
        IsingModel model = new IsingModel(TestGraphs.bipartite(3, degree), 1 / Math.sqrt(degree));
        IsingSamples samples = IsingSampler.of(model).seed(2).draw(6400);
        double[] energies =
                IntStream.range(0, samples.count()).mapToDouble(samples::energy).toArray();
        double error = Math.sqrt(StatUtils.variance(energies) / energies.length);
        assertThat(StatUtils.mean(energies))
                .isCloseTo(LogPartition.of(model).run().meanEnergy(), within(4 * error));
    }

    @Test
    void lanesAreIndependent() {
        ReplicaChains chains = new ReplicaChains(new IsingModel(Graph.of(2, 0, 1), 2), 1);
        double[] agreeing = new double[20_000];
        for (int i = 0; i < agreeing.length; i++) {
            chains.sweep();
            agreeing[i] = Long.bitCount(~(chains.spins(0) ^ chains.spins(1)));
        }
        double p = 1 / (1 + Math.exp(2));
        assertThat(StatUtils.mean(agreeing)).isCloseTo(64 * p, within(0.075));
        assertThat(StatUtils.variance(agreeing)).isCloseTo(64 * p * (1 - p), within(0.3));
    }

    @Property(tries = 50, seed = "1")
    void laneEnergiesMatchAPlainCount(
            @ForAll @IntRange(min = 1, max = 60) int nodes, @ForAll @IntRange(max = 900) int edges, @ForAll long seed) {
        Graph graph = TestGraphs.random(nodes, edges, seed);
        ReplicaChains chains = new ReplicaChains(new IsingModel(graph, 1), seed);
        chains.sweep();
        int[] energies = new int[ReplicaChains.LANES];
        chains.energies(energies);
        for (int lane = 0; lane < energies.length; lane++) {
            long state = 0;
            for (int u = 0; u < nodes; u++) {
                state |= ((chains.spins(u) >>> lane) & 1) << u;
            }
            assertThat(energies[lane]).isEqualTo(TestGraphs.energy(graph, state));
        }
    }

    @Test
    void burnInGrowsWithTheTimeToMix() {
        IsingSamples warm =
                IsingSampler.of(new IsingModel(TestGraphs.ring(60), -0.3)).draw(1);
        IsingSamples cold =
                IsingSampler.of(new IsingModel(TestGraphs.ring(60), -3)).draw(1);
        assertThat(cold.burnIn()).isGreaterThanOrEqualTo(8 * warm.burnIn());
    }

    @ParameterizedTest
    @ValueSource(doubles = {-0.9, 0.6})
    void clusterMovesAloneGiveTheExactProbabilities(double beta) {
        IsingModel model = new IsingModel(SMALL, beta);
        SweepLayout layout = new SweepLayout(SMALL);
        ReplicaChains chains = new ReplicaChains(layout, beta, 1);
        ClusterMove clusters = new ClusterMove(model, layout);
        long[] counts = new long[1 << SMALL.nodeCount()];
        for (int move = 1; move <= 10_000; move++) {
            clusters.apply(chains);
            if (move % 10 == 0) {
                IntStream.range(0, ReplicaChains.LANES)
                        .forEach(lane -> counts[state(u -> (int) (chains.spins(u) >>> lane) & 1)]++);
            }
        }
        assertBoltzmann(counts, beta);
    }

    @Test
    void coldCommunitiesTurnAsWholes() {
        int[] ends = IntStream.concat(
                        IntStream.range(0, 200).flatMap(i -> IntStream.of(i / 10, i / 100 * 10 + i % 10)),
                        IntStream.of(0, 10))
                .toArray();
        IsingSamples samples =
                IsingSampler.of(new IsingModel(Graph.of(20, ends), -2)).draw(3200);
        double opposed = IntStream.range(0, samples.count())
                .map(sample -> samples.spin(sample, 0) ^ samples.spin(sample, 10))
                .average()
                .orElseThrow();
        assertThat(opposed).isCloseTo(1 / (1 + Math.exp(2)), within(0.023));
    }

    @Test
    void trappedChainsGiveNoSamples() {
        assertThatThrownBy(() -> IsingSampler.of(new IsingModel(TestGraphs.complete(6), 30))
                        .draw(1))
                .isInstanceOf(UntrustedResultException.class)
                .hasMessageContaining("equilibrium");
    }

    @Test
    void threadsDoNotChangeTheSamples() {
        IsingSampler sampler = IsingSampler.of(new IsingModel(SMALL, 1)).seed(3);
        IsingSamples one =
                sampler.execution(Execution.defaults().withThreads(1)).draw(300);
        IsingSamples three =
                sampler.execution(Execution.defaults().withThreads(3)).draw(300);
        IntStream.range(0, 300)
                .forEach(k -> assertThat(state(u -> one.spin(k, u))).isEqualTo(state(u -> three.spin(k, u))));
        assertThatThrownBy(() -> sampler.draw(0)).hasMessageContaining("samples is 0");
    }
}
