package sbm.cli.frame;

import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import sbm.core.UntrustedResultException;
import sbm.core.run.Execution;

/**
 * A command with {@code --json}, {@code --threads} and {@code --help}. It returns a {@link Report}, and refuses bad
 * input by throwing {@link sbm.core.InvalidInputException} or {@link IOException}.
 *
 * <p>Options of type int and long also take {@code 1e6}, and those of type {@link java.time.Duration} take {@code 10m}.
 * An enum is matched by its {@code toString()}, in any case and with - for _. Paths arrive resolved.
 */
@Command(sortOptions = false, abbreviateSynopsis = true, optionListHeading = "%nOptions:%n", footerHeading = "%n")
public abstract class SbmCommand {
    @Option(names = "--json", order = 1001, description = "Print one JSON object instead of the summary.")
    private boolean json;

    @Option(
            names = "--threads",
            paramLabel = "T",
            order = 1002,
            description = "Threads to use (default: all cores). The result does not depend on it.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 1003,
            description = "Show this help.")
    @SuppressWarnings("UnusedVariable") // The parser acts on it.
    private boolean help;

    private record Context(Shell shell, Program program, ProgressDisplay progress, Execution execution) {}

    private @Nullable Context context;

    /** Does the command's job. */
    protected abstract Report run() throws IOException;

    /** Runs the command once its options are parsed, prints its report and returns its {@link ExitStatus}. */
    public final int execute(Shell shell, Program program) throws IOException {
        Report report;
        try (ProgressDisplay progress = new ProgressDisplay(shell.err(), shell.terminal(), System::nanoTime)) {
            context = new Context(shell, program, progress, new Execution(threads, progress, () -> false));
            report = run();
        } catch (UntrustedResultException withheld) {
            report = Report.withheld(withheld);
        }
        shell.out().print(json ? report.json() : report.summary());
        shell.out().flush();
        if (report.status() == Report.Status.OK) {
            return ExitStatus.ANSWER;
        }
        shell.err().println("sbm: " + report.get("reason"));
        return ExitStatus.UNTRUSTED;
    }

    /** The threads asked for, with progress shown on standard error. */
    public final Execution execution() {
        return context().execution();
    }

    /** Tells the user something on standard error. */
    public final void note(String message) {
        context().progress().note(message);
    }

    /** Where this command runs. */
    protected final Shell shell() {
        return context().shell();
    }

    /** Runs other commands. */
    protected final Program program() {
        return context().program();
    }

    private Context context() {
        return Objects.requireNonNull(context, "the command is not running");
    }
}
