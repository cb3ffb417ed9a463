package sbm.cli.frame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sbm.cli.Main;
import sbm.core.InvalidInputException;
import sbm.core.UntrustedResultException;

class ResultFolderTest {
    /** Counts in a file how often its work was done. */
    static final class Counting extends FolderCommand {
        @Mixin
        SeedOption seed = new SeedOption();

        @Option(names = "--x")
        double x = 1;

        @Option(names = "--tolerance")
        double tolerance = 1;

        @Option(names = "--end")
        String end = "";

        @Override
        protected Report run() throws IOException {
            Run run = Run.of("count", "a/b")
                    .with("x", x)
                    .seeded(seed)
                    .reusableIf(old -> old.number("error") <= tolerance);
            return inFolder(run, this::work);
        }

        private Report work(ResultFolder folder) throws IOException {
            InvalidInputException.require(!end.equals("bad"), "bad input");
            Path counter = folder.file("count.txt");
            Files.writeString(counter, (Files.exists(counter) ? Files.readString(counter) : "") + "I");
            Report report = new Report()
                    .put("count", Files.size(counter))
                    .put("error", tolerance)
                    .line("100%% done");
            switch (end) {
                case "cut" -> report.unfinished("out of time");
                case "withheld" -> throw new UntrustedResultException("no signal");
                case "crash" -> throw new IllegalStateException();
                case "nested" -> inFolder(Run.of("count", ""), this::work);
                case "fontless" ->
                    folder.plot("plot", () -> {
                        throw new UnsatisfiedLinkError("libfreetype");
                    });
                default -> {}
            }
            return report;
        }
    }

    private record Outcome(int status, String out, String err) {
        Object get(String key) {
            return Json.read(out).get(key);
        }
    }

    @TempDir
    Path directory;

    private Outcome run(String line) throws IOException {
        Counting command = new Counting();
        new CommandLine(command)
                .registerConverter(Path.class, directory::resolve)
                .parseArgs(line.split(" "));
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status =
                command.execute(new Shell(directory, new PrintWriter(out), new PrintWriter(err), false), new Main());
        return new Outcome(status, out.toString(), err.toString());
    }

    @Test
    void aFinishedRunIsReusedWithItsSeedAndSummary() throws IOException {
        Outcome first = run("-o r --json");
        Outcome again = run("-o r --json --threads 1");
        assertThat(again.out()).isEqualTo(first.out()).isEqualTo(Files.readString(directory.resolve("r/result.json")));
        assertThat(again.err()).contains("Reused");
        assertThat(run("-o r").out()).contains("100% done", "Seed: " + first.get("seed"));
    }

    @Test
    void aTighterToleranceGoesOnAndALooserOneDoesNot() throws IOException {
        run("-o r");
        assertThat(run("-o r --json --tolerance 0.5").get("count")).isEqualTo(2L);
        assertThat(run("-o r --json --tolerance 0.7").get("count")).isEqualTo(2L);
    }

    @Test
    void cutAndCrashedRunsResume() throws IOException {
        Outcome cut = run("-o r --json --end cut");
        assertThat(cut.status()).isEqualTo(3);
        assertThatThrownBy(() -> run("-o r --end crash")).isInstanceOf(IllegalStateException.class);
        assertThat(directory.resolve("r/result.json")).doesNotExist();
        Outcome resumed = run("-o r --json");
        assertThat(resumed.get("count")).isEqualTo(3L);
        assertThat(resumed.get("seed")).isEqualTo(cut.get("seed"));
    }

    @Test
    void aWithheldAnswerIsStoredWithItsReason() throws IOException {
        run("-o r --end withheld --tolerance 1");
        assertThat(ResultFolder.read(directory.resolve("r")).status()).isEqualTo(Report.Status.UNTRUSTED);
        assertThat(ResultFolder.read(directory.resolve("r")).get("reason")).isEqualTo("no signal");
    }

    @Test
    void anotherRunIsRefusedUntilFreshWhichSparesTheUsersFiles() throws IOException {
        run("-o r --seed 1");
        Path notes = Files.writeString(directory.resolve("r/notes.txt"), "mine");
        assertThatThrownBy(() -> run("-o r --x 2")).hasMessageContaining("x is 1.0 there and 2.0 here");
        assertThatThrownBy(() -> run("-o r --seed 2")).hasMessageContaining("seed is 1 there");
        assertThat(run("-o r --x 2 --fresh --json").get("count")).isEqualTo(1L);
        assertThat(notes).hasContent("mine");
    }

    @Test
    void aForeignFolderIsLeftAlone() throws IOException {
        Files.writeString(Files.createDirectory(directory.resolve("r")).resolve("count.txt"), "mine");
        assertThatThrownBy(() -> run("-o r --fresh")).hasMessageContaining("not a result folder");
        assertThat(directory.resolve("r").toFile().list()).containsExactly("count.txt");
    }

    @Test
    void badInputLeavesNoTraceAndLosesNothing() throws IOException {
        assertThatThrownBy(() -> run("--end bad")).hasMessage("bad input");
        assertThat(directory).isEmptyDirectory();
        Outcome first = run("-o r --json");
        assertThatThrownBy(() -> run("-o r --fresh --end bad")).hasMessage("bad input");
        assertThat(run("-o r --json").out()).isEqualTo(first.out());
    }

    @Test
    void defaultFoldersKeepRunsApart() throws IOException {
        run("--x 1");
        run("--x 2");
        run("--x 2 --seed 5");
        assertThat(run("--x 1").err()).contains("Reused");
        assertThat(directory.resolve("sbm-results").toFile().list()).hasSize(3);
    }

    @Test
    void aFolderInUseIsRefused() {
        assertThatThrownBy(() -> run("-o r --end nested")).hasMessageContaining("in use");
    }

    @Test
    void aLaterFormatAndNamesOutsideTheFolderAreRefused() throws IOException {
        run("-o r");
        Path manifest = directory.resolve("r/run.json");
        String text = Files.readString(manifest);
        Files.writeString(manifest, text.replace("\"format\": 1", "\"format\": 2"));
        assertThatThrownBy(() -> run("-o r")).hasMessageContaining("later release");
        Files.writeString(manifest, text.replace("count.txt", "../other"));
        assertThatThrownBy(() -> run("-o r --fresh")).hasMessageContaining("damaged");
    }

    @Test
    void aPlotThatCannotBeDrawnCostsNoResult() throws IOException {
        Outcome outcome = run("-o r --end fontless");
        assertThat(outcome.status()).isZero();
        assertThat(outcome.err()).contains("not drawn");
        assertThat(directory.resolve("r/result.json")).exists();
    }
}
