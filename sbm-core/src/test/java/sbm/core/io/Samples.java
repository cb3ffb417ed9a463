package sbm.core.io;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.zip.GZIPOutputStream;
import sbm.core.graph.Graph;

/** Small graph files, and short ways to read them and to state the result. */
final class Samples {
    /** The path 1-2-3 and the isolated node 4 in every format, by file name. */
    static final Map<String, String> PATH = new TreeMap<>(Map.of(
            "g.txt", "# Nodes: 4 Edges: 3\n1 2\n2 3\n4 4\n",
            "out.g", "% sym unweighted\n% 2 4 4\n1 2\n2 3\n",
            "g.csv", "Type,\"Source\",Target\nx,1,2\nx,2.0,3\nx,4,4\n",
            "g.gml", """
                    Creator "a [ b"
                    graph [ # note
                      edge [ source 1 target 2 value 2.5 ]
                      node [ id 1 label "A &amp; &#197;" graphics [ id 9 ] ]
                      node [ id 2 ] node [ id 3 ] node [ id 4 ]
                      edge [ target 2 source 3 ]
                    ]
                    """,
            "g.graphml", """
                    <?xml version="1.0"?>
                    <graphml><key id="k" for="node" attr.name="Label"/><graph edgedefault="directed">
                    <edge source="1" target="2"/><node id="1"><data key="k">A &amp; &#197;</data></node>
                    <node id="2"><data key="x"><node id="9"/></data><graph><node id="3"/></graph></node><node id="4"/>
                    <edge source="3" target="2"/></graph></graphml>
                    """,
            "g.NET", "% note\n*Vertices 4\n1 \"A & Å\" 0.1 0.2\n*Arcs\n1 2 1.5\n*Edgeslist\n2 1 3\n",
            "g.paj",
                    "*Network n\n*Vertices 4\n*Matrix\n0 1 0 0\n0 0 1 0\n0 0 0 0\n0 0 0 0\n*Partition p\n*Vertices 4\n1\n1\n2\n2\n",
            "g.mtx", "%%MatrixMarket matrix coordinate real symmetric\n% note\n4 4 3\n2 1 1e-3\n3 2 -1\n4 1 0\n",
            "g.mm", "%%MatrixMarket matrix array integer symmetric\n4 4\n0\n1\n0\n0\n0\n1\n0\n0\n0\n0\n",
            "g.graph", "% note\n4 2 11\n7 2 5\n7 1 5 3 6\n7 2 6\n7\n"));

    private Samples() {}

    static GraphFile read(String name, String text) throws IOException {
        return read(name, text.getBytes(StandardCharsets.UTF_8));
    }

    static GraphFile read(String name, byte[] bytes) throws IOException {
        return GraphFiles.read(new ByteArrayInputStream(bytes), name, ReadOptions.defaults());
    }

    static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
        return bytes.toByteArray();
    }

    /** The edges and isolated nodes by id, sorted, as in "a~b b~c d". */
    static String spell(GraphFile file) {
        Graph graph = file.graph();
        TreeSet<String> parts = new TreeSet<>();
        for (int u = 0; u < graph.nodeCount(); u++) {
            if (graph.degree(u) == 0) {
                parts.add(file.id(u));
            }
            for (int slot = graph.firstSlot(u); slot < graph.firstSlot(u + 1); slot++) {
                String other = file.id(graph.neighbour(slot));
                if (file.id(u).compareTo(other) < 0) {
                    parts.add(file.id(u) + "~" + other);
                }
            }
        }
        return String.join(" ", parts);
    }
}
