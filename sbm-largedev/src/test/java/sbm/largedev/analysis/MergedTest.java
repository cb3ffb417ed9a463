package sbm.largedev.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.Test;
import sbm.core.Estimate;
import sbm.largedev.distribution.Distribution;

class MergedTest {
    private static final double[] TRUTH = Synthetic.bell(30, 15, 3);

    @Test
    void unequalRunsGiveSmallerErrorsThatAreHonestAndUnbiased() {
        DoubleSummaryStatistics pulls = new DoubleSummaryStatistics();
        DoubleSummaryStatistics squares = new DoubleSummaryStatistics();
        DoubleSummaryStatistics gains = new DoubleSummaryStatistics();
        for (int trial = 0; trial < 200; trial++) {
            Distribution best = Synthetic.noisy(TRUTH, 0.02, 3L * trial);
            Distribution pair = Merged.ofLogarithms(List.of(best, Synthetic.noisy(TRUTH, 0.1, 3L * trial + 1)))
                    .distribution();
            Merged all = Merged.ofLogarithms(List.of(pair, Synthetic.noisy(TRUTH, 0.02, 3L * trial + 2)));
            assertThat(all.isConsistent()).isTrue();
            for (int size : new int[] {1, 15, 30}) {
                Estimate found = all.distribution().log10P(size);
                double pull = (found.value() - TRUTH[size - 1]) / found.error();
                pulls.accept(pull);
                squares.accept(pull * pull);
                gains.accept(found.error() / best.log10P(size).error());
            }
        }
        assertThat(pulls.getAverage()).isCloseTo(0, within(0.15));
        assertThat(Math.sqrt(squares.getAverage())).isBetween(0.9, 1.2);
        assertThat(gains.getAverage()).isBetween(0.65, 0.78);
    }

    @Test
    void countsAreAveragedWithZeroForSizesNotSeen() {
        Distribution one = Synthetic.counted(TRUTH, 1600, 1);
        Distribution two = Synthetic.counted(TRUTH, 16000, 2);
        assertThat(one.curve().rows()).isLessThan(two.curve().rows());
        Merged merged = Merged.ofCounts(List.of(one, two));
        double weight = merged.weights().get(1);
        assertThat(weight).isBetween(0.85, 0.95);
        assertThat(merged.distribution().mean().value())
                .isCloseTo(
                        (1 - weight) * one.mean().value() + weight * two.mean().value(), within(1e-9));
        assertThat(merged.distribution().mean().error()).isCloseTo(3 / Math.sqrt(17600), within(0.008));
        assertThat(merged.distribution().largestError()).isBetween(0.1, 0.44);
    }

    @Test
    void runsThatDisagreeAreNoticed() {
        Distribution other = Synthetic.noisy(Synthetic.bell(30, 15.5, 3), 0.01, 2);
        assertThat(Merged.ofLogarithms(List.of(Synthetic.noisy(TRUTH, 0.01, 1), other))
                        .isConsistent())
                .isFalse();
    }

    @Test
    void exactResultsAreRefused() {
        assertThatThrownBy(() -> Merged.ofLogarithms(List.of(Synthetic.exact(TRUTH))))
                .hasMessageContaining("exact");
    }
}
