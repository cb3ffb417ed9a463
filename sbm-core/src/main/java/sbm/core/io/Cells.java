package sbm.core.io;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/**
 * Splits a row into cells, at a separator or at runs of blanks. Quotes, and the brackets of a Python tuple or
 * dictionary, hold a cell together. Blanks around a cell are no part of it.
 */
final class Cells {
    /** The separator that stands for any run of spaces and tabs. */
    static final char BLANKS = ' ';

    /** The other separators, the one that names hold least often first. */
    static final String SEPARATORS = "\t;,|";

    /** The distance from an ASCII character to its full-width form. */
    private static final int WIDE = 0xFEE0;

    /** Further cells are ignored, which bounds the work on a row of unclosed brackets. */
    private static final int MAX_CELLS = 4096;

    private Cells() {}

    /** The cells of a row, without empty ones at its end and without a closing comment. */
    static List<String> split(String row, char separator) {
        List<String> cells = new ArrayList<>(4);
        for (int at = skipBlanks(row, 0, separator); at < row.length() && cells.size() < MAX_CELLS; ) {
            char first = row.charAt(at);
            if (separator == BLANKS
                    && (first == '#' || first == '%')
                    && (cells.size() >= 2 || endsCell(row, at + 1, BLANKS))
                    && !cells.isEmpty()) {
                break;
            }
            int close = closing(row, at, separator);
            int end = Math.max(at, close);
            while (end < row.length() && !isSeparator(row.charAt(end), separator)) {
                end++;
            }
            if (close < 0 || first == '(' || first == '{') {
                String cell = row.substring(at, end);
                int comment = cells.isEmpty() ? -1 : cell.indexOf(" #");
                boolean commented = comment >= 0 && Numbers.isNumber(trim(cell.substring(0, comment)));
                cells.add(trim(commented ? cell.substring(0, comment) : cell));
                end = commented ? row.length() : end;
            } else {
                cells.add(trim(row.substring(at + 1, close).replace("" + first + first, "" + first)));
            }
            at = skipBlanks(row, end + 1, separator);
        }
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return cells;
    }

    /** Where the quote or bracket that opens a cell is closed, or -1 if the cell is not held together. */
    private static int closing(String row, int start, char separator) {
        char open = row.charAt(start);
        if (open == '{') {
            int close = row.lastIndexOf('}');
            return close > start && row.indexOf(':', start) > 0 && endsCell(row, close + 1, separator) ? close : -1;
        }
        if (open != '"' && open != '\'' && open != '(') {
            return -1;
        }
        char shut = open == '(' ? ')' : open;
        for (int at = row.indexOf(shut, start + 1); at > 0; at = row.indexOf(shut, at + 1)) {
            if (endsCell(row, at + 1, separator)) {
                return at;
            }
            if (open != '(' && at + 1 < row.length() && row.charAt(at + 1) == shut) {
                at++;
            } else if (row.charAt(at - 1) != '\\') {
                return -1;
            }
        }
        return -1;
    }

    /** Whether a cell's double quote is still open at the end of a line, given whether one was at its start. */
    static boolean endsInQuotes(String line, boolean openBefore) {
        boolean open = openBefore;
        for (int at = line.indexOf('"'); at >= 0; at = line.indexOf('"', at + 1)) {
            if (!open) {
                open = at == 0 || isBlank(line.charAt(at - 1)) || SEPARATORS.indexOf(line.charAt(at - 1)) >= 0;
            } else if (line.startsWith("\"", at + 1)) {
                at++;
            } else {
                open = false;
            }
        }
        return open;
    }

    /** Whether a line holds nothing but blanks, separators and quotes, as a spreadsheet's empty row does. */
    static boolean isEmptyRow(String line) {
        for (int at = 0; at < line.length(); at++) {
            char c = line.charAt(at);
            if (!isBlank(c) && c != '"' && SEPARATORS.indexOf(c) < 0) {
                return false;
            }
        }
        return true;
    }

    static String trim(String text) {
        int from = skipBlanks(text, 0, BLANKS);
        int to = text.length();
        while (to > from && isBlank(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to);
    }

    /** The form in which two texts that look alike are equal: composed accents, plain spaces and quotes, narrow letters. */
    static String folded(String text) {
        int at = 0;
        while (at < text.length() && text.charAt(at) < 0x80) {
            at++;
        }
        if (at == text.length()) {
            return text;
        }
        char[] characters = Normalizer.normalize(text, Normalizer.Form.NFC).toCharArray();
        for (int i = 0; i < characters.length; i++) {
            characters[i] = folded(characters[i]);
        }
        return new String(characters);
    }

    private static char folded(char c) {
        if (c >= WIDE + '!' && c <= WIDE + '~') {
            return (char) (c - WIDE);
        }
        return switch (c) {
            case '\u2018', '\u2019' -> '\'';
            case '\u201c', '\u201d' -> '"';
            default -> Character.isSpaceChar(c) ? ' ' : c;
        };
    }

    /** White space, also the kinds that text copied from a page brings along. */
    static boolean isBlank(char c) {
        return c <= ' ' || (c >= 0xA0 && (Character.isSpaceChar(c) || c == 0x200B || c == 0xFEFF));
    }

    private static boolean endsCell(String row, int at, char separator) {
        int next = separator == BLANKS ? at : skipBlanks(row, at, separator);
        return next == row.length() || isSeparator(row.charAt(next), separator);
    }

    private static boolean isSeparator(char c, char separator) {
        return separator == BLANKS ? isBlank(c) : c == separator;
    }

    private static int skipBlanks(String row, int from, char separator) {
        int at = from;
        while (at < row.length() && isBlank(row.charAt(at)) && (separator == BLANKS || row.charAt(at) != separator)) {
            at++;
        }
        return at;
    }
}
