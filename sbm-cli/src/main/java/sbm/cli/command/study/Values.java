package sbm.cli.command.study;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sbm.cli.frame.CsvTable;

/** The values of variables: Long, Double, String or Boolean, and lists of them. */
final class Values {
    private static final double LARGEST_WHOLE = 0x1p53;

    private Values() {}

    /** One form for each number, so that 2 and 2.0 are the same point of a grid. */
    static Object normal(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(Values::normal).toList();
        }
        if (value instanceof Number number && !(value instanceof Long)) {
            double real = number.doubleValue();
            if (real % 1 == 0 && Math.abs(real) < LARGEST_WHOLE) {
                return (long) real;
            }
            return real;
        }
        return value;
    }

    /** A value as it is typed on a command line. */
    static String text(@Nullable Object value) {
        if (value instanceof Double real && Double.isFinite(real)) {
            return new BigDecimal(CsvTable.number(real)).stripTrailingZeros().toPlainString();
        }
        return value == null ? "" : value.toString();
    }

    /** Variables for a person: "n = 64, c = 2". */
    static String describe(Map<String, ?> variables) {
        return variables.entrySet().stream()
                .map(variable -> variable.getKey() + " = " + text(variable.getValue()))
                .collect(Collectors.joining(", "));
    }
}
