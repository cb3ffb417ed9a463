package sbm.largedev.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import sbm.core.Estimate;
import sbm.core.model.BlockModel;
import sbm.core.model.Theory;
import sbm.largedev.distribution.Distribution;
import sbm.largedev.exact.ExactDistribution;

class CurveAnalysisTest {
    @Test
    void noiseMakesNoPeakAndHidesNoClearOne() {
        double[] twoHumps = Synthetic.normalised(IntStream.range(0, 300)
                .mapToDouble(row -> -Math.cos((row + 1) * Math.PI / 75) + row / 3000.0)
                .toArray());
        assertThat(Peak.of(Synthetic.exact(twoHumps))).extracting(Peak::size).containsExactly(75, 225);
        for (int seed = 0; seed < 10; seed++) {
            List<Peak> peaks = Peak.of(Synthetic.noisy(twoHumps, 0.05, seed));
            assertThat(peaks).hasSize(2);
            assertThat(225).isBetween(peaks.get(1).low(), peaks.get(1).high());
        }
    }

    @Test
    void aPlateauIsOnePeakAndAnEndCanBeOne() {
        double[] values = Synthetic.normalised(new double[] {0, -1, -0.5, -0.5, -2});
        assertThat(Peak.of(Synthetic.exact(values))).extracting(Peak::size).containsExactly(1, 3);
    }

    @Test
    void aTemperatureShiftsAGaussianByItsVariance() {
        Distribution bell = Synthetic.exact(Synthetic.bell(200, 100, 5));
        assertThat(bell.meanAt(0.5).value()).isCloseTo(100 - 25 / 0.5, within(1e-9));
        assertThat(bell.meanAt(-1).value()).isCloseTo(125, within(1e-9));
        assertThat(bell.meanAt(Double.MIN_VALUE).value()).isEqualTo(1);
    }

    @Test
    void theAreaMatchesAnIndependentComputation() {
        Area area = Area.between(
                ExactDistribution.largestComponent(BlockModel.erdosRenyi(2).withNodes(128)),
                ExactDistribution.largestComponent(
                        BlockModel.plantedPartition(2, 3.9, 0.1).withNodes(128)));
        assertThat(area.shared().value()).isCloseTo(0.011634, within(1e-6));
        assertThat(area.shared().error()).isZero();
        assertThat(area.otherSizes()).isZero();
    }

    @Test
    void theErrorCoversAnAreaThatIsAllNoise() {
        double[] truth = Synthetic.bell(100, 50, 10);
        for (int seed = 0; seed < 10; seed++) {
            Estimate area = Area.between(Synthetic.exact(truth), Synthetic.noisy(truth, 0.05, seed))
                    .shared();
            assertThat(area.value()).isBetween(area.error() / 3, 3 * area.error());
        }
    }

    @Property(tries = 50, seed = "1")
    void aPowerLawIsRecovered(
            @ForAll @DoubleRange(min = -1, max = 1) double a,
            @ForAll @DoubleRange(min = 0.5, max = 20) double b,
            @ForAll @DoubleRange(min = -2, max = -0.2) double c) {
        Limit limit = limit(nodes -> a + b * Math.pow(nodes, c), 0);
        assertThat(limit.value().value()).isCloseTo(a, within(1e-6));
        assertThat(limit.exponent()).isCloseTo(c, within(1e-6));
        assertThat(limit.at(1000)).isCloseTo(a + b * Math.pow(1000, c), within(1e-6));
    }

    @Test
    void errorsOfTheValuesReachTheLimit() {
        assertThat(limit(nodes -> 1 + 10.0 / nodes, 1e-3).value().error()).isBetween(1e-3, 5e-3);
    }

    @Test
    void valuesThatDoNotSettleHaveNoLimit() {
        for (IntToDoubleFunction values :
                List.<IntToDoubleFunction>of(Math::log, nodes -> Math.abs(nodes - 200), nodes -> Double.NaN)) {
            assertThat(limit(values, 0).failure()).isPresent();
            assertThat(limit(values, 0).value().value()).isNaN();
        }
        assertThat(limit(nodes -> 0, 0).value()).isEqualTo(Estimate.exact(0));
    }

    @Test
    void oneBlockExtrapolatesToItsKnownLimit() {
        Map<Double, Limit> limits = Limit.ofRates(IntStream.of(200, 500, 1000, 2000)
                .mapToObj(nodes -> ExactDistribution.largestComponent(
                        BlockModel.erdosRenyi(2).withNodes(nodes)))
                .toList());
        for (double fraction : new double[] {0.4, 0.505, 0.7, 0.8, 0.9, 1}) {
            Estimate rate = limits.get(fraction).value();
            assertThat(rate.error()).isLessThan(2e-3);
            assertThat(rate.value()).isCloseTo(Theory.limitingRate(2, fraction), within(3 * rate.error()));
        }
    }

    private static Limit limit(IntToDoubleFunction value, double error) {
        Map<Integer, Estimate> points = new TreeMap<>();
        IntStream.of(64, 128, 256, 512)
                .forEach(nodes -> points.put(nodes, new Estimate(value.applyAsDouble(nodes), error)));
        return Limit.of(points);
    }
}
