package sbm.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sbm.cli.Cli;
import tools.jackson.databind.JsonNode;

class SurpriseCommandTest {
    private static final String TRIANGLES = "surprise triangles.txt --seed 1 --json -o out ";

    @TempDir
    Path folder;

    @BeforeEach
    void writeTwoTriangles() throws IOException {
        Files.writeString(folder.resolve("triangles.txt"), "a b\nb c\nc a\nd e\ne f\nf d\n");
    }

    /** Of the 70 graphs with six nodes of degree 2, ten are two triangles. */
    @Test
    void reportsBothObservablesAfterABoundedStart() {
        Cli stopped = Cli.run(folder, TRIANGLES + "--blocks 1 --tolerance 0.0001 --max-time 0.000001s");
        assertThat(stopped.status()).isEqualTo(3);
        assertThat(stopped.json().get("is_bound").asBoolean()).isTrue();
        assertThat(stopped.json().get("log10_p_at_most").isNull()).isTrue();
        assertThat(stopped.json().get("log10_p_upper_bound").asDouble()).isBetween(Math.log10(1.0 / 7), 0.0);
        assertThat(stopped.json().get("null_mean").asDouble()).isCloseTo(39.0 / 7, within(0.1));

        JsonNode result =
                Cli.run(folder, TRIANGLES + "--blocks 1 --tolerance 1%").json();
        for (JsonNode one : result.get("observables")) {
            assertThat(one.get("observed").asInt()).isEqualTo(3);
            assertThat(one.get("log10_p_at_most_err").asDouble()).isLessThan(0.009);
            assertThat(one.get("log10_p_at_most").asDouble()).isCloseTo(Math.log10(1.0 / 7), within(0.04));
            assertThat(one.get("sentence").asString()).contains("the same degrees");
        }
        assertThat(result.get("observables")).hasSize(2);
        assertThat(folder.resolve("out/surprise.png")).exists();
    }

    @Test
    void blocksThatFixTheGraphGiveProbabilityOne() throws IOException {
        Files.writeString(folder.resolve("labels.csv"), "node,label\na,x\nb,x\nc,x\nd,y\ne,y\nf,y\n");
        JsonNode result = Cli.run(folder, TRIANGLES + "--labels labels.csv").json();
        assertThat(result.get("log10_p_at_most").asDouble()).isZero();
        assertThat(result.get("sentence").asString())
                .contains("2 blocks", "probability is 1")
                .doesNotContain("fitted");
    }

    @Test
    void theSentenceOwnsUpToFittedBlocks() {
        Cli.run(folder, "generate -n 100 --c-intra 16 --c-inter 1 --seed 1 -o planted.txt");
        assertThat(Cli.run(folder, "surprise planted.txt --seed 1").out())
                .contains("2 blocks (fitted to this same graph)");
    }
}
