package sbm.estimation.bp;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The free parameters, in order: the log-odds of each block but the largest, then ln c_ab for pairs of blocks by falling
 * number of edges. A pair with next to no edges lies on the boundary, where curvature means nothing, and is left out.
 *
 * @param oddsBlocks the block of each log-odds
 * @param cells the pair of blocks of each ln c_ab
 */
record Coordinates(List<Integer> oddsBlocks, List<Cell> cells) {
    static final double LEAST_EDGES = 0.5;

    /** A pair of blocks, a not above b. */
    record Cell(int a, int b) {}

    static Coordinates of(Counts counts) {
        List<Integer> blocks = new ArrayList<>();
        List<Cell> cells = new ArrayList<>();
        for (int a = 0; a < counts.blocks(); a++) {
            blocks.add(a);
            for (int b = a; b < counts.blocks(); b++) {
                if (counts.edges(a, b) >= LEAST_EDGES) {
                    cells.add(new Cell(a, b));
                }
            }
        }
        blocks.sort(Comparator.comparingDouble(counts::size));
        cells.sort(Comparator.comparingDouble(cell -> -counts.edges(cell.a(), cell.b())));
        return new Coordinates(blocks.subList(0, blocks.size() - 1), cells);
    }

    int size() {
        return oddsBlocks.size() + cells.size();
    }

    /** The same without the pairs of blocks that have fewest edges. */
    Coordinates limitedTo(int cellCount) {
        return new Coordinates(oddsBlocks, cells.subList(0, Math.min(cellCount, cells.size())));
    }

    /** The cell of a coordinate that is not a log-odds. */
    Cell cell(int coordinate) {
        return cells.get(coordinate - oddsBlocks.size());
    }

    /** The nodes or edges behind a coordinate, which is about its information were the labels known. */
    double count(int coordinate, Counts counts) {
        return coordinate < oddsBlocks.size()
                ? counts.size(oddsBlocks.get(coordinate))
                : counts.edges(cell(coordinate).a(), cell(coordinate).b());
    }

    Parameters moved(Parameters parameters, int coordinate, double step) {
        return coordinate < oddsBlocks.size()
                ? parameters.withFractionScaled(oddsBlocks.get(coordinate), Math.exp(step))
                : parameters.withConnectivityScaled(
                        cell(coordinate).a(), cell(coordinate).b(), Math.exp(step));
    }
}
