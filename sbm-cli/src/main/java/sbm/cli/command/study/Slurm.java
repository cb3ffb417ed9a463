package sbm.cli.command.study;

import static sbm.core.InvalidInputException.require;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sbm.cli.frame.Run;
import sbm.core.InvalidInputException;
import sbm.core.io.AtomicFiles;

/**
 * Submits a study's open runs: one job array for each stage, each after the one before, then a job for the figures.
 * The jobs read a copy of the study file, so the original may be edited while they wait.
 */
final class Slurm {
    static final String FOLDER = "slurm";

    /** Slurm's default for MaxArraySize, for a site that does not let users see its configuration. */
    private static final int USUAL_ARRAY_LIMIT = 1001;

    private static final Set<String> OUR_OPTIONS = Set.of(
            "-a", "--array", "-d", "--dependency", "-J", "--job-name", "-D", "--chdir", "--wrap", "-W", "--wait");

    private static final String SCRIPT = """
            #!/bin/bash
            #SBATCH --requeue
            #SBATCH --signal=B:USR1@30
            #SBATCH --open-mode=append
            # Shortly before the time limit the job goes back into the queue; its runs then resume from their checkpoints.
            # The count stops a run that cannot reach a checkpoint within the limit from trying for ever.
            trap '[ "${SLURM_RESTART_COUNT:-0}" -lt 100 ] && scontrol requeue "$SLURM_JOB_ID"' USR1
            case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac
            """;

    private final Path root;
    private final List<String> sbatchOptions;
    private final String jobName;

    /** For the study in a folder, with the user's own options for sbatch. */
    Slurm(Path root, List<String> sbatchOptions) {
        this.root = root.toAbsolutePath().normalize();
        this.sbatchOptions = sbatchOptions;
        jobName = Run.fileName("sbm-study", this.root.toString());
        for (String option : sbatchOptions) {
            String name = option.startsWith("--")
                    ? option.replaceFirst("=.*", "")
                    : option.substring(0, Math.min(2, option.length()));
            require(!OUR_OPTIONS.contains(name), "leave out the sbatch option %s; the study sets it", name);
        }
    }

    /** Refuses to go on while jobs of an earlier submission may still write to the folder. */
    void requireIdle() throws IOException {
        String queued = call(List.of("squeue", "--noheader", "--name=" + jobName, "--format=%F"));
        require(
                queued.isBlank(),
                "jobs of this study are still in the queue (%s); wait for them, or cancel them with: scancel --name=%s",
                queued.lines().distinct().collect(Collectors.joining(", ")),
                jobName);
    }

    /**
     * Writes and submits the jobs, and returns their ids. If one is refused, those before it are cancelled.
     *
     * @param options what makes {@code sbm study} plan the same runs again
     * @param mostTasks the most tasks in an array; further runs are dealt out among them
     */
    List<String> submit(StudySource source, List<String> options, List<Job> open, int mostTasks) throws IOException {
        Path folder = newFolder();
        Path copy = Files.createDirectory(folder.resolve("study")).resolve(source.file());
        AtomicFiles.writeString(copy, source.text());
        List<String> study = new ArrayList<>(List.of("study", copy.toString(), "-o", root.toString()));
        study.addAll(List.of("--directory", source.directory().toAbsolutePath().toString()));
        study.addAll(options);
        int limit = Math.min(mostTasks, arrayLimit());
        List<String> ids = new ArrayList<>();
        try {
            for (List<Job> stage : Runner.stages(open)) {
                String name = "stage-" + (ids.size() + 1);
                int tasks = Math.min(stage.size(), limit);
                Path list = folder.resolve(name + ".tasks");
                AtomicFiles.writeString(list, deal(stage, tasks));
                String task = "--tasks-from " + Job.quote(list.toString()) + " --task \"$SLURM_ARRAY_TASK_ID\"";
                ids.add(sbatch(
                        script(folder.resolve(name + ".sh"), study, task),
                        ids,
                        "--array=0-" + (tasks - 1),
                        log(folder, "%A_%a")));
            }
            ids.add(sbatch(script(folder.resolve("figures.sh"), study, "--figures-only"), ids, log(folder, "figures")));
        } catch (IOException | InvalidInputException refused) {
            if (!ids.isEmpty()) {
                call(Stream.concat(Stream.of("scancel"), ids.stream()).toList());
            }
            throw refused;
        }
        return ids;
    }

    /** One line of run ids for each task. Neighbours in a grid cost about the same, so they go to different tasks. */
    static String deal(List<Job> jobs, int tasks) {
        return IntStream.range(0, tasks)
                .mapToObj(task -> IntStream.iterate(task, i -> i < jobs.size(), i -> i + tasks)
                        .mapToObj(i -> jobs.get(i).id())
                        .collect(Collectors.joining(" ", "", "\n")))
                .collect(Collectors.joining());
    }

    /** The most tasks that an array may have, from the output of {@code scontrol show config}. */
    static int arrayLimit(String configuration) {
        Matcher limit = Pattern.compile("(?:MaxArraySize|max_array_tasks)\\s*=\\s*(\\d{1,9})")
                .matcher(configuration);
        return limit.results()
                .mapToInt(found -> Integer.parseInt(found.group(1)))
                .min()
                .orElse(USUAL_ARRAY_LIMIT);
    }

    private static int arrayLimit() throws IOException {
        int limit;
        try {
            limit = arrayLimit(call(List.of("scontrol", "show", "config")));
        } catch (InvalidInputException hidden) {
            limit = USUAL_ARRAY_LIMIT;
        }
        require(limit > 0, "this cluster does not allow job arrays (MaxArraySize is 0)");
        return limit;
    }

    private Path newFolder() throws IOException {
        int number = 1;
        while (Files.exists(root.resolve(FOLDER).resolve("submission-" + number))) {
            number++;
        }
        return Files.createDirectories(root.resolve(FOLDER).resolve("submission-" + number));
    }

    /** Writes a batch script that starts this very Java and jar on the CPUs that the job is given. */
    private static Path script(Path file, List<String> study, String rest) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        AtomicFiles.writeString(
                file,
                SCRIPT + Job.quote(java) + " -XX:MaxRAMPercentage=75 ${SBM_JAVA_OPTS:-} -cp " + Job.quote(classPath)
                        + " sbm.cli.Main \\\n  "
                        + study.stream().map(Job::quote).collect(Collectors.joining(" "))
                        + " \\\n  " + rest + " --threads \"${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}\" &\n"
                        + "# A signal ends the wait early.\nwait $! || wait $!\n");
        return file;
    }

    /** Slurm expands patterns in the whole path of a log, even in the working directory before a relative one. */
    private static String log(Path folder, String pattern) {
        return "--output=" + folder.toString().replace("%", "%%") + "/" + pattern + ".log";
    }

    private String sbatch(Path script, List<String> earlier, String... options) throws IOException {
        List<String> command = new ArrayList<>(List.of("sbatch", "--parsable", "--job-name=" + jobName));
        command.addAll(List.of(options));
        command.add("--chdir=" + script.resolveSibling(""));
        if (!earlier.isEmpty()) {
            // Not afterok: a failed task must not hold up the others for ever.
            command.add("--dependency=afterany:" + earlier.get(earlier.size() - 1));
        }
        command.addAll(sbatchOptions);
        command.add(script.toString());
        String answer = call(command);
        Matcher id = Pattern.compile("(?m)^(\\d+)(;.*)?$").matcher(answer);
        require(id.find(), "sbatch gave no job id: %s", answer);
        return id.group(1);
    }

    private static String call(List<String> command) throws IOException {
        Process process;
        try {
            process = new ProcessBuilder(command).redirectErrorStream(true).start();
        } catch (IOException missing) {
            throw new InvalidInputException(
                    "--slurm needs the program " + command.get(0) + ", which cannot be started here", missing);
        }
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        require(process.onExit().join().exitValue() == 0, "%s failed: %s", command.get(0), output);
        return output;
    }
}
