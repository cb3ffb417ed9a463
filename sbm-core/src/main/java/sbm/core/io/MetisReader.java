package sbm.core.io;

import java.io.IOException;
import sbm.core.graph.Graph;

/** Reads METIS: a line "nodes edges [flags [weights per node]]", then a line of neighbours for each node, from 1. */
final class MetisReader {
    private static final String OTHER_FORMAT = "; if this is an edge list, give --format edgelist";

    private MetisReader() {}

    static void read(Lines lines, GraphCollector graph) throws IOException {
        Words words = new Words(lines);
        if (!words.nextFilledLine()) {
            return;
        }
        long headerLine = lines.number();
        int nodes = graph.size(words.next(), "nodes", Graph.MAX_NODES);
        int edges = graph.size(words.next(), "edges", Graph.MAX_EDGES / 2);
        String given = words.next();
        if (!given.matches("[01]{0,3}")) {
            throw lines.error("the METIS flags are " + Lines.quote(given) + "; allowed: up to three digits 0 or 1"
                    + OTHER_FORMAT);
        }
        String flags = "000".substring(given.length()) + given;
        int nodeWeights = words.hasNext() ? Math.max(1, graph.size(words.next(), "weights", Lines.SHORT_LIMIT)) : 1;
        int skipped = (flags.charAt(0) - '0') + (flags.charAt(1) - '0') * nodeWeights;
        graph.weighted = flags.charAt(2) == '1';
        long upward = 0;
        long loops = 0;
        // Each edge adds its hash at one end and takes it off at the other.
        long unmatched = 0;
        int u = 0;
        while (u < nodes && words.nextLine()) {
            u++;
            for (int i = 0; i < skipped; i++) {
                words.number();
            }
            while (words.hasNext()) {
                int v = words.node(nodes);
                if (graph.weighted) {
                    words.number();
                }
                graph.edge(u, v);
                upward += v > u ? 1 : 0;
                loops += v == u ? 1 : 0;
                unmatched += Integer.signum(v - u) * hash(Math.min(u, v), Math.max(u, v));
            }
        }
        if (words.nextFilledLine()) {
            throw lines.error("the header counts " + nodes + " nodes, but more lines follow" + OTHER_FORMAT);
        }
        boolean agrees = edges == upward
                || edges == upward + loops
                || edges == upward + loops / 2
                || edges == 2 * upward + loops;
        if (unmatched != 0 || !agrees) {
            String cause = unmatched != 0
                    ? "not every edge is listed at both its ends"
                    : "the lines hold " + upward + " edges";
            throw lines.error(
                    headerLine,
                    "the header counts " + nodes + " nodes and " + edges + " edges, but " + cause
                            + (u < nodes ? ", and the file ends after node " + u : "") + OTHER_FORMAT);
        }
        graph.expectRepeats(upward);
        graph.declareFromOne(nodes, 0);
    }

    private static long hash(int low, int high) {
        long mixed = (((long) low << 32) + high) * 0x9E3779B97F4A7C15L;
        return (mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L;
    }
}
