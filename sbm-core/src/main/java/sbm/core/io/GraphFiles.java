package sbm.core.io;

import static sbm.core.InvalidInputException.require;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.ZipException;
import sbm.core.InvalidInputException;
import sbm.core.graph.Graph;

/**
 * Reads and writes graph files, each also gzipped.
 *
 * <pre>{@code
 * GraphFile file = GraphFiles.read(Path.of("karate.gml"));
 * GraphFiles.write(Path.of("karate.txt"), file.graph());
 * }</pre>
 *
 * <p>Reading streams through the file once and gives a simple undirected graph. A file that is malformed, ambiguous or
 * past a limit is refused with an {@link InvalidInputException} that names the file, the line and the cause.
 */
public final class GraphFiles {
    private GraphFiles() {}

    /** Reads a file in the format that its name stands for. */
    public static GraphFile read(Path file) throws IOException {
        return read(file, ReadOptions.defaults());
    }

    /** Reads a file. */
    public static GraphFile read(Path file, ReadOptions options) throws IOException {
        try (InputStream in = Streams.open(file)) {
            return read(in, file.toString(), options);
        }
    }

    /** Reads a stream to its end. The name is for messages, and picks the format unless the options do. */
    public static GraphFile read(InputStream raw, String name, ReadOptions options) throws IOException {
        try {
            InputStream in = Streams.content(raw);
            String start = Streams.peek(in, Signatures.LENGTH);
            if (start.isEmpty()) {
                throw Lines.error(name, 0, "the file is empty");
            }
            Signatures.refusePacked(start, name);
            GraphFormat format = options.format() == null ? GraphFormat.ofName(name) : options.format();
            if (options.format() == null && format == GraphFormat.EDGELIST) {
                format = Signatures.formatOf(start, name);
            }
            return read(in, name, format, options);
        } catch (ZipException | EOFException e) {
            throw Streams.damaged(name, e);
        }
    }

    private static GraphFile read(InputStream in, String name, GraphFormat format, ReadOptions options)
            throws IOException {
        GraphCollector graph = new GraphCollector(name);
        boolean table = format == GraphFormat.EDGELIST || format == GraphFormat.MTX;
        Lines lines = new Lines(in, name, options.charset(), table ? Lines.SHORT_LIMIT : Lines.LONG_LIMIT);
        graph.follow(lines::number);
        switch (format) {
            case EDGELIST -> {
                return EdgeListReader.read(lines, graph, options.execution());
            }
            case GML -> GmlReader.read(lines, name, graph);
            case GRAPHML -> GraphMlReader.read(in, name, options.encoding(), graph);
            case PAJEK -> PajekReader.read(lines, graph);
            case MTX -> MatrixMarketReader.read(lines, graph);
            case METIS -> MetisReader.read(lines, graph);
        }
        return graph.finish(format, options.execution());
    }

    /** Writes a graph atomically, in the format that the file's name stands for. Ids are the node numbers. */
    public static void write(Path file, Graph graph) throws IOException {
        write(file, graph, new int[0]);
    }

    /** The same with each node's block as the attribute "block", for which an edge list has no place. */
    public static void write(Path file, Graph graph, int[] blocks) throws IOException {
        write(file, GraphFormat.ofName(file.toString()), graph, blocks);
    }

    /** The same in a given format. A name that ends in .gz is gzipped; an edge list in .csv or .tsv is such a table. */
    public static void write(Path file, GraphFormat format, Graph graph, int[] blocks) throws IOException {
        requireWritable(format);
        String plain = GraphFormat.plainName(file.toString());
        char separator = plain.endsWith(".csv") ? ',' : plain.endsWith(".tsv") ? '\t' : ' ';
        Streams.write(file, out -> write(out, format, separator, graph, blocks));
    }

    /** Writes a graph to a stream, which stays open. The blocks may be an empty array. */
    public static void write(OutputStream out, GraphFormat format, Graph graph, int[] blocks) throws IOException {
        requireWritable(format);
        write(out, format, ' ', graph, blocks);
    }

    /** Refuses a format that can only be read. */
    public static void requireWritable(GraphFormat format) {
        require(
                format == GraphFormat.EDGELIST || format == GraphFormat.GML || format == GraphFormat.GRAPHML,
                "%s can be read but not written; allowed: an edge list, GML (.gml) or GraphML (.graphml)",
                format.title());
    }

    private static void write(OutputStream out, GraphFormat format, char separator, Graph graph, int[] blocks)
            throws IOException {
        require(
                (blocks.length == 0 || blocks.length == graph.nodeCount())
                        && Arrays.stream(blocks).allMatch(b -> b >= 0),
                "%d blocks are given for %d nodes; each node needs one that is 0 or more",
                blocks.length,
                graph.nodeCount());
        GraphWriter writer = new GraphWriter(out, graph, blocks);
        switch (format) {
            case GML -> writer.gml();
            case GRAPHML -> writer.graphMl();
            default -> writer.edgeList(separator);
        }
    }
}
