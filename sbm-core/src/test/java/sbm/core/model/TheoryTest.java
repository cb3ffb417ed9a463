package sbm.core.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class TheoryTest {
    @Test
    void aPlantedPartitionPercolatesLikeOneBlock() {
        for (int blocks : new int[] {2, 3, 40}) {
            Theory theory = Theory.of(BlockModel.plantedPartition(blocks, 2 * blocks - 0.1 * (blocks - 1), 0.1));
            assertThat(theory.giantFraction()).isCloseTo(0.796812, within(1e-6));
            assertThat(theory.biconnectedFraction()).isCloseTo(0.473007, within(1e-6));
            assertThat(theory.kestenStigum()).isCloseTo(1.805, within(1e-12));
            assertThat(theory.percolationThreshold()).isCloseTo(1, within(1e-12));
        }
    }

    @Test
    void unconnectedBlocksHaveSeparateGiants() {
        Theory theory = Theory.of(BlockModel.of(
                new double[] {0.25, 0.5, 0.25}, new double[][] {{8, 0, 0}, {0, 4, 0}, {0, 0, 0}}));
        assertThat(theory.giants()).isEqualTo(2);
        assertThat(theory.giantFraction()).isCloseTo(0.5 * 0.796812, within(1e-6));
        assertThat(theory.allGiantsFraction()).isCloseTo(0.75 * 0.796812, within(1e-6));
        assertThat(theory.twoCoreFraction()).isCloseTo(1.5 * theory.biconnectedFraction(), within(1e-12));
        assertThat(theory.equalDegrees()).isFalse();
    }

    @Test
    void theGiantGrowsLinearlyFromTheThreshold() {
        assertThat(Theory.of(BlockModel.erdosRenyi(1)).giantFraction()).isZero();
        assertThat(Theory.of(BlockModel.erdosRenyi(1 + 1e-9)).giantFraction()).isCloseTo(2e-9, within(1e-14));
        assertThat(Theory.of(BlockModel.erdosRenyi(1e6)).biconnectedFraction()).isEqualTo(1);
        assertThat(Theory.of(BlockModel.plantedPartition(2, 0, 0)).percolationThreshold())
                .isNaN();
    }

    @Test
    void lambdaIsThatOfTheModel() {
        Theory theory = Theory.of(BlockModel.equalDegrees(5, -0.4, 2));
        assertThat(theory.lambda()).isCloseTo(-0.4, within(1e-12));
        assertThat(theory.equalDegrees()).isTrue();
        assertThat(Theory.of(BlockModel.plantedPartition(2, 0, 4)).lambda()).isCloseTo(-1, within(1e-12));
    }

    @Property(tries = 50, seed = "1")
    void theGiantIsTheLimitOfPlainIteration(
            @ForAll @DoubleRange(max = 9) double c00,
            @ForAll @DoubleRange(min = 0.1, max = 9) double c01,
            @ForAll @DoubleRange(max = 9) double c11) {
        double first = 1;
        double second = 1;
        for (int step = 0; step < 100_000; step++) {
            first = 1 - Math.exp(-0.3 * c00 * first - 0.7 * c01 * second);
            second = 1 - Math.exp(-0.3 * c01 * first - 0.7 * c11 * second);
        }
        Theory theory = Theory.of(BlockModel.of(new double[] {0.3, 0.7}, new double[][] {{c00, c01}, {c01, c11}}));
        assertThat(theory.giantFraction()).isCloseTo(0.3 * first + 0.7 * second, within(1e-4));
    }

    @Test
    void theLimitingRateVanishesAtTheGiantAndIsContinuous() {
        assertThat(Theory.limitingRate(2, 0.796812)).isCloseTo(0, within(1e-10));
        assertThat(Theory.limitingRate(2, 1)).isCloseTo(-Math.log(1 - Math.exp(-2)), within(1e-12));
        assertThat(Theory.limitingRate(2, 0)).isCloseTo(0.75 - Math.log(2), within(1e-12));
        assertThat(Theory.limitingRate(0.5, 0)).isZero();
        for (int step = 0; step < 10_000; step++) {
            assertThat(Theory.limitingRate(3, step / 1e4))
                    .isCloseTo(Theory.limitingRate(3, (step + 1) / 1e4), within(1e-3));
        }
    }
}
