package sbm.bench.speed;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Measures rows one after the other, each peer just before sbm, and prints them as a Markdown table. */
public final class Comparison {
    private Comparison() {}

    /** Prints the rows with the given names, or all, and says whether each could be measured. */
    public static boolean print(List<String> names) throws IOException {
        List<String> known = Rows.ALL.stream().map(Row::name).toList();
        if (!known.containsAll(names)) {
            System.err.println("The rows are: " + String.join(" ", known));
            return false;
        }
        Path scratch = Files.createTempDirectory("sbm-bench");
        try {
            System.out.println("| Row | Peer | sbm | One thread | Ratio | Target |\n|---|---|---|---|---|---|");
            boolean complete = true;
            for (Row row : Rows.ALL) {
                if (names.isEmpty() || names.contains(row.name())) {
                    complete &= print(row, new Programs(scratch));
                }
            }
            return complete;
        } finally {
            try (Stream<Path> files = Files.walk(scratch)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    private static boolean print(Row row, Programs programs) {
        try {
            double peer = row.peer().seconds(programs);
            double ours = row.ours().seconds(programs);
            String alone = row.oneThread() == null ? "" : time(row.oneThread().seconds(programs));
            System.out.printf(
                    "| `%s` | %s | %s | %s | %s | %s%s |%n",
                    row.name(),
                    time(peer),
                    time(ours),
                    alone,
                    rounded(peer / ours),
                    rounded(row.target()),
                    peer / ours < row.target() ? ", missed" : "");
            return true;
        } catch (IOException failure) {
            System.err.println(row.name() + ": " + failure.getMessage());
            return false;
        }
    }

    private static String time(double seconds) {
        int thousands = (int) Math.max(0, Math.min(3, Math.ceil(-Math.log10(seconds) / 3)));
        return rounded(seconds * Math.pow(1000, thousands)) + " "
                + List.of("s", "ms", "µs", "ns").get(thousands);
    }

    private static String rounded(double number) {
        return new BigDecimal(number, new MathContext(3)).stripTrailingZeros().toPlainString();
    }
}
