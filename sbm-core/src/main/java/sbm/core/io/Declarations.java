package sbm.core.io;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** The nodes and edges of a format that declares each node once, before or after its edges. */
final class Declarations {
    /** The deepest nesting of GML lists and XML elements. */
    static final int MAX_DEPTH = 100;

    private final String file;
    private final GraphCollector graph;
    private final Set<Integer> declared = new HashSet<>();

    /** The nodes that edges name and nothing has declared yet, each with the first such line. */
    private final Map<Integer, Long> awaited = new LinkedHashMap<>();

    Declarations(String file, GraphCollector graph) {
        this.file = file;
        this.graph = graph;
    }

    /** Declares a node and returns its code. */
    int node(String id, long line) {
        int code = graph.ids.code(id, line);
        if (id.isEmpty() || !declared.add(code)) {
            throw Lines.error(
                    file, line, id.isEmpty() ? "a node has no id" : "a second node has the id " + Lines.quote(id));
        }
        awaited.remove(code);
        return code;
    }

    void edge(String source, String target, long line) {
        if (source.isEmpty() || target.isEmpty()) {
            throw Lines.error(file, line, "an edge has no " + (source.isEmpty() ? "source" : "target"));
        }
        int u = end(source, line);
        graph.edge(u, end(target, line));
    }

    private int end(String id, long line) {
        int code = graph.ids.code(id, line);
        if (!declared.contains(code)) {
            awaited.putIfAbsent(code, line);
        }
        return code;
    }

    void finish() {
        if (!awaited.isEmpty()) {
            Map.Entry<Integer, Long> first = awaited.entrySet().iterator().next();
            int code = first.getKey();
            String id = code < 0 ? graph.ids.texts().get(~code) : Integer.toString(code);
            throw Lines.error(
                    file, first.getValue(), "an edge ends at " + Lines.quote(id) + ", but no node has that id");
        }
        int[] codes = new int[declared.size()];
        int filled = 0;
        for (int code : declared) {
            codes[filled++] = code;
        }
        graph.declare(codes);
    }
}
