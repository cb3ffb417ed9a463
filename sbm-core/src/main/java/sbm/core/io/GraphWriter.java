package sbm.core.io;

import java.io.IOException;
import java.io.OutputStream;
import sbm.core.graph.Graph;

/** Writes a graph on the nodes 0 to n - 1 as ASCII, each edge once and in rising order. */
final class GraphWriter {
    /** More than any one piece of text. */
    private static final int ROOM = 512;

    private final OutputStream out;
    private final Graph graph;
    private final int[] blocks;
    private final byte[] buffer = new byte[1 << 16];
    private int filled;

    /** There is a block for each node, or none at all. */
    GraphWriter(OutputStream out, Graph graph, int[] blocks) {
        this.out = out;
        this.graph = graph;
        this.blocks = blocks;
    }

    void edgeList(char separator) throws IOException {
        text("# Nodes: ")
                .number(graph.nodeCount())
                .text(" Edges: ")
                .number(graph.edgeCount())
                .text("\n");
        text(separator == ',' ? "source,target\n" : "");
        edges("", String.valueOf(separator), "\n");
        flush();
    }

    void gml() throws IOException {
        text("graph [\n  directed 0\n");
        for (int node = 0; node < graph.nodeCount(); node++) {
            // networkx insists on a label.
            text("  node [ id ").number(node).text(" label \"").number(node).text("\"");
            if (blocks.length > 0) {
                text(" block ").number(blocks[node]);
            }
            text(" ]\n");
        }
        edges("  edge [ source ", " target ", " ]\n");
        text("]\n").flush();
    }

    void graphMl() throws IOException {
        text("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n");
        text(blocks.length > 0 ? "  <key id=\"block\" for=\"node\" attr.name=\"block\" attr.type=\"int\"/>\n" : "");
        text("  <graph edgedefault=\"undirected\">\n");
        for (int node = 0; node < graph.nodeCount(); node++) {
            text("    <node id=\"").number(node);
            if (blocks.length > 0) {
                text("\"><data key=\"block\">").number(blocks[node]).text("</data></node>\n");
            } else {
                text("\"/>\n");
            }
        }
        edges("    <edge source=\"", "\" target=\"", "\"/>\n");
        text("  </graph>\n</graphml>\n").flush();
    }

    private void edges(String before, String between, String after) throws IOException {
        for (int u = 0; u < graph.nodeCount(); u++) {
            for (int slot = graph.firstSlot(u); slot < graph.firstSlot(u + 1); slot++) {
                if (graph.neighbour(slot) > u) {
                    text(before)
                            .number(u)
                            .text(between)
                            .number(graph.neighbour(slot))
                            .text(after);
                }
            }
        }
    }

    private GraphWriter text(String text) throws IOException {
        if (filled > buffer.length - ROOM) {
            flush();
        }
        for (int i = 0; i < text.length(); i++) {
            buffer[filled++] = (byte) text.charAt(i);
        }
        return this;
    }

    /** Always follows a text, which has made room. */
    private GraphWriter number(int value) {
        int digits = 1;
        for (long power = 10; power <= value; power *= 10) {
            digits++;
        }
        for (int at = filled + digits - 1, left = value; at >= filled; at--, left /= 10) {
            buffer[at] = (byte) ('0' + left % 10);
        }
        filled += digits;
        return this;
    }

    private void flush() throws IOException {
        out.write(buffer, 0, filled);
        filled = 0;
    }
}
