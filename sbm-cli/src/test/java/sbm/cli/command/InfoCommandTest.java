package sbm.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sbm.cli.Cli;
import tools.jackson.databind.JsonNode;

class InfoCommandTest {
    /** A clique of four with a tail, a separate edge and an isolated node; one edge is repeated and one is a loop. */
    private static final String EDGES =
            "# Directed graph\n# Nodes: 8\n0 1\n0 2\n0 3\n1 2\n1 3\n2 3\n3 4\n5 6\n1 0\n4 4\n";

    @TempDir
    private Path folder;

    @BeforeEach
    void writeFiles() throws IOException {
        Files.writeString(folder.resolve("g.txt"), EDGES);
        Files.writeString(folder.resolve("short.txt"), "1 2\n3\n");
        Files.writeString(folder.resolve("latin.csv"), "Åsa;Bo\n", StandardCharsets.ISO_8859_1);
    }

    private static void assertCounts(JsonNode result, Map<String, Integer> counts) {
        counts.forEach((key, count) ->
                assertThat(result.at("/" + key).asInt(-1)).as(key).isEqualTo(count));
    }

    @Test
    void givesTheStructure() {
        JsonNode result = Cli.run(folder, "info g.txt --cycles 5 --json").json();
        assertCounts(result, Map.of("nodes", 8, "edges", 8, "self_loops_dropped", 1, "repeated_edges_dropped", 1));
        assertCounts(result, Map.of("max_degree", 4, "isolated_nodes", 1, "components", 3, "largest_component", 5));
        assertCounts(result, Map.of("biconnected_components", 3, "largest_biconnected", 4, "two_core", 4));
        assertCounts(result, Map.of("triangles", 4, "cycles/3", 4, "cycles/4", 3, "cycles/5", 0));
    }

    @Test
    void theSummarySaysWhatWasDroppedAndKept() {
        assertThat(Cli.run(folder, "info g.txt --largest-component").out())
                .contains(
                        "Read an edge list: 8 nodes, 8 edges.",
                        "Dropped: direction, 1 repeated or reversed edge, 1 self-loop.",
                        "Kept the largest component: 5 nodes, 7 edges.",
                        "Components: 1,");
    }

    @Test
    void optionsNameTheFormatAndTheEncoding() throws IOException {
        Files.writeString(folder.resolve("metis.txt"), "3 1\n2\n1\n\n");
        assertCounts(Cli.run(folder, "info metis.txt --format metis --json").json(), Map.of("nodes", 3, "edges", 1));
        assertCounts(Cli.run(folder, "info latin.csv --encoding latin1 --json").json(), Map.of("nodes", 2));
    }

    @Test
    void readsStandardInput() {
        InputStream before = System.in;
        System.setIn(new ByteArrayInputStream(
                "<graphml><graph><node id='a'/></graph></graphml>".getBytes(StandardCharsets.UTF_8)));
        try {
            assertCounts(
                    Cli.run(folder, "info - --json").json(), Map.of("nodes", 1, "edges", 0, "largest_biconnected", 1));
        } finally {
            System.setIn(before);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "short.txt|short.txt, line 2",
                "absent.txt|no such file",
                ".|is a folder",
                "latin.csv|--encoding",
                "g.txt --encoding klingon|--encoding is 'klingon'",
                "g.txt --format dot|--format",
                "g.txt --cycles 2|--cycles is 2"
            })
    void refuses(String arguments, String cause) {
        Cli refused = Cli.run(folder, "info " + arguments);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.out()).isEmpty();
        assertThat(refused.err()).contains(cause);
    }
}
