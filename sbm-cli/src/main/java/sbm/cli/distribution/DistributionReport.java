package sbm.cli.distribution;

import static sbm.core.InvalidInputException.require;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sbm.cli.frame.FolderCommand.Work;
import sbm.cli.frame.Report;
import sbm.cli.frame.ResultFolder;
import sbm.cli.frame.Run;
import sbm.core.Estimate;
import sbm.core.InvalidInputException;
import sbm.largedev.analysis.Peak;
import sbm.largedev.distribution.Distribution;

/**
 * Turns a distribution into files, keys and a summary. It is a mixin, for {@code --at} and {@code --temperature}. They
 * are no part of a run's identity, and a finished folder answers new ones from its files:
 *
 * <pre>{@code
 * return inFolder(report.asking(run), report.unlessFinished(folder -> {
 *     Distribution found = ...;
 *     Subject subject = new Subject(ensemble, "component");
 *     return report.write(folder, new DistributionResult(subject, "wang-landau", List.of(folder.seed()), found))
 *             .put("converged", true);
 * }));
 * }</pre>
 */
public final class DistributionReport {
    private static final int LISTED_PEAKS = 6;

    /** What the folder adds to every report, and what belongs to the old questions. */
    private static final Set<String> RENEWED_KEYS =
            Set.of("format", "version", "command", "parameters", "options", "seed", "reason");

    @Option(
            names = "--at",
            paramLabel = "SIZE",
            order = 800,
            description = "Report log10 P(size <= SIZE) and log10 P(size >= SIZE).")
    private @Nullable Integer at;

    @Option(
            names = "--temperature",
            paramLabel = "T",
            order = 801,
            description =
                    "Report the mean size under the weight exp(-S/T), S in nodes. Repeatable; T < 0 favours large S.")
    private List<Double> temperatures = new ArrayList<>();

    /** The folder's report, if it is good enough except that it answers other questions. */
    private @Nullable Report finished;

    /** Checks the options and ties them to a run. Call it after every other {@link Run#reusableIf}. */
    public Run asking(Run run) {
        require(at == null || at >= 0, "--at is %s; allowed: a size of 0 or more", String.valueOf(at));
        for (double temperature : temperatures) {
            require(
                    Double.isFinite(temperature) && temperature != 0,
                    "--temperature is %s; allowed: any finite number but 0",
                    temperature);
        }
        return run.reusableIf(stored -> {
            finished = stored;
            return questions().areAnsweredBy(stored);
        });
    }

    /** Does the work only if the folder's files cannot answer the questions of {@link #asking}. */
    public Work unlessFinished(Work work) {
        return folder -> {
            Report stored = finished;
            if (stored == null || !DistributionFiles.describesDistribution(stored)) {
                return work.writeTo(folder);
            }
            Path path = folder.file(DistributionFiles.TABLE).toAbsolutePath().getParent();
            DistributionResult result;
            try {
                result = DistributionFiles.read(Objects.requireNonNull(path), stored);
            } catch (InvalidInputException damaged) {
                return work.writeTo(folder);
            }
            return answerAgain(stored, questions().answer(folder, result));
        };
    }

    private static Report answerAgain(Report stored, Report answers) {
        Report report = new Report();
        stored.values().forEach((key, value) -> {
            if (!RENEWED_KEYS.contains(key)) {
                report.put(key, value);
            }
        });
        stored.summary()
                .lines()
                .filter(line -> !Questions.isAnswer(line) && !line.startsWith("Seed: "))
                .forEach(line -> report.line("%s", line));
        report.add(answers);
        return stored.get("reason") instanceof String reason && !reason.equals(Questions.UNANSWERED)
                ? report.untrusted(reason)
                : report;
    }

    /**
     * Writes the tables and the plot, and gives all keys but {@code converged}. The status is left to the caller, except
     * that a question which simple sampling cannot answer makes the report untrusted.
     */
    public Report write(ResultFolder folder, DistributionResult result) throws IOException {
        Distribution distribution = result.distribution();
        DistributionFiles.write(folder, distribution);
        folder.plot("distribution", () -> DistributionPlot.of(result));
        boolean complete = distribution.isComplete();
        Estimate mean = complete ? distribution.mean() : null;
        Estimate variance = complete ? distribution.variance() : null;
        Report report = DistributionFiles.keys(result)
                .put("complete", complete)
                .put("largest_error", distribution.largestError())
                .putEstimate("mean", mean)
                .putEstimate("variance", variance)
                .line("%s", result.subject().title())
                .line("Method: %s; %s", result.method(), coverage(result))
                .line("Mean size: %s; variance: %s", Report.format(mean), Report.format(variance));
        return report.add(peaks(distribution)).add(questions().answer(folder, result));
    }

    private Questions questions() {
        return new Questions(at, List.copyOf(temperatures));
    }

    private static String coverage(DistributionResult result) {
        Distribution distribution = result.distribution();
        int rows = distribution.curve().rows();
        int known = 0;
        double least = 0;
        for (int row = 0; row < rows; row++) {
            if (Double.isFinite(distribution.curve().log10P(row))) {
                known++;
                least = Math.min(least, distribution.curve().log10P(row));
            }
        }
        return (known < rows ? known + " of " : "") + rows + (rows == 1 ? " size" : " sizes")
                + (result.isCounted() ? " seen" : "") + ", down to log10 P = " + Report.format(least)
                + (distribution.isExact()
                        ? ""
                        : ", largest error " + Report.format(Math.rint(distribution.largestError() * 1e4) / 1e4));
    }

    private static Report peaks(Distribution distribution) {
        if (!distribution.isComplete()) {
            return new Report().put("peaks", null).line("Peaks: unknown, since some sizes were never visited");
        }
        List<Peak> peaks = Peak.of(distribution);
        double nodes = distribution.curve().nodes();
        List<Report> entries = peaks.stream()
                .map(peak -> new Report()
                        .put("size", peak.size())
                        .put("size_low", peak.low())
                        .put("size_high", peak.high())
                        .put("fraction", peak.size() / nodes)
                        .put("log10_p", peak.log10P()))
                .toList();
        String listed = peaks.stream()
                .sorted(Comparator.comparingDouble(peak -> -peak.log10P().value()))
                .limit(LISTED_PEAKS)
                .map(peak -> "\n  size " + peak.size()
                        + (peak.low() == peak.high() ? "" : " (" + peak.low() + " to " + peak.high() + ")")
                        + ", log10 P = " + Report.format(peak.log10P()))
                .collect(Collectors.joining());
        String count = peaks.size() > LISTED_PEAKS ? " (the highest " + LISTED_PEAKS + " of " + peaks.size() + ")" : "";
        return new Report().put("peaks", entries).line("Peaks%s:%s", count, listed);
    }
}
