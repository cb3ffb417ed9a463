package sbm.core.io;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** How numbers are spelled in files. */
final class Numbers {
    private static final int MAX_LENGTH = 64;
    private static final int MAX_DIGITS = 9;
    private static final int MAX_EXPONENT_DIGITS = 3;

    /** Spreadsheets round a number of this many digits when they save it, as in 1.23457E+11. */
    private static final int SPREADSHEET_DIGITS = 12;

    private static final BigDecimal EXACT_DOUBLES = BigDecimal.valueOf(1L << 53);

    private Numbers() {}

    /** The value of up to nine digits without a leading zero; -1 for any other text. */
    static int plain(String text) {
        int length = text.length();
        if (length == 0 || length > MAX_DIGITS || (length > 1 && text.charAt(0) == '0') || digits(text, 0) < length) {
            return -1;
        }
        return Integer.parseInt(text);
    }

    /** Whether the text is digits alone, perhaps after a minus. */
    static boolean isInteger(String text) {
        int first = text.startsWith("-") ? 1 : 0;
        return text.length() > first && digits(text, first) == text.length();
    }

    /** Whether the text is a decimal number, with a point or a comma, and perhaps an exponent. */
    static boolean isNumber(String text) {
        int first = isAt(text, 0, "+-") ? 1 : 0;
        int at = digits(text, first);
        int count = at - first;
        if (isAt(text, at, ".,")) {
            int point = at;
            at = digits(text, point + 1);
            count += at - point - 1;
        }
        if (isAt(text, at, "eE")) {
            int exponent = isAt(text, at + 1, "+-") ? at + 2 : at + 1;
            at = digits(text, exponent);
            count = at > exponent && at - exponent <= MAX_EXPONENT_DIGITS ? count : 0;
        }
        return count > 0 && at == text.length() && at <= MAX_LENGTH;
    }

    /** The value of a number; null for other text. */
    static @Nullable BigDecimal value(String text) {
        return isNumber(text) ? new BigDecimal(text.replace(',', '.')) : null;
    }

    static boolean isZero(String text) {
        BigDecimal value = value(text);
        return value != null && value.signum() == 0;
    }

    /** Whether the text is a number as programs print floats. A name such as 12e3, or 1,000, is not. */
    static boolean isFloat(String text) {
        int comma = text.indexOf(',');
        return isNumber(text)
                && (text.indexOf('.') >= 0
                        || (comma >= 0 && text.length() - comma != 4)
                        || text.indexOf('+', 1) > 0
                        || text.indexOf('-', 1) > 0);
    }

    /** A whole number that is written as a float, such as 3.0 or 1e+05, in digits; any other text as it is. */
    static String respelled(String text) {
        BigDecimal value = isFloat(text) ? value(text) : null;
        return value == null || value.stripTrailingZeros().scale() > 0
                ? text
                : value.toBigInteger().toString();
    }

    /** Whether a float is too large for all its digits to have been kept. */
    static boolean hasLostDigits(String text) {
        BigDecimal value = isFloat(text) ? value(text) : null;
        return value != null
                && (value.abs().compareTo(EXACT_DOUBLES) > 0
                        || (value.scale() < 0 && value.precision() - value.scale() >= SPREADSHEET_DIGITS));
    }

    /** A count or a node's number, also if written as a float; -1 if it is none, and at most the largest long. */
    static long count(String text) {
        int plain = plain(text);
        BigDecimal value = plain < 0 ? value(text) : null;
        if (value == null || value.signum() < 0 || value.stripTrailingZeros().scale() > 0) {
            return plain;
        }
        return value.min(BigDecimal.valueOf(Long.MAX_VALUE)).longValue();
    }

    private static boolean isAt(String text, int at, String characters) {
        return at < text.length() && characters.indexOf(text.charAt(at)) >= 0;
    }

    private static int digits(String text, int from) {
        int at = from;
        while (at < text.length() && (char) (text.charAt(at) - '0') < 10) {
            at++;
        }
        return at;
    }
}
