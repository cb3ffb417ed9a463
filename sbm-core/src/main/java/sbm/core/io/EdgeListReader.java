package sbm.core.io;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import sbm.core.graph.Graph;
import sbm.core.io.Table.Row;
import sbm.core.run.Execution;

/** Reads a table with an edge in each row. */
final class EdgeListReader {
    private final Lines lines;
    private final GraphCollector graph;
    private final Table table;
    private final EdgeLayout layout;

    /** The number of cells in the first edge's row. */
    private final int width;

    /** The most cells that a row may have under a header. */
    private final int widest;

    private final int typeColumn;
    private boolean konect;
    private boolean counted;
    private boolean numberedIds;

    /** The last row that did not take the fast path, and the number of edges up to it. */
    private long lastLine;

    private long entriesAtLastLine;

    private EdgeListReader(Lines lines, GraphCollector graph) throws IOException {
        this.lines = lines;
        this.graph = graph;
        table = new Table(lines, EdgeLayout::isHeader, false);
        layout = EdgeLayout.of(table, lines);
        List<Row> body = table.head.subList(layout.first(), table.head.size());
        width = body.isEmpty() ? 0 : body.get(0).width();
        Row header = layout.header();
        int narrowest = width;
        for (Row row : body) {
            narrowest = Math.min(narrowest, row.width());
        }
        widest = header == null ? 0 : Math.max(header.width(), narrowest);
        int type = -1;
        for (int column = 0; header != null && column < header.width(); column++) {
            type = ColumnNames.key(header.cell(column)).equals("type") ? column : type;
        }
        typeColumn = type;
    }

    static GraphFile read(Lines lines, GraphCollector graph, Execution execution) throws IOException {
        return new EdgeListReader(lines, graph).read(execution);
    }

    private GraphFile read(Execution execution) throws IOException {
        readComments();
        EdgeDoubts doubts =
                layout.named() || konect || counted || width == 0 ? null : new EdgeDoubts(table, layout, lines);
        if (doubts != null) {
            doubts.checkHead();
        }
        for (Row row : table.head.subList(layout.first(), table.head.size())) {
            add(row);
        }
        boolean plain = Math.max(layout.source(), layout.target()) == 1 && typeColumn < 0 && width >= 2;
        graph.follow(lines::number);
        while (true) {
            if (plain) {
                graph.takePairs(lines, table.separator, width - 2);
            }
            Row row = table.next();
            if (row == null) {
                break;
            }
            add(row);
        }
        StrayIds strays = new StrayIds(graph.ids, lines);
        strays.check(table, layout, numberedIds);
        noteLayout();
        GraphFile file = graph.finish(GraphFormat.EDGELIST, execution);
        if (graph.entries() >= RowNumbers.ENOUGH_ROWS) {
            long firstLine = table.head.get(layout.first()).line();
            strays.checkCaption(file, firstLine, entriesAtLastLine == graph.entries() ? lastLine : 0);
        }
        if (doubts != null) {
            doubts.checkFirstRow(file, graph.entries());
        }
        return file;
    }

    /** Takes from the opening comments what SNAP and KONECT state there. */
    private void readComments() {
        boolean twoSided = false;
        for (Table.Text comment : table.comments) {
            graph.follow(comment::line);
            String text = Cells.trim(comment.text()).toLowerCase(Locale.ROOT).replace("\"", "");
            List<String> words =
                    Cells.split(text.substring(1).replace(":", ": ").replace(';', ' '), Cells.BLANKS);
            String first = words.isEmpty() ? "" : words.get(0).replace(",", "");
            if (text.startsWith("%") && !konect && List.of("sym", "asym", "bip").contains(first)) {
                konect = true;
                graph.directed = first.equals("asym");
                twoSided = first.equals("bip");
                if (twoSided) {
                    graph.useTwoSides(
                            "Bipartite: the nodes of the first column are L1, L2, ..., those of the second R1, R2, ...");
                }
            } else if (konect && !counted && words.size() == 3 && Numbers.isInteger(String.join("", words))) {
                counted = true;
                graph.size(words.get(0), "edges", Graph.MAX_EDGES);
                int left = graph.size(words.get(1), "nodes", Graph.MAX_NODES);
                int right = graph.size(words.get(2), "nodes", Graph.MAX_NODES - (twoSided ? left : 0));
                graph.claimNodes(left, twoSided ? right : 0, 1);
            } else if (words.contains("nodes:") && words.indexOf("nodes:") + 1 < words.size()) {
                String count = words.get(words.indexOf("nodes:") + 1).replace(",", "");
                if (Numbers.isNumber(count)) {
                    counted = true;
                    graph.claimNodes(graph.size(count, "nodes", Graph.MAX_NODES), 0, 0);
                }
            } else if (first.equals("directed")) {
                graph.directed = true;
            }
        }
    }

    private void add(Row row) {
        Row header = layout.header();
        if (header != null
                && !Numbers.isNumber(header.cell(layout.source()))
                && row.cell(layout.source()).equals(header.cell(layout.source()))
                && row.cell(layout.target()).equals(header.cell(layout.target()))) {
            return; // Files that were joined end to end repeat their header.
        }
        String source = id(row, layout.source());
        String target = id(row, layout.target());
        if (row.width() > 2 || width > 2) {
            checkFurtherCells(row, source, target);
        }
        int u = graph.code(source, 0, row.line());
        int v = graph.code(target, 1, row.line());
        numberedIds |= u >= 0 || v >= 0;
        graph.edge(u, v);
        lastLine = row.line();
        entriesAtLastLine = graph.entries();
    }

    private String id(Row row, int column) {
        String id = lines.checked(row.cell(column), row.line());
        if (id.isEmpty()) {
            String found = row.width() == 1 ? "only " + Lines.quote(row.cell(0)) : "nothing in column " + (column + 1);
            throw lines.error(row.line(), "an edge needs two nodes, but this row has " + found);
        }
        if (id.indexOf('\n') >= 0) {
            throw lines.error(row.line(), "a quote opens here and runs on into the next line");
        }
        return id;
    }

    /** A row with more or fewer cells than the others may be a list of neighbours, or hold a name that fell apart. */
    private void checkFurtherCells(Row row, String source, String target) {
        boolean blanks = table.separator == Cells.BLANKS;
        boolean values = true;
        int lastText = -1;
        for (int column = 0; column < row.width(); column++) {
            String cell = row.cell(column);
            if (column == typeColumn) {
                graph.directed |= cell.equalsIgnoreCase("directed");
            } else if (column > Math.min(layout.source(), layout.target()) || !isRowNumber(column)) {
                boolean further = column != layout.source() && column != layout.target();
                graph.weighted |= further && !cell.isEmpty() && !cell.equals("{}");
                if (further && !Numbers.isNumber(cell) && !cell.startsWith("{") && !ColumnNames.isMissing(cell)) {
                    values = false;
                    lastText = column;
                }
            }
        }
        boolean numbered = Numbers.isNumber(source) && Numbers.isNumber(target);
        Row header = layout.header();
        if (header != null) {
            if ((row.width() > widest || lastText >= header.width()) && !(numbered && blanks && !values)) {
                throw lines.error(
                        row.line(),
                        "this row has " + row.width() + " cells under a header of " + header.width()
                                + "; put quotes around a name that holds the separator");
            }
        } else if (blanks && !numbered && !values) {
            throw lines.error(
                    row.line(),
                    "this row has " + row.width() + " words, and it is unclear which are the two nodes; put quotes"
                            + " around names with spaces, or " + EdgeLayout.REMEDY);
        } else if (row.width() != width && !konect && (values ? Math.max(width, row.width()) > 3 : !numbered)) {
            throw lines.error(
                    row.line(),
                    "this row has " + row.width() + " cells and the first has " + width
                            + ", as in a list of neighbours;" + " write one edge in each row, or " + EdgeLayout.REMEDY);
        }
    }

    private boolean isRowNumber(int column) {
        Row header = layout.header();
        return column == 0 && header != null && ColumnNames.isRowNumber(header.cell(0));
    }

    private void noteLayout() {
        String twins = TextIds.caseTwins(graph.ids.texts());
        if (!twins.isEmpty()) {
            graph.note("Letter case matters: " + twins + " are two nodes.");
        }
        Row header = layout.header();
        int titles = layout.first() - (header == null ? 0 : 1);
        if (titles > 0) {
            long from = table.head.get(0).line();
            graph.note("Skipped as a title: line " + from
                    + (titles > 1 ? " to " + table.head.get(titles - 1).line() : "") + ".");
        }
        Row top = width == 0 ? null : table.head.get(layout.first());
        if (header == null
                && top != null
                && table.separator == ','
                && top.cells().equals(List.of("0", "1"))) {
            graph.note("Line " + top.line() + " is read as an edge; delete it if it is the header 0,1 of pandas.");
        }
        if (header != null && !layout.named()) {
            graph.note("Line " + header.line() + " is taken for a header; the edges join the columns "
                    + Lines.quote(header.cell(layout.source())) + " and " + Lines.quote(header.cell(layout.target()))
                    + ".");
        }
    }
}
