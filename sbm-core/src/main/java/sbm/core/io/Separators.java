package sbm.core.io;

import java.util.List;
import java.util.function.Predicate;

/** Tells a table's separator from its first rows. */
final class Separators {
    private Separators() {}

    /**
     * The separator under which a row is a header, if the rows after it agree. Without one, blanks if most rows begin
     * with two numbers between blanks; else the first separator that splits most rows; else blanks.
     */
    static char choose(List<String> rows, Predicate<List<String>> isHeader) {
        String candidates = Cells.SEPARATORS + Cells.BLANKS;
        for (int i = 0; i < rows.size(); i++) {
            String row = rows.get(i);
            for (int c = 0; c < candidates.length() && !startsWithNumbers(row); c++) {
                char separator = candidates.charAt(c);
                if (isHeader.test(Cells.split(row, separator)) && agree(rows.subList(i + 1, rows.size()), separator)) {
                    return separator;
                }
            }
        }
        return withoutHeader(rows);
    }

    private static boolean agree(List<String> body, char separator) {
        if (separator == Cells.BLANKS) {
            return withoutHeader(body) == separator;
        }
        return body.isEmpty() || body.get(body.size() - 1).indexOf(separator) >= 0 || splitsMost(body, separator);
    }

    private static char withoutHeader(List<String> rows) {
        int numeric = 0;
        int gaps = 0;
        for (String row : rows) {
            numeric += startsWithNumbers(row) ? 1 : 0;
            gaps += row.contains("\t\t") || row.startsWith("\t") ? 1 : 0;
        }
        // Tabs that align columns come in most rows, tabs around an empty cell in few.
        if (2 * numeric > rows.size() && (gaps == 0 || 2 * gaps > rows.size())) {
            return Cells.BLANKS;
        }
        for (int c = 0; c < Cells.SEPARATORS.length(); c++) {
            char separator = Cells.SEPARATORS.charAt(c);
            if (splitsMost(rows, separator) && !(separator == ',' && commasAreInValues(rows))) {
                return separator;
            }
        }
        return Cells.BLANKS;
    }

    private static boolean startsWithNumbers(String row) {
        List<String> cells = Cells.split(row, Cells.BLANKS);
        return cells.size() >= 2 && isPointNumber(cells.get(0)) && isPointNumber(cells.get(1));
    }

    private static boolean isPointNumber(String cell) {
        return Numbers.isNumber(cell) && cell.indexOf(',') < 0;
    }

    private static boolean splitsMost(List<String> rows, char separator) {
        int split = 0;
        for (String row : rows) {
            split += Cells.split(row, separator).size() >= 2 ? 1 : 0;
        }
        return split > 0
                && (2 * split > rows.size()
                        || (Cells.split(rows.get(rows.size() - 1), separator).size() >= 2 && 2 * split == rows.size()));
    }

    /** Whether every row is two ids between blanks and then a dictionary or a number, or is all quoted or tuples. */
    private static boolean commasAreInValues(List<String> rows) {
        for (String row : rows) {
            List<String> cells = Cells.split(row, Cells.BLANKS);
            boolean held = cells.size() >= 2 && (row.contains("\" \"") || row.contains(") (")) && !row.contains("\",");
            boolean valued = cells.size() == 3
                    && cells.get(0).indexOf(',') < 0
                    && cells.get(1).indexOf(',') < 0
                    && (cells.get(2).startsWith("{") || Numbers.isNumber(cells.get(2)));
            if (!held && !valued && row.indexOf(',') >= 0) {
                return false;
            }
        }
        return true;
    }
}
