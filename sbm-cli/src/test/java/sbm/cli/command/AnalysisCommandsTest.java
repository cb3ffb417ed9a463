package sbm.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sbm.cli.Cli;
import tools.jackson.databind.JsonNode;

class AnalysisCommandsTest {
    private static final String BLOCKS = "--c-intra 3.9 --c-inter 0.1";

    @TempDir
    Path folder;

    @Test
    void theoryGivesTheLimitsAndTheIsingPartOnlyForItsSpelling() {
        JsonNode planted = json("theory " + BLOCKS);
        assertThat(planted.get("giant_fraction").asDouble()).isCloseTo(0.796812, within(1e-6));
        assertThat(planted.has("ising")).isFalse();
        assertThat(json("theory --d 4 --lambda 0.5").get("ising").get("beta").asDouble())
                .isEqualTo(0.5);
        assertRefused("theory --c 2 --beta 1", "--beta needs");
    }

    @Test
    void aFinishedFolderAnswersNewQuestions() throws IOException {
        String line = "dist -n 3 --c 1.5 --no-plots -o run";
        JsonNode plain = json(line);
        Path table = folder.resolve("run/distribution.csv");
        String saved = "Saved again\n" + Files.readString(table);
        Files.writeString(table, saved);
        JsonNode asked = json(line + " --at 2 --temperature 1e9");
        assertThat(Files.readString(table))
                .as("the table is read, not made anew")
                .isEqualTo(saved);
        assertThat(asked.get("log10_p_at_most").asDouble()).isCloseTo(Math.log10(0.5), within(1e-12));
        assertThat(asked.get("log10_p_at_least").asDouble()).isCloseTo(Math.log10(0.875), within(1e-12));
        assertThat(asked.get("temperatures").get(0).get("mean").asDouble()).isCloseTo(2.375, within(1e-6));
        assertThat(json(line)).isEqualTo(plain);
        assertThat(folder.resolve("run/temperature.csv")).doesNotExist();
    }

    @Test
    void aTailThatWasNotSeenIsUnknownRatherThanImpossible() {
        Cli run = Cli.run(folder, "dist -n 64 --c 2 --method simple --samples 1600 --seed 1 --at 1 --no-plots --json");
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.json().get("log10_p_at_most").isNull()).isTrue();
    }

    @Test
    void areasAndRatesAreExtrapolated() throws IOException {
        for (int nodes : new int[] {32, 64, 128}) {
            dist("er" + nodes, "-n " + nodes + " --c 2");
            dist("sbm" + nodes, "-n " + nodes + " " + BLOCKS);
            json("compare er" + nodes + " sbm" + nodes + " --pairs 2 --sample-size 50 --no-plots -o area" + nodes);
        }
        JsonNode compared = json("compare sbm128 er128 --pairs 3 --seed 1 -o swapped");
        assertThat(compared.get("area").asDouble()).isCloseTo(0.011634, within(1e-6));
        assertThat(compared.get("p_epps_singleton").asDouble()).isLessThan(1e-6);
        assertThat(json("extrapolate swapped area32 area64 -o area").get("area").asDouble())
                .isBetween(0.003, 0.011);
        assertThat(json("extrapolate er32 er128 er64 -o rate").get("points").asInt())
                .isEqualTo(32);
        assertThat(Files.readAllLines(folder.resolve("rate/extrapolation.csv"))).hasSize(33);
        assertRefused("compare er32 er64", "different N");
        assertRefused("compare er32 area32", "not a distribution");
        assertRefused("extrapolate er32 er64 sbm128", "different ensembles");
        assertRefused("extrapolate er32 er64 er64", "same N");
        assertRefused("extrapolate area32 area64 er128", "one kind");
        assertRefused("merge er32 er32", "exact");
    }

    @Test
    void ensemblesWithDifferentSupportsHaveNoArea() {
        dist("er", "-n 16 --c 2");
        dist("split", "-n 16 --c-intra 4 --c-inter 0");
        dist("other", "-n 16 --c 2 --observable biconnected");
        JsonNode compared = json("compare er split --pairs 2 --no-plots");
        assertThat(compared.get("area").isNull()).isTrue();
        assertThat(compared.get("shared_sizes").asInt()).isEqualTo(8);
        assertRefused("compare er other", "different observables");
    }

    @Test
    void mergedRunsCanBeMergedAgainButNoSeedTwice() throws IOException {
        for (int seed = 1; seed <= 3; seed++) {
            dist("run" + seed, "-n 16 --c 2 --method wang-landau --seed " + seed);
        }
        JsonNode pair = json("merge run1 run2 --no-plots -o pair");
        json("merge run2 run1 --no-plots -o reversed");
        assertThat(folder.resolve("pair/jackknife.csv"))
                .hasSameBinaryContentAs(folder.resolve("reversed/jackknife.csv"));
        JsonNode all = json("merge pair run3 --no-plots -o all");
        assertThat(all.get("seeds").toString()).isEqualTo("[1,2,3]");
        assertThat(all.get("mean_err").asDouble())
                .isLessThan(pair.get("mean_err").asDouble());
        assertRefused("merge pair run1", "repeated seed");
        assertRefused("merge run1 run2 -o ./run1 --fresh", "one of the inputs");
        dist("denser", "-n 16 --c 3 --method wang-landau --seed 4");
        assertRefused("merge pair denser", "different ensembles");
        edit("run3/result.json", text -> text.replace("\"ok\"", "\"unfinished\""));
        assertRefused("merge pair run3", "unfinished");
        edit("run2/jackknife.csv", text -> text.replaceAll("(\\.\\d)\\d+", "$1"));
        assertRefused("merge run1 run2", "rounded or edited");
    }

    @Test
    void aTableSavedByASpreadsheetIsReadOrRefusedWithTheCause() throws IOException {
        dist("er", "-n 24 --c 2");
        dist("sbm", "-n 24 " + BLOCKS);
        String line = "compare er sbm --pairs 2 --sample-size 50 --no-plots";
        double area = json(line).get("area").asDouble();
        Path table = folder.resolve("er/distribution.csv");
        String original = Files.readString(table);
        for (String saved : List.of(
                "\uFEFF" + original.replace(',', ';').replace('.', ',').replace("\n", "\r\n") + ";;;;;\r\n",
                original.replaceAll("[^,\n]+", "\"$0\"").replace(',', '\t'),
                original.replaceAll("(\\.\\d{9})\\d+", "$1"))) {
            Files.writeString(table, saved);
            assertThat(json(line).get("area").asDouble()).isCloseTo(area, within(1e-9));
        }
        Files.writeString(table, original.replaceAll("(\\.\\d\\d)\\d+", "$1"));
        assertRefused(line, "rounded or edited");
        Files.writeString(table, original.replaceFirst("\n1,.*", ""));
        assertRefused(line, "23 rows, but 24 were written");
        Files.writeString(table, original.replaceFirst("\n2,", "\ntwo,"));
        assertRefused(line, "line 3: size is 'two'");
    }

    private void edit(String file, UnaryOperator<String> change) throws IOException {
        Files.writeString(folder.resolve(file), change.apply(Files.readString(folder.resolve(file))));
    }

    private void dist(String name, String options) {
        json("dist " + options + (options.contains("--method") ? "" : " --method exact") + " --no-plots -o " + name);
    }

    private JsonNode json(String line) {
        Cli run = Cli.run(folder, line + " --json");
        assertThat(run.status()).as(run.err()).isZero();
        return run.json();
    }

    private void assertRefused(String line, String cause) {
        Cli run = Cli.run(folder, line);
        assertThat(run.err()).contains(cause);
        assertThat(run.status()).isEqualTo(2);
    }
}
