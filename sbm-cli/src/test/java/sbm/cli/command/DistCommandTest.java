package sbm.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sbm.cli.Cli;
import sbm.core.io.GraphFiles;
import sbm.core.structure.BiconnectedComponents;

class DistCommandTest {
    private static final String SAMPLED = "dist -n 24 --c-intra 3 --c-inter 1 --method wang-landau --seed 1 ";

    @TempDir
    Path folder;

    private Cli run(String line) {
        return Cli.run(folder, line);
    }

    @ParameterizedTest
    @CsvSource({
        "--c 2, exact",
        "--c 2 --observable biconnected, exact",
        "--c 2 --observable two-core, wang-landau",
        "--c-intra 2 --c-inter 1 --blocks 3, wang-landau",
        "--c 2 --windows 2, wang-landau",
        "--c 2 --samples 500, simple"
    })
    void autoSaysWhichMethodItTook(String options, String method) {
        Cli result = run("dist -n 16 --seed 1 --json " + options);
        assertThat(result.status()).isZero();
        assertThat(result.json().get("method").asString()).isEqualTo(method);
    }

    @ParameterizedTest
    @CsvSource({
        "--method exact --observable two-core, wang-landau",
        "--method exact --joint biconnected, --joint",
        "--method wang-landau --samples 9, --samples",
        "--joint component, itself",
        "--example 0.2..0.4, sizes in nodes",
        "--example 30..40, possible sizes",
        "'--example 3..4,5..6', --joint",
        "--tolerance 0, --tolerance",
        "--windows 0, windows",
        "--samples 1, samples"
    })
    void badOptionsAreNamedAndLeaveNoFolder(String options, String cause) {
        Cli result = run("dist -n 16 --c 2 -o out " + options);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(cause);
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void aStoppedRunHasEmptyCellsAndGoesOnToTheSameBytes() throws IOException {
        Cli stopped = run(SAMPLED + "--max-time 0.000001s --json -o broken");
        assertThat(stopped.status()).isEqualTo(3);
        assertThat(stopped.json().get("converged").asBoolean()).isFalse();
        assertThat(Files.readAllLines(folder.resolve("broken/distribution.csv")).get(1))
                .endsWith(",,,,");
        assertThat(run(SAMPLED + "--tolerance 0.3 -o broken").status()).isZero();
        assertThat(run(SAMPLED + "--tolerance 0.04 --threads 1 -o broken").status())
                .isZero();
        assertThat(run(SAMPLED + "--tolerance 0.04 --threads 3 -o whole").status())
                .isZero();
        for (String file : List.of("distribution.csv", "jackknife.csv", "result.json", "checkpoint.bin")) {
            assertThat(folder.resolve("broken").resolve(file))
                    .hasSameBinaryContentAs(folder.resolve("whole").resolve(file));
        }
        assertThat(run(SAMPLED + "-o whole").err()).contains("Reused");
    }

    @Test
    void aDamagedCheckpointIsNamedAndLosesNothing() throws IOException {
        run(SAMPLED + "-o out");
        Files.writeString(folder.resolve("out/checkpoint.bin"), "damaged");
        Cli refused = run(SAMPLED + "--tolerance 0.01 -o out");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("checkpoint.bin", "damaged");
        assertThat(folder.resolve("out/checkpoint.bin")).hasContent("damaged");
        assertThat(folder.resolve("out/result.json")).exists();
    }

    @Test
    void writesTheJointDistributionAndExamples() throws IOException {
        assertThat(run(SAMPLED + "--observable biconnected --joint component --example 5..6,15..24 -o out")
                        .status())
                .isZero();
        double total = Files.readAllLines(folder.resolve("out/joint.csv")).stream()
                .skip(1)
                .mapToDouble(line -> Math.pow(10, Double.parseDouble(line.split(",", -1)[2])))
                .sum();
        assertThat(total).isBetween(0.999999, 1.000001);
        assertThat(BiconnectedComponents.of(GraphFiles.read(folder.resolve("out/example-1.graphml"))
                                .graph())
                        .largestSize())
                .isBetween(5, 6);
        assertThat(List.of("joint.png", "joint.svg", "example-1.png"))
                .allMatch(name -> Files.exists(folder.resolve("out").resolve(name)));
    }
}
