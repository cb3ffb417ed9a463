package sbm.cli.command.study;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import sbm.cli.command.study.Outcome.State;
import sbm.cli.frame.ExitStatus;
import sbm.cli.frame.Json;
import sbm.cli.frame.Program;
import sbm.cli.frame.ResultFolder;
import sbm.cli.frame.Shell;
import sbm.core.run.Execution;

/** Runs jobs inside this process, stage by stage. A job that fails holds up only those that read it. */
record Runner(Ledger ledger, Program program, Execution execution) {
    /** The jobs of each stage, earliest first. */
    static List<List<Job>> stages(List<Job> jobs) {
        return List.copyOf(jobs.stream()
                .collect(Collectors.groupingBy(Job::stage, TreeMap::new, Collectors.toList()))
                .values());
    }

    /** Runs those of the jobs that are not finished. */
    void run(List<Job> jobs) {
        List<Job> pending =
                jobs.stream().filter(job -> !ledger.outcome(job).finished()).toList();
        String stageName = "Study of " + pending.size() + " runs";
        AtomicInteger done = new AtomicInteger();
        execution.progress().report(stageName, 0);
        for (List<Job> stage : stages(pending)) {
            // Runs side by side use the cores better than the threads of one run do.
            int threads = Math.max(1, execution.threads() / stage.size());
            execution.forEach(stage.size(), index -> {
                Job job = stage.get(index);
                Outcome before = ledger.outcome(job);
                if (!before.finished() && before.state() != State.BLOCKED) {
                    try {
                        ledger.record(job, run(job, threads));
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                }
                execution.progress().report(stageName, (double) done.incrementAndGet() / pending.size());
            });
        }
    }

    private Outcome run(Job job, int threads) throws IOException {
        Path folder = ledger.folder(job);
        List<String> arguments = new ArrayList<>(job.arguments(ledger.root().toAbsolutePath()));
        arguments.addAll(List.of("--json", "--threads", Integer.toString(threads)));
        // Work on other inputs goes before the record names the new ones, so that a crash cannot mix the two.
        if (!job.ownsFolder() || ledger.inputsChanged(job)) {
            ResultFolder.deleteTree(folder);
        }
        Files.createDirectories(folder);
        ledger.record(job, Outcome.without(State.UNFINISHED, ""));
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = program.run(
                new Shell(ledger.directory(), new PrintWriter(out), new PrintWriter(err), false), arguments);
        if (status == ExitStatus.ANSWER || status == ExitStatus.UNTRUSTED) {
            return Outcome.of(Json.read(out.toString()));
        }
        String log = err.toString();
        return Outcome.without(
                State.FAILED,
                log.substring(Math.max(0, log.indexOf("sbm: ")))
                        .replaceFirst("^sbm: ", "")
                        .strip());
    }
}
