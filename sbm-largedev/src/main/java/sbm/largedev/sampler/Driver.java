package sbm.largedev.sampler;

import java.util.function.IntConsumer;
import java.util.function.LongSupplier;
import org.apache.commons.rng.UniformRandomProvider;
import sbm.core.run.Execution;

/**
 * Pushes a chain into rare states, to find bins and first states. It is a ratchet, not a sampler: nothing that it sees
 * is counted.
 */
final class Driver {
    /** Steps without progress after which the next larger jump is allowed. Small steps show every state on the way. */
    private static final int PATIENCE = 256;

    private static final int SWEEPS_BEFORE_RETREAT = 100;
    private static final int RETREATS = 30;

    private final Chain chain;
    private final UniformRandomProvider random;
    private final int kinds;
    private final long retreatAfter;
    private final Execution execution;
    private long steps;
    private IntConsumer listener = value -> {};

    Driver(StateSpace space, int[] state, UniformRandomProvider random, Execution execution) {
        this.chain = space.newChain();
        this.random = random;
        this.kinds = space.moveCosts().length;
        this.retreatAfter = (long) SWEEPS_BEFORE_RETREAT * Math.max(space.sweep(), PATIENCE);
        this.execution = execution;
        restore(state);
    }

    Chain chain() {
        return chain;
    }

    /** From now on, tells the listener the value of each state that is proposed on the way to a range. */
    void listen(IntConsumer toValues) {
        listener = toValues;
    }

    void restore(int[] state) {
        chain.restore(state, random);
    }

    /** Goes to a value in a range, through the levels of each value on the way down. */
    boolean toValue(int low, int high, Runnable onProgress) {
        if (chain.value() < low) {
            return toRank(chain::value, low, high, onProgress);
        }
        return toRank(
                () -> ((long) chain.value() << 32) + chain.level(),
                (long) low << 32,
                ((long) high << 32) + Integer.MAX_VALUE,
                onProgress);
    }

    /**
     * Goes to a state whose rank lies in a range, never past it. When stuck it takes a step back now and then.
     *
     * @return false if it gave up
     */
    boolean toRank(LongSupplier rank, long low, long high, Runnable onProgress) {
        long present = rank.getAsLong();
        int direction = present < low ? 1 : -1;
        long record = present;
        long stalled = 0;
        long sinceRecord = 0;
        while (present < low || present > high) {
            if (sinceRecord++ > RETREATS * retreatAfter) {
                return false;
            }
            int value = chain.value();
            int level = chain.level();
            double lnRatio = propose();
            stalled++;
            if (lnRatio == Double.NEGATIVE_INFINITY) {
                continue;
            }
            listener.accept(chain.value());
            long proposed = rank.getAsLong();
            long gain = (proposed - present) * direction;
            boolean overshoots = direction > 0 ? proposed > high : proposed < low;
            boolean taken = gain == 0
                    ? passes(lnRatio)
                    : gain > 0 ? !overshoots && jump(value, level) <= 1 + stalled / PATIENCE : stalled > retreatAfter;
            if (!taken) {
                chain.reject();
                continue;
            }
            chain.accept();
            present = proposed;
            stalled = gain == 0 ? stalled : 0;
            if ((present - record) * direction > 0) {
                record = present;
                sinceRecord = 0;
                onProgress.run();
            }
        }
        return true;
    }

    /** How many values or levels the pending move passes. */
    private int jump(int value, int level) {
        int rise = chain.value() - value;
        return rise == 0 ? Math.abs(chain.level() - level) : rise > 0 ? rise : Math.max(-rise, level);
    }

    /** One step of the unbiased chain, but for bounds on the value. */
    void stepWithin(int low, int high) {
        double lnRatio = propose();
        if (lnRatio == Double.NEGATIVE_INFINITY) {
            return;
        }
        if (chain.value() >= low && chain.value() <= high && passes(lnRatio)) {
            chain.accept();
        } else {
            chain.reject();
        }
    }

    private double propose() {
        if (steps % 1024 == 0) {
            Stopped.throwIfRequested(execution);
        }
        return chain.propose((int) (steps++ % kinds));
    }

    private boolean passes(double lnRatio) {
        return lnRatio >= 0 || random.nextDouble() < StrictMath.exp(lnRatio);
    }
}
