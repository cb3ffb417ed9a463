package sbm.largedev.sampler;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import sbm.core.UntrustedResultException;
import sbm.core.run.Execution;
import sbm.core.run.Seeds;

/**
 * A quick first pass over the range to be sampled. It lays out bins, each of which is declared or seen to be possible,
 * and keeps a state at either end.
 *
 * <p>A small maximum falls only when all the parts that attain it vanish at once, which never happens by itself. So
 * from the lowest value upwards, for as long as several parts usually attain the value, each level up to the usual one
 * gets a bin: a ladder that the sampler can descend one part at a time.
 */
final class Survey {
    private static final int SWEEPS_PER_LADDER = 8;
    private static final int LEAST_STEPS_PER_LADDER = 4000;
    private static final double LEAST_LADDER = 1.5;
    private static final int VALUES_WITHOUT_LADDER = 4;

    /** A real graph has features that the other states with its value lack. */
    private static final int SWEEPS_TO_FORGET = 20;

    /** A tail's bins are merged only so far that this many remain. */
    private static final int FINE_BINS = 256;

    final Bins bins;
    final int[] lowestState;
    final int[] highestState;

    /** A value in the bulk of the distribution. */
    final int typicalValue;

    /** The most bins that a move was seen to pass and that a window should leave room for. */
    final int longestJump;

    private Survey(Bins bins, int[] lowestState, int[] highestState, int typicalValue, int longestJump) {
        this.longestJump = longestJump;
        this.bins = bins;
        this.lowestState = lowestState;
        this.highestState = highestState;
        this.typicalValue = typicalValue;
    }

    /** One bin or ladder for each value of a declared support. */
    static Survey whole(StateSpace space, int[] support, long seed, Execution execution) {
        int[] typical = space.start(seed);
        Driver driver = new Driver(space, typical, Seeds.stream(seed, 0), execution);
        int typicalValue = driver.chain().value();
        int low = support[0];
        int high = support[support.length - 1];
        int[] highest = reach(driver, high, Integer.MAX_VALUE);
        driver.restore(typical);
        int[] lowest = reach(driver, Integer.MIN_VALUE, low);
        int[] starts = Arrays.copyOfRange(support, 1, support.length);
        return new Survey(bins(low, high, starts, ladders(space, driver, starts)), lowest, highest, typicalValue, 0);
    }

    /**
     * Bins from the typical values out to a threshold, which the last bin on that side holds with everything beyond.
     * The space's first state lies at the threshold or beyond it, so the proposals on the way in show which values exist.
     */
    static Survey tail(StateSpace space, Tail tail, int threshold, long seed, Execution execution) {
        Driver driver = new Driver(space, space.start(seed), Seeds.stream(seed, 0), execution);
        Chain chain = driver.chain();
        reachInwards(driver, tail, threshold);
        int end = chain.value();
        for (long step = 0; step < (long) SWEEPS_TO_FORGET * space.sweep(); step++) {
            driver.stepWithin(tail.isLower() ? 0 : end, tail.isLower() ? end : tail.largestPossible());
        }
        int[] rare = chain.save();
        BitSet possible = new BitSet();
        driver.listen(possible::set);
        int[] common = reachInwards(driver, tail, tail.median());
        NavigableSet<Integer> seen = new TreeSet<>(Set.of(end));
        for (int step = tail.isLower() ? 1 : -1, last = end, value = end; (tail.median() - value) * step > 0; ) {
            value += step;
            if (possible.get(value) && Math.abs(value - last) >= binWidth(tail, value)) {
                seen.add(value);
                last = value;
            }
        }
        int[] witnesses = seen.stream().mapToInt(Integer::intValue).toArray();
        int[] starts = IntStream.range(1, witnesses.length)
                .map(i -> tail.isLower() ? witnesses[i - 1] + 1 : witnesses[i])
                .toArray();
        Map<Integer, NavigableSet<Integer>> ladders = Map.of();
        if (tail.isLower()) {
            driver.restore(rare);
            ladders = ladders(space, driver, Arrays.copyOfRange(witnesses, 1, witnesses.length));
        }
        Bins bins = bins(0, tail.largestPossible(), starts, ladders);
        driver.restore(common);
        double jumpShare = (double) longestJump(space, driver) / Math.max(1, Math.abs(tail.median() - end));
        int jump = (int) (Math.min(1, jumpShare) * bins.count());
        return tail.isLower()
                ? new Survey(bins, rare, common, tail.median(), jump)
                : new Survey(bins, common, rare, tail.median(), jump);
    }

    /** Real graphs lose and regain large parts in one move, and have no other way between those sizes. */
    private static int longestJump(StateSpace space, Driver driver) {
        int longest = 0;
        for (long step = 0; step < (long) SWEEPS_TO_FORGET * space.sweep(); step++) {
            int before = driver.chain().value();
            driver.stepWithin(Integer.MIN_VALUE, Integer.MAX_VALUE);
            longest = Math.max(longest, Math.abs(driver.chain().value() - before));
        }
        return longest;
    }

    /** As wide as keeps the weights within a bin alike, judged by the slope of a normal distribution. */
    private static double binWidth(Tail tail, int value) {
        double spread = tail.standardDeviation();
        double even = spread * spread / (Math.abs(value - tail.median()) + 2 * spread + 1);
        double fromEnds = Math.min(value, tail.largestPossible() - value) / 50.0;
        return Math.max(
                1, Math.min(Math.min(even, fromEnds), Math.abs(tail.observed() - tail.median()) / (double) FINE_BINS));
    }

    private static int[] reachInwards(Driver driver, Tail tail, int value) {
        return tail.isLower() ? reach(driver, value, Integer.MAX_VALUE) : reach(driver, Integer.MIN_VALUE, value);
    }

    private static int[] reach(Driver driver, int low, int high) {
        if (!driver.toValue(low, high, () -> {})) {
            throw new UntrustedResultException(
                    "the chain could not reach the value " + (driver.chain().value() < low ? low : high)
                            + "; it got to " + driver.chain().value());
        }
        return driver.chain().save();
    }

    /** The levels seen for each value that needs a ladder. The driver starts below all the values. */
    private static Map<Integer, NavigableSet<Integer>> ladders(StateSpace space, Driver driver, int[] values) {
        Map<Integer, NavigableSet<Integer>> ladders = new HashMap<>();
        Chain chain = driver.chain();
        long steps = Math.max((long) SWEEPS_PER_LADDER * space.sweep(), LEAST_STEPS_PER_LADDER);
        for (int i = 0, without = 0; i < values.length && without < VALUES_WITHOUT_LADDER; i++) {
            int value = values[i];
            double levels = 0;
            long visits = 0;
            for (long step = 0; step < 2 * steps; step++) {
                driver.stepWithin(Integer.MIN_VALUE, value);
                if (step >= steps && chain.value() == value) {
                    levels += chain.level();
                    visits++;
                }
            }
            boolean needed = visits > 0 && levels / visits >= LEAST_LADDER;
            without = needed ? 0 : without + 1;
            if (needed) {
                int top = (int) Math.ceil(levels / visits);
                for (long step = 0; step < steps && (chain.value() < value || chain.level() < top); step++) {
                    driver.stepWithin(Integer.MIN_VALUE, value);
                }
                int[] state = chain.save();
                ladders.put(value, descend(driver, value, top));
                driver.restore(state);
            }
        }
        return ladders;
    }

    /** The levels passed on the way down from a value; the first level at or above the top stands for the top. */
    private static NavigableSet<Integer> descend(Driver driver, int value, int top) {
        Chain chain = driver.chain();
        NavigableSet<Integer> levels = new TreeSet<>();
        Runnable note = () -> {
            if (chain.value() == value) {
                levels.add(Math.min(top, chain.level()));
            }
        };
        note.run();
        driver.toValue(Integer.MIN_VALUE, value - 1, note);
        return levels;
    }

    private static Bins bins(int low, int high, int[] starts, Map<Integer, NavigableSet<Integer>> ladders) {
        int[] firstCell = new int[high - low + 2];
        NavigableSet<Integer> cuts = new TreeSet<>();
        for (int value = low; value <= high; value++) {
            int first = firstCell[value - low];
            NavigableSet<Integer> levels = ladders.get(value);
            firstCell[value - low + 1] = first + (levels == null || levels.isEmpty() ? 1 : levels.last());
            if (levels != null) {
                levels.stream().skip(1).forEach(level -> cuts.add(first + level - 1));
            }
        }
        cuts.add(0);
        cuts.add(firstCell[high - low + 1]);
        Arrays.stream(starts).forEach(value -> cuts.add(firstCell[value - low]));
        return new Bins(
                low, firstCell, cuts.stream().mapToInt(Integer::intValue).toArray());
    }
}
