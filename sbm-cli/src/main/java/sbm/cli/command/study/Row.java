package sbm.cli.command.study;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sbm.cli.frame.Json;

/**
 * What a formula in a figure sees: the study's constants, a run's results, one line of one of its tables, and the run's
 * variables. If a variable has the name of a result, as {@code lambda} may, the result becomes {@code result_lambda}.
 */
record Row(Job job, Map<String, @Nullable Object> values) {
    /** Keys that say how a result is stored, not what was found. */
    private static final Set<String> BOOKKEEPING =
            Set.of("format", "version", "command", "parameters", "options", "plots", "status", "reason");

    private static final int LONGEST_LIST = 16;

    /** One row for the run or, if a table is named, one for each line of that CSV file or list in its result. */
    static List<Row> of(Job job, Ledger ledger, String table, Map<String, Object> constants) throws IOException {
        Map<String, @Nullable Object> results = results(job, ledger.outcome(job));
        List<Row> rows = new ArrayList<>();
        for (Map<String, @Nullable Object> line : lines(job, ledger, table)) {
            Map<String, @Nullable Object> values = new LinkedHashMap<>(constants);
            values.putAll(results);
            line.forEach((key, value) -> values.put(name(job, key), value));
            values.putAll(job.variables());
            values.put("status", Json.plain(ledger.outcome(job).state()));
            rows.add(new Row(job, values));
        }
        return rows;
    }

    /** A finished run's results as columns: {@code cycles.3} becomes cycles_3, and a short list fractions_1 and so on. */
    static Map<String, @Nullable Object> results(Job job, Outcome outcome) {
        Map<String, @Nullable Object> columns = new LinkedHashMap<>();
        outcome.result().forEach((key, value) -> {
            if (outcome.finished() && !BOOKKEEPING.contains(key.toString())) {
                flatten(name(job, key.toString()), value, columns);
            }
        });
        return columns;
    }

    private static String name(Job job, String key) {
        return job.variables().containsKey(key) ? "result_" + key : key;
    }

    private static void flatten(String name, @Nullable Object value, Map<String, @Nullable Object> columns) {
        if (value instanceof Map<?, ?> object) {
            object.forEach((key, entry) -> flatten(name + "_" + key.toString().replace('-', '_'), entry, columns));
        } else if (value instanceof List<?> list) {
            for (int i = 0; i < list.size() && list.size() <= LONGEST_LIST; i++) {
                flatten(name + "_" + (i + 1), list.get(i), columns);
            }
        } else {
            columns.put(name, value == null ? null : Values.normal(value));
        }
    }

    private static List<Map<String, @Nullable Object>> lines(Job job, Ledger ledger, String table) throws IOException {
        List<Map<String, @Nullable Object>> lines = new ArrayList<>();
        Path file = ledger.folder(job).resolve(table);
        if (table.isEmpty()) {
            lines.add(Map.of());
        } else if (ledger.outcome(job).result().get(table) instanceof List<?> list) {
            for (Object item : list) {
                Map<String, @Nullable Object> line = new LinkedHashMap<>();
                (item instanceof Map<?, ?> object ? object : Collections.singletonMap(table, item))
                        .forEach((key, value) -> flatten(key.toString(), value, line));
                lines.add(line);
            }
        } else if (Files.exists(file) || ledger.outcome(job).state() == Outcome.State.OK) {
            try (CsvReader<NamedCsvRecord> reader = CsvReader.builder().ofNamedCsvRecord(file)) {
                for (NamedCsvRecord record : reader) {
                    Map<String, @Nullable Object> line = new LinkedHashMap<>();
                    record.getFieldsAsMap().forEach((key, cell) -> line.put(key, cell(cell)));
                    lines.add(line);
                }
            }
        }
        return lines;
    }

    private static @Nullable Object cell(String text) {
        if (text.equals("true") || text.equals("false")) {
            return Boolean.valueOf(text);
        }
        try {
            return text.isEmpty() ? null : Values.normal(Double.valueOf(text));
        } catch (NumberFormatException notANumber) {
            return text;
        }
    }
}
