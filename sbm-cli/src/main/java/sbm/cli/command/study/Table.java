package sbm.cli.command.study;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sbm.cli.frame.CsvTable;

/** Lines of named cells. The columns are all names, in the order in which they first appear. */
record Table(List<Map<String, @Nullable Object>> lines) {
    List<String> columns() {
        return lines.stream().flatMap(line -> line.keySet().stream()).distinct().toList();
    }

    void write(Path file) throws IOException {
        List<String> columns = columns();
        CsvTable.write(
                file,
                columns,
                csv -> lines.forEach(
                        line -> csv.row(columns.stream().map(line::get).toArray())));
    }
}
