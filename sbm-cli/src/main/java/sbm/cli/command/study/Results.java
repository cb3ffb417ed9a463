package sbm.cli.command.study;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sbm.cli.command.study.Outcome.State;
import sbm.cli.frame.Json;
import sbm.cli.frame.Report;
import sbm.cli.frame.ResultFolder;
import sbm.cli.frame.Version;
import sbm.core.io.AtomicFiles;

/** Writes all that a study makes of its runs: a table for each group, the figures and the page. */
record Results(StudySource source, Study study, long seed, Plan plan, Ledger ledger) {
    private static final int FAILURES_SHOWN = 5;

    Report writeTo(ResultFolder folder) throws IOException {
        AtomicFiles.writeString(folder.file("study.toml"), source.text());
        for (Group group : study.groups()) {
            tableOf(group).write(folder.file("runs-" + group.name() + ".csv"));
        }
        List<Exhibit> exhibits = new ArrayList<>();
        for (FigureSpec figure : study.figures()) {
            exhibits.add(new FigureMaker(figure, study, plan, ledger, folder).make());
        }
        List<Job> jobs = plan.jobs();
        Map<State, Long> counts = new EnumMap<>(State.class);
        jobs.forEach(job -> counts.merge(ledger.outcome(job).state(), 1L, Long::sum));
        long open = jobs.stream().filter(job -> !ledger.outcome(job).finished()).count();
        List<Exhibit> flawed = exhibits.stream()
                .filter(exhibit -> !exhibit.problem().isEmpty())
                .toList();
        String tally = jobs.size() + " runs: "
                + counts.entrySet().stream()
                        .map(count -> count.getValue() + " " + Json.plain(count.getKey()))
                        .collect(Collectors.joining(", "));
        String facts = (study.size().isEmpty() ? "" : "Size: " + study.size() + ". ") + tally + ". Seed " + seed
                + ", sbm " + Version.current() + ".";
        Path page = folder.file("report.html");
        AtomicFiles.writeString(page, HtmlReport.of(study, source.text(), facts, open == 0, exhibits, exceptions()));

        Report report = new Report()
                .put("seed", seed)
                .put("runs", jobs.size())
                .line("%s", study.title())
                .line("%s", facts);
        for (State state : State.values()) {
            report.put(String.valueOf(Json.plain(state)), counts.getOrDefault(state, 0L));
        }
        jobs.stream()
                .filter(job -> ledger.outcome(job).state() == State.FAILED)
                .limit(FAILURES_SHOWN)
                .forEach(job -> report.line(
                        "Failed: %s: %s", job.id(), ledger.outcome(job).message()));
        flawed.forEach(exhibit -> report.line("Figure %s: %s", exhibit.name(), exhibit.problem()));
        report.put("figures", exhibits.stream().map(Exhibit::name).toList())
                .put(
                        "incomplete_figures",
                        flawed.stream()
                                .collect(Collectors.toMap(
                                        Exhibit::name, Exhibit::problem, (a, b) -> a, LinkedHashMap::new)))
                .line("Report: %s", page);
        if (open > 0) {
            return report.unfinished(
                    open + " of " + jobs.size() + " runs are not finished; the same command goes on with them");
        }
        return flawed.isEmpty()
                ? report
                : report.untrusted("figure " + flawed.get(0).name() + " could not be made: "
                        + flawed.get(0).problem());
    }

    private Table tableOf(Group group) {
        List<Map<String, @Nullable Object>> lines = new ArrayList<>();
        for (Job job : plan.jobsOf(group.name())) {
            Outcome outcome = ledger.outcome(job);
            Map<String, @Nullable Object> line = new LinkedHashMap<>(job.variables());
            line.put("status", Json.plain(outcome.state()));
            line.put("reason", portable(outcome.message()));
            line.put("folder", job.id());
            Row.results(job, outcome)
                    .forEach((key, value) -> line.put(key, value instanceof String text ? portable(text) : value));
            lines.add(line);
        }
        return new Table(lines);
    }

    private Table exceptions() {
        List<Map<String, @Nullable Object>> lines = new ArrayList<>();
        for (Job job : plan.jobs()) {
            Outcome outcome = ledger.outcome(job);
            if (outcome.state() != State.OK) {
                Map<String, @Nullable Object> line = new LinkedHashMap<>();
                line.put("run", job.id());
                line.put("status", Json.plain(outcome.state()));
                line.put("reason", portable(outcome.message()));
                lines.add(line);
            }
        }
        return new Table(lines);
    }

    /** Text without the study's own path, so that tables are the same wherever the study was run. */
    private String portable(String text) {
        return text.replace(ledger.root().toAbsolutePath() + "/", "");
    }
}
