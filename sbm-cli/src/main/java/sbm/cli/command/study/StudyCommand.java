package sbm.cli.command.study;

import static sbm.core.InvalidInputException.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sbm.cli.frame.FolderCommand;
import sbm.cli.frame.Report;
import sbm.cli.frame.Run;

/** {@code sbm study}. */
@Command(
        name = "study",
        customSynopsis = "sbm study FILE [OPTIONS] [--slurm [-- SBATCH OPTIONS]]",
        description =
                "Runs a grid of commands and makes tables, figures and an HTML report from them. Finished runs are"
                        + " reused and broken ones resumed.",
        footer = {
            "Examples:",
            "  sbm study components",
            "  sbm study ising --print > my-study.toml",
            "  sbm study components --size paper --slurm -- --time=4:00:00 --cpus-per-task=8"
        })
public final class StudyCommand extends FolderCommand {
    private static final int MAX_REPLICAS = 1000;

    @Parameters(index = "0", paramLabel = "FILE", description = "A TOML file, or a bundled study: components or ising.")
    private String file;

    @Parameters(index = "1..*", hidden = true)
    private List<String> sbatchOptions = new ArrayList<>();

    @Option(
            names = "--size",
            paramLabel = "NAME",
            description = "One of the file's sizes (default: its first). The bundled studies have quick and paper.")
    private @Nullable String size;

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "Seed from which all runs get theirs (default: the file's, or 1).")
    private @Nullable Long seed;

    @Option(names = "--print", description = "Print the study file, as a starting point for your own.")
    private boolean print;

    @Option(names = "--dry-run", description = "List the runs, and write nothing.")
    private boolean dryRun;

    @Option(names = "--figures-only", description = "Run nothing; make the figures from the runs that are finished.")
    private boolean figuresOnly;

    @Option(
            names = "--replicas",
            paramLabel = "K",
            description = "Make each sampled distribution from K independent runs, which are then merged.")
    private int replicas = 1;

    @Option(names = "--slurm", description = "Submit the unfinished runs as job arrays, and a job for the figures.")
    private boolean slurm;

    @Option(
            names = "--max-tasks",
            paramLabel = "K",
            description = "The most tasks in one array (default: 200, or the cluster's limit if that is lower).")
    private int maxTasks = 200;

    // How a Slurm job is told its share of the work, and where the original of its study file lay.
    @Option(names = "--tasks-from", hidden = true)
    private @Nullable Path taskList;

    @Option(names = "--task", hidden = true)
    private int task;

    @Option(names = "--directory", hidden = true)
    private @Nullable Path directory;

    @Override
    protected Report run() throws IOException {
        checkOptions();
        StudySource source = StudySource.find(file, shell().directory());
        if (print) {
            return new Report()
                    .put("study", source.text())
                    .line("%s", source.text().stripTrailing());
        }
        Study study = Study.read(source, size);
        long studySeed = seed == null ? study.seed() : seed;
        Plan plan = new Plan(study, studySeed, replicas, program());
        Run run = Run.of("study", source.name() + (study.size().isEmpty() ? "" : "-" + study.size()))
                .with("study", source.name())
                .with("size", study.size())
                .reusableIf(stored -> false);
        Ledger ledger = new Ledger(plan, folderOf(run), directory == null ? source.directory() : directory);
        Runner runner = new Runner(ledger, program(), execution());
        if (dryRun) {
            return list(plan, ledger);
        }
        if (taskList != null) {
            return runTask(Files.readAllLines(taskList).get(task), plan, runner);
        }
        if (slurm) {
            return submit(run, source, study.size(), studySeed, plan, ledger);
        }
        return inFolder(run, folder -> {
            folder.file(Plan.RUNS);
            if (!figuresOnly) {
                int finished = plan.jobs().size() - open(plan, ledger).size();
                if (finished > 0) {
                    note("Reusing " + finished + " finished runs of "
                            + plan.jobs().size() + ".");
                }
                runner.run(plan.jobs());
            }
            return new Results(source, study, studySeed, plan, ledger).writeTo(folder);
        });
    }

    private void checkOptions() {
        require(
                slurm || sbatchOptions.isEmpty(),
                "%s: a study takes one FILE; options for sbatch need --slurm",
                String.join(" ", sbatchOptions));
        require(
                replicas >= 1 && replicas <= MAX_REPLICAS,
                "--replicas is %d; allowed: 1 to %d",
                replicas,
                MAX_REPLICAS);
        require(maxTasks >= 1, "--max-tasks is %d; allowed: 1 or more", maxTasks);
        require(
                !figuresOnly || !(slurm || fresh()),
                "--figures-only runs nothing, so it goes with neither --slurm nor --fresh");
    }

    private static List<Job> open(Plan plan, Ledger ledger) {
        return plan.jobs().stream()
                .filter(job -> !ledger.outcome(job).finished())
                .toList();
    }

    private Report list(Plan plan, Ledger ledger) {
        Report report = new Report();
        List<Report> runs = new ArrayList<>();
        int open = 0;
        for (Job job : plan.jobs()) {
            boolean finished = !fresh() && ledger.outcome(job).finished();
            open += finished ? 0 : 1;
            runs.add(new Report()
                    .put("folder", job.id())
                    .put("finished", finished)
                    .put("arguments", job.arguments(ledger.root())));
            report.line("%s%s", job.commandLine(ledger.root()), finished ? "  # finished" : "");
        }
        return report.put("runs", runs).put("open", open).line("# %d runs, of which %d are to do", runs.size(), open);
    }

    private static Report runTask(String ids, Plan plan, Runner runner) {
        Set<String> wanted = Set.of(ids.split(" "));
        List<Job> jobs =
                plan.jobs().stream().filter(job -> wanted.contains(job.id())).toList();
        require(jobs.size() == wanted.size(), "the study no longer has the runs that were submitted; submit it again");
        runner.run(jobs);
        Report report = new Report();
        for (Job job : jobs) {
            Outcome outcome = runner.ledger().outcome(job);
            report.line("%s: %s %s", job.id(), outcome.state(), outcome.message());
            if (!outcome.finished()) {
                report.unfinished(job.id() + ": " + outcome.message());
            }
        }
        return report;
    }

    private Report submit(Run run, StudySource source, String chosenSize, long studySeed, Plan plan, Ledger ledger)
            throws IOException {
        Slurm cluster = new Slurm(ledger.root(), sbatchOptions);
        cluster.requireIdle();
        // The folder is claimed, and its lock freed again, before any job can start.
        inFolder(run, folder -> {
            folder.file(Plan.RUNS);
            folder.file(Slurm.FOLDER);
            return new Report().unfinished("the runs were handed to Slurm");
        });
        List<String> options = new ArrayList<>(List.of("--seed=" + studySeed, "--replicas=" + replicas));
        if (!chosenSize.isEmpty()) {
            options.add("--size=" + chosenSize);
        }
        List<Job> open = open(plan, ledger);
        List<String> ids = cluster.submit(source, options, open, maxTasks);
        return new Report()
                .put("runs", plan.jobs().size())
                .put("submitted", open.size())
                .put("jobs", ids)
                .put("seed", studySeed)
                .line(
                        "Submitted %d of %d runs. Jobs: %s; the last makes the figures.",
                        open.size(), plan.jobs().size(), String.join(", ", ids))
                .line("Logs: %s", ledger.root().resolve(Slurm.FOLDER))
                .line("Report, once they have ended: %s", ledger.root().resolve("report.html"));
    }
}
