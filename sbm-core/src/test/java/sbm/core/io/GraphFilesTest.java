package sbm.core.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static sbm.core.io.Samples.read;
import static sbm.core.io.Samples.spell;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sbm.core.InvalidInputException;
import sbm.core.graph.Graph;

class GraphFilesTest {
    private static final String PATH = "1~2 2~3 4";
    private static final String MATRIX = "%%MatrixMarket matrix coordinate pattern general\n";

    static Set<String> names() {
        return Samples.PATH.keySet();
    }

    @ParameterizedTest
    @MethodSource("names")
    void everyFormatGivesTheSameGraphHoweverItIsSaved(String name) throws IOException {
        String text = Samples.PATH.get(name);
        assertThat(spell(read(name, text))).isEqualTo(PATH);
        assertThat(spell(read(name, "\ufeff" + text.replace("\n", "\r\n")))).isEqualTo(PATH);
        assertThat(spell(read(name, text.replace('\n', '\r')))).isEqualTo(PATH);
        assertThat(spell(read(name + ".gz", Samples.gzip(text)))).isEqualTo(PATH);
        ReadOptions wide =
                ReadOptions.defaults().withEncoding(StandardCharsets.UTF_16).withFormat(GraphFormat.ofName(name));
        assertThat(spell(GraphFiles.read(
                        new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_16)), "x.gml", wide)))
                .isEqualTo(PATH);
    }

    @ParameterizedTest
    @ValueSource(strings = {"g.gml", "g.graphml", "g.NET"})
    void namesAreKeptAlsoWithoutAFileName(String name) throws IOException {
        GraphFile file = read("standard input", Samples.PATH.get(name));
        assertThat(file.format()).isEqualTo(GraphFormat.ofName(name));
        assertThat(List.of(file.name(0), file.name(1))).containsExactly("A & Å", "");
    }

    @Test
    void aMatrixThatIsNotSquareIsBipartite() throws IOException {
        assertThat(spell(read("standard input", MATRIX + "1 2 1\n1 1\n"))).isEqualTo("L1~R1 R2");
        assertThat(spell(read("g.net", "*vertices 3 1\n*matrix\n0 1\n"))).isEqualTo("1~3 2");
    }

    @Test
    void metisListsEachEdgeTwiceWithoutRepeatingIt() throws IOException {
        assertThat(read("g.graph", Samples.PATH.get("g.graph")).dropped()).isEqualTo(new Dropped(0, 0, false, true));
    }

    @Test
    void theLargestComponentKeepsItsIds() throws IOException {
        GraphFile kept = read("e", "a b\nc d\nd 7\n").largestComponent();
        assertThat(spell(kept)).isEqualTo("7~d c~d");
        assertThat(List.of(kept.node("a"), kept.node("d"), kept.node("x"))).containsExactly(-1, 2, -1);
    }

    static List<Arguments> refusable() {
        return List.of(
                arguments("g.gml", "graph [ node [ id 1 ] edge [ source 1", "line 1: the file ends"),
                arguments("g.gml", "graph [ node [ id 1 ]\nnode [ id 1 ] ]", "line 2: a second node"),
                arguments(
                        "g.gml", "graph [ node [ id 1 ]\nedge [ source 1 target 5 ]\n]", "line 2: an edge ends at '5'"),
                arguments("g.gml", "graph [ node [ id 1 ] ] graph [ ]", "second graph"),
                arguments("g.gml", "graph [ " + "a [ ".repeat(200), "limit of 100"),
                arguments("g.graphml", "<graphml>" + "<a>".repeat(200), "limit"),
                arguments("g.graphml", "<graphml><graph>\n<node id='a'>", "line 2: not well-formed"),
                arguments("g.graphml", "<graphml><graph><hyperedge/></graph></graphml>", "hyperedge"),
                arguments("g.graphml", "<!DOCTYPE g [<!ENTITY a 'b'>]><graphml>&a;</graphml>", "never resolved"),
                arguments("g.lgl", "# a\nb 1.5\n", "LGL"),
                arguments("g.gexf", "<?xml version='1.0'?><gexf/>", "not GraphML"),
                arguments("g.net", "*Vertices 90000000000\n*Edges\n1 2\n", "limit"),
                arguments("g.net", "*Vertices 2\n*Edges\n0 1\n", "line 3: '0' stands where a node belongs"),
                arguments("g.net", "*Vertices 2\n*Matrix\n0 1\n", "ends after 2 of its 4"),
                arguments("g.net", "1 2\n", "--format edgelist"),
                arguments("g.mtx", MATRIX + "3 3 2\n1 2\n", "after 1 of the 2"),
                arguments("g.mtx", MATRIX + "3 3 1\n1 2\n2 3\n", "line 4: more entries"),
                arguments("g.mtx", MATRIX + "3 3 99999999999999999999999\n", "limit"),
                arguments("g.graph", "3 1\n2\n3\n\n", "both its ends"),
                arguments("g.graph", "3 5\n2\n1\n\n", "hold 1 edges"),
                arguments("g.graph", "1 2\n1\n2 3\n", "--format edgelist"));
    }

    @ParameterizedTest(name = "{0}: {2}")
    @MethodSource("refusable")
    void refuses(String name, String text, String cause) {
        assertThatThrownBy(() -> read(name, text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith(name)
                .hasMessageContaining(cause);
    }

    @Test
    void neitherDtdsNorEntitiesAreLoaded(@TempDir Path folder) throws IOException {
        Path broken = Files.writeString(folder.resolve("broken.dtd"), "this would not parse");
        String body = "<graphml><graph><node id='a'/></graph></graphml>";
        assertThat(spell(read("g.graphml", "<!DOCTYPE graphml SYSTEM '" + broken.toUri() + "'>" + body)))
                .isEqualTo("a");
        assertThatThrownBy(() ->
                        read("g.graphml", "<!DOCTYPE graphml [<!ENTITY e SYSTEM '" + broken.toUri() + "'>]>" + body))
                .hasMessageContaining("never resolved");
    }

    @Test
    void anotherEncodingMustBeNamed() throws IOException {
        Charset windows = Charset.forName("windows-1252");
        byte[] bytes = "# café\na,b\nb,Åsa\n".getBytes(windows);
        assertThatThrownBy(() -> read("e", bytes)).hasMessageContainingAll("line 3", "--encoding");
        assertThat(spell(GraphFiles.read(
                        new ByteArrayInputStream(bytes),
                        "e",
                        ReadOptions.defaults().withEncoding(windows))))
                .isEqualTo("a~b b~Åsa");
        assertThatThrownBy(() -> read("e", "1 2\n".getBytes(StandardCharsets.UTF_16)))
                .hasMessageContaining("--encoding");
        assertThatThrownBy(() -> read("g.xml", "<graphml>é</graphml>".getBytes(windows)))
                .hasMessageContaining("--encoding");
    }

    @ParameterizedTest
    @MethodSource("names")
    void gzipThatIsCutShortIsRefused(String name) throws IOException {
        byte[] whole = Samples.gzip(Samples.PATH.get(name) + "\n".repeat(20_000));
        assertThatThrownBy(() -> read(name, Arrays.copyOf(whole, whole.length - 4)))
                .isInstanceOf(InvalidInputException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"g.txt", "g.csv", "g.tsv.gz", "g.gml", "g.graphml.gz"})
    void whatIsWrittenReadsBack(String name, @TempDir Path folder) throws IOException {
        Graph sparse =
                Graph.of(9000, new SplittableRandom(1).ints(16_000, 1, 8999).toArray());
        for (Graph graph : List.of(Graph.of(1), Graph.of(3, 1, 2), sparse)) {
            GraphFiles.write(folder.resolve(name), graph, new int[graph.nodeCount()]);
            GraphFile file = GraphFiles.read(folder.resolve(name));
            assertThat(file.graph()).isEqualTo(graph);
            assertThat(file.dropped()).isEqualTo(new Dropped(0, 0, false, false));
        }
    }

    @Property(seed = "1", tries = 3000)
    void damagedFilesGiveAGraphOrAMessage(@ForAll long seed) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        List<String> names = List.copyOf(names());
        String name = names.get(random.nextInt(names.size()));
        StringBuilder text = new StringBuilder(
                Samples.PATH.get(random.nextInt(8) == 0 ? names.get(random.nextInt(names.size())) : name));
        List<String> pieces = List.of(
                "",
                "",
                "\n",
                "\r",
                " ",
                "\t",
                ",",
                ";",
                "\"",
                "'",
                "[",
                "]",
                "(",
                "{",
                "}",
                "<",
                ">",
                "&",
                "#",
                "%",
                "*",
                "-",
                ".",
                "0",
                "1",
                "x",
                "\u0000",
                "é",
                "99999999999",
                "1e+300",
                "source",
                "NA",
                "sep=",
                "&#x110000;",
                ":");
        for (int edits = 1 + random.nextInt(6); edits > 0; edits--) {
            int at = random.nextInt(text.length() + 1);
            text.replace(
                    at,
                    at + random.nextInt(random.nextInt(10) == 0 ? 200 : 3),
                    pieces.get(random.nextInt(pieces.size())));
        }
        // A count within the limit may still be more than a test should allocate.
        String bounded = text.toString().replaceAll("(?<!\\d)\\d{7,10}(?!\\d)|\\d[eE]\\+?0*\\d(?!\\d)|9{5}\\.", "7");
        assertGraphOrMessage(
                name, bounded.getBytes(random.nextBoolean() ? StandardCharsets.UTF_8 : StandardCharsets.ISO_8859_1));
    }

    /** Tables of the words and numbers on which the choice of header and columns turns. */
    @Property(seed = "3", tries = 2000)
    void anyTableGivesAGraphOrAMessage(@ForAll long seed) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        String[] cells = "0/1/2/3/1.0/10//\"1\"/a/b/from/to/V1/V2/weight/item/from_stop/NA/#a/{}/---".split("/", -1);
        String separator = List.of(" ", "\t", ",").get(random.nextInt(3));
        int width = 1 + random.nextInt(4);
        StringBuilder text = new StringBuilder();
        for (int row = 0, rows = random.nextInt(14); row < rows; row++) {
            int kinds = row == 0 || random.nextInt(6) == 0 ? cells.length : 6;
            for (int column = random.nextInt(8) == 0 ? 1 : 0; column < width; column++) {
                text.append(cells[random.nextInt(kinds)]).append(column + 1 < width ? separator : "");
            }
            text.append('\n');
        }
        assertGraphOrMessage("g.txt", text.toString().getBytes(StandardCharsets.UTF_8));
    }

    @Property(seed = "2", tries = 500)
    void anyBytesGiveAGraphOrAMessage(@ForAll byte[] bytes) throws IOException {
        for (String name : List.of("g.txt", "g.gml", "g.graphml", "g.net", "g.mtx", "g.graph")) {
            assertGraphOrMessage(name, bytes);
        }
    }

    private static void assertGraphOrMessage(String name, byte[] bytes) throws IOException {
        try {
            GraphFile file = read(name, bytes);
            int last = file.graph().nodeCount() - 1;
            assertThat(file.node(file.id(last))).isEqualTo(last);
            assertThat(file.dropped().repeatedEdges()).isNotNegative();
        } catch (InvalidInputException refusal) {
            assertThat(refusal).hasMessageStartingWith(name);
        }
    }
}
