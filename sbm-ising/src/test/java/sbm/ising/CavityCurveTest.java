package sbm.ising;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CavityCurveTest {
    private static double[] excesses(int graphs, int nodes, double d, double lambda, double r, double beta) {
        return IntStream.range(0, graphs)
                .mapToObj(seed -> new IsingModel(TestGraphs.planted(nodes, d, lambda, r, seed), beta))
                .mapToDouble(model -> model.excess(
                        LogPartition.of(model).method(LogZ.Method.BETHE).run().value()))
                .toArray();
    }

    @ParameterizedTest
    @CsvSource({"20, -0.7, 1.3, 0.25", "4, -0.9, 1, 1", "5, 0.5, 2, -0.8"})
    void theCurveIsTheMeanOverGeneratedGraphs(double d, double lambda, double r, double beta) {
        double[] found = excesses(8, 4000, d, lambda, r, beta);
        double error = Math.sqrt(StatUtils.variance(found) / found.length);
        assertThat(StatUtils.mean(found)).isGreaterThan(10 * error);
        assertThat(new CavityCurve(d, lambda, beta).excess(r)).isCloseTo(StatUtils.mean(found), within(4 * error));
    }

    /** For large d the messages are small and the fields do not fluctuate, which is the Curie-Weiss model. */
    @Test
    void aDenseFerromagnetFollowsMeanFieldTheory() {
        double coupling = 1.5;
        double m = 1;
        for (int i = 0; i < 200; i++) {
            m = Math.tanh(coupling * m);
        }
        double expected = Math.log(Math.cosh(coupling * m)) - coupling * m * m / 2;
        assertThat(new CavityCurve(5000, 0, -2 * coupling / 5000).excess(1)).isCloseTo(expected, within(2e-4));
    }

    @Test
    void theCurveFallsAboveTheThresholdAndIsFlatBelow() {
        CavityCurve curve = new CavityCurve(50, -0.4, IsingModel.defaultBeta(50));
        double[] excess = curve.excess(CavityCurve.grid(curve.maxR(), 7));
        IntStream.range(1, 7).forEach(i -> assertThat(excess[i]).isLessThan(excess[i - 1]));
        assertThat(curve.excess(2)).isCloseTo(excess[4], within(1e-9));
        assertThat(new CavityCurve(20, -0.4, IsingModel.defaultBeta(20)).excess(new double[] {1, 2}))
                .containsOnly(0);
    }

    @Test
    void logZPerNodeConcentratesAndFallsWithR() {
        double beta = IsingModel.defaultBeta(30);
        double[] small = excesses(12, 150, 30, -0.55, 1, beta);
        double[] large = excesses(12, 2400, 30, -0.55, 1, beta);
        assertThat(StatUtils.variance(large)).isLessThan(StatUtils.variance(small) / 3);
        assertThat(StatUtils.mean(excesses(6, 2400, 30, -0.55, 1.8, beta)))
                .isLessThan(StatUtils.mean(large) - 2 * Math.sqrt(StatUtils.variance(large)));
    }

    @Test
    void theSpinGlassRangeIsRefused() {
        assertThatThrownBy(() -> new CavityCurve(50, -0.4, 1)).hasMessageContaining("spin glass");
    }
}
