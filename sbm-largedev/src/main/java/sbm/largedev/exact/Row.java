package sbm.largedev.exact;

import java.util.Arrays;

/**
 * The terms of one total degree of a series in two variables, indexed by the degree in the first.
 *
 * <p>Beside its cells a row keeps a packed copy for {@link RowSum}: tiles of plain doubles below 2, each tile with one
 * exponent. Tile t of a left factor holds cells 16t to 16t + 15. That of a right factor also holds the 15 cells
 * before them, so that one tile of each yields a whole tile of their product.
 */
final class Row {
    static final int TILE = 16;

    /** A packed cell this many bits below its tile's largest becomes 0, which keeps products off subnormal numbers. */
    static final int PACKED_BITS = 480;

    final int low;
    final int high;
    final int firstTile;
    final Series cells;
    final double[] packed;
    final long[] tileExponents;

    private final int overlap;

    private Row(int low, int high, int overlap) {
        this.low = low;
        this.high = high;
        this.overlap = overlap;
        firstTile = low / TILE;
        cells = new Series(high - low + 1);
        tileExponents = new long[(high + overlap) / TILE - firstTile + 1];
        packed = new double[tileExponents.length * (TILE + overlap)];
        Arrays.fill(tileExponents, Wide.ZERO_EXPONENT);
    }

    /** Zeros from low to high, for use as a left factor. */
    static Row left(int low, int high) {
        return new Row(low, high, 0);
    }

    /** Zeros from low to high, for use as a right factor. */
    static Row right(int low, int high) {
        return new Row(low, high, TILE - 1);
    }

    Wide get(int index) {
        return cells.get(index - low);
    }

    void set(int index, Wide value) {
        cells.set(index - low, value);
    }

    /** Becomes a multiple of a row of the same degree, which may be this one, and is packed. */
    void assign(Row source, double factor) {
        for (int cell = 0; cell < cells.length(); cell++) {
            cells.set(cell, source.cells.mantissa(cell) * factor, source.cells.exponent(cell));
        }
        pack();
    }

    /** Copies the upper half of the cells onto the lower. */
    void mirror() {
        for (int from = cells.length() - 1, to = 0; to < from; from--, to++) {
            cells.set(to, cells.mantissa(from), cells.exponent(from));
        }
    }

    /** Brings the packed copy up to date. */
    void pack() {
        int width = TILE + overlap;
        for (int tile = 0; tile < tileExponents.length; tile++) {
            int start = (firstTile + tile) * TILE - overlap - low;
            int from = Math.max(0, start);
            int to = Math.min(cells.length(), start + width);
            long top = Wide.ZERO_EXPONENT;
            for (int cell = from; cell < to; cell++) {
                top = Math.max(top, cells.exponent(cell));
            }
            tileExponents[tile] = top;
            for (int cell = from; cell < to; cell++) {
                long shift = cells.exponent(cell) - top;
                packed[tile * width + cell - start] =
                        shift < -PACKED_BITS ? 0 : cells.mantissa(cell) * Wide.twoTo(shift);
            }
        }
    }
}
