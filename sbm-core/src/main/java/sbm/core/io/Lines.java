package sbm.core.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import sbm.core.InvalidInputException;

/** The lines of a text, with any line end, counted so that a refusal can name its place. */
final class Lines {
    /** The limit on a line of a table, in characters. */
    static final int SHORT_LIMIT = 1_000_000;

    /** The limit where a line may hold all of a node's neighbours, or the whole graph. */
    static final int LONG_LIMIT = 100_000_000;

    /** Stands for bytes that are no text, so that they are refused at their line, and pass in a comment. */
    private static final char UNDECODABLE = 0xFFFF;

    private static final char BYTE_ORDER_MARK = 0xFEFF;
    private static final char DOS_END_OF_FILE = 0x1A;
    private static final int QUOTED_LENGTH = 60;
    private static final int MAX_DIGITS = 9;

    private final Reader reader;
    private final String name;
    private final Charset charset;
    private final int limit;

    /** The characters from position to end are unread, and a NUL stands at end. */
    private char[] buffer = new char[1 << 16];

    private int position;
    private int end;
    private long number;

    Lines(InputStream in, String name, Charset charset, int limit) {
        reader = new InputStreamReader(
                in,
                charset.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(UNDECODABLE)));
        this.name = name;
        this.charset = charset;
        this.limit = limit;
    }

    static InvalidInputException error(String name, long line, String cause) {
        return new InvalidInputException(name + (line > 0 ? ", line " + line : "") + ": " + cause);
    }

    /** A user's text for a message: shortened, and without characters that would steer a terminal. */
    static String quote(String text) {
        String shown = text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "..." : text;
        return "'" + shown.replaceAll("\\p{Cc}", " ") + "'";
    }

    /** A refusal at the line read last. */
    InvalidInputException error(String cause) {
        return error(name, number, cause);
    }

    /** A refusal at a line, or of the whole file for line 0. */
    InvalidInputException error(long line, String cause) {
        return error(name, line, cause);
    }

    /** The number of the line read last, from 1. */
    long number() {
        return number;
    }

    /** Refuses a part of a line that was not text in the file's encoding. */
    String checked(String text, long line) {
        if (text.indexOf(UNDECODABLE) >= 0) {
            throw notText(line);
        }
        return text;
    }

    private InvalidInputException notText(long line) {
        return error(
                line,
                "this is not " + charset.name() + " text; name the encoding with --encoding, such as windows-1252"
                        + " or UTF-16");
    }

    /** The next line without its end, or null after the last. */
    @Nullable
    String next() throws IOException {
        int length = 0;
        while (true) {
            while (buffer[position + length] > '\r') {
                length++;
            }
            if (length > limit) {
                throw error(number + 1, "the line is longer than the limit of " + limit + " characters");
            }
            char c = buffer[position + length];
            if (position + length == end) {
                if (!fill()) {
                    return length == 0 ? null : take(length, 0);
                }
            } else if (c == '\n') {
                return take(length, 1);
            } else if (c == '\r') {
                boolean more = position + length + 1 < end || fill();
                return take(length, more && buffer[position + length + 1] == '\n' ? 2 : 1);
            } else if (c == 0) {
                throw notText(number + 1);
            } else {
                length++;
            }
        }
    }

    private String take(int length, int ending) {
        // Files that were joined end to end have a mark at the start of each.
        int mark = length > 0 && (buffer[position] == BYTE_ORDER_MARK || buffer[position] == DOS_END_OF_FILE) ? 1 : 0;
        String line = new String(buffer, position + mark, length - mark);
        position += length + ending;
        number++;
        return line;
    }

    private boolean fill() throws IOException {
        if (position > 0) {
            System.arraycopy(buffer, position, buffer, 0, end - position);
            end -= position;
            position = 0;
        } else if (end > buffer.length / 2) {
            buffer = Arrays.copyOf(buffer, 2 * buffer.length);
        }
        int read = reader.read(buffer, end, buffer.length - 1 - end);
        end += Math.max(0, read);
        buffer[end] = 0;
        return read > 0;
    }

    /**
     * The fast path of large files: takes lines of two plain whole numbers and a given count of further numbers, with
     * one separator between them, straight from the buffer. It stops before any other line, and leaves that to {@link
     * #next}.
     *
     * @param separator between the numbers; a space also stands for a tab
     * @param pairs receives the two whole numbers of each line, from index {@code filled} until it is full
     * @return the index after the last one written
     */
    int takePairs(char separator, int further, int[] pairs, int filled) {
        char[] text = buffer;
        char other = separator == ' ' ? '\t' : separator;
        int count = filled;
        int start = position;
        while (count < pairs.length) {
            int at = start;
            int u = 0;
            char c = text[at];
            for (; (char) (c - '0') < 10; c = text[++at]) {
                u = 10 * u + c - '0';
            }
            if (!isPlain(text, start, at) || (c != separator && c != other)) {
                break;
            }
            int second = ++at;
            int v = 0;
            for (c = text[at]; (char) (c - '0') < 10; c = text[++at]) {
                v = 10 * v + c - '0';
            }
            if (!isPlain(text, second, at)) {
                break;
            }
            int next = c == '\n' && further == 0 ? at + 1 : nextLine(text, at, separator, other, further);
            if (next < 0) {
                break;
            }
            pairs[count++] = u;
            pairs[count++] = v;
            start = next;
        }
        position = start;
        number += (count - filled) / 2;
        return count;
    }

    private static boolean isPlain(char[] text, int from, int to) {
        return to > from && to - from <= MAX_DIGITS && (text[from] != '0' || to - from == 1);
    }

    /** Passes the further numbers and the line's end; -1 if the line goes on in any other way. */
    private static int nextLine(char[] text, int from, char separator, char other, int further) {
        int at = from;
        for (int i = 0; i < further; i++) {
            if (text[at] != separator && text[at] != other) {
                return -1;
            }
            at++;
            if (text[at] == '{' && text[at + 1] == '}') {
                at += 2; // As networkx writes an edge without attributes.
                continue;
            }
            int digits = text[at] == '-' ? at + 1 : at;
            at = afterDigits(text, digits);
            if (at == digits) {
                return -1;
            }
            at = text[at] == '.' ? afterDigits(text, at + 1) : at;
        }
        at += text[at] == ' ' ? 1 : 0;
        at += text[at] == '\r' ? 1 : 0;
        return text[at] == '\n' ? at + 1 : -1;
    }

    private static int afterDigits(char[] text, int from) {
        int at = from;
        while ((char) (text[at] - '0') < 10) {
            at++;
        }
        return at;
    }
}
