package sbm.cli.command.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sbm.cli.Cli;

class StudyTest {
    private static final String CHAIN = """
            title = "<b>Degrees</b>"
            [[runs]]
            name = "graph"
            grid = { c = [1, 2.0] }
            let = { intra = "2*c - 0.1" }
            seeds = 3
            run = "generate -n 50 --c-intra {intra} --c-inter 0.1 -o {@}/g.txt"
            [[runs]]
            name = "info"
            grid = { c = [1, 2] }
            seeds = 3
            run = "info {@graph}/g.txt"
            [[figures]]
            name = "edges"
            runs = "info"
            x = "c"
            y = "edges"
            """;

    @TempDir
    Path directory;

    private Cli study(String text, String options) throws IOException {
        Files.writeString(directory.resolve("s.toml"), text);
        return Cli.run(directory, "study s.toml --json " + (options.contains("-o ") ? "" : "-o out ") + options);
    }

    private List<Double> column(String file, String name) throws IOException {
        List<String> lines = Files.readAllLines(directory.resolve(file));
        int index = List.of(lines.get(0).split(",")).indexOf(name);
        return lines.stream()
                .skip(1)
                .map(line -> Double.valueOf(line.split(",", -1)[index]))
                .toList();
    }

    @Test
    void aChainOfRunsGivesMeansWithErrorsAndOnePage() throws IOException {
        assertThat(study(CHAIN, "").json().get("ok").asInt()).isEqualTo(12);
        assertThat(column("out/runs-graph.csv", "intra")).containsOnly(1.9, 3.9);
        List<Double> edges = column("out/runs-info.csv", "edges").subList(0, 3);
        double mean = edges.stream().mapToDouble(count -> count).sum() / 3;
        double squares = edges.stream()
                .mapToDouble(count -> (count - mean) * (count - mean))
                .sum();
        assertThat(squares).isPositive();
        assertThat(column("out/figure-edges.csv", "y").get(0)).isCloseTo(mean, within(1e-12));
        assertThat(column("out/figure-edges.csv", "y_err").get(0)).isCloseTo(Math.sqrt(squares / 6), within(1e-12));
        assertThat(directory.resolve("out/report.html"))
                .content()
                .contains("&lt;b&gt;Degrees", "data:image/svg")
                .doesNotContain("<b>");
    }

    @Test
    void tablesDependNeitherOnThreadsNorOnTheFolder() throws IOException {
        study(CHAIN, "-o one --threads 1 --no-plots");
        study(CHAIN, "-o 'and two' --threads 2 --no-plots");
        for (String file : List.of("runs-graph.csv", "runs-info.csv", "figure-edges.csv", "report.html")) {
            assertThat(directory.resolve("one/" + file)).hasSameBinaryContentAs(directory.resolve("and two/" + file));
        }
    }

    @Test
    void onlyNewPointsRunWhenAGridGrows() throws IOException {
        assertThat(study(CHAIN, "--dry-run").json().get("open").asInt()).isEqualTo(12);
        assertThat(directory.resolve("out")).doesNotExist();
        study(CHAIN, "--no-plots");
        assertThat(study(CHAIN.replace("[1, ", "[0.5, 1, "), "--dry-run")
                        .json()
                        .get("open")
                        .asInt())
                .isEqualTo(6);
    }

    @Test
    void aFailedRunCostsOnlyThoseThatReadIt() throws IOException {
        Cli result = study(CHAIN.replace("[1, ", "[40, 1, "), "--no-plots");
        assertThat(result.status()).isEqualTo(3);
        assertThat(List.of("ok", "failed", "blocked"))
                .map(key -> result.json().get(key).asInt())
                .containsExactly(12, 3, 3);
        assertThat(column("out/figure-edges.csv", "x")).containsExactly(1.0, 2.0);
        assertThat(directory.resolve("out/report.html")).content().contains("probability above 1", "Incomplete");
    }

    @Test
    void aChangedInputFileIsReadAgain() throws IOException {
        String text = "[[runs]]\nname = 'z'\nrun = 'ising \"my graph.txt\" --beta 0'\n";
        Files.writeString(directory.resolve("my graph.txt"), "1 2\n");
        study(text, "");
        Files.writeString(directory.resolve("my graph.txt"), "1 2\n2 3\n");
        study(text, "");
        assertThat(column("out/runs-z.csv", "log_z").get(0)).isCloseTo(3 * Math.log(2), within(1e-12));
    }

    @Test
    void replicasAreMerged() throws IOException {
        String text = "[[runs]]\nname = 'd'\nrun = 'dist -n 8 --c 2 --method wang-landau --no-plots'\n";
        assertThat(study(text, "--replicas 2").json().get("ok").asInt()).isEqualTo(3);
        assertThat(column("out/runs-d.csv", "mean"))
                .singleElement()
                .satisfies(mean -> assertThat(mean).isBetween(5.0, 8.0));
    }

    @Test
    void runsThatAreNoReplicatesAreNeverAveraged() throws IOException {
        Cli result = study(CHAIN.replace("x = \"c\"", "x = \"nodes\""), "--no-plots");
        assertThat(result.status()).isEqualTo(3);
        assertThat(result.err()).contains("differ in 'c'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            seeds = 3   | seed = 3       | runs 'graph': unknown key 'seed'
            seeds = 3   | seeds = 1.7    | seeds is 1.7
            y = "edges" | why = "edges"  | figures 'edges': unknown key 'why'
            {intra}     | {inter}        | unknown name 'inter'
            --c-inter   | --c-iter       | --c-iter
            {@graph}    | {@graphs}      | {@graphs} names no runs
            [1, 2]      | [1, 3]         | no run of 'graph' matches c = 3
            [1, 2]      | [1, 1.0]       | the same point twice
            2*c - 0.1   | 2*c -          | is not a formula
            x = "c"     | x = c          | s.toml, line 16
            """)
    void mistakesAreRefusedByNameBeforeAnythingRuns(String right, String wrong, String message) throws IOException {
        Cli refused = study(CHAIN.replace(right, wrong), "");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains(message);
        assertThat(directory.resolve("out")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"components, quick", "components, paper", "ising, quick", "ising, paper"})
    void aPrintedStudyPlansTheSameRunsAsTheBundledOne(String name, String size) throws IOException {
        Files.writeString(
                directory.resolve("copy.toml"),
                Cli.run(directory, "study --print " + name).out());
        Cli bundled = Cli.run(directory, "study " + name + " --dry-run -o out --size " + size);
        assertThat(bundled.status()).as(bundled.err()).isZero();
        assertThat(Cli.run(directory, "study copy.toml --dry-run -o out --size " + size))
                .isEqualTo(bundled);
    }

    @Test
    void arraysStayWithinTheClustersLimit() {
        assertThat(Slurm.arrayLimit("MaxArraySize   = 50\nSchedulerParameters = bf_continue,max_array_tasks=2"))
                .isEqualTo(2);
        List<Job> jobs = List.of("a", "b", "c").stream()
                .map(id -> new Job(id, Map.of(), List.of(), List.of(), 0, true))
                .toList();
        assertThat(Slurm.deal(jobs, 2)).isEqualTo("a c\nb\n");
    }
}
