package sbm.core.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a text table, without comments and empty rows. Its first rows are read ahead, so that the separator and
 * the header can be judged from them. Edge lists and label files are both read through it.
 */
final class Table {
    /** A row's cells. It is quoted if it begins with a quote, and set apart if an empty row follows it. */
    record Row(long line, List<String> cells, boolean quoted, boolean setApart) {
        int width() {
            return cells.size();
        }

        /** The cell in a column; empty beyond the row's end. */
        String cell(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }
    }

    /** A line as it stands in the file. */
    record Text(long line, String text) {}

    /** What a spreadsheet saves in place of a value that it could not compute. */
    static final List<String> SPREADSHEET_ERRORS =
            List.of("#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!");

    private static final int HEAD_ROWS = 100;
    private static final int HEAD_COMMENTS = 10_000;

    /** The first rows. */
    final List<Row> head = new ArrayList<>();

    /** The comments above the first row. */
    final List<Text> comments = new ArrayList<>();

    /** One of {@link Cells#SEPARATORS}, or {@link Cells#BLANKS}. */
    final char separator;

    /** The first line that was skipped as a comment but begins like a hashtag; 0 if there is none. */
    long skippedTag;

    private final Lines lines;
    private boolean tagsAreIds;
    private boolean ended;

    /**
     * Reads ahead. A row that the test takes for a header settles the separator. Lines that begin like a hashtag are
     * rows, not comments, if such ids are known or stand in the second column.
     */
    Table(Lines lines, Predicate<List<String>> isHeader, boolean knownTags) throws IOException {
        this.lines = lines;
        tagsAreIds = knownTags;
        List<Text> ahead = readAhead();
        String first = ahead.isEmpty() ? "" : ahead.get(0).text();
        // Excel's way of naming the separator.
        char declared = first.length() == 5 && first.startsWith("sep=")
                ? ahead.remove(0).text().charAt(4)
                : 0;
        List<String> sample = new ArrayList<>();
        for (Text text : ahead) {
            if (!Cells.isEmptyRow(text.text())
                    && (!isComment(text.text()) || joinsTags(text.text()) || (knownTags && isTag(text.text())))) {
                sample.add(text.text());
            }
        }
        separator = declared != 0 ? declared : Separators.choose(sample, isHeader);
        for (String row : sample) {
            List<String> cells = Cells.split(row, separator);
            tagsAreIds |= cells.size() > 1 && isTag(cells.get(1)) && !isHeader.test(cells);
        }
        for (int i = 0; i < ahead.size(); i++) {
            Text text = ahead.get(i);
            Row row = row(
                    text,
                    i + 1 < ahead.size() && Cells.isEmptyRow(ahead.get(i + 1).text()));
            if (row != null) {
                head.add(row);
            } else if (head.isEmpty() && isComment(text.text())) {
                comments.add(text);
            }
        }
        completeHeader(isHeader);
    }

    private List<Text> readAhead() throws IOException {
        List<Text> ahead = new ArrayList<>();
        for (int rows = 0; rows < HEAD_ROWS; ) {
            Text text = nextText();
            if (text == null) {
                break;
            }
            boolean room = ahead.size() < HEAD_COMMENTS;
            if (!Cells.isEmptyRow(text.text()) && (!isComment(text.text()) || (isTag(text.text()) && !room))) {
                ahead.add(text);
                rows++;
            } else if (room) {
                ahead.add(text);
            }
        }
        return ahead;
    }

    /** Gives an empty first cell to a header that has none above the row numbers, as a CSV file of the table would. */
    private void completeHeader(Predicate<List<String>> isHeader) {
        for (int i = 0; i < head.size(); i++) {
            Row row = head.get(i);
            if (RowNumbers.areLeftOutOf(row, head.subList(i + 1, head.size()), isHeader)) {
                List<String> cells = new ArrayList<>(row.cells());
                cells.add(0, "");
                head.set(i, new Row(row.line(), cells, row.quoted(), row.setApart()));
                return;
            }
        }
    }

    /** Whether the head is the whole table. */
    boolean isShort() {
        return ended;
    }

    /** The next row after the head, or null after the last. */
    @Nullable
    Row next() throws IOException {
        for (Text text = nextText(); text != null; text = nextText()) {
            Row row = row(text, false);
            if (row != null) {
                return row;
            }
        }
        return null;
    }

    private @Nullable Row row(Text text, boolean setApart) {
        if (isComment(text.text())) {
            if (!isTag(Cells.trim(text.text()))) {
                return null;
            }
            if (!tagsAreIds) {
                skippedTag = skippedTag == 0 ? text.line() : skippedTag;
                return null;
            }
        }
        List<String> cells = Cells.isEmptyRow(text.text()) ? List.of() : Cells.split(text.text(), separator);
        return cells.isEmpty() ? null : new Row(text.line(), cells, text.text().startsWith("\""), setApart);
    }

    /** The next line, with those that follow it if a quoted cell runs on. */
    private @Nullable Text nextText() throws IOException {
        String line = ended ? null : lines.next();
        if (line == null) {
            ended = true;
            return null;
        }
        long first = lines.number();
        if (isComment(line) || !Cells.endsInQuotes(line, false)) {
            return new Text(first, line);
        }
        StringBuilder joined = new StringBuilder(line);
        do {
            line = lines.next();
            if (line == null || joined.length() > Lines.SHORT_LIMIT) {
                throw lines.error(first, "a quote opens here and is never closed");
            }
            joined.append('\n').append(line);
        } while (Cells.endsInQuotes(line, true));
        return new Text(first, joined.toString());
    }

    private static boolean isComment(String line) {
        int at = 0;
        while (at < line.length() && Cells.isBlank(line.charAt(at))) {
            at++;
        }
        return (line.startsWith("#", at) && !isSpreadsheetError(line, at))
                || line.startsWith("```", at)
                || isRule(line, at)
                || line.startsWith("%", at)
                || line.startsWith("// ", at)
                || line.startsWith("\"# ", at);
    }

    /** Whether a line only underlines a header, as in Markdown. */
    private static boolean isRule(String line, int from) {
        for (int at = from; at < line.length(); at++) {
            if ("-|:+ ".indexOf(line.charAt(at)) < 0) {
                return false;
            }
        }
        return line.contains("---");
    }

    private static boolean isSpreadsheetError(String line, int at) {
        for (String error : SPREADSHEET_ERRORS) {
            if (line.startsWith(error, at)) {
                return true;
            }
        }
        return false;
    }

    static boolean isTag(String text) {
        return text.length() > 1 && text.charAt(0) == '#' && Character.isLetterOrDigit(text.charAt(1));
    }

    /** Whether a line that looks like a comment has a hashtag in its first two cells. */
    private static boolean joinsTags(String line) {
        return isTag(line) && line.matches("#[^\\s,;|]+[\\s,;|]+#[\\p{L}\\p{N}].*");
    }
}
