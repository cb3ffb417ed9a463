package sbm.core.io;

import java.io.IOException;

/** The words of one line after another, for formats made of numbers between blanks. A % begins a comment line. */
final class Words {
    private final Lines lines;
    private String line = "";
    private int at;

    Words(Lines lines) {
        this.lines = lines;
    }

    /** Moves to the next line that is no comment, which may be empty; false after the last. */
    boolean nextLine() throws IOException {
        do {
            String next = lines.next();
            line = next == null ? "" : next;
            at = 0;
            if (next == null) {
                return false;
            }
        } while (startsWith('%'));
        return true;
    }

    /** Moves to the next line that has a word; false after the last. */
    boolean nextFilledLine() throws IOException {
        while (nextLine()) {
            if (hasNext()) {
                return true;
            }
        }
        return false;
    }

    boolean hasNext() {
        while (at < line.length() && Cells.isBlank(line.charAt(at))) {
            at++;
        }
        return at < line.length();
    }

    /** Whether the next word begins with a character. */
    boolean startsWith(char c) {
        return hasNext() && line.charAt(at) == c;
    }

    /** The next word, or the text between quotes; empty at the line's end. */
    String next() {
        boolean quoted = startsWith('"');
        int from = quoted ? ++at : at;
        while (at < line.length() && (quoted ? !closesQuote() : !Cells.isBlank(line.charAt(at)))) {
            at++;
        }
        if (quoted && at == line.length()) {
            throw lines.error("a quote opens here and is never closed");
        }
        return lines.checked(Cells.trim(line.substring(from, quoted ? at++ : at)), lines.number());
    }

    private boolean closesQuote() {
        return line.charAt(at) == '"' && (at + 1 == line.length() || Cells.isBlank(line.charAt(at + 1)));
    }

    /** The next word as a node's number from 1 to a count. */
    int node(int count) {
        return node(next(), count);
    }

    int node(String word, int count) {
        long node = Numbers.count(word);
        if (node < 1 || node > count) {
            String found = word.isEmpty() ? "the line ends" : Lines.quote(word) + " stands";
            throw lines.error(found + " where a node belongs; allowed: 1 to " + count);
        }
        return (int) node;
    }

    /** The next word, which must be a number. */
    String number() {
        String word = next();
        if (!Numbers.isNumber(word)) {
            throw lines.error(
                    (word.isEmpty() ? "the line ends" : Lines.quote(word) + " stands") + " where a number belongs");
        }
        return word;
    }
}
