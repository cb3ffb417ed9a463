package sbm.core.io;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import sbm.core.graph.Graph;

/** Reads a Matrix Market adjacency matrix. An entry that is not 0 is an edge; a matrix that is not square is bipartite. */
final class MatrixMarketReader {
    private static final List<String> FIELDS =
            List.of("pattern", "real", "integer", "double", "complex", "unsigned-integer");
    private static final List<String> SYMMETRIES = List.of("general", "symmetric", "skew-symmetric", "hermitian");

    private final Lines lines;
    private final Words words;
    private final GraphCollector graph;
    private int values;
    private int rows;
    private int columns;

    private MatrixMarketReader(Lines lines, GraphCollector graph) {
        this.lines = lines;
        this.graph = graph;
        words = new Words(lines);
    }

    static void read(Lines lines, GraphCollector graph) throws IOException {
        String banner = lines.next();
        while (banner != null && Cells.isEmptyRow(banner)) {
            banner = lines.next();
        }
        if (banner != null) {
            new MatrixMarketReader(lines, graph)
                    .read(Cells.split(banner.toLowerCase(Locale.ROOT).replace('%', ' '), Cells.BLANKS));
        }
    }

    private void read(List<String> banner) throws IOException {
        if (banner.size() < 5
                || !banner.get(0).equals("matrixmarket")
                || !List.of("coordinate", "array").contains(banner.get(2))
                || !FIELDS.contains(banner.get(3))
                || !SYMMETRIES.contains(banner.get(4))) {
            throw lines.error("a Matrix Market file begins like '%%MatrixMarket matrix coordinate pattern symmetric'");
        }
        values = banner.get(3).equals("pattern") ? 0 : banner.get(3).equals("complex") ? 2 : 1;
        String symmetry = banner.get(4);
        if (!words.nextFilledLine()) {
            throw lines.error("the file ends before the line that gives the matrix's size");
        }
        rows = graph.size(words.next(), "nodes", Graph.MAX_NODES);
        columns = graph.size(words.next(), "nodes", Graph.MAX_NODES);
        if (rows != columns) {
            if (!symmetry.equals("general")) {
                throw lines.error("a " + symmetry + " matrix must be square");
            }
            graph.size(Long.toString((long) rows + columns), "nodes", Graph.MAX_NODES);
            graph.useTwoSides(
                    "Bipartite, as the matrix is not square: its rows are L1, L2, ..., its columns R1, R2, ...");
        }
        graph.directed = rows == columns && symmetry.equals("general");
        graph.weighted = values > 0;
        if (banner.get(2).equals("array")) {
            readArray(symmetry);
        } else {
            readCoordinates(graph.size(words.next(), "edges", Graph.MAX_EDGES));
        }
        if (words.nextFilledLine()) {
            throw lines.error("more entries follow than the header counts");
        }
        graph.declareFromOne(rows, 0);
        graph.declareFromOne(rows == columns ? 0 : columns, 1);
    }

    private void readCoordinates(int entries) throws IOException {
        for (int i = 0; i < entries; i++) {
            if (!words.nextFilledLine()) {
                throw lines.error(
                        "the file ends after " + i + " of the " + entries + " entries that its header counts");
            }
            int row = words.node(rows);
            add(row, words.node(columns));
        }
        if (graph.entries() < entries) {
            graph.note("Entries that are 0 are no edges: " + (entries - graph.entries()) + " of them.");
        }
    }

    /** Column after column; of a symmetric matrix only the lower triangle. */
    private void readArray(String symmetry) throws IOException {
        values = Math.max(1, values);
        for (int column = 1; column <= columns && rows > 0; column++) {
            int first = symmetry.equals("general") ? 1 : symmetry.startsWith("skew") ? column + 1 : column;
            for (int row = first; row <= rows; row++) {
                if (!words.hasNext() && !words.nextFilledLine()) {
                    throw lines.error("the file ends at row " + row + " of column " + column);
                }
                add(row, column);
            }
        }
    }

    private void add(int row, int column) {
        boolean present = values == 0;
        for (int i = 0; i < values; i++) {
            present |= !Numbers.isZero(words.number());
        }
        if (present) {
            graph.edge(graph.code(row, 0), graph.code(column, 1));
        }
    }
}
