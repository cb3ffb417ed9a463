package sbm.ising;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PaperConstantsTest {
    private static double objective(double r, double lambda, double x, double y) {
        return r * lambda * (x - y) * (x - y) + Math.pow(x + r * y - (1 + r) / 2, 2) + (1 + r) * (1 + r) / 4;
    }

    @Property(tries = 60, seed = "1")
    void theClosedFormIsTheMinimum(
            @ForAll @DoubleRange(min = 1, max = 8) double r, @ForAll @DoubleRange(min = 0.05, max = 1) double share) {
        double lambda = -share / r;
        double least = Double.POSITIVE_INFINITY;
        for (int x = 0; x <= 200; x++) {
            for (int y = 0; y <= 1000; y++) {
                least = Math.min(least, objective(r, lambda, x / 200.0, y / 1000.0));
            }
        }
        PaperConstants paper = PaperConstants.atDefaultBeta(100, lambda, r);
        assertThat(paper.c()).isCloseTo(least, within(2e-5));
        assertThat(objective(r, lambda, PaperConstants.X_STAR, paper.yStar())).isCloseTo(paper.c(), within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(doubles = {50, 1e4, 1e9, 1e11})
    void varepsilonInvertsG(double d) {
        PaperConstants paper = PaperConstants.atDefaultBeta(d, -0.4, 2);
        double z = paper.varepsilon0();
        assertThat(((1 + z) * Math.log1p(z) - z) * d * paper.c() / (36 * Math.log(2)))
                .isCloseTo(1, within(1e-9));
    }

    @Test
    void constantsThatDoNotExistAreNull() {
        PaperConstants paper = PaperConstants.atDefaultBeta(10, -0.4, 2);
        assertThat(paper.varepsilon0()).isNull();
        assertThat(paper.epsilon0()).isNull();
        assertThat(paper.slopeBound()).isNull();
        assertThat(paper.condition()).isEqualTo(new PaperConstants.Condition(true, null, null, null, false));
        assertThat(PaperConstants.atDefaultBeta(10, -0.4, 1).leastDegreeAtDefaultBeta())
                .isNull();
        assertThat(new PaperConstants(10, -0.4, 2, 1.5).leastDegree()).isNull();
        assertThatThrownBy(() -> PaperConstants.atDefaultBeta(10, 0.4, 2)).hasMessageContaining("lambda is 0.4");
    }

    @Test
    void theConditionStartsAtTheLeastDegree() {
        double least = PaperConstants.atDefaultBeta(50, -0.4, 0.5).leastDegreeAtDefaultBeta();
        assertThat(PaperConstants.atDefaultBeta(least * 1.0001, -0.4, 2)
                        .condition()
                        .holds())
                .isTrue();
        assertThat(PaperConstants.atDefaultBeta(least * 0.9999, -0.4, 2)
                        .condition()
                        .holds())
                .isFalse();
        assertThat(PaperConstants.atDefaultBeta(least * 1e6, -0.4, 2).slopeBound())
                .isNegative();
    }
}
