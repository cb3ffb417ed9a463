package sbm.largedev.exact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.TreeMap;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sbm.core.InvalidInputException;
import sbm.core.UntrustedResultException;
import sbm.core.model.BlockModel;
import sbm.core.model.Ensemble;
import sbm.core.model.Membership;
import sbm.core.run.Execution;
import sbm.largedev.distribution.Curve;
import sbm.largedev.distribution.Distribution;

class ExactDistributionTest {
    private static final double LN_10 = Math.log(10);

    @Provide
    Arbitrary<Double> probabilities() {
        return Arbitraries.of(0.0, 1e-300, 1e-11, 0.003, 0.05, 0.3, 0.5, 0.9, 0.999999, 1.0);
    }

    @Provide
    Arbitrary<Double> fractions() {
        return Arbitraries.of(0.5, 0.5, 0.3, 0.05, 0.8);
    }

    @Property(tries = 150, seed = "1")
    void componentMatchesEnumeration(
            @ForAll @IntRange(min = 1, max = 6) int nodes,
            @ForAll("fractions") double fraction,
            @ForAll("probabilities") double p00,
            @ForAll("probabilities") double p01,
            @ForAll("probabilities") double p11,
            @ForAll Membership membership) {
        Ensemble ensemble = twoBlocks(nodes, fraction, p00, p01, p11).withMembership(membership);
        assertMatches(
                ExactDistribution.largestComponent(ensemble), Enumeration.of(ensemble, Enumeration::largestComponent));
    }

    @Property(tries = 60, seed = "1")
    void oneBlockMatchesEnumeration(@ForAll @IntRange(min = 1, max = 6) int nodes, @ForAll("probabilities") double p) {
        Ensemble ensemble = BlockModel.erdosRenyi(p * nodes).withNodes(nodes);
        assertMatches(
                ExactDistribution.largestComponent(ensemble), Enumeration.of(ensemble, Enumeration::largestComponent));
        assertMatches(
                ExactDistribution.largestBiconnected(ensemble),
                Enumeration.of(ensemble, Enumeration::largestBiconnected));
    }

    @Property(tries = 40, seed = "2")
    void tiledSumsMatchPlainOnes(
            @ForAll @IntRange(min = 34, max = 52) int nodes,
            @ForAll("fractions") double fraction,
            @ForAll("probabilities") double p00,
            @ForAll("probabilities") double p01,
            @ForAll("probabilities") double p11) {
        Ensemble ensemble = twoBlocks(nodes, fraction, p00, p01, p11);
        assertMatches(ExactDistribution.largestComponent(ensemble), PlainTwoBlocks.largestComponent(ensemble));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-9, 0.5, 3, 150})
    void twoBlocksThatBarelyDifferAreOne(double c) {
        Map<Integer, Double> one =
                logs(ExactDistribution.largestComponent(BlockModel.erdosRenyi(c).withNodes(200)));
        for (Membership membership : Membership.values()) {
            Ensemble two = new Ensemble(BlockModel.plantedPartition(2, c, Math.nextUp(c)), 200, membership);
            assertMatches(ExactDistribution.largestComponent(two), one);
        }
    }

    @Test
    void blocksThatConnectAlikeAreJoined() {
        Ensemble five = BlockModel.plantedPartition(5, 2, 2).withNodes(64);
        assertThat(ExactDistribution.largestBiconnected(five).log10P(3).value()).isCloseTo(-2.4943016840, within(1e-9));
        BlockModel three =
                BlockModel.of(new double[] {0.25, 0.5, 0.25}, new double[][] {{3, 1, 3}, {1, 3, 1}, {3, 1, 3}});
        assertMatches(
                ExactDistribution.largestComponent(three.withNodes(20)),
                PlainTwoBlocks.largestComponent(
                        BlockModel.plantedPartition(2, 3, 1).withNodes(20)));
    }

    @Test
    void theSparsestConnectedGraphsAreTreesAndTheSparsestBiconnectedOnesCycles() {
        int n = 150;
        double log10P = Math.log10(1e-30 / n);
        Ensemble ensemble = BlockModel.erdosRenyi(1e-30).withNodes(n);
        assertThat(ExactDistribution.largestComponent(ensemble).log10P(n).value())
                .isCloseTo((n - 2) * Math.log10(n) + (n - 1) * log10P, within(1e-8));
        assertThat(ExactDistribution.largestBiconnected(ensemble).log10P(n).value())
                .isCloseTo(Wide.factorial(n - 1).over(2).log10() + n * log10P, within(1e-8));
    }

    @Test
    void aTailNextToOneKeepsItsDigits() {
        Distribution distribution =
                ExactDistribution.largestComponent(BlockModel.erdosRenyi(2).withNodes(100));
        double noEdge = Math.pow(0.98, 4950);
        assertThat(distribution.log10AtLeast(2).value()).isCloseTo(-noEdge / LN_10, within(1e-9 * noEdge));
        assertThat(distribution.log10AtMost(100).value()).isZero();
    }

    @Test
    void threadsChangeNoBit() {
        Ensemble ensemble = twoBlocks(200, 0.45, 0.02, 0.001, 0.01);
        Execution one = Execution.defaults().withThreads(1);
        assertThat(logs(ExactDistribution.largestComponent(ensemble, one.withThreads(5))))
                .isEqualTo(logs(ExactDistribution.largestComponent(ensemble, one)));
    }

    @Test
    void plansNameTheObstacle() {
        Ensemble three = BlockModel.plantedPartition(3, 3, 1).withNodes(30);
        assertThat(ExactDistribution.planLargestComponent(three).obstacle().orElseThrow())
                .contains("one or two blocks", "has 3");
        assertThat(ExactDistribution.planLargestBiconnected(three).coreSeconds())
                .isInfinite();
        assertThatThrownBy(() -> ExactDistribution.largestComponent(
                        BlockModel.plantedPartition(2, 3, 1).withNodes(Integer.MAX_VALUE)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("limit of 4096", "Wang-Landau");
    }

    @Test
    void aStopRequestWithholdsTheAnswer() {
        Execution stopped = Execution.defaults().stoppingWhen(() -> true);
        assertThatThrownBy(() -> ExactDistribution.largestComponent(twoBlocks(40, 0.5, 0.1, 0.2, 0.3), stopped))
                .isInstanceOf(UntrustedResultException.class)
                .hasMessageContaining("stopped");
    }

    @Test
    void probabilitiesThatDoNotSumToOneAreWithheld() {
        Series half = new Series(2);
        half.set(1, Wide.of(0.5));
        assertThatThrownBy(() -> ExactDistribution.checked(half, false))
                .isInstanceOf(UntrustedResultException.class)
                .hasMessageContaining("sum to 0.5");
    }

    private static Ensemble twoBlocks(int n, double fraction, double p00, double p01, double p11) {
        return BlockModel.of(new double[] {fraction, 1 - fraction}, new double[][] {
                    {p00 * n, p01 * n}, {p01 * n, p11 * n}
                })
                .withNodes(n);
    }

    private static Map<Integer, Double> logs(Distribution distribution) {
        Curve curve = distribution.curve();
        Map<Integer, Double> logs = new TreeMap<>();
        for (int row = 0; row < curve.rows(); row++) {
            logs.put(curve.size(row), curve.log10P(row) * LN_10);
        }
        return logs;
    }

    private static void assertMatches(Distribution found, Map<Integer, Double> expected) {
        Map<Integer, Double> logs = logs(found);
        assertThat(logs.keySet()).isEqualTo(expected.keySet());
        expected.forEach(
                (size, log) -> assertThat(logs.get(size)).as("size %d", size).isCloseTo(log, within(2e-7)));
    }
}
