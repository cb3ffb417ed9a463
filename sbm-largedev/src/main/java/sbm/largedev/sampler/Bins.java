package sbm.largedev.sampler;

import static sbm.core.InvalidInputException.require;

import java.io.IOException;
import java.util.Arrays;

/**
 * How states are counted and weighted. A <em>cell</em> is one value at one level, the top level of a value taking all
 * higher ones too. A <em>bin</em> is a run of cells that share a weight. So a bin may be finer than a value, or coarser,
 * and the counts by cell still give the probability of each value.
 */
final class Bins {
    private final int lowestValue;
    private final int[] firstCellOfValue;
    private final int[] firstCellOfBin;
    private final int[] binOfCell;

    /** Both arrays end with the number of cells. */
    Bins(int lowestValue, int[] firstCellOfValue, int[] firstCellOfBin) {
        this.lowestValue = lowestValue;
        this.firstCellOfValue = firstCellOfValue;
        this.firstCellOfBin = firstCellOfBin;
        binOfCell = new int[firstCellOfBin[count()]];
        for (int bin = 0; bin < count(); bin++) {
            Arrays.fill(binOfCell, firstCellOfBin[bin], firstCellOfBin[bin + 1], bin);
        }
    }

    int count() {
        return firstCellOfBin.length - 1;
    }

    int lowestValue() {
        return lowestValue;
    }

    int highestValue() {
        return lowestValue + firstCellOfValue.length - 2;
    }

    /** The cell of the chain's pending or present state. */
    int cell(Chain chain) {
        int value = chain.value();
        if (value < lowestValue || value > highestValue()) {
            require(false, "the observable took the value %d; declared: %d to %d", value, lowestValue, highestValue());
        }
        int first = firstCellOfValue[value - lowestValue];
        int levels = firstCellOfValue[value - lowestValue + 1] - first;
        return levels == 1 ? first : first + Math.min(chain.level(), levels) - 1;
    }

    int binOf(int cell) {
        return binOfCell[cell];
    }

    int valueOf(int cell) {
        int found = Arrays.binarySearch(firstCellOfValue, cell);
        return lowestValue + (found >= 0 ? found : -found - 2);
    }

    /** For the bin after the last, the number of cells. */
    int firstCell(int bin) {
        return firstCellOfBin[bin];
    }

    /** For the value after the highest, the number of cells. */
    int firstCellOfValue(int value) {
        return firstCellOfValue[value - lowestValue];
    }

    void write(Archive.Out out) throws IOException {
        out.writeInt(lowestValue);
        out.writeInts(firstCellOfValue);
        out.writeInts(firstCellOfBin);
    }

    static Bins read(Archive.In in) throws IOException {
        return new Bins(in.readInt(), in.readInts(), in.readInts());
    }
}
