package sbm.largedev.chain;

import java.util.Arrays;

/** How many parts there are of each size, with the largest size at hand and all edits since the last commit undoable. */
final class SizeCounts {
    private final int[] count;
    private int[] edits = new int[64];
    private int editCount;

    /** No part is larger than this. */
    private int ceiling;

    private int committedCeiling;
    private int limit = Integer.MAX_VALUE;
    private int excess;
    private int committedExcess;

    SizeCounts(int largestPossible) {
        count = new int[largestPossible + 1];
    }

    /** From the next {@link #clear} on, also sums what the parts have above a size. */
    void sumExcessOver(int size) {
        limit = size;
    }

    int excess() {
        return excess;
    }

    void clear() {
        Arrays.fill(count, 0);
        ceiling = 0;
        excess = 0;
        commit();
    }

    void add(int size) {
        count[size]++;
        ceiling = Math.max(ceiling, size);
        excess += Math.max(0, size - limit);
        record(size);
    }

    void remove(int size) {
        count[size]--;
        excess -= Math.max(0, size - limit);
        record(-size);
    }

    private void record(int edit) {
        if (editCount == edits.length) {
            edits = Arrays.copyOf(edits, 2 * editCount);
        }
        edits[editCount++] = edit;
    }

    int largest() {
        while (count[ceiling] == 0) {
            ceiling--;
        }
        return ceiling;
    }

    int countOfLargest() {
        return count[largest()];
    }

    void commit() {
        editCount = 0;
        committedCeiling = ceiling;
        committedExcess = excess;
    }

    void rollBack() {
        for (int i = 0; i < editCount; i++) {
            count[Math.abs(edits[i])] -= Integer.signum(edits[i]);
        }
        editCount = 0;
        ceiling = committedCeiling;
        excess = committedExcess;
    }
}
