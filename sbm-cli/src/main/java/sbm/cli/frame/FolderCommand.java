package sbm.cli.frame;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sbm.core.UntrustedResultException;

/**
 * A command that writes a result folder, with {@code -o} and {@code --fresh}. Check the input first, then:
 *
 * <pre>{@code
 * Run run = Run.of("dist", model.name()).with("model", model.describe()).seeded(seed);
 * return inFolder(run, folder -> {
 *     Distribution result = sample(ensemble, folder.seed(), folder.checkpoint("checkpoint.bin"), execution());
 *     CsvTable.write(folder.file("distribution.csv"), List.of("size", "log10_p"), table -> table.row(1, -3.5));
 *     folder.plot("distribution", () -> Figure.of(panel));
 *     return new Report().put("mean", result.mean()).line("Mean size: %s", Report.format(result.mean()));
 * });
 * }</pre>
 */
public abstract class FolderCommand extends SbmCommand {
    /** The work of a run that has no finished result yet. */
    @FunctionalInterface
    public interface Work {
        /** Computes or resumes, writes the files and says what was found. */
        Report writeTo(ResultFolder folder) throws IOException;
    }

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            order = 901,
            description = "Result folder (default: one under sbm-results/). The same run resumes or is reused there.")
    private @Nullable Path output;

    @Option(names = "--fresh", order = 902, description = "Start over, deleting the files that sbm wrote there.")
    private boolean fresh;

    @Option(names = "--no-plots", order = 903, description = "Draw no pictures.")
    private boolean noPlots;

    /** The folder that {@link #inFolder} uses for a run. */
    protected final Path folderOf(Run run) {
        return output == null ? shell().directory().resolve("sbm-results").resolve(run.folderName()) : output;
    }

    /** Whether the user asked to start over. */
    protected final boolean fresh() {
        return fresh;
    }

    /**
     * Returns the finished result that the folder holds for this run, or else does the work and stores its report as
     * {@code result.json}, to which it adds the keys format, version, command, parameters, options and seed.
     */
    protected final Report inFolder(Run run, Work work) throws IOException {
        Path path = folderOf(run);
        try (ResultFolder folder = ResultFolder.open(path, run, new ResultFolder.Wishes(fresh, !noPlots, this::note))) {
            Report report = folder.reusable();
            if (report != null) {
                note("Reused the finished result in " + path + "; --fresh computes it again.");
            } else {
                try {
                    report = work.writeTo(folder);
                } catch (UntrustedResultException withheld) {
                    report = Report.withheld(withheld);
                }
                report = folder.finish(report);
            }
            return report.line("Files: %s", path);
        }
    }
}
