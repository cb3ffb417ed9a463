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

class IsingCommandTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeTriangle() throws IOException {
        Files.writeString(folder.resolve("g.txt"), "a b\nb c\nc a\n");
    }

    @Test
    void eachMethodReportsItsKindOfError() {
        double exact = Math.log(2 * Math.exp(-3) + 6 * Math.exp(-1));
        JsonNode auto = Cli.run(folder, "ising g.txt --beta 1 --json").json();
        assertThat(auto.get("method").asString()).isEqualTo("exact");
        assertThat(auto.get("log_z").asDouble()).isCloseTo(exact, within(1e-12));
        assertThat(auto.get("log_z_err").asDouble()).isZero();
        JsonNode annealed = Cli.run(folder, "ising g.txt --beta 1 --method anneal --seed 1 --json")
                .json();
        assertThat(annealed.get("log_z").asDouble())
                .isCloseTo(exact, within(4 * annealed.get("log_z_err").asDouble()));
        JsonNode bethe = Cli.run(folder, "ising g.txt --method bethe --json").json();
        assertThat(bethe.get("beta").asDouble()).isEqualTo(1 / Math.sqrt(2));
        assertThat(bethe.get("log_z_err").isNull()).isTrue();
    }

    @Test
    void samplesAreWrittenUnderTheFilesOwnIds() throws IOException {
        Cli run = Cli.run(folder, "ising g.txt --beta -30 --samples 3 --seed 1 -o out");
        assertThat(run.out()).contains("ferromagnetic", "Samples: 3");
        List<String> rows = Files.readAllLines(folder.resolve("out/samples.csv"));
        String spins = rows.get(1).substring(1);
        assertThat(rows).containsExactly("node,sample_1,sample_2,sample_3", "a" + spins, "b" + spins, "c" + spins);
        assertThat(folder.resolve("out/energies.csv")).hasContent("sample,energy\n1,3\n2,3\n3,3\n");
    }

    @Test
    void propagationThatFailsGivesStatus3AndNoNumber() {
        Cli.run(folder, "generate -n 400 --c 10 --seed 1 -o glass.txt");
        Cli run = Cli.run(folder, "ising glass.txt --beta 1 --method bethe --json");
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.json().get("log_z").isNull()).isTrue();
        assertThat(run.err()).contains("did not converge");
    }

    @ParameterizedTest
    @CsvSource({"--beta NaN, NaN", "--samples 0, samples is 0", "--tolerance -1, tolerance", "--method magic, magic"})
    void badOptionsAreRefused(String option, String message) {
        Cli run = Cli.run(folder, "ising g.txt " + option);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    @Test
    void theoryGivesThePapersConstants() {
        JsonNode ising = Cli.run(folder, "theory --d 50 --lambda -0.4 --r 2 --json")
                .json()
                .get("ising");
        assertThat(ising.get("c_r_lambda").asDouble()).isCloseTo(1.2 * 9 / 6.4, within(1e-12));
        assertThat(ising.get("y_star").asDouble()).isCloseTo(3 / 3.2, within(1e-12));
        assertThat(ising.get("condition").get("holds").asBoolean()).isFalse();
        assertThat(ising.get("excess").asDouble()).isCloseTo(0.045, within(0.002));
    }
}
