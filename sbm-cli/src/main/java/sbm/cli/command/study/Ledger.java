package sbm.cli.command.study;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import sbm.cli.command.study.Outcome.State;
import sbm.cli.frame.Json;
import sbm.cli.frame.Report;
import sbm.cli.frame.ResultFolder;
import sbm.cli.frame.Run;
import sbm.core.InvalidInputException;
import sbm.core.io.AtomicFiles;

/**
 * Where each run of a study stands. Beside each run's folder lies a record of its command, of what it read and of what
 * it printed; a run is finished only while the first two still hold. One file a run lets array tasks work at once.
 */
final class Ledger {
    private final Path root;
    private final Path directory;
    private final Map<String, Job> jobs;
    private final Map<String, Outcome> known = new ConcurrentHashMap<>();
    private final Map<Path, String> hashes = new ConcurrentHashMap<>();

    /** The ledger of the study in a folder, whose own input files are relative to the directory. */
    Ledger(Plan plan, Path root, Path directory) {
        this.root = root;
        this.directory = directory;
        jobs = plan.jobs().stream().collect(Collectors.toMap(Job::id, Function.identity()));
    }

    Path root() {
        return root;
    }

    Path directory() {
        return directory;
    }

    Path folder(Job job) {
        return root.resolve(job.id());
    }

    Outcome outcome(Job job) {
        if (job.words().isEmpty()) {
            return Outcome.without(State.OK, "");
        }
        if (!known.containsKey(job.id())) {
            for (String input : job.inputs()) {
                if (!outcomeOf(input).finished()) {
                    return Outcome.without(State.BLOCKED, "it needs " + input + ", which is not finished");
                }
            }
            known.putIfAbsent(job.id(), recorded(job));
        }
        return Objects.requireNonNull(known.get(job.id()));
    }

    /** Whether the run's folder may hold work on other inputs than those it has now. */
    boolean inputsChanged(Job job) {
        return !(read(job).get("inputs") instanceof List<?> recorded ? recorded : List.of()).equals(fingerprint(job));
    }

    void record(Job job, Outcome outcome) throws IOException {
        Report record = new Report()
                .put("format", ResultFolder.FORMAT)
                .put("command", job.arguments(Path.of(".")))
                .put("inputs", fingerprint(job))
                .put("error", outcome.state() == State.FAILED ? outcome.message() : null)
                .put("result", outcome.result());
        Files.createDirectories(folder(job).resolveSibling(""));
        AtomicFiles.writeString(file(job), Json.write(record));
        known.put(job.id(), outcome);
    }

    private Outcome outcomeOf(String id) {
        return outcome(Objects.requireNonNull(jobs.get(id)));
    }

    private Outcome recorded(Job job) {
        Map<String, ?> record = read(job);
        if (job.arguments(Path.of(".")).equals(record.get("command"))
                && fingerprint(job).equals(record.get("inputs"))) {
            if (record.get("error") instanceof String error) {
                return Outcome.without(State.FAILED, error);
            }
            boolean present = job.ownsFolder() ? ResultFolder.hasResult(folder(job)) : Files.isDirectory(folder(job));
            if (present && record.get("result") instanceof Map<?, ?> result && !result.isEmpty()) {
                return Outcome.of(result);
            }
        }
        return Outcome.without(State.UNFINISHED, "it has not run to its end");
    }

    /** A record that is missing or damaged only means that the run is not known to be finished. */
    private Map<String, ?> read(Job job) {
        try {
            return Json.readStored(file(job));
        } catch (IOException | InvalidInputException unreadable) {
            return Map.of();
        }
    }

    private Path file(Job job) {
        return root.resolve(job.id() + ".json");
    }

    /** Hashes of all that a run reads: the results of other runs, and the files and result folders that it names. */
    private List<String> fingerprint(Job job) {
        List<String> parts = new ArrayList<>();
        job.inputs()
                .forEach(input -> parts.add(Run.fileName("run", outcomeOf(input).result())));
        for (String word : job.words()) {
            String name = word.replaceFirst("^--[\\w-]+=", "");
            // File, unlike Path, takes any text.
            File named = new File(name).isAbsolute()
                    ? new File(name)
                    : new File(directory.toAbsolutePath().toFile(), name);
            File file = named.isDirectory() ? new File(named, "result.json") : named;
            if (file.isFile()) {
                parts.add(hashes.computeIfAbsent(file.toPath(), Ledger::hash));
            }
        }
        return parts;
    }

    private static String hash(Path file) {
        try {
            return Run.hash(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
