package sbm.core.run;

import java.util.SplittableRandom;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.XoShiRo256PlusPlus;

/**
 * Random streams named by a seed and a path. Each piece of work takes the stream of its own path, such as (window,
 * replica), so the thread that happens to run it cannot change the result.
 */
public final class Seeds {
    private Seeds() {}

    /** A fresh seed, short enough to type and to survive a JSON reader that knows only doubles. */
    public static long pick() {
        return ThreadLocalRandom.current().nextLong(1, 1_000_000_000_000L);
    }

    /** The seed of the piece of work at a path. */
    public static long derive(long seed, long... path) {
        long derived = new SplittableRandom(seed).nextLong();
        for (long step : path) {
            derived = new SplittableRandom(derived + step).nextLong();
        }
        return derived;
    }

    /** The stream of the piece of work at a path. The type is concrete so that hot loops inline it. */
    public static XoShiRo256PlusPlus stream(long seed, long... path) {
        SplittableRandom words = new SplittableRandom(derive(seed, path));
        return new XoShiRo256PlusPlus(words.nextLong(), words.nextLong(), words.nextLong(), words.nextLong());
    }

    /** A number in [0, bound) without a branch, uniform to within bound / 2^63. */
    public static int below(UniformRandomProvider random, int bound) {
        return (int) Math.multiplyHigh(random.nextLong() >>> 1, 2L * bound);
    }
}
