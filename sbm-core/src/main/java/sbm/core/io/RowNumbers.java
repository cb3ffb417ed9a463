package sbm.core.io;

import java.util.List;
import java.util.function.Predicate;
import sbm.core.io.Table.Row;

/** Recognises the column of row numbers that R and pandas write before a table's own columns. */
final class RowNumbers {
    /** Fewer rows than this show no pattern. */
    static final int ENOUGH_ROWS = 10;

    private RowNumbers() {}

    /** Whether a row is a header that leaves out the row numbers below it, as that of R's write.table does. */
    static boolean areLeftOutOf(Row header, List<Row> body, Predicate<List<String>> isHeader) {
        boolean wider = header.width() > 1 && !body.isEmpty();
        boolean quoted = header.quoted() && !Numbers.isNumber(header.cell(0));
        for (int i = 0; i < body.size() && wider; i++) {
            wider = body.get(i).width() == header.width() + 1;
            quoted &= body.get(i).quoted() && Numbers.isInteger(body.get(i).cell(0));
        }
        return wider
                && (quoted
                        || (mayLead(body)
                                && (isHeader.test(header.cells())
                                        || !ColumnNames.sharedStem(header.cell(0), header.cell(1))
                                                .isEmpty())));
    }

    /** Whether the first of three or more columns counts the rows, and the next two could as well be an edge's ends. */
    static boolean mayLead(List<Row> rows) {
        Row top = rows.get(0);
        int start = Numbers.plain(top.cell(0));
        boolean texts = true;
        boolean integers = rows.size() >= ENOUGH_ROWS;
        boolean path = true;
        boolean constant = true;
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            if (start < 0 || start > 1 || row.width() < 3 || Numbers.plain(row.cell(0)) != start + i) {
                return false;
            }
            texts &= !Numbers.isNumber(row.cell(1)) && !Numbers.isNumber(row.cell(2));
            integers &= Numbers.isInteger(row.cell(1)) && Numbers.isInteger(row.cell(2));
            path &= Numbers.plain(row.cell(1)) == start + i + 1 || i + 1 == rows.size();
            constant &= row.cell(2).equals(top.cell(2));
        }
        return rows.size() > 1 && (texts || (integers && !path && !constant));
    }

    /** Whether the first column only rises, as row numbers still do when rows have been filtered out. */
    static boolean rise(List<Row> rows) {
        int previous = -1;
        for (Row row : rows) {
            int number = Numbers.plain(row.cell(0));
            if (number <= previous) {
                return false;
            }
            previous = number;
        }
        return true;
    }
}
