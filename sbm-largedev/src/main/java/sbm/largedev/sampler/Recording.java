package sbm.largedev.sampler;

import static sbm.core.InvalidInputException.require;

import java.util.List;

/**
 * What is recorded on the side during entropic sampling.
 *
 * @param joint whether the chain's second observable is counted together with the first
 * @param examples for each of these, the first state that is found in it is kept
 */
public record Recording(boolean joint, List<Region> examples) {
    /** Records nothing. */
    public static final Recording NOTHING = new Recording(false, List.of());

    /** Copies the list. */
    public Recording {
        examples = List.copyOf(examples);
    }

    boolean isActive() {
        return joint || !examples.isEmpty();
    }

    /**
     * A range of the first observable and one of the second, ends included.
     *
     * @param low the least value
     * @param high the greatest value
     * @param secondLow the least value of the second observable
     * @param secondHigh its greatest value
     */
    public record Region(int low, int high, int secondLow, int secondHigh) {
        /** Checks that neither range is empty. */
        public Region {
            require(low <= high, "the range %d..%d is empty", low, high);
            require(secondLow <= secondHigh, "the range %d..%d is empty", secondLow, secondHigh);
        }

        /** A range of the first observable, whatever the second. */
        public static Region of(int low, int high) {
            return new Region(low, high, Integer.MIN_VALUE, Integer.MAX_VALUE);
        }

        /** Whether the second observable is restricted. */
        public boolean usesSecond() {
            return secondLow != Integer.MIN_VALUE || secondHigh != Integer.MAX_VALUE;
        }

        boolean holds(int value, int second) {
            return value >= low && value <= high && second >= secondLow && second <= secondHigh;
        }
    }
}
