package sbm.core.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sbm.core.InvalidInputException;

class LabelFilesTest {
    private static final String NAMED = "*Vertices 3\n1 \"Ann Lee\"\n2 \"=Bo\"\n3 \"Åsa\"\n*Edges\n1 2\n";

    @TempDir
    private Path folder;

    private NodeLabels read(String labels, GraphFile graph) throws IOException {
        return LabelFiles.read(Files.writeString(folder.resolve("labels.csv"), labels), graph);
    }

    private NodeLabels read(String labels) throws IOException {
        return read(labels, Samples.read("g.net", NAMED));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 10\n2 9\n3 10\n",
                "3,1.0\n2.0,0\n1,1\n1,1\n",
                "\ufeffBlocks of class 4\r\n\r\nLABEL;Node\r\nright; 1\r\n\"left\";2\r\n;\r\nright;3\r\n",
                "who,where\n1,b\n2,a\n3,b\n",
                "node,label,probability,name\n1,1,0.9,Ann Lee\n2,0,0.8,'=Bo\n3,1,1,Åsa\n",
                "Id,Label,modularity_class\n1,Ann Lee,1\n2,Bo,0\n3,Åsa,1\n",
                "name,club\nAnn Lee,Mr. Hi\n'=Bo,Admin\nA\u030asa,Mr. Hi\n",
                "faction,node\nb,1\na,2\nb,3\n",
                ",node,faction\n0,1,b\n1,2,a\n2,3,b\n",
                "node_id,true_label,age\n1,1,30\n2,0,31\n3,1,32\n",
                "\"name\" \"group\"\n\"1\" \"Ann Lee\" 2\n\"2\" \"=Bo\" 1\n\"3\" \"Åsa\" 2\n",
                "1\n0\n1\n",
                "*Vertices 3\n2\n1\n2\n",
                "0 5\n1 1\n2 0\n3 1\n"
            })
    void reads(String text) throws IOException {
        NodeLabels labels = read(text).requireComplete();
        assertThat(labels.blocks()).containsExactly(1, 0, 1);
        assertThat(labels.blockCount()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 1/1 0/2 1|line 1: the graph has no node '0'",
                "1 a/2 b/1 b|line 3: node '1' has two labels",
                "1/0|2 labels and 3 nodes",
                "node/1/2/3|no column of labels",
                "1 0 5/2 1 5|unclear which",
                "1 0.25/2 0.5|probability",
                "1 left/2 LEFT|one block or two",
                "node,label/1,/2,|no node of the graph has a label",
                "node,block,class/1,1,1|keep one",
                "# nothing|empty"
            })
    void refuses(String text, String cause) {
        assertThatThrownBy(() -> read(text.replace('/', '\n')))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("labels.csv", cause);
    }

    @Test
    void aColumnOfNamesIsNoPartition() {
        assertThatThrownBy(() -> read("a\nb\nc\nd\ne\nf\ng\nh\n", Samples.read("e", "# Nodes: 8\n")))
                .hasMessageContaining("a label of its own");
    }

    @Test
    void nodesMayLackLabels() throws IOException {
        NodeLabels labels = read("1,4\n2,NA\n");
        assertThat(labels.blocks()).containsExactly(0, -1, -1);
        assertThatThrownBy(labels::requireComplete).hasMessageContaining("2 of the graph's nodes, such as '2'");
    }

    @Test
    void labelsFollowTheLargestComponent() throws IOException {
        NodeLabels labels = read("1\n2\n0\n", Samples.read("g.net", NAMED).largestComponent());
        assertThat(labels.blocks()).containsExactly(0, 1);
        assertThat(labels.names()).containsExactly("1", "2");
    }

    @Test
    void idsAndNamesThatDisagreeNeedAHeader() throws IOException {
        GraphFile graph = Samples.read("g.net", "*Vertices 2\n1 \"2\"\n2 \"1\"\n");
        assertThatThrownBy(() -> read("1 a\n2 b\n", graph)).hasMessageContaining("both");
        assertThat(read("node label\n1 a\n2 b\n", graph).blocks()).containsExactly(0, 1);
        assertThat(read("name label\n1 a\n2 b\n", graph).blocks()).containsExactly(1, 0);
    }

    @Test
    void hashtagsAreNodes() throws IOException {
        assertThat(read("#a,x\n#b,y\n", Samples.read("e", "#a #b\n")).blocks()).containsExactly(0, 1);
    }

    @Test
    void whatIsWrittenReadsBack() throws IOException {
        int[] blocks = new SplittableRandom(1).ints(500, 0, 12).toArray();
        Path file = folder.resolve("labels.csv.gz");
        LabelFiles.write(file, blocks);
        assertThat(LabelFiles.read(file, Samples.read("e", "# Nodes: 500\n")).blocks())
                .isEqualTo(blocks);
    }

    @Test
    void anyTextGivesLabelsOrAMessage() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        String[] pieces = {"1", "2", "3", " ", ",", ",", "\n", "\n", "\"", "#", "node", "label", "a", ".", ";", "'"};
        for (int i = 0; i < 600; i++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(16), 0, pieces.length).forEach(piece -> text.append(pieces[piece]));
            try {
                assertThat(read(text.toString()).blocks()).hasSize(3).contains(0);
            } catch (InvalidInputException refusal) {
                assertThat(refusal).hasMessageContaining("labels.csv");
            }
        }
    }
}
