package sbm.core.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sbm.core.InvalidInputException;
import sbm.core.model.BlockModel;
import sbm.core.model.DegreeCorrectedModel;

class ModelFilesTest {
    private static final String FORMAT_ONE = """
            {
              "format": 1,
              "nodes": 3,
              "fractions": [0.5, 0.5],
              "connectivity": [
                [2.5, 1.0],
                [1.0, 2.5]
              ],
              "degree_corrected": true,
              "block": [0, 1, 1],
              "degree": [1, 2, 1]
            }
            """;

    @TempDir
    private Path folder;

    private ModelFile read(String text) throws IOException {
        return ModelFiles.read(Files.writeString(folder.resolve("model.json"), text));
    }

    @Test
    void formatOneStaysAsItIs() throws IOException {
        ModelFile model = ModelFile.of(DegreeCorrectedModel.of(
                BlockModel.plantedPartition(2, 2.5, 1), new int[] {0, 1, 1}, new int[] {1, 2, 1}));
        assertThat(read(FORMAT_ONE)).isEqualTo(model);
        ModelFiles.write(folder.resolve("written.json"), model);
        assertThat(folder.resolve("written.json")).hasContent(FORMAT_ONE);
    }

    @Test
    void everyDigitSurvives() throws IOException {
        BlockModel model = BlockModel.equalDegrees(Math.PI, -0.3, Math.E);
        for (ModelFile content : List.of(ModelFile.of(model, 7), new ModelFile(model, null, null))) {
            ModelFiles.write(folder.resolve("model.json"), content);
            assertThat(ModelFiles.read(folder.resolve("model.json"))).isEqualTo(content);
        }
    }

    @Test
    void aTypedFileNeedsLittle() throws IOException {
        assertThat(read("\ufeff{\"connectivity\": [[2]], \"fractions\": [1], \"nodes\": 1e6}"))
                .isEqualTo(ModelFile.of(BlockModel.erdosRenyi(2), 1_000_000));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"format\": 1|\"format\": 2|line 2: format is 2",
                "\"nodes\": 3|\"nodes\": 3.5|line 3: nodes holds 3.5",
                "\"nodes\": 3|\"nodes\": 4|3 entries",
                "\"nodes\": 3|\"node\": 3|unknown key 'node'",
                "\"nodes\": 3|\"format\": 1|line 3: not valid JSON",
                "[0.5, 0.5]|[0.5, \"0.5\"]|the text '0.5'",
                "[0.5, 0.5]|[0.5, 0.6]|must sum to 1",
                "[1.0, 2.5]|[1.5, 2.5]|not symmetric",
                "true|false|belong together",
                "[0, 1, 1]|[0, 1, 2]|block[2] is 2",
                "}|} 1|more follows"
            })
    void refuses(String from, String to, String cause) {
        assertThatThrownBy(() -> read(FORMAT_ONE.replace(from, to)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("model.json", cause);
    }

    @Test
    void damagedFilesGiveAModelOrAMessage() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 1000; i++) {
            byte[] bytes = FORMAT_ONE
                    .substring(0, random.nextBoolean() ? FORMAT_ONE.length() : 1 + random.nextInt(150))
                    .getBytes(StandardCharsets.UTF_8);
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(random.nextBoolean() ? 128 : 256);
            try {
                assertThat(ModelFiles.read(Files.write(folder.resolve("model.json"), bytes))
                                .nodes())
                        .isEqualTo(3);
            } catch (InvalidInputException refusal) {
                assertThat(refusal).hasMessageContaining("model.json");
            }
        }
    }
}
