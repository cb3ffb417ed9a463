package sbm.core.io;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sbm.core.io.Table.Row;

/**
 * Where the edges stand in a table, judged from its first rows.
 *
 * @param first the index in the table's head of the first edge
 * @param source the column of one end
 * @param target the column of the other
 * @param header the row that names the columns, if any
 * @param named whether the header says in so many words which columns are the ends
 */
record EdgeLayout(
        int first, int source, int target, @Nullable Row header, boolean named) {
    /** What settles any doubt about an edge list. */
    static final String REMEDY = "put a header above the edges that names two columns source and target";

    /** More rows than this above the first edge are no title, unless a header follows them. */
    private static final int MAX_CAPTIONS = 5;

    static boolean isHeader(List<String> cells) {
        return ColumnNames.ends(cells).length > 0;
    }

    static EdgeLayout of(Table table, Lines lines) {
        List<Row> head = table.head;
        for (int i = 0; i < head.size(); i++) {
            Row row = head.get(i);
            if (startsWithNumbers(row) && i > 0 && startsWithNumbers(head.get(i - 1))) {
                break;
            }
            if (isHeader(row.cells()) && !isSentence(table, i) && !recurs(head, i)) {
                requireOnlyTitlesAbove(table, i, lines);
                return named(table, row, i + 1, lines);
            }
        }
        if (!table.comments.isEmpty() && !head.isEmpty()) {
            Table.Text last = table.comments.get(table.comments.size() - 1);
            Row row = new Row(
                    last.line(), Cells.split(Cells.trim(last.text()).substring(1), table.separator), false, false);
            if (isHeader(row.cells()) && row.width() == head.get(0).width()) {
                return named(table, row, 0, lines);
            }
        }
        int first = firstEdge(table);
        Row above = first > 0 ? head.get(first - 1) : null;
        if (above == null
                || above.width() < 2
                || above.width() != head.get(first).width()) {
            return new EdgeLayout(first, 0, 1, null, false);
        }
        return unnamed(above, first, lines);
    }

    /** Whether a row is a title such as "Flights from Oslo to Rome", with more words than the rows have cells. */
    private static boolean isSentence(Table table, int index) {
        int widest = 0;
        for (Row row : table.head.subList(index + 1, table.head.size())) {
            if (isHeader(row.cells()) && row.width() < table.head.get(index).width()) {
                return true;
            }
            widest = Math.max(widest, row.width());
        }
        int[] ends = ColumnNames.ends(table.head.get(index).cells());
        return table.separator == Cells.BLANKS && widest > 0 && Math.max(ends[0], ends[1]) >= widest;
    }

    /** Whether the words of a would-be header are nodes, like "from" and "to" in a graph of words. */
    private static boolean recurs(List<Row> head, int index) {
        Row header = head.get(index);
        int[] ends = ColumnNames.ends(header.cells());
        for (int i = 0; i < index; i++) {
            Row row = head.get(i);
            if (row.width() == header.width()
                    && (row.cells().contains(header.cell(ends[0]))
                            || row.cells().contains(header.cell(ends[1])))) {
                return true;
            }
        }
        return false;
    }

    private static void requireOnlyTitlesAbove(Table table, int index, Lines lines) {
        Row header = table.head.get(index);
        int alike = 0;
        for (Row row : table.head.subList(0, index)) {
            alike = row.width() == header.width() && !row.setApart() ? alike + 1 : 0;
        }
        if (alike >= (table.separator == Cells.BLANKS ? 2 : MAX_CAPTIONS)) {
            throw lines.error(
                    header.line(),
                    "this line looks like a header, but the rows above it look like edges; delete them, or " + REMEDY);
        }
    }

    private static EdgeLayout named(Table table, Row header, int first, Lines lines) {
        int[] ends = ColumnNames.ends(header.cells());
        List<Row> body = table.head.subList(first, table.head.size());
        boolean wider = !body.isEmpty();
        boolean valueLast = true;
        boolean wholeLast = true;
        for (Row row : body) {
            String last = row.cell(header.width());
            wider &= row.width() == header.width() + 1;
            valueLast &= Numbers.isNumber(last) || last.startsWith("{");
            wholeLast &= Numbers.isInteger(last);
        }
        // The column without a name may be a weight at the end, or row numbers at the start.
        if (wider && (!valueLast || (RowNumbers.rise(body) && (wholeLast || header.width() > 2)))) {
            throw lines.error(header.line(), "the header names one column fewer than the rows have; name every column");
        }
        return new EdgeLayout(first, ends[0], ends[1], header, true);
    }

    /** The layout under a header of unknown words: the first two columns that are no row number, weight or time. */
    private static EdgeLayout unnamed(Row header, int first, Lines lines) {
        if (ColumnNames.isNode(header.cell(0))
                && (ColumnNames.isLabel(header.cell(1))
                        || ColumnNames.key(header.cell(1)).equals("block"))) {
            throw lines.error(header.line(), "this is a table of nodes, not of edges; if it is not, " + REMEDY);
        }
        for (int column = 0; column + 1 < header.width(); column++) {
            for (int other = column + 1; other < Math.min(header.width(), column + 4); other++) {
                if (!ColumnNames.sharedStem(header.cell(column), header.cell(other))
                                .isEmpty()
                        || ColumnNames.areLetters(header.cell(column), header.cell(other))) {
                    return new EdgeLayout(first, column, other, header, false);
                }
            }
        }
        int source = header.width() > 2 && ColumnNames.isRowNumber(header.cell(0)) ? 1 : 0;
        while (source + 2 < header.width() && ColumnNames.isValue(header.cell(source))) {
            source++;
        }
        int target = source + 1;
        while (target + 1 < header.width() && ColumnNames.isValue(header.cell(target))) {
            target++;
        }
        return new EdgeLayout(first, source, target, header, false);
    }

    /** The index of the first row that is neither a title nor a header of unknown words. */
    private static int firstEdge(Table table) {
        List<Row> head = table.head;
        int numeric = head.size();
        while (numeric > 0 && startsWithNumbers(head.get(numeric - 1))) {
            numeric--;
        }
        if (numeric < head.size()
                && numeric <= MAX_CAPTIONS
                && areCaptions(head.subList(0, numeric), head.get(numeric))) {
            return numeric;
        }
        int first = 0;
        while (first + 1 < head.size() && isTitle(table, head.get(first), head.get(head.size() - 1))) {
            first++;
        }
        return first + 1 < head.size() && isUnlike(head.get(first), head.subList(first + 1, head.size()))
                ? first + 1
                : first;
    }

    /** Whether the rows above the numbered edges are titles and at most one header, with no word in two of them. */
    private static boolean areCaptions(List<Row> rows, Row edge) {
        Set<String> words = new HashSet<>();
        int headers = 0;
        for (Row row : rows) {
            boolean numbered = Numbers.isNumber(row.cell(0)) || Numbers.isNumber(row.cell(1));
            boolean weighted = row.width() == 3 && Numbers.isNumber(row.cell(2)) && !row.setApart();
            if (startsWithNumbers(row) || (row.width() == 1 && numbered) || (weighted && edge.width() <= 3)) {
                return false;
            }
            if (row.width() == edge.width() && !row.setApart()) {
                if (numbered || !words.add(row.cell(0)) || ++headers > 1) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean isTitle(Table table, Row row, Row edge) {
        if (startsWithNumbers(row) || (row.width() == 1 && Numbers.isNumber(row.cell(0)))) {
            return false;
        }
        return row.setApart()
                ? row.width() != edge.width() && (row.width() == 1 || table.separator == Cells.BLANKS)
                : row.width() == 1
                        && table.separator != Cells.BLANKS
                        && row.cell(0).indexOf(' ') > 0;
    }

    /** Whether a first row differs from the edges below it as only a header does. */
    private static boolean isUnlike(Row row, List<Row> body) {
        String stem = ColumnNames.sharedStem(row.cell(0), row.cell(1));
        boolean paired = !stem.isEmpty();
        boolean letters = ColumnNames.areLetters(row.cell(0), row.cell(1));
        boolean numberedColumns = row.cell(0).equals("0") && row.cell(1).equals("1");
        boolean wordOverNumbers = row.width() > 2 && !startsWithNumbers(row) && !Numbers.isNumber(row.cell(2));
        for (Row edge : body) {
            for (int column = 0; column < 2; column++) {
                String id = edge.cell(column);
                if (!id.isEmpty()
                        && (id.equals(row.cell(0)) || id.equals(row.cell(1)))
                        && !row.cell(0).isEmpty()) {
                    return false;
                }
                paired &= !ColumnNames.key(id).startsWith(stem);
                letters &= id.length() > 1;
                numberedColumns &= !Numbers.isNumber(id);
            }
            wordOverNumbers &= Numbers.isNumber(edge.cell(2));
        }
        return paired
                || ((numberedColumns || letters) && body.size() > 1)
                || (wordOverNumbers && !ColumnNames.isMissing(row.cell(2)))
                || (row.cell(0).isEmpty()
                        && row.width() > 2
                        && !body.get(0).cell(0).isEmpty())
                || (ColumnNames.isHeading(row.cell(0)) && ColumnNames.isHeading(row.cell(1)));
    }

    static boolean startsWithNumbers(Row row) {
        return Numbers.isNumber(row.cell(0)) && Numbers.isNumber(row.cell(1));
    }
}
