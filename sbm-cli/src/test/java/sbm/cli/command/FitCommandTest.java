package sbm.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sbm.cli.Cli;
import tools.jackson.databind.JsonNode;

class FitCommandTest {
    @TempDir
    Path folder;

    @BeforeEach
    void drawGraph() {
        assertThat(run("generate -n 200 --d 10 --lambda 0.8 --r 1.5 --seed 1 -o g.txt --labels truth.csv")
                        .status())
                .isZero();
    }

    private Cli run(String line) {
        return Cli.run(folder, line);
    }

    @Test
    void findsTheBlocksAndWritesAModelThatGenerateAndDistTake() {
        JsonNode fit = run("fit g.txt --truth truth.csv --seed 1 -o out --json").json();
        assertThat(fit.get("blocks").asInt()).isEqualTo(2);
        assertThat(fit.get("detectable").asBoolean()).isTrue();
        assertThat(fit.get("lambda").asDouble())
                .isCloseTo(0.8, within(4 * fit.get("lambda_err").asDouble()));
        for (String score : List.of("accuracy", "overlap", "nmi", "adjusted_rand_index")) {
            assertThat(fit.get(score).asDouble()).isBetween(0.9, 1.0);
        }
        for (String picture : List.of("blocks", "adjacency", "spectrum", "graph")) {
            assertThat(folder.resolve("out/" + picture + ".png")).isNotEmptyFile();
        }
        JsonNode drawn = run("generate --model out/model.json --seed 1 -o again.txt --json")
                .json();
        assertThat(drawn.get("nodes").asInt()).isEqualTo(200);
        assertThat(run("dist --model out/model.json -n 30 --no-plots").status()).isZero();
    }

    @Test
    void aDegreeCorrectedModelServesGenerateButNotDist() {
        run("fit g.txt --degree-corrected --seed 1 --no-plots -o out");
        assertThat(run("generate --model out/model.json -o again.txt").status()).isZero();
        Cli refused = run("dist --model out/model.json");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("--no-degree-corrected", "sbm surprise");
    }

    @Test
    void everyOutputHasTheBlocksAskedForOnAnyThreads() throws IOException {
        JsonNode fit = run("fit g.txt --blocks 5 --seed 1 --no-plots --threads 1 -o one --json")
                .json();
        run("fit g.txt --blocks 5 --seed 1 --no-plots --threads 2 -o two");
        assertThat(fit.get("fractions").size()).isEqualTo(5);
        assertThat(Files.readAllLines(folder.resolve("one/labels.csv")).stream()
                        .skip(1)
                        .map(row -> row.split(",", -1)[1]))
                .containsOnly("0", "1", "2", "3", "4");
        assertThat(folder.resolve("one/posteriors.csv"))
                .content()
                .startsWith("node,block_0,block_1,block_2,block_3,block_4\n");
        for (String file : List.of("labels.csv", "posteriors.csv", "model.json", "result.json")) {
            assertThat(folder.resolve("two/" + file)).hasSameBinaryContentAs(folder.resolve("one/" + file));
        }
    }

    @Test
    void aRandomGraphIsAnAnswerWithOneBlock() {
        run("generate -n 500 --c 4 --seed 1 -o random.txt");
        for (String method : List.of("bp", "spectral")) {
            Cli fit = run("fit random.txt --seed 1 --no-plots --method " + method);
            assertThat(fit.status()).isZero();
            assertThat(fit.out()).contains("1 block, plain", "No blocks are detectable");
        }
    }

    @Test
    void labelsKeepTheFilesIdsAndNames() throws IOException {
        Files.writeString(
                folder.resolve("g.gml"),
                "graph [ node [ id 7 label \"=Ann\" ] node [ id 9 label \"Bo\" ] edge [ source 7 target 9 ] ]");
        run("fit g.gml --no-plots -o out");
        assertThat(folder.resolve("out/labels.csv"))
                .hasContent("node,label,probability,name\n7,0,1.0,'=Ann\n9,0,1.0,Bo\n");
    }

    @Test
    void theIsingMethodWithholdsWhatItCannotSee() {
        Cli fit = run("fit g.txt --method ising --seed 1 --no-plots -o out --json");
        assertThat(fit.status()).isEqualTo(3);
        assertThat(fit.json().get("r").isNull()).isTrue();
        assertThat(folder.resolve("out/labels.csv")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "--blocks 0, --blocks",
        "--blocks 201, --blocks",
        "--blocks 2 --max-blocks 3, --max-blocks",
        "--samples 4, --samples",
        "--method ising --blocks 3, exactly 2",
        "--method ising --degree-corrected, degree-corrected",
        "--truth missing.csv, missing.csv"
    })
    void refusesBadOptionsAndWritesNothing(String options, String cause) {
        Cli refused = run("fit g.txt -o out " + options);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains(cause);
        assertThat(folder.resolve("out")).doesNotExist();
    }
}
