package sbm.core.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static sbm.core.io.Samples.read;
import static sbm.core.io.Samples.spell;

import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sbm.core.InvalidInputException;

class EdgeListTest {
    private static final String NUMBERS = "1~2 2~3";
    private static final String NAMES = "Ann Lee~Bo Bo~Cy";
    private static final String LETTERS = "a~b b~c";

    /** Rows of a path, long enough to pass the part of a table that is read ahead. */
    private static String path(String format) {
        return IntStream.range(0, 300).mapToObj(i -> format.formatted(i, i + 1)).collect(Collectors.joining());
    }

    static List<Arguments> readable() {
        return List.of(
                arguments("1 2\r2\t3", NUMBERS),
                arguments("\ufeff 1 , 2 \r\n\r\n,\r\n\"2\",\"3\"\r\n", NUMBERS),
                arguments("1|2\n2|3\n", NUMBERS),
                arguments("1 2 # one, two\n# note\n2 3\n", NUMBERS),
                arguments("1,2 # one\n2,3\n", NUMBERS),
                arguments("1 2 {'weight': 3, 'a': 1}\n2 3 {}\n", NUMBERS),
                arguments("1 2\n2 3 0.5\n", NUMBERS),
                arguments("1 2 1,5\n2 3 2,5\n", NUMBERS),
                arguments("1 2 5 1999\n2 3 1 2001\n", NUMBERS),
                arguments("1.0 2.000000000000000000e+00\n2 3.0\n", NUMBERS),
                arguments("1,0;2,0\n2,00;3\n", NUMBERS),
                arguments("1e+05 100001\n100000 7\n", "100000~100001 100000~7"),
                arguments("1.1 1.10\n1.0 1.1\n", "1.0~1.1 1.1~1.10"),
                arguments("007 12e3\n-4 007\n", "-4~007 007~12e3"),
                arguments("5 123456789012345678901\n999999999 5\n", "123456789012345678901~5 5~999999999"),
                arguments("My network\n\n1 2\n2 3\n", NUMBERS),
                arguments("Flights from Oslo to Rome\n1 2\n2 3\n", NUMBERS),
                arguments("Links from A to B, 2020\nFROM,TO\n1,2\n2,3\n", NUMBERS),
                arguments("alpha beta\n1 2\n2 3\n", NUMBERS),
                arguments("weight,u,v\n9,1,2\n8,2,3\n", NUMBERS),
                arguments("# weight source target\n9 1 2\n8 2 3\n", NUMBERS),
                arguments(",0,1\n0,1,2\n1,2,3\n2,2,1\n3,3,2\n", NUMBERS),
                arguments(",source,target\n0,1,2\n1,2,3\n", NUMBERS),
                arguments("\"from\" \"to\"\n\"1\" 1 2\n\"5\" 2 3\n", NUMBERS),
                arguments("\"V1\" \"V2\"\n\"1\" 1 2\n\"2\" 2 3\n", NUMBERS),
                arguments("V1\tV2\n1\tAnn Lee\tBo\n2\tBo\tCy\n", NAMES),
                arguments(" source target weight\n0 a b 5\n1 b c 6\n", LETTERS),
                arguments(",0,1\n0,0,1\n1,1,2\n2,0,3\n3,2,1\n", "0~1 0~3 1~2"),
                arguments("layer,i,j\n7,1,2\n8,2,3\n", NUMBERS),
                arguments("line,from_stop,to_stop\nx,a,b\ny,b,c\n", LETTERS),
                arguments("| source | target |\n|---|---|\n| a | b |\n| b | c |\n", LETTERS),
                arguments("O'Neil,Bo\nO\u2019Neil,Cy\n", "Bo~O'Neil Cy~O'Neil"),
                arguments("% bip\nuserId,movieId\n1,1\n", "L1~R1"),
                arguments("user,item\n1,101\n2,101\n", "101~2 1~101"),
                arguments("from,to\n1,2\nfrom,to\n2,3\n", NUMBERS),
                arguments("sep=;\nTarget Id;Note;Source Id\n2;\"a\nb\";1\n3;;2\n", NUMBERS),
                arguments("Source, Target\nAnn Lee, Bo\nBo, Cy", NAMES),
                arguments("Ann Lee\tBo\nBo\tCy\n", NAMES),
                arguments("\"Ann Lee\" Bo\n'Bo' Cy\n", NAMES),
                arguments("Class 4;;\n;;\nAnn Lee;Bo;1,5\nBo;Cy;2\n", NAMES),
                arguments("Friend,Person\nAnn Lee,Bo\nBo,Cy\n", NAMES),
                arguments("Gene A,Gene B\nAnn Lee,Bo\nBo,Cy\n", NAMES),
                arguments("u,v\nAnn Lee,Bo\nBo,Cy\n", NAMES),
                arguments("who,whom,strength\nAnn Lee,Bo,1\nBo,Cy,2\n", NAMES),
                arguments("0,1\nAnn Lee,Bo\nBo,Cy\n", NAMES),
                arguments("Ann Lee,Bo\nBo,Ann\u00a0Lee\nBo,Cy\n", NAMES),
                arguments("Åsa,Bo\nA\u030asa,Cy\n", "Bo~Åsa Cy~Åsa"),
                arguments("a b {'x': 1, 'y': 2}\nb c {'x': 1, 'y': 2}\n", LETTERS),
                arguments("a,b,friend\nb,c,foe\n", LETTERS),
                arguments("source target kind\na b friend\nb c foe\n", LETTERS),
                arguments("node1 node2\nnode3 node4\n", "node1~node2 node3~node4"),
                arguments("a b\nb 1\n1 2\n", "1~2 1~b a~b"),
                arguments("a b 1\n1 2\n2 3\n", "1~2 2~3 a~b"),
                arguments("\"Lee, A\",\"say \"\"hi\"\"\"\n", "Lee, A~say \"hi\""),
                arguments("(0, 0) (0, 1) {}\n(0, 1) (1, 1) {}\n", "(0, 0)~(0, 1) (0, 1)~(1, 1)"),
                arguments("C# F#\nF# Java\n", "C#~F# F#~Java"),
                arguments("# note\n#java #go\n#go #c\n", "#c~#go #go~#java"),
                arguments("# Nodes: 4\n1 2\n", "0 1~2 3"),
                arguments("# Nodes: 3\n2 3\n", "1 2~3"),
                arguments("# Nodes: 2 Edges: 0\n", "0 1"),
                arguments("# Nodes: 3\n10 20\n", "10~20 isolated-1"),
                arguments("# Nodes: 3\nisolated-1 b\n", "b~isolated-1 isolated--1"),
                arguments("# Nodes: 2\n1 2\n2 3\n", NUMBERS),
                arguments("% bip unweighted\n% 2 2 3\n1 1\n2 1\n", "L1~R1 L2~R1 R2 R3"));
    }

    @ParameterizedTest
    @MethodSource("readable")
    void reads(String text, String expected) throws IOException {
        GraphFile file = read("edges.csv", text);
        assertThat(spell(file)).isEqualTo(expected);
        for (int node = 0; node < file.graph().nodeCount(); node++) {
            assertThat(file.node(file.id(node))).isEqualTo(node);
        }
    }

    static List<Arguments> refusable() {
        return List.of(
                arguments("", "empty"),
                arguments("source,target\n", "empty"),
                arguments("1 2\n2 3\n4\n3 5\n", "line 3: an edge needs two nodes"),
                arguments(path("%d %d\r\n") + "7\n", "line 301: an edge needs two nodes"),
                arguments("1\t2\t1\n2\t\t1\n3\t4\t1\n", "line 2: an edge needs two nodes"),
                arguments("0,1,1\n1,0,0\n1,0,0\n", "adjacency matrix"),
                arguments("0 2.5 0\n0 0 3\n7 0 0\n", "adjacency matrix"),
                arguments("a,b,c\n0,1,1\n1,0,0\n1,0,0\n", "adjacency matrix"),
                arguments(",a,b,c\na,1,2,3\nb,4,5,6\nc,7,8,9\n", "adjacency matrix"),
                arguments(",0,1,2\n0,0,1,1\n1,1,0,0\n2,1,0,0\n", "adjacency matrix"),
                arguments("name;x;y;z\nAnn;1;0;1\nBo;0;1;1\nCy;1;1;0\nDee;0;0;1\n", "adjacency matrix"),
                arguments(("3,7," + "0,".repeat(147) + "2\n").repeat(150), "adjacency matrix"),
                arguments("1 2 3 4\n2 5\n", "line 2: this row has 2 cells"),
                arguments("Ann Lee Bo Ek\nBo Ek Cy Wu\n", "line 1: this row has 4 words"),
                arguments("Source,Target,Weight\nBo,Cy,1\nLee, Ann,Bo,1\n", "line 3: this row has 4 cells"),
                arguments("0,a,b\n1,b,c\n", "row numbers"),
                arguments(path("%d 7 %d\n"), "row numbers"),
                arguments("from to\n3 1 2\n7 1 3\n", "line 1: the header names one column fewer"),
                arguments("source target\nAnn Lee Bo Ek\n", "line 2: this row has 4 cells"),
                arguments(path("%d0 7 %d\n"), "may be times"),
                arguments("0 0 1 2 3\n1 2 2 3 4\n", "transpose"),
                arguments("a\tpp\tb\nb\tpp\tc\n", "third column holds nodes"),
                arguments("a;b;c\nb;a;c\nc;a;b\n", "third column holds nodes"),
                arguments("userId,movieId\n1,1\n1,3\n", "% bip"),
                arguments("Source,Weight\n1,0.5\n2,3\n", "values, not nodes"),
                arguments("0 1\n1 {'weight': 4}\n", "line 2: '{'weight': 4}' is no node"),
                arguments("[1, 2]\n[2, 3]\n", "line 1: '[1' is no node"),
                arguments("Network 2020\n" + path("%d %d\n"), "line 1: 'Network' stands alone"),
                arguments(path("%d,%d\n") + "\nSource: survey, 2020\n", "line 302: 'Source: survey' stands alone"),
                arguments("5 4\n0 1\n1 2\n2 3\n3 4\n", "line 1: this line may count"),
                arguments("who,whom\n" + path("x%d,x%d\n"), "line 1: 'who' and 'whom' occur nowhere else"),
                arguments("Person,Knows\nAnn,Bo\n", "may be a header"),
                arguments("a b\nc d\nfrom to\ne f\n", "line 3: this line looks like a header"),
                arguments("x y\n" + path("%d %d\n") + "x 5\n", "'x' is also a node"),
                arguments("Id,Label\n1,Ann\n2,Bo\n", "table of nodes"),
                arguments("1,2\n2,NA\n", "line 2: 'NA'"),
                arguments("a,b\n#N/A,b\n", "line 2: '#N/A'"),
                arguments("1.23457E+11,2\n", "rounded number"),
                arguments(path("a%d b%d\n") + "#x a1\na2 #y\n", "line 301: this line may be a comment"),
                arguments("a,b\n\"c,d\ne,f\n", "line 2: a quote opens"),
                arguments("# Nodes: 90000000000\n1 2\n", "line 1: '90000000000' nodes are above the limit"),
                arguments("1 2\n" + "x".repeat(1_000_001), "line 2: the line is longer than the limit"),
                arguments("{\"nodes\": [1, 2]}", "JSON"),
                arguments("PK\u0003\u0004 a b", "archive"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("refusable")
    void refuses(String text, String cause) {
        assertThatThrownBy(() -> read("edges.csv", text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith("edges.csv")
                .hasMessageContaining(cause);
    }

    @Test
    void saysWhatWasDropped() throws IOException {
        assertThat(read("e", "1 2\n2 3\n").dropped()).isEqualTo(new Dropped(0, 0, false, false));
        assertThat(read("e", "% asym positive\n1 2 5\n2 1 1\n1 2 1\n3 3 1\n").dropped())
                .isEqualTo(new Dropped(1, 2, true, true));
        assertThat(read("e", "Id,Source,Target,Type\n0,a,b,Directed\n").dropped())
                .isEqualTo(new Dropped(0, 0, true, false));
        assertThat(read("e", "Title\n\nx,y\n1,2\n").notes()).hasSize(2);
        assertThat(read("e", "Bo,Cy\nCy,bo\n").notes())
                .singleElement()
                .asString()
                .contains("'Bo' and 'bo'");
        assertThat(read("e", "0,1\n4,5\n").notes()).singleElement().asString().contains("pandas");
    }

    /** Long files, so that the fast path, the general one and the ends of buffers all take turns. */
    @Property(seed = "1", tries = 40)
    void anyLayoutGivesTheEdgesThatWereWritten(@ForAll long seed) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        String separator = List.of(" ", "\t", ",", ";").get(random.nextInt(4));
        String end = List.of("\n", "\r\n", "\r").get(random.nextInt(3));
        String further = List.of("", separator + "-1.5", separator + "{}").get(random.nextInt(3));
        long spread = List.of(1L, 3L, 400_009L, 1L << 40).get(random.nextInt(4));
        StringBuilder text = new StringBuilder(
                random.nextBoolean()
                        ? ""
                        : "source" + separator + "target" + (further.isEmpty() ? "" : separator + "w") + end);
        TreeSet<String> edges = new TreeSet<>();
        for (int i = 0; i < 12_000; i++) {
            String u = Long.toString(spread * 2 * random.nextInt(1000));
            String v = Long.toString(spread * (2 * random.nextInt(1000) + 1));
            edges.add(u.compareTo(v) < 0 ? u + "~" + v : v + "~" + u);
            text.append(random.nextInt(50) == 0 ? " \"" + u + "\"" : u)
                    .append(separator)
                    .append(v)
                    .append(further);
            text.append(end).append(random.nextInt(50) == 0 ? "# note" + end + end : "");
        }
        GraphFile file = read("e", text.toString());
        assertThat(spell(file)).isEqualTo(String.join(" ", edges));
        assertThat(file.dropped().repeatedEdges()).isEqualTo(12_000L - edges.size());
    }
}
