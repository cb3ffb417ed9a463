package sbm.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** What users stored must open in every later release. So these files are never made anew; a new format adds its own. */
class StoredFormatsTest {
    private static final Path STORED = Path.of("src/test/resources/stored/format-1");
    private static final String DIST =
            "dist -n 6 --c-intra 3 --c-inter 1 --joint biconnected --example 3..4 --no-plots --json -o dist ";

    @TempDir
    Path folder;

    @BeforeEach
    void copyStoredFiles() throws IOException {
        try (Stream<Path> files = Files.walk(STORED)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, folder.resolve(STORED.relativize(file).toString()));
            }
        }
    }

    @Test
    void aFinishedResultIsReusedAndComparedWithAModelFile() {
        assertThat(Cli.run(folder, DIST).err()).contains("Reused");
        assertThat(Cli.run(folder, "dist --model model.json --no-plots -o exact")
                        .status())
                .isZero();
        JsonNode compared = Cli.run(folder, "compare dist exact --pairs 2 --sample-size 20 --no-plots --json")
                .json();
        assertThat(compared.get("area").asDouble()).isBetween(1e-6, 0.02);
    }

    @Test
    void aCheckpointGoesOnToATighterTolerance() {
        JsonNode sampled = Cli.run(folder, DIST + "--tolerance 0.005").json();
        JsonNode exact =
                Cli.run(folder, "dist --model model.json --no-plots --json").json();
        assertThat(sampled.get("converged").asBoolean()).isTrue();
        assertThat(sampled.get("mean").asDouble()).isCloseTo(exact.get("mean").asDouble(), within(0.03));
    }

    @Test
    void soDoesThatOfATail() {
        JsonNode result = Cli.run(
                        folder,
                        "surprise triangles.txt --blocks 1 --observable component --tolerance 0.001 --no-plots --json -o surprise")
                .json();
        assertThat(result.get("log10_p_at_most").asDouble()).isCloseTo(Math.log10(1.0 / 7), within(0.005));
    }
}
