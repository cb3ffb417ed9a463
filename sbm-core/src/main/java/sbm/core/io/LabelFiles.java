package sbm.core.io;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import sbm.core.io.Table.Row;

/**
 * Reads and writes tables that give each node a label. They may vary as edge lists may. Rows name nodes by their ids or
 * their names in the graph's file; a single column gives the labels of numbered nodes in rising order.
 */
public final class LabelFiles {
    /** In a smaller graph every node may well be a block. */
    private static final int MIN_NAMES = 8;

    private final Lines lines;
    private final GraphFile graph;
    private final NodeIds ids;
    private final LabelMatch byId;
    private final LabelMatch byName;
    private final Map<String, String> spellings = new HashMap<>();
    private int rows;

    private LabelFiles(Lines lines, GraphFile graph) {
        this.lines = lines;
        this.graph = graph;
        ids = graph.ids();
        Map<String, Integer> named = new HashMap<>();
        for (int node = 0; node < ids.count() && ids.hasNames(); node++) {
            named.merge(Cells.folded(ids.name(node)), node, (one, other) -> LabelMatch.SHARED);
        }
        named.remove("");
        byId = new LabelMatch(ids.count(), ids::node);
        byName = new LabelMatch(named.isEmpty() ? 0 : ids.count(), name -> named.getOrDefault(name, -1));
    }

    /** Reads the labels of a graph's nodes from a file in UTF-8, which may be gzipped. */
    public static NodeLabels read(Path file, GraphFile graph) throws IOException {
        return read(file, graph, StandardCharsets.UTF_8);
    }

    /** The same in another character set. */
    public static NodeLabels read(Path file, GraphFile graph, Charset encoding) throws IOException {
        try (InputStream raw = Streams.open(file)) {
            InputStream in = Streams.content(raw);
            Signatures.refusePacked(Streams.peek(in, Signatures.LENGTH), file.toString());
            return new LabelFiles(new Lines(in, file.toString(), encoding, Lines.SHORT_LIMIT), graph).read();
        } catch (ZipException | EOFException e) {
            throw Streams.damaged(file.toString(), e);
        }
    }

    /** Writes the table "node,label" for the nodes 0 to n - 1, atomically; gzipped if the name ends in .gz. */
    public static void write(Path file, int[] blocks) throws IOException {
        Streams.write(file, stream -> {
            Writer out = new OutputStreamWriter(stream, StandardCharsets.UTF_8);
            out.write("node,label\n");
            for (int node = 0; node < blocks.length; node++) {
                out.write(node + "," + blocks[node] + "\n");
            }
            out.flush();
        });
    }

    private NodeLabels read() throws IOException {
        Table table = new Table(
                lines, LabelColumns::isHeader, IntStream.range(0, ids.count()).anyMatch(ids::isTag));
        if (table.head.isEmpty()) {
            throw lines.error(0, "the file is empty: it has no labels");
        }
        LabelColumns columns = LabelColumns.of(table, lines, cell -> byId.node(cell) != -1 || byName.node(cell) != -1);
        for (Row row : table.head.subList(columns.first(), table.head.size())) {
            add(row, columns);
        }
        for (Row row = table.next(); row != null; row = table.next()) {
            add(row, columns);
        }
        if (columns.node() < 0 && (rows != ids.count() || !ids.allNumbered())) {
            throw lines.error(
                    0,
                    "one label a line needs a graph of as many numbered nodes, but there are " + rows + " labels and "
                            + ids.count() + (ids.allNumbered() ? " nodes" : " nodes with other ids")
                            + "; write a node and its label in each row");
        }
        return labels(choose(columns.nodeWord()));
    }

    private void add(Row row, LabelColumns columns) {
        if (row.width() > columns.width()) {
            throw lines.error(
                    row.line(),
                    "this row has " + row.width() + " cells and the table " + columns.width()
                            + "; put quotes around a name or label that holds the separator");
        }
        String label = spellings.computeIfAbsent(
                lines.checked(row.cell(columns.label()), row.line()), text -> Numbers.respelled(Cells.folded(text)));
        if (columns.nodeWord().isEmpty() && Numbers.isFloat(label)) {
            throw lines.error(
                    row.line(),
                    Lines.quote(label) + " looks like a weight or a probability, not a label; if it is one, "
                            + LabelColumns.REMEDY);
        }
        if (columns.node() >= 0) {
            String cell = lines.checked(row.cell(columns.node()), row.line());
            byId.add(row, cell, label);
            byName.add(row, cell, label);
        } else if (rows < ids.count()) {
            byId.add(row, ids.id(rows), label);
        }
        rows++;
    }

    /** The way of matching that knows more of the rows. If both know as many, they must agree or the header decide. */
    private LabelMatch choose(String nodeWord) {
        boolean tied = byId.matched == byName.matched && byId.matched > 0;
        if (tied && nodeWord.isEmpty() && !byId.agreesWith(byName)) {
            throw lines.error(
                    0,
                    "the rows fit both the nodes' ids and their names; put a header id,label or name,label above them");
        }
        LabelMatch match = byName.matched > byId.matched || (tied && nodeWord.endsWith("name")) ? byName : byId;
        if (!match.fault.isEmpty()) {
            throw lines.error(match.faultLine, match.fault);
        }
        // Strangers alone, or gaps alone, are ordinary. Both at once mean that the two files name nodes differently.
        for (int node = 0; node < graph.graph().nodeCount() && match.unknown > 0; node++) {
            if (match.labels[graph.inFile(node)] == null && !ids.isUnnamed(graph.inFile(node))) {
                throw lines.error(
                        match.firstUnknownLine,
                        "the graph has no node " + Lines.quote(match.firstUnknown) + ", while its node "
                                + Lines.quote(graph.id(node))
                                + " has no row here; the two files must name nodes alike");
            }
        }
        return match;
    }

    private NodeLabels labels(LabelMatch match) {
        Set<String> used = new HashSet<>();
        int[] blocks = new int[graph.graph().nodeCount()];
        for (int node = 0; node < blocks.length; node++) {
            String label = match.labels[graph.inFile(node)];
            if (label != null && !label.isEmpty()) {
                used.add(label);
            }
        }
        // Among numbered blocks, NA and the like mean no label; among words they may be a name.
        if (used.stream().anyMatch(Numbers::isNumber)
                && used.stream().allMatch(label -> Numbers.isNumber(label) || ColumnNames.isMissing(label))) {
            used.removeIf(ColumnNames::isMissing);
        }
        if (used.isEmpty()) {
            throw lines.error(0, "no node of the graph has a label here");
        }
        if (used.size() == blocks.length && blocks.length >= MIN_NAMES) {
            throw lines.error(0, "every node has a label of its own, so these are names or ids, not blocks");
        }
        List<String> names = new ArrayList<>(used);
        names.sort(Comparator.<String, @Nullable BigDecimal>comparing(
                        Numbers::value, Comparator.nullsLast(Comparator.naturalOrder()))
                .thenComparing(Comparator.naturalOrder()));
        String twins = TextIds.caseTwins(names);
        if (!twins.isEmpty()) {
            throw lines.error(0, "the labels " + twins + " may be one block or two; spell them alike, or rename one");
        }
        Map<String, Integer> numbers = new HashMap<>();
        names.forEach(name -> numbers.put(name, numbers.size()));
        int unlabelled = 0;
        int example = 0;
        for (int node = blocks.length - 1; node >= 0; node--) {
            blocks[node] = numbers.getOrDefault(match.labels[graph.inFile(node)], -1);
            unlabelled += blocks[node] < 0 ? 1 : 0;
            example = blocks[node] < 0 ? node : example;
        }
        String gap = "no label is given for " + unlabelled + " of the graph's nodes, such as "
                + Lines.quote(graph.id(example));
        return new NodeLabels(
                blocks,
                names,
                unlabelled,
                match.unknown,
                String.valueOf(lines.error(0, gap).getMessage()));
    }
}
