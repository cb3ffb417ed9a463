package sbm.core.io;

import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import sbm.core.InvalidInputException;
import sbm.core.graph.Graph;
import sbm.core.io.Table.Row;

/** Refuses tables that would pass for an edge list but may well be something else. */
final class EdgeDoubts {
    /** Two ends, a weight and a time. */
    private static final int USUAL_COLUMNS = 4;

    private final Table table;
    private final EdgeLayout layout;
    private final Lines lines;
    private final List<Row> body;
    private final Row top;

    /** For a table with at least one edge and no header that names the ends. */
    EdgeDoubts(Table table, EdgeLayout layout, Lines lines) {
        this.table = table;
        this.layout = layout;
        this.lines = lines;
        body = table.head.subList(layout.first(), table.head.size());
        top = body.get(0);
    }

    /** What the first rows show. */
    void checkHead() {
        if (isLabelledMatrix(layout.first() - 1)
                || isLabelledMatrix(layout.first())
                || isMatrix(body, 0)
                || isMatrix(body, 1)
                || isMatrix(body.subList(1, body.size()), 0)
                || isMatrix(body.subList(1, body.size()), 1)) {
            throw lines.error(
                    top.line(),
                    "this looks like an adjacency matrix, not a list of edges; save it as an edge list or as Matrix"
                            + " Market (.mtx), or if it is a list, " + EdgeLayout.REMEDY);
        }
        Row header = layout.header();
        if (header != null) {
            checkColumns(header);
        } else if (RowNumbers.mayLead(body)) {
            throw doubt("the first column may be row numbers rather than nodes; ");
        } else if (startsWithTimes()) {
            throw doubt("the first column may be times rather than nodes; ");
        } else if (isTransposed()) {
            throw doubt("each column, rather than each row, may be an edge; transpose the table, or ");
        } else if (hasNodesInThirdColumn()) {
            throw doubt("the third column holds nodes too; write one edge in each row, or ");
        }
    }

    private InvalidInputException doubt(String cause) {
        return lines.error(top.line(), cause + EdgeLayout.REMEDY);
    }

    /** Whether a row of the head, perhaps after a corner cell, names the rows that follow it. */
    private boolean isLabelledMatrix(int index) {
        if (index < 0 || index + 2 >= table.head.size()) {
            return false;
        }
        Row names = table.head.get(index);
        List<Row> rows = table.head.subList(index + 1, table.head.size());
        int corner = names.cell(0).equals(rows.get(0).cell(0)) ? 0 : 1;
        boolean labelled = names.width() > 2 && (!Numbers.isNumber(names.cell(0)) || names.width() > 4);
        for (int i = 0; i < rows.size(); i++) {
            labelled &= names.cell(i + corner).equals(rows.get(i).cell(0));
        }
        return labelled && (rows.size() > 2 || Numbers.isNumber(rows.get(0).cell(1)));
    }

    /** Whether the rows, after some columns of labels, are a wide table of 0 and 1, or a square that fits a graph. */
    private boolean isMatrix(List<Row> rows, int labels) {
        int width = 0;
        boolean binary = true;
        boolean ones = false;
        for (Row row : rows) {
            width = Math.max(width, row.width() - labels);
            for (String cell : row.cells().subList(Math.min(labels, row.width()), row.width())) {
                long count = cell.isEmpty() ? 0 : Numbers.count(cell);
                if (count < 0 && !Numbers.isNumber(cell)) {
                    return false;
                }
                binary &= count == 0 || count == 1;
                ones |= count == 1;
            }
        }
        if (binary && ones && rows.size() >= 3 && width >= 3) {
            return true;
        }
        if (!table.isShort()) {
            return width >= rows.size();
        }
        boolean symmetric = true;
        boolean hollow = true;
        for (int i = 0; i < rows.size() && width == rows.size(); i++) {
            String diagonal = rows.get(i).cell(i + labels);
            hollow &= diagonal.isEmpty() || Numbers.isZero(diagonal);
            for (int j = 0; j < i; j++) {
                symmetric &= rows.get(i).cell(j + labels).equals(rows.get(j).cell(i + labels));
            }
        }
        return width == rows.size()
                && (width >= 3 ? symmetric || hollow || width >= 6 : width == 2 && labels == 1 && hollow);
    }

    /** Whether the table is a few long rows of numbers, as an array of sources over targets is. */
    private boolean isTransposed() {
        boolean wide = body.size() == 2 || body.size() == 3;
        for (Row row : body) {
            wide &= row.width() > USUAL_COLUMNS && row.cells().stream().allMatch(Numbers::isNumber);
        }
        return wide;
    }

    /** Whether the third column holds nodes, as in Cytoscape's "a binds b" or in lists of neighbours. */
    private boolean hasNodesInThirdColumn() {
        Set<String> firsts = new HashSet<>();
        Set<String> seconds = new HashSet<>();
        for (Row row : body) {
            firsts.add(row.cell(0));
            seconds.add(row.cell(1));
        }
        boolean oneRelation = seconds.size() == 1 && !Numbers.isNumber(top.cell(1));
        int nodes = 0;
        for (Row row : body) {
            String cell = row.cell(2);
            boolean known = !cell.isEmpty() && (firsts.contains(cell) || seconds.contains(cell));
            nodes += known && (oneRelation || !Numbers.isNumber(cell)) ? 1 : 0;
        }
        // Between blanks, more words are rather names that fell apart.
        return nodes > 0 && (oneRelation || (4 * nodes > body.size() && table.separator != Cells.BLANKS));
    }

    /** Whether the first column is a clock that ticks in tens, as in the lists "t i j" of face-to-face contacts. */
    private boolean startsWithTimes() {
        int ticks = 0;
        boolean roundIds = true;
        for (int i = 1; i < body.size(); i++) {
            Row row = body.get(i);
            long step =
                    Numbers.count(row.cell(0)) - Numbers.count(body.get(i - 1).cell(0));
            if (step < 0 || step % 10 != 0 || !Numbers.isInteger(row.cell(2))) {
                return false;
            }
            ticks += step > 0 ? 1 : 0;
            roundIds &= (Numbers.count(row.cell(1)) - Numbers.count(top.cell(0))) % 10 == 0;
        }
        return ticks > 3 && !roundIds;
    }

    /** Under a header of unknown words, the two columns may be a node and its value, or nodes of two kinds. */
    private void checkColumns(Row header) {
        String source = header.cell(layout.source());
        String target = header.cell(layout.target());
        if (isValueWord(target)) {
            throw lines.error(
                    header.line(),
                    "the column " + Lines.quote(target) + " seems to hold values, not nodes; " + EdgeLayout.REMEDY);
        }
        IntSummaryStatistics left = numbers(layout.source());
        IntSummaryStatistics right = numbers(layout.target());
        boolean overlap = Math.max(left.getMin(), right.getMin()) <= Math.min(left.getMax(), right.getMax());
        if (overlap && ColumnNames.areTwoKinds(source, target)) {
            throw lines.error(
                    header.line(),
                    "the same number under " + Lines.quote(source) + " and " + Lines.quote(target)
                            + " may be one node or two; for two make '% bip' the first line, for one name the columns"
                            + " source and target");
        }
    }

    /** The letter w also stands for a node, as in "v,w". */
    private static boolean isValueWord(String word) {
        return ColumnNames.isValue(word) && word.length() > 1;
    }

    private IntSummaryStatistics numbers(int column) {
        return body.stream()
                .mapToInt(row -> Numbers.plain(row.cell(column)))
                .filter(number -> number >= 0)
                .summaryStatistics();
    }

    /** What only the whole graph shows about the first row of a table without any header. */
    void checkFirstRow(GraphFile file, long rows) {
        int u = file.node(top.cell(0));
        int v = file.node(top.cell(1));
        if (layout.header() != null || u < 0 || v < 0) {
            return;
        }
        if (countsTheRest(file, rows, u, v)) {
            throw doubt("this line may count the nodes and edges, or be an edge; delete it, or ");
        }
        boolean words = !Numbers.isNumber(top.cell(0)) && !Numbers.isNumber(top.cell(1));
        boolean alone = top.setApart() && rows > 2 && !body.get(1).setApart();
        boolean heading =
                ColumnNames.isHeading(top.cell(0)) || ColumnNames.isHeading(top.cell(1)) || isValueWord(top.cell(1));
        Graph graph = file.graph();
        boolean lone = words && rows > 1 && u != v && graph.degree(u) == 1 && graph.degree(v) == 1;
        if (lone && (heading || ((alone || rows >= RowNumbers.ENOUGH_ROWS) && loneEdges(graph) == 1))) {
            throw lines.error(
                    top.line(),
                    Lines.quote(top.cell(0)) + " and " + Lines.quote(top.cell(1)) + " occur nowhere else, so this line"
                            + " may be a header or an edge; delete it, or " + EdgeLayout.REMEDY);
        }
    }

    /** Whether the first row is "n m" for the m rows after it, whose highest id is n or n - 1. */
    private boolean countsTheRest(GraphFile file, long rows, int u, int v) {
        if (top.width() != 2
                || Numbers.plain(top.cell(1)) != rows - 1
                || rows < 4
                || !file.ids().allNumbered()) {
            return false;
        }
        int last = file.graph().nodeCount() - 1;
        return u == last || (u == last - 1 && v == last && file.graph().degree(v) == 1);
    }

    private static int loneEdges(Graph graph) {
        int loneEnds = 0;
        for (int node = 0; node < graph.nodeCount(); node++) {
            loneEnds += graph.degree(node) == 1 && graph.degree(graph.neighbour(graph.firstSlot(node))) == 1 ? 1 : 0;
        }
        return loneEnds / 2;
    }
}
