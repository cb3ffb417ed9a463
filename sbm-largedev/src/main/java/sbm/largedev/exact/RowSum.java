package sbm.largedev.exact;

import static sbm.largedev.exact.Row.TILE;

import java.util.Arrays;

/**
 * A sum of products of rows, in which nearly all the time for two blocks is spent. One thread uses an instance.
 *
 * <p>A tile of the result is summed in plain doubles, relative to the largest bound on any pair of tiles that adds to
 * it. A pair is skipped only if its bound, times the number of pairs, is below 2<sup>-35</sup> of what every cell of the
 * tile already holds. All terms are positive, so relative errors only add up, over at most 3N sums for any probability.
 * A cell that ends too far below the reference for doubles to be trusted is summed again with an exponent for each term.
 */
final class RowSum {
    /** A pair's 16 products, each below 4, add less than 2^6 times its bound. */
    private static final int NEGLIGIBLE_BITS = 35 + 6;

    /** Packing drops less than 2^-474 of the reference for each of at most 2^20 pairs. */
    private static final double TRUSTED = Wide.twoTo(80 - Row.PACKED_BITS);

    private static final int WINDOW = 2 * TILE - 1;
    private static final int PAIRS_BETWEEN_CUTOFFS = 8;

    /** Exponents below this come from a zero factor. */
    private static final long NOTHING = Wide.ZERO_EXPONENT / 2;

    /** The products left[first + k · step] · right[degree - first - k · step], for k below count. */
    @SuppressWarnings("ArrayRecordComponent") // A view of two tables, which is never compared.
    record Terms(Row[] left, Row[] right, int degree, int first, int step, int count) {
        Row left(int k) {
            return left[first + k * step];
        }

        Row right(int k) {
            return right[degree - first - k * step];
        }
    }

    /** The running sum of one tile of the result. */
    private static final class Tile {
        final double[] sums = new double[TILE];
        int index;
        int from;
        int to;
        long reference;
        long cutoff;
        int bestTerm;
        int bestTile;
        int pairs;
        int added;

        /** How far below a cell the bound of a pair must be for it to be skipped. */
        int margin() {
            return NEGLIGIBLE_BITS + Integer.SIZE - Integer.numberOfLeadingZeros(pairs);
        }
    }

    private final Tile[] tiles;
    private final Series scratch = new Series(2);

    /** Makes room for a range of cells of a given length. */
    RowSum(int cells) {
        tiles = new Tile[cells / TILE + 2];
        Arrays.setAll(tiles, index -> new Tile());
    }

    /** Writes cells from to to, inclusive, of the sum. A cell's value depends only on its tile's share of the range. */
    void compute(Terms terms, Row result, int from, int to) {
        int count = to / TILE - from / TILE + 1;
        for (int t = 0; t < count; t++) {
            Tile tile = tiles[t];
            tile.index = from / TILE + t;
            tile.from = Math.max(0, from - tile.index * TILE);
            tile.to = Math.min(TILE - 1, to - tile.index * TILE);
            tile.reference = NOTHING;
            tile.pairs = 0;
            tile.added = 0;
            Arrays.fill(tile.sums, 0);
        }
        // Terms are the outer loop, so that two rows stay in the cache while all tiles use them.
        for (int k = 0; k < terms.count(); k++) {
            for (int t = 0; t < count; t++) {
                findLargest(tiles[t], k, terms.left(k), terms.right(k));
            }
        }
        for (int t = 0; t < count; t++) {
            Tile tile = tiles[t];
            tile.cutoff = Long.MAX_VALUE;
            if (tile.reference > NOTHING) {
                add(tile, terms.left(tile.bestTerm), terms.right(tile.bestTerm), tile.bestTile, tile.reference);
            }
        }
        for (int k = 0; k < terms.count(); k++) {
            for (int t = 0; t < count; t++) {
                addOthers(tiles[t], k, terms.left(k), terms.right(k));
            }
        }
        for (int t = 0; t < count; t++) {
            store(tiles[t], terms, result);
        }
    }

    /** Left tile p, counted from its row's first, meets right tile partner - p. */
    private static int partner(Tile tile, Row left, Row right) {
        return tile.index - left.firstTile - right.firstTile;
    }

    private static int firstLeft(int partner, Row right) {
        return Math.max(0, partner - right.tileExponents.length + 1);
    }

    private static int lastLeft(int partner, Row left) {
        return Math.min(left.tileExponents.length - 1, partner);
    }

    private static void findLargest(Tile tile, int term, Row left, Row right) {
        int partner = partner(tile, left, right);
        int first = firstLeft(partner, right);
        int last = lastLeft(partner, left);
        tile.pairs += Math.max(0, last - first + 1);
        for (int p = first; p <= last; p++) {
            long bound = left.tileExponents[p] + right.tileExponents[partner - p];
            if (bound > tile.reference) {
                tile.reference = bound;
                tile.bestTerm = term;
                tile.bestTile = p;
            }
        }
    }

    private static void addOthers(Tile tile, int term, Row left, Row right) {
        int partner = partner(tile, left, right);
        int done = term == tile.bestTerm ? tile.bestTile : -1;
        for (int p = firstLeft(partner, right), last = lastLeft(partner, left); p <= last; p++) {
            long bound = left.tileExponents[p] + right.tileExponents[partner - p];
            if (bound >= tile.cutoff && p != done) {
                add(tile, left, right, p, bound);
            }
        }
    }

    private static void add(Tile tile, Row left, Row right, int p, long bound) {
        int centre = (partner(tile, left, right) - p) * WINDOW + TILE - 1;
        double scale = Wide.twoTo(bound - tile.reference);
        for (int half = tile.from & 8; half <= tile.to; half += 8) {
            addEight(tile.sums, half, left.packed, p * TILE, right.packed, centre + half, scale);
        }
        if (tile.added++ % PAIRS_BETWEEN_CUTOFFS == 0) {
            int least = Integer.MAX_VALUE;
            for (int cell = tile.from; cell <= tile.to; cell++) {
                least = Math.min(least, Math.getExponent(tile.sums[cell]));
            }
            tile.cutoff = tile.reference + Math.max(least - tile.margin(), -Row.PACKED_BITS);
        }
    }

    /** Eight sums in registers hide the latency of the multiply-add; tiles are too short for vector loops. */
    private static void addEight(double[] sums, int at, double[] u, int start, double[] v, int centre, double scale) {
        double s0 = 0;
        double s1 = 0;
        double s2 = 0;
        double s3 = 0;
        double s4 = 0;
        double s5 = 0;
        double s6 = 0;
        double s7 = 0;
        for (int i = 0; i < TILE; i++) {
            double factor = u[start + i];
            int j = centre - i;
            s0 = Math.fma(factor, v[j], s0);
            s1 = Math.fma(factor, v[j + 1], s1);
            s2 = Math.fma(factor, v[j + 2], s2);
            s3 = Math.fma(factor, v[j + 3], s3);
            s4 = Math.fma(factor, v[j + 4], s4);
            s5 = Math.fma(factor, v[j + 5], s5);
            s6 = Math.fma(factor, v[j + 6], s6);
            s7 = Math.fma(factor, v[j + 7], s7);
        }
        sums[at] += scale * s0;
        sums[at + 1] += scale * s1;
        sums[at + 2] += scale * s2;
        sums[at + 3] += scale * s3;
        sums[at + 4] += scale * s4;
        sums[at + 5] += scale * s5;
        sums[at + 6] += scale * s6;
        sums[at + 7] += scale * s7;
    }

    private void store(Tile tile, Terms terms, Row result) {
        for (int cell = tile.from; cell <= tile.to; cell++) {
            int index = tile.index * TILE + cell;
            if (tile.sums[cell] >= TRUSTED || tile.reference == NOTHING) {
                result.cells.set(index - result.low, tile.sums[cell], tile.reference);
            } else {
                sumWide(tile, terms, index);
                result.cells.set(index - result.low, scratch.mantissa(0), scratch.exponent(0));
            }
        }
    }

    /** Leaves one cell in scratch[0]. The term with the largest bound goes first, so that most others are skipped. */
    private void sumWide(Tile tile, Terms terms, int index) {
        scratch.set(0, Wide.ZERO);
        for (int k = 0; k < terms.count(); k++) {
            int term = (tile.bestTerm + k) % terms.count();
            Row left = terms.left(term);
            Row right = terms.right(term);
            int partner = partner(tile, left, right);
            for (int p = firstLeft(partner, right), last = lastLeft(partner, left); p <= last; p++) {
                long bound = left.tileExponents[p] + right.tileExponents[partner - p];
                if (bound > NOTHING && bound >= scratch.exponent(0) - tile.margin()) {
                    addWide(left, right, (left.firstTile + p) * TILE, index);
                }
            }
        }
    }

    private void addWide(Row left, Row right, int start, int index) {
        int from = Math.max(Math.max(start, left.low), index - right.high);
        int to = Math.min(Math.min(start + TILE - 1, left.high), index - right.low);
        scratch.setProduct(1, left.cells, from - left.low, right.cells, index - from - right.low, 1, to - from + 1);
        scratch.add(0, scratch.mantissa(1), scratch.exponent(1));
    }
}
