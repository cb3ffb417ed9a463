package sbm.cli.distribution;

import static sbm.core.InvalidInputException.require;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import sbm.core.InvalidInputException;

/**
 * A table of numbers with a row for each size, as sbm wrote it or a spreadsheet saved it again: with any of three
 * separators, decimal commas, lines above the header, and rows or columns in another order.
 */
final class NumberTable {
    private static final String KEY = "size";
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][+-]?\\d+)?");

    private final Path file;
    private final List<String> header;
    private final SortedMap<Integer, CsvRecord> rows = new TreeMap<>();

    private NumberTable(Path file, List<String> header, List<CsvRecord> records) {
        this.file = file;
        this.header = header;
        for (CsvRecord record : records) {
            if (!record.getFields().stream().allMatch(String::isBlank)) {
                double size = number(record, KEY);
                long line = record.getStartingLineNumber();
                require(size == (int) size, "%s, line %d: the size is not a whole number", file, line);
                require(rows.put((int) size, record) == null, "%s, line %d: size %.0f is repeated", file, line, size);
            }
        }
    }

    static NumberTable read(Path file) throws IOException {
        require(Files.isRegularFile(file), "%s is missing", file);
        for (char separator : new char[] {',', ';', '\t'}) {
            List<CsvRecord> records = records(file, separator);
            for (int index = 0; index < records.size(); index++) {
                List<String> names = records.get(index).getFields().stream()
                        .map(name -> name.strip().toLowerCase(Locale.ROOT))
                        .toList();
                if (names.contains(KEY)) {
                    return new NumberTable(file, names, records.subList(index + 1, records.size()));
                }
            }
        }
        throw new InvalidInputException(file + " is not a CSV table with a column '" + KEY + "'");
    }

    private static List<CsvRecord> records(Path file, char separator) throws IOException {
        try (CsvReader<CsvRecord> reader = CsvReader.builder()
                .fieldSeparator(separator)
                .detectBomHeader(true)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .ofCsvRecord(file)) {
            return reader.stream().toList();
        } catch (CsvParseException otherSeparator) {
            return List.of();
        }
    }

    /** The sizes, rising. */
    int[] sizes() {
        return rows.keySet().stream().mapToInt(Integer::intValue).toArray();
    }

    /** A column by rising size, with NaN for an empty cell. */
    double[] column(String name) {
        require(header.contains(name), "%s has no column '%s'", file, name);
        return rows.values().stream().mapToDouble(row -> number(row, name)).toArray();
    }

    private double number(CsvRecord row, String name) {
        int column = header.indexOf(name);
        String cell = column < row.getFieldCount() ? row.getField(column).strip() : "";
        if (cell.isEmpty()) {
            return Double.NaN;
        }
        if (!NUMBER.matcher(cell).matches()) {
            throw new InvalidInputException(
                    file + ", line " + row.getStartingLineNumber() + ": " + name + " is '" + cell + "', not a number");
        }
        return Double.parseDouble(cell.replace(',', '.'));
    }
}
