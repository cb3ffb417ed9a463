package sbm.largedev.sampler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import sbm.core.Estimate;
import sbm.core.run.Execution;

/** Fair coins and a switch that adds a bonus. Values between the two peaks have two kinds of state, a jump apart. */
class WideningTest {
    private static final int COINS = 200;
    private static final int BONUS = 60;

    private static final class Game implements Chain, StateSpace {
        private int heads;
        private int bonus;
        private int oldHeads;
        private int oldBonus;
        private UniformRandomProvider random;

        @Override
        public void restore(int[] state, UniformRandomProvider stream) {
            heads = state[0];
            bonus = state[1];
            random = stream;
        }

        @Override
        public int[] save() {
            return new int[] {heads, bonus};
        }

        @Override
        public double propose(int kind) {
            oldHeads = heads;
            oldBonus = bonus;
            if (random.nextInt(20) == 0) {
                bonus = BONUS - bonus;
                return 0;
            }
            int more = heads - random.nextInt(2);
            if (more < 0 || more == COINS) {
                return Double.NEGATIVE_INFINITY;
            }
            heads += more == heads ? 1 : -1;
            return (heads - oldHeads) * Math.log((COINS - more) / (more + 1.0));
        }

        @Override
        public void accept() {}

        @Override
        public void reject() {
            heads = oldHeads;
            bonus = oldBonus;
        }

        @Override
        public int value() {
            return heads + bonus;
        }

        @Override
        public Chain newChain() {
            return new Game();
        }

        @Override
        public int[] start(long seed) {
            return new int[] {COINS / 2, 0};
        }

        @Override
        public int sweep() {
            return COINS;
        }

        @Override
        public double[] moveCosts() {
            return new double[] {1};
        }
    }

    @Test
    void windowsWidenUntilTheJumpFits() {
        int[] support = IntStream.rangeClosed(0, COINS + BONUS).toArray();
        WholeSampler.Result result = new WholeSampler(new Game(), COINS, support)
                .run(0.1, 1, Protocol.AUTOMATIC, Recording.NOTHING, Checkpoints.NONE, Execution.defaults());
        assertThat(result.objection()).isEmpty();
        assertThat(result.windows()).anyMatch(window -> window.to() - window.from() > BONUS);
        BinomialDistribution binomial = new BinomialDistribution(COINS, 0.5);
        for (int value : support) {
            Estimate found = result.distribution().log10P(value);
            double exact = Math.log10((binomial.probability(value) + binomial.probability(value - BONUS)) / 2);
            assertThat(found.value()).isCloseTo(exact, within(5 * found.error()));
        }
    }
}
