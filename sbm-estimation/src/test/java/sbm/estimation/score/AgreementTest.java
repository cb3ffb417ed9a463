package sbm.estimation.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import sbm.core.InvalidInputException;

class AgreementTest {
    @Test
    void matchesValuesWorkedOutFromTheDefinitions() {
        Agreement agreement = Agreement.of(new int[] {0, 0, 0, 1, 1, 1, -1}, new int[] {2, 2, 0, 0, 1, 1, 1});
        assertThat(agreement.nodes()).isEqualTo(6);
        assertThat(agreement.accuracy()).isCloseTo(4.0 / 6, within(1e-12));
        assertThat(agreement.overlap()).isCloseTo(1.0 / 3, within(1e-12));
        assertThat(agreement.normalisedMutualInformation())
                .isCloseTo(2.0 / 3 * Math.log(2) / (Math.log(6) / 2), within(1e-12));
        assertThat(agreement.adjustedRandIndex()).isCloseTo(8.0 / 33, within(1e-12));
    }

    @Test
    void oneBlockAgreesWithItselfAndWithNothingElse() {
        assertThat(Agreement.of(new int[3], new int[] {4, 4, 4})).isEqualTo(new Agreement(3, 1, 1, 1, 1));
        assertThat(Agreement.of(new int[] {0, 0, 0, 1}, new int[4])).isEqualTo(new Agreement(4, 0.75, 0, 0, 0));
        assertThatThrownBy(() -> Agreement.of(new int[] {-1}, new int[1])).isInstanceOf(InvalidInputException.class);
    }

    @Property(tries = 100, seed = "1")
    void accuracyIsTheBestOverAllMatchings(
            @ForAll @IntRange(min = 1, max = 5) int trueBlocks,
            @ForAll @IntRange(min = 1, max = 5) int foundBlocks,
            @ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int[] truth = random.ints(40, 0, trueBlocks).toArray();
        int[] found = random.ints(40, 0, foundBlocks).toArray();
        int[][] table = new int[5][5];
        for (int node = 0; node < 40; node++) {
            table[truth[node]][found[node]]++;
        }
        assertThat(Agreement.of(truth, found).accuracy()).isEqualTo(mostMatched(table, 0, 0) / 40.0);
    }

    private static int mostMatched(int[][] table, int row, int taken) {
        int most = 0;
        for (int column = 0; row < table.length && column < table.length; column++) {
            if ((taken >> column & 1) == 0) {
                most = Math.max(most, table[row][column] + mostMatched(table, row + 1, taken | 1 << column));
            }
        }
        return most;
    }
}
