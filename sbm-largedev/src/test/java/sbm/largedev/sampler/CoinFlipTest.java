package sbm.largedev.sampler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sbm.core.Estimate;
import sbm.core.run.Execution;
import sbm.largedev.distribution.Distribution;

/** The sampler on its own, on the number of heads among biased coins. */
class CoinFlipTest {
    private static final double HEADS = 0.3;

    /** With {@code frozen} above 0, so many coins can turn only when the others all agree with their new side. */
    private record Coins(int count, int frozen, OptionalDouble lnPOfLowest) implements StateSpace {
        Coins(int count, int frozen) {
            this(count, frozen, OptionalDouble.empty());
        }

        @Override
        public Chain newChain() {
            return new Chain() {
                private int[] coins;
                private UniformRandomProvider random;
                private int heads;
                private int turned;

                @Override
                public void restore(int[] state, UniformRandomProvider stream) {
                    coins = state.clone();
                    random = stream;
                    heads = Arrays.stream(coins).sum();
                }

                @Override
                public int[] save() {
                    return coins.clone();
                }

                @Override
                public double propose(int kind) {
                    turned = random.nextInt(count);
                    if (turned < frozen
                            && Arrays.stream(coins, frozen, count).distinct().count() > 1) {
                        return Double.NEGATIVE_INFINITY;
                    }
                    reject();
                    return (2 * coins[turned] - 1) * Math.log(HEADS / (1 - HEADS));
                }

                @Override
                public void accept() {}

                @Override
                public void reject() {
                    coins[turned] ^= 1;
                    heads += 2 * coins[turned] - 1;
                }

                @Override
                public int value() {
                    return heads;
                }
            };
        }

        @Override
        public int[] start(long seed) {
            return IntStream.range(0, count)
                    .map(coin -> coin < HEADS * count ? 1 : 0)
                    .toArray();
        }

        @Override
        public int sweep() {
            return count;
        }

        @Override
        public double[] moveCosts() {
            return new double[] {1};
        }
    }

    private static WholeSampler.Result sample(Coins coins, double tolerance, long seed, Protocol protocol) {
        return new WholeSampler(
                        coins,
                        coins.count,
                        IntStream.rangeClosed(0, coins.count).toArray())
                .run(tolerance, seed, protocol, Recording.NOTHING, Checkpoints.NONE, Execution.defaults());
    }

    private static double[] scores(Distribution sampled, int count) {
        BinomialDistribution binomial = new BinomialDistribution(count, HEADS);
        return IntStream.rangeClosed(0, count)
                .mapToDouble(heads -> {
                    Estimate estimate = sampled.log10P(heads);
                    return (estimate.value() - binomial.logProbability(heads) / Math.log(10)) / estimate.error();
                })
                .toArray();
    }

    @Test
    void givesTheBinomialDownToItsEnds() {
        WholeSampler.Result result = sample(new Coins(400, 0), 0.1, 1, Protocol.AUTOMATIC);
        assertThat(result.objection()).isEmpty();
        assertThat(result.windows()).hasSizeGreaterThan(5);
        assertThat(result.distribution().largestError()).isLessThanOrEqualTo(0.1);
        assertThat(result.distribution().log10AtLeast(0).value()).isCloseTo(0, within(1e-12));
        assertThat(Arrays.stream(scores(result.distribution(), 400))).allMatch(z -> Math.abs(z) < 5);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void errorsAreAsLargeAsTheDeviations(boolean anchored) {
        Coins coins = new Coins(60, 0, anchored ? OptionalDouble.of(60 * Math.log(1 - HEADS)) : OptionalDouble.empty());
        double meanSquare = IntStream.range(0, 20)
                .mapToObj(seed ->
                        scores(sample(coins, 0.05, seed, Protocol.AUTOMATIC).distribution(), 60))
                .flatMapToDouble(Arrays::stream)
                .map(z -> z * z)
                .average()
                .orElseThrow();
        assertThat(Math.sqrt(meanSquare)).isBetween(0.75, 1.35);
    }

    @Test
    void aCurveThatMissesItsKnownEndIsNotBelieved() {
        Coins coins = new Coins(40, 0, OptionalDouble.of(40 * Math.log(1 - HEADS) + 1));
        assertThat(sample(coins, 10, 1, new Protocol(null, null, 50_000L)).objection())
                .hasValueSatisfying(reason -> assertThat(reason).contains("lowest value"));
    }

    @Test
    void aChainThatRemembersItsWayInIsNotBelieved() {
        WholeSampler.Result result = sample(new Coins(100, 8), 10, 1, new Protocol(null, null, 5000L));
        assertThat(result.objection())
                .hasValueSatisfying(reason -> assertThat(reason).containsAnyOf("differ", "round trips"));
    }
}
