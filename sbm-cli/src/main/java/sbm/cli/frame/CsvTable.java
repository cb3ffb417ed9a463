package sbm.cli.frame;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sbm.core.io.AtomicFiles;
import tools.jackson.core.io.NumberOutput;

/**
 * Writes a CSV file atomically, with the same bytes on every Java and system. Null, NaN and infinities are empty cells.
 * Text that a spreadsheet would run as a formula gets a leading apostrophe; numbers and ordinary ids are unchanged.
 */
public final class CsvTable {
    private static final String FORMULA_STARTS = "=+-@\t\r";
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?");

    /** Some spreadsheets split at these too, which would let the rest of a cell begin a formula. */
    private static final QuoteStrategy OTHER_SEPARATORS = new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int column, String value) {
            return value.indexOf(';') >= 0 || value.indexOf('\t') >= 0;
        }
    };

    private final CsvWriter writer;

    private CsvTable(CsvWriter writer) {
        this.writer = writer;
    }

    /** Writes the header and then whatever rows the caller adds. */
    public static void write(Path file, List<String> header, Consumer<CsvTable> rows) throws IOException {
        AtomicFiles.write(file, out -> {
            try (CsvWriter writer = CsvWriter.builder()
                    .lineDelimiter(LineDelimiter.LF)
                    .quoteStrategy(OTHER_SEPARATORS)
                    .build(out)) {
                CsvTable table = new CsvTable(writer);
                table.row(header.toArray());
                rows.accept(table);
            }
        });
    }

    /** Adds a row of numbers, text and nulls. */
    public void row(@Nullable Object... cells) {
        String[] fields = new String[cells.length];
        for (int i = 0; i < cells.length; i++) {
            fields[i] = field(cells[i]);
        }
        writer.writeRecord(fields);
    }

    /** The shortest text that reads back as this number, the same on every Java; empty unless it is finite. */
    public static String number(double value) {
        return Double.isFinite(value) ? NumberOutput.toString(value + 0.0, true) : "";
    }

    private static String field(@Nullable Object cell) {
        if (cell == null) {
            return "";
        }
        if (cell instanceof Double value) {
            return number(value);
        }
        if (cell instanceof Float value) {
            return Float.isFinite(value) ? NumberOutput.toString(value.floatValue(), true) : "";
        }
        String text = cell.toString();
        return cell instanceof Number || !isFormula(text) ? text : "'" + text;
    }

    private static boolean isFormula(String text) {
        int first = 0;
        while (first < text.length() && text.charAt(first) == ' ') {
            first++;
        }
        return first < text.length()
                && FORMULA_STARTS.indexOf(text.charAt(first)) >= 0
                && !NUMBER.matcher(text).matches();
    }
}
