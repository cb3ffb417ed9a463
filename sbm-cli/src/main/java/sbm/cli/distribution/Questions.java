package sbm.cli.distribution;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sbm.cli.frame.CsvTable;
import sbm.cli.frame.Report;
import sbm.cli.frame.ResultFolder;
import sbm.core.Estimate;
import sbm.largedev.distribution.Distribution;

/** What is asked of a distribution beyond its table: the tails at a size, and mean sizes at temperatures. */
record Questions(@Nullable Integer at, List<Double> temperatures) {
    /** The reason of a report whose distribution is sound, although a question about it has no answer. */
    static final String UNANSWERED =
            "simple sampling did not see the tail that --at or --temperature needs; use --method wang-landau";

    private static final String TAIL_LINE = "log10 P(size ";
    private static final String TEMPERATURE_LINE = "Mean size under exp(-S/T)";
    private static final String TABLE = "temperature.csv";
    private static final Estimate UNKNOWN = new Estimate(Double.NaN, Double.NaN);

    /** Whether a stored report was asked the same. */
    boolean areAnsweredBy(Report stored) {
        return keys().values().equals(stored.get("asked"));
    }

    /** Whether a line of a summary is one of the answers. */
    static boolean isAnswer(String line) {
        return line.startsWith(TAIL_LINE) || line.startsWith(TEMPERATURE_LINE);
    }

    /** The answers, under keys that are always the same. Writes or removes the table of temperatures. */
    Report answer(ResultFolder folder, DistributionResult result) throws IOException {
        Distribution distribution = result.distribution();
        Report report = new Report().put("asked", keys());
        if (at == null) {
            report.putEstimate("log10_p_at_most", null).putEstimate("log10_p_at_least", null);
        } else {
            tail(report, "log10_p_at_most", "<= " + at, distribution.log10AtMost(at), result);
            tail(report, "log10_p_at_least", ">= " + at, distribution.log10AtLeast(at), result);
        }
        List<Estimate> means = temperatures.stream()
                .map(temperature -> result.isCounted() ? UNKNOWN : distribution.meanAt(temperature))
                .toList();
        List<Report> entries = new ArrayList<>();
        for (int i = 0; i < means.size(); i++) {
            entries.add(new Report().put("temperature", temperatures.get(i)).put("mean", means.get(i)));
            report.line(
                    "%s at T = %s: %s",
                    TEMPERATURE_LINE, Report.format(temperatures.get(i)), Report.format(means.get(i)));
        }
        writeTable(folder, means, result.subject().nodes());
        report.put("temperatures", entries);
        return result.isCounted() && !means.isEmpty() ? report.untrusted(UNANSWERED) : report;
    }

    private Report keys() {
        return new Report().put("at", at).put("temperature", temperatures);
    }

    private static void tail(Report report, String key, String bound, Estimate log10P, DistributionResult result) {
        String text = Report.format(log10P);
        if (Double.isNaN(log10P.value())) {
            text = "unknown, since some of these sizes were never visited";
        } else if (Double.isInfinite(log10P.value()) && result.isCounted()) {
            text = "unknown, since no graph drawn had such a size";
            report.untrusted(UNANSWERED);
        } else if (Double.isInfinite(log10P.value())) {
            text = "-infinity, since no such size is possible";
        }
        report.put(key, log10P).line("%s%s): %s", TAIL_LINE, bound, text);
    }

    private void writeTable(ResultFolder folder, List<Estimate> means, int nodes) throws IOException {
        if (means.isEmpty()) {
            if (Files.exists(folder.file(DistributionFiles.TABLE).resolveSibling(TABLE))) {
                Files.delete(folder.file(TABLE));
            }
            return;
        }
        List<String> header = List.of("temperature", "mean", "mean_err", "fraction", "fraction_err");
        CsvTable.write(folder.file(TABLE), header, table -> {
            for (int i = 0; i < means.size(); i++) {
                Estimate mean = means.get(i);
                table.row(temperatures.get(i), mean.value(), mean.error(), mean.value() / nodes, mean.error() / nodes);
            }
        });
    }
}
