package sbm.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sbm.cli.Cli;
import sbm.core.io.GraphFile;
import sbm.core.io.GraphFiles;
import sbm.core.io.LabelFiles;
import sbm.core.model.BlockModel;
import sbm.core.model.GraphGenerator;
import sbm.core.model.PlantedGraph;
import tools.jackson.databind.JsonNode;

class GenerateCommandTest {
    private static final String MODEL = "{\"nodes\": 4, \"fractions\": [0.5, 0.5], \"connectivity\": [[4, 0], [0, 4]]}";

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"g.txt", "g.csv", "g.tsv.gz", "g.gml", "g.graphml"})
    void writesTheGraphAndLabelsOfItsSeed(String name) throws IOException {
        JsonNode result = Cli.run(
                        folder, "generate -n 300 --d 1 --lambda 0.5 --r 2 --seed 7 --labels b.csv --json -o " + name)
                .json();
        PlantedGraph drawn = GraphGenerator.of(
                        BlockModel.equalDegrees(1, 0.5, 2).withNodes(300))
                .draw(7);
        GraphFile file = GraphFiles.read(folder.resolve(name));
        assertThat(file.graph()).isEqualTo(drawn.graph());
        assertThat(LabelFiles.read(folder.resolve("b.csv"), file).blocks()).isEqualTo(drawn.blocks());
        assertThat(result.get("edges").asInt()).isEqualTo(drawn.graph().edgeCount());
        assertThat(result.get("block_sizes")).hasToString("[100,200]");
    }

    @Test
    void theReportedSeedGivesTheSameBytesOnOtherThreads() {
        String command = "generate -n 3e4 --c-intra 7 --c-inter 1 --blocks 3 --membership random --json";
        long seed = Cli.run(folder, command + " --threads 1 -o a.txt")
                .json()
                .get("seed")
                .asLong();
        Cli.run(folder, command + " --threads 3 -o b.txt --seed " + seed);
        assertThat(folder.resolve("b.txt")).hasSameBinaryContentAs(folder.resolve("a.txt"));
    }

    @Test
    void aModelFileGivesTheNodes() throws IOException {
        Files.writeString(folder.resolve("m.json"), MODEL);
        Cli.run(folder, "generate --model m.json --seed 1 -o g.txt --labels b.csv");
        GraphFile file = GraphFiles.read(folder.resolve("g.txt"));
        int[] blocks = LabelFiles.read(folder.resolve("b.csv"), file).blocks();
        assertThat(file.graph().edgeCount()).isEqualTo(2);
        assertThat(Arrays.stream(blocks).sum()).isEqualTo(2);
        assertThat(blocks[file.graph().neighbour(0)]).isEqualTo(blocks[0]);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "-n 5 --c 6 -o g.txt|probability above 1",
                "-n 50 --d 5 --lambda -0.6 --r 2 -o g.txt|lambda",
                "-n 50 --c NaN -o g.txt|NaN",
                "-n 1e9 --c 10 -o g.txt|limit",
                "-n 50 --c 2 -o g.net|can be read but not written",
                "-n 50 --c 2 -o g.txt --labels g.txt|a file each",
                "-n 50 --c 2 -o g.txt --labels absent/b.csv|folder does not exist",
                "-n 50 --c 2 -o -|regular file",
                "--model m.json -o m.json|would replace the model file"
            })
    void refusesAndOverwritesNothing(String arguments, String cause) throws IOException {
        Path graph = Files.writeString(folder.resolve("g.txt"), "kept");
        Path model = Files.writeString(folder.resolve("m.json"), MODEL);
        Cli refused = Cli.run(folder, "generate " + arguments);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains(cause);
        assertThat(graph).hasContent("kept");
        assertThat(model).hasContent(MODEL);
    }
}
