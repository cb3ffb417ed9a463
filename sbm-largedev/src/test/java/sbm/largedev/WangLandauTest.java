package sbm.largedev;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sbm.core.Estimate;
import sbm.core.InvalidInputException;
import sbm.core.UntrustedResultException;
import sbm.core.model.BlockModel;
import sbm.core.model.Ensemble;
import sbm.core.model.Membership;
import sbm.core.run.Execution;
import sbm.core.run.Seeds;
import sbm.largedev.chain.BlockModelSpace;
import sbm.largedev.chain.Observable;
import sbm.largedev.chain.Observables;
import sbm.largedev.distribution.Distribution;
import sbm.largedev.exact.ExactDistribution;
import sbm.largedev.sampler.JointCell;
import sbm.largedev.sampler.Protocol;
import sbm.largedev.sampler.Recording;

/** Seeds are fixed, so nothing flakes; a sound sampler misses a bound of five errors once in 6,000 rows. */
class WangLandauTest {
    private static final Observable COMPONENT = Observables.largestComponent();
    private static final Observable BICONNECTED = Observables.largestBiconnected();
    private static final List<Observable> ALL = List.of(COMPONENT, BICONNECTED, Observables.twoCore());

    static Stream<Ensemble> tinyEnsembles() {
        BlockModel uneven = BlockModel.of(new double[] {0.3, 0.7}, new double[][] {{0.4, 3}, {3, 1.2}});
        return Stream.of(
                BlockModel.erdosRenyi(1).withNodes(1),
                BlockModel.erdosRenyi(1).withNodes(2),
                BlockModel.erdosRenyi(0).withNodes(5),
                BlockModel.erdosRenyi(5).withNodes(5),
                BlockModel.erdosRenyi(5.5).withNodes(6),
                BlockModel.erdosRenyi(0.3).withNodes(6),
                BlockModel.plantedPartition(2, 0, 3).withNodes(6),
                BlockModel.plantedPartition(2, 3, 0).withNodes(6),
                BlockModel.plantedPartition(3, 6, 1).withNodes(6),
                BlockModel.plantedPartition(2, 5, 1).withNodes(5).withMembership(Membership.RANDOM),
                BlockModel.plantedPartition(2, 0, 2).withNodes(5).withMembership(Membership.RANDOM),
                uneven.withNodes(6),
                uneven.withNodes(5).withMembership(Membership.RANDOM));
    }

    @ParameterizedTest
    @MethodSource("tinyEnsembles")
    void agreesWithEnumeration(Ensemble ensemble) {
        for (Observable observable : ALL) {
            Distribution sampled =
                    WangLandau.of(ensemble, observable).tolerance(0.02).seed(1).run();
            Map<Integer, Double> exact = AllGraphs.distribution(ensemble, observable);
            assertThat(sampled.curve().rows()).isEqualTo(exact.size());
            exact.forEach((size, p) -> assertAgrees(sampled.log10P(size), Math.log10(p)));
        }
    }

    @ParameterizedTest
    @MethodSource("tinyEnsembles")
    void knowsTheProbabilityOfNoEdge(Ensemble ensemble) {
        Double exact = AllGraphs.distribution(ensemble, COMPONENT).get(1);
        OptionalDouble known = new BlockModelSpace(ensemble, COMPONENT, null).lnPOfLowest();
        known.ifPresent(lnP -> assertThat(lnP).isCloseTo(Math.log(exact), within(1e-10)));
        assertThat(known.isPresent()).isEqualTo(ensemble.model().connectivity(0, 0) < ensemble.nodes());
    }

    @Property(tries = 150, seed = "3")
    void supportsAreThoseOfEnumeration(
            @ForAll @IntRange(min = 1, max = 4) int blocks,
            @ForAll @IntRange(min = 1, max = 5) int nodes,
            @ForAll long seed) {
        UniformRandomProvider random = Seeds.stream(seed);
        double[][] connectivity = new double[blocks][blocks];
        for (int a = 0; a < blocks; a++) {
            for (int b = 0; b <= a; b++) {
                connectivity[a][b] = random.nextBoolean() ? 0 : random.nextInt(8) == 0 ? nodes : 0.5;
                connectivity[b][a] = connectivity[a][b];
            }
        }
        Ensemble ensemble = BlockModel.of(
                        BlockModel.plantedPartition(blocks, 1, 1).fractions(), connectivity)
                .withNodes(nodes)
                .withMembership(blocks * nodes <= 12 && random.nextBoolean() ? Membership.RANDOM : Membership.FIXED);
        for (Observable observable : ALL) {
            assertThat(IntStream.of(observable.support(ensemble)).boxed())
                    .containsExactlyElementsOf(
                            AllGraphs.distribution(ensemble, observable).keySet());
        }
    }

    @Test
    void agreesWithTheExactMethodsWithinItsOwnErrors() {
        Ensemble blocks = BlockModel.plantedPartition(2, 3.9, 0.1).withNodes(64);
        for (Ensemble ensemble : List.of(blocks, blocks.withMembership(Membership.RANDOM))) {
            assertAgrees(
                    WangLandau.of(ensemble, COMPONENT).seed(1).run(), ExactDistribution.largestComponent(ensemble));
        }
        Ensemble plain = BlockModel.erdosRenyi(2).withNodes(64);
        Ensemble three = BlockModel.plantedPartition(3, 2, 2).withNodes(64);
        assertAgrees(WangLandau.of(three, BICONNECTED).seed(1).run(), ExactDistribution.largestBiconnected(plain));
    }

    @Test
    void thePapersProtocolRunsAsAsked() {
        Ensemble ensemble = BlockModel.erdosRenyi(2).withNodes(32);
        SampledRun run = WangLandau.of(ensemble, COMPONENT)
                .protocol(new Protocol(3, 1e-4, 20_000L))
                .seed(1)
                .sample();
        assertThat(run.objection()).isEmpty();
        assertThat(run.windows()).hasSize(3).allMatch(window -> window.proposals() == 20_000 * 32);
        assertAgrees(run.distribution(), ExactDistribution.largestComponent(ensemble));
        assertThatThrownBy(() -> WangLandau.of(ensemble, COMPONENT)
                        .protocol(new Protocol(3, 1e-3, 10L))
                        .seed(1)
                        .run())
                .isInstanceOf(UntrustedResultException.class)
                .hasMessageContaining("entropic sweeps");
    }

    @Test
    void theJointDistributionAgreesWithEnumeration() {
        Ensemble ensemble = BlockModel.plantedPartition(2, 3.9, 0.6).withNodes(6);
        Observable pair =
                Observable.of("pair", 0, 99, graph -> 10 * BICONNECTED.measure(graph) + COMPONENT.measure(graph));
        Map<Integer, Double> exact = AllGraphs.distribution(ensemble, pair);
        List<JointCell> joint = WangLandau.of(ensemble, BICONNECTED)
                .joint(COMPONENT)
                .tolerance(0.005)
                .seed(1)
                .sample()
                .joint();
        assertThat(joint).hasSameSizeAs(exact.keySet());
        joint.forEach(cell -> assertAgrees(cell.log10P(), Math.log10(exact.get(10 * cell.size() + cell.jointSize()))));
    }

    @Test
    void examplesLieInTheirRegions() {
        SampledRun run = WangLandau.of(BlockModel.plantedPartition(2, 3.9, 0.1).withNodes(40), BICONNECTED)
                .joint(COMPONENT)
                .example(new Recording.Region(8, 10, 30, 40))
                .example(new Recording.Region(20, 30, 1, 10))
                .seed(1)
                .sample();
        SampledRun.Example found = run.examples().get(0).orElseThrow();
        assertThat(BICONNECTED.measure(found.graph())).isBetween(8, 10);
        assertThat(COMPONENT.measure(found.graph())).isBetween(30, 40);
        assertThat(IntStream.of(found.blocks()).sum()).isEqualTo(20);
        assertThat(run.examples().get(1)).isEmpty();
    }

    @Test
    void aWrongDeclarationIsNeverAnswered() {
        Ensemble ensemble = BlockModel.erdosRenyi(1).withNodes(4);
        assertThatThrownBy(() -> WangLandau.of(ensemble, Observable.of("edges", 0, 3, g -> g.edgeCount()))
                        .seed(1)
                        .run())
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("declared: 0 to 3");
        Observable edges = Observable.of("edges", 0, 6, g -> g.edgeCount());
        assertThatThrownBy(() -> WangLandau.of(ensemble, edges.except(m -> m == 2))
                        .seed(1)
                        .run())
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("declared impossible");
        assertThatThrownBy(() -> WangLandau.of(ensemble, Observable.of("edges", 0, 7, g -> g.edgeCount()))
                        .seed(1)
                        .run())
                .isInstanceOf(UntrustedResultException.class)
                .hasMessageContaining("could not reach the value 7");
    }

    @Test
    void simpleSamplingHasBinomialErrorsOnAnyNumberOfThreads() {
        Ensemble ensemble = BlockModel.erdosRenyi(1).withNodes(30);
        Distribution exact = ExactDistribution.largestComponent(ensemble);
        Distribution seen = SimpleSampling.run(ensemble, COMPONENT, 20_000, 1, Execution.defaults())
                .distribution();
        Distribution alone = SimpleSampling.run(
                        ensemble, COMPONENT, 20_000, 1, Execution.defaults().withThreads(1))
                .distribution();
        assertThat(alone.mean()).isEqualTo(seen.mean());
        assertAgrees(seen.mean(), exact.mean().value());
        assertThat(seen.mean().error()).isCloseTo(Math.sqrt(exact.variance().value() / 20_000), within(0.01));
        for (int row = 0; row < seen.curve().rows(); row++) {
            Estimate estimate = seen.log10P(seen.curve().size(row));
            double p = Math.pow(10, estimate.value());
            assertThat(estimate.error() / (Math.sqrt((1 - p) / (20_000 * p)) / Math.log(10)))
                    .isBetween(0.6, 1.4);
        }
    }

    @Test
    void theExactMethodIsPreferredWhereThereIsOne() {
        Ensemble two = BlockModel.plantedPartition(2, 3.9, 0.1).withNodes(2048);
        assertThat(Methods.prefersExact(two, COMPONENT, 0.1)).isTrue();
        assertThat(Methods.prefersExact(two, BICONNECTED, 0.1)).isFalse();
        assertThat(Methods.prefersExact(two, Observables.twoCore(), 0.1)).isFalse();
        assertThat(Methods.prefersExact(BlockModel.plantedPartition(3, 3.9, 0.1).withNodes(64), COMPONENT, 0.1))
                .isFalse();
    }

    private static void assertAgrees(Distribution sampled, Distribution exact) {
        assertThat(sampled.largestError()).isBetween(1e-3, WangLandau.DEFAULT_TOLERANCE);
        assertThat(sampled.curve().rows()).isEqualTo(exact.curve().rows());
        for (int row = 0; row < exact.curve().rows(); row++) {
            assertAgrees(sampled.log10P(exact.curve().size(row)), exact.curve().log10P(row));
        }
    }

    static void assertAgrees(Estimate estimate, double exact) {
        assertThat(estimate.value()).isCloseTo(exact, within(5 * estimate.error() + 1e-9));
    }
}
