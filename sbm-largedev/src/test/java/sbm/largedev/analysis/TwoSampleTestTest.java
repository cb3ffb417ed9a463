package sbm.largedev.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static sbm.largedev.analysis.TwoSampleTest.ANDERSON_DARLING;
import static sbm.largedev.analysis.TwoSampleTest.EPPS_SINGLETON;
import static sbm.largedev.analysis.TwoSampleTest.KOLMOGOROV_SMIRNOV;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sbm.core.Estimate;
import sbm.core.run.Execution;
import sbm.largedev.distribution.Distribution;

class TwoSampleTestTest {
    /** The counts of consecutive values in each sample, then SciPy's results. */
    @ParameterizedTest
    @CsvSource({
        "2 2 5 3 2 6 4 15 13 17 17 23 19 13 11 12 11 11 5 4 2 2 1 0 0 0 0 0 0 0 0, "
                + "2 2 4 3 7 8 9 11 10 18 15 20 19 10 12 13 10 6 10 7 0 1 1 0 0 0 1 0 0 0 1, "
                + "1.87673512897, 0.758417383333, 0.055, -0.868122901371",
        "0 0 0 0 1 2 4 8 12 22 19 24 27 31 27 17 21 22 15 11 7 8 8 3 9 1 0 0 0 1, "
                + "1 0 0 0 1 4 5 2 4 11 11 18 22 16 17 23 26 16 26 16 6 10 3 6 4 1 0 1 0 0, "
                + "14.225794235, 0.00660821249959, 0.142, 4.20766873598",
        "4 46 86 129 84 38 13, " + "3 27 63 117 111 66 13, " + "20.5265771916, 0.000392984669518, 0.1375, 14.795675329",
        "1 2 5 1 0 0 1 4 0 1 0 0 0 0 0, "
                + "0 0 2 1 1 0 4 2 0 4 0 0 2 1 1, "
                + "9.13201409205, 0.0578831406656, 0.433333333333, 5.22937621736"
    })
    void agreesWithSciPy(String first, String second, double es, double esP, double ks, double ad) {
        SamplePair samples = SamplePair.of(expand(first), expand(second));
        assertThat(EPPS_SINGLETON.apply(samples).statistic()).isCloseTo(es, within(1e-8));
        assertThat(EPPS_SINGLETON.apply(samples).p()).isCloseTo(esP, within(1e-10));
        assertThat(KOLMOGOROV_SMIRNOV.apply(samples).statistic()).isCloseTo(ks, within(1e-10));
        assertThat(ANDERSON_DARLING.apply(samples).statistic()).isCloseTo(ad, within(1e-8));
    }

    @ParameterizedTest
    @CsvSource({"0.7742, 0.5", "1.9329578, 0.1", "2.4923672, 0.05", "3.8781250, 0.01"})
    void andersonDarlingTailMatchesItsPercentagePoints(double statistic, double p) {
        assertThat(AndersonDarling.limitingTail(statistic)).isCloseTo(p, within(p * 1e-4));
    }

    @ParameterizedTest
    @EnumSource
    void samplesWithoutSpreadGetAClearResult(TwoSampleTest test) {
        assertThat(test.apply(SamplePair.of(expand("100"), expand("100"))).p()).isEqualTo(1);
        assertThat(test.apply(SamplePair.of(expand("100"), expand("0 100"))).p())
                .isLessThan(1e-12);
        assertThat(test.apply(SamplePair.of(expand("100"), expand("99 1"))).p()).isBetween(0.05, 1.0);
    }

    @Test
    void meanPValuesAreAHalfForOneDistributionAndVanishForTwo() {
        Distribution one = Synthetic.exact(Synthetic.bell(100, 50, 12));
        Execution single = Execution.defaults().withThreads(1);
        Map<TwoSampleTest, Estimate> same = MeanPValues.of(one, one, 400, 500, 1, single);
        assertThat(same.get(EPPS_SINGLETON).value()).isCloseTo(0.5, within(0.05));
        assertThat(same.get(EPPS_SINGLETON).error()).isCloseTo(Math.sqrt(1.0 / 12 / 400), within(0.002));
        assertThat(same.get(ANDERSON_DARLING).value()).isCloseTo(0.5, within(0.05));
        assertThat(same.get(KOLMOGOROV_SMIRNOV).value()).isBetween(0.5, 0.7);
        assertThat(MeanPValues.of(one, one, 400, 500, 1, single.withThreads(3))).isEqualTo(same);
        Distribution other = Synthetic.exact(Synthetic.bell(100, 57, 12));
        assertThat(MeanPValues.of(one, other, 10, 500, 1, single).values()).allMatch(p -> p.value() < 1e-6);
    }

    @Test
    void theNoiseOfASampledDistributionLimitsTheSamplesAndEntersTheError() {
        double[] truth = Synthetic.bell(60, 30, 8);
        Distribution counted = Synthetic.counted(truth, 8000, 1);
        int allowed = MeanPValues.largestSampleSize(counted);
        assertThat(allowed).isBetween(2000, 8000);
        Distribution exact = Synthetic.exact(truth);
        assertThatThrownBy(() -> MeanPValues.of(exact, counted, 10, allowed + 1, 1, Execution.defaults()))
                .hasMessageContaining("own noise");
        Estimate p = MeanPValues.of(exact, counted, 300, 2000, 1, Execution.defaults())
                .get(EPPS_SINGLETON);
        assertThat(p.error()).isGreaterThan(1.5 * Math.sqrt(1.0 / 12 / 300));
        assertThat(p.value()).isCloseTo(0.5, within(3 * p.error()));
    }

    private static int[] expand(String counts) {
        int[] numbers =
                Arrays.stream(counts.split(" ", -1)).mapToInt(Integer::parseInt).toArray();
        return IntStream.range(0, numbers.length)
                .flatMap(value -> IntStream.range(0, numbers[value]).map(copy -> value))
                .toArray();
    }
}
