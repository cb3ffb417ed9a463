package sbm.core.io;

import java.io.IOException;
import java.util.Locale;
import sbm.core.graph.Graph;

/** Reads a Pajek network, or a project that holds one. Partitions, vectors and the like are passed over. */
final class PajekReader {
    private enum Section {
        OTHER,
        VERTICES,
        EDGES,
        LISTS,
        MATRIX
    }

    private final Lines lines;
    private final Words words;
    private final GraphCollector graph;
    private Section section = Section.OTHER;
    private boolean inNetwork = true;
    private boolean arcs;
    private int nodes = -1;

    /** In a two-mode network, the number of nodes of the first mode; else 0. */
    private int firstMode;

    private long matrixCells;

    private PajekReader(Lines lines, GraphCollector graph) {
        this.lines = lines;
        this.graph = graph;
        words = new Words(lines);
    }

    static void read(Lines lines, GraphCollector graph) throws IOException {
        new PajekReader(lines, graph).read();
    }

    private void read() throws IOException {
        boolean empty = true;
        while (words.nextFilledLine()) {
            empty = false;
            if (words.startsWith('*')) {
                endSection();
                String keyword = words.next().substring(1);
                beginSection((keyword.isEmpty() ? words.next() : keyword).toLowerCase(Locale.ROOT));
            } else if (!words.startsWith('#')) {
                readLine();
            }
        }
        endSection();
        if (nodes < 0 && !empty) {
            throw lines.error(
                    0, "no *Vertices line begins a Pajek network; if this is an edge list, give --format edgelist");
        }
        graph.declareFromOne(Math.max(0, nodes), 0);
    }

    private void beginSection(String keyword) {
        section = Section.OTHER;
        arcs = keyword.startsWith("arcs");
        switch (keyword) {
            case "network" -> inNetwork = true;
            case "partition", "vector", "permutation", "cluster", "hierarchy" -> inNetwork = false;
            case "vertices" -> {
                if (inNetwork) {
                    beginVertices();
                }
            }
            case "edges", "arcs" -> section = Section.EDGES;
            case "edgeslist", "arcslist" -> section = Section.LISTS;
            case "matrix" -> section = Section.MATRIX;
            case "description" -> {}
            default -> throw lines.error("unknown Pajek section " + Lines.quote("*" + keyword));
        }
        if (section != Section.OTHER && nodes < 0) {
            throw lines.error("edges come before the *Vertices line");
        }
    }

    private void beginVertices() {
        if (nodes >= 0) {
            throw lines.error("a second network begins here; save the one that you want in a file of its own");
        }
        nodes = graph.size(words.next(), "nodes", Graph.MAX_NODES);
        String mode = words.next();
        firstMode = Numbers.isNumber(mode) ? graph.size(mode, "nodes of the first mode", nodes) : 0;
        section = Section.VERTICES;
    }

    private void readLine() {
        switch (section) {
            case VERTICES -> {
                int node = words.node(nodes);
                graph.name(node, words.next());
            }
            case EDGES -> {
                String first = words.next();
                // In a network of several relations, a line may begin with its relation, as in "2: 5 7".
                int u = words.node(first.endsWith(":") ? words.next() : first, nodes);
                add(u, words.node(nodes));
                graph.weighted |= words.hasNext() && Numbers.isNumber(words.next());
            }
            case LISTS -> {
                int u = words.node(nodes);
                while (words.hasNext()) {
                    add(u, words.node(nodes));
                }
            }
            case MATRIX -> {
                while (words.hasNext()) {
                    readCell(words.number());
                }
            }
            case OTHER -> {}
        }
    }

    private void add(int u, int v) {
        graph.directed |= arcs;
        graph.edge(u, v);
    }

    private long matrixSize() {
        return (long) (firstMode > 0 ? firstMode : nodes) * (nodes - firstMode);
    }

    private void readCell(String value) {
        if (matrixCells == matrixSize()) {
            throw lines.error("the matrix has more than its " + matrixSize() + " entries");
        }
        int columns = nodes - firstMode;
        if (!Numbers.isZero(value)) {
            graph.directed |= firstMode == 0;
            graph.weighted |= Numbers.count(value) != 1;
            graph.edge((int) (matrixCells / columns) + 1, firstMode + (int) (matrixCells % columns) + 1);
        }
        matrixCells++;
    }

    private void endSection() {
        if (section == Section.MATRIX && matrixCells < matrixSize()) {
            throw lines.error("the matrix ends after " + matrixCells + " of its " + matrixSize() + " entries");
        }
        matrixCells = 0;
    }
}
