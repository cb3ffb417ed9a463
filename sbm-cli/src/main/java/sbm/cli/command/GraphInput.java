package sbm.cli.command;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sbm.cli.frame.Report;
import sbm.cli.frame.Run;
import sbm.core.InvalidInputException;
import sbm.core.graph.Graph;
import sbm.core.io.Dropped;
import sbm.core.io.GraphFile;
import sbm.core.io.GraphFiles;
import sbm.core.io.GraphFormat;
import sbm.core.io.LabelFiles;
import sbm.core.io.NodeLabels;
import sbm.core.io.ReadOptions;
import sbm.core.run.Execution;

/**
 * FILE and the options for reading it, as a mixin. Call {@link #read} first:
 *
 * <pre>{@code
 * GraphFile file = input.read(execution());
 * Run run = input.run("fit").seeded(seed);
 * return inFolder(run, folder -> input.describe().put("blocks", 2));
 * }</pre>
 */
final class GraphInput {
    @Parameters(
            index = "0",
            paramLabel = "FILE",
            description = "An edge list, GML, GraphML, Pajek, Matrix Market or METIS file, perhaps gzipped; - for"
                    + " standard input.")
    private Path path;

    @Option(
            names = "--format",
            paramLabel = "F",
            order = 800,
            description = "edgelist, gml, graphml, pajek, mtx or metis (default: by the file's name).")
    private @Nullable GraphFormat format;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            order = 801,
            description = "Character set of the input files, such as windows-1252 or UTF-16 (default: UTF-8).")
    private @Nullable String encoding;

    @Option(names = "--largest-component", order = 802, description = "Keep only the largest connected component.")
    private boolean largestComponent;

    private @Nullable GraphFile file;
    private int nodesInFile;
    private int edgesInFile;

    /** The hash of an input that can be read only once; a regular file is hashed only if a run asks. */
    private @Nullable String streamHash;

    /** Reads the graph, the first time that it is called, and restricts it if that was asked for. */
    GraphFile read(Execution execution) throws IOException {
        if (file == null) {
            ReadOptions options = new ReadOptions(format, charset(), execution);
            GraphFile whole = isStandardInput()
                            || (Files.isReadable(path) && !Files.isRegularFile(path) && !Files.isDirectory(path))
                    ? readOnce(options)
                    : GraphFiles.read(path, options);
            nodesInFile = whole.graph().nodeCount();
            edgesInFile = whole.graph().edgeCount();
            file = largestComponent ? whole.largestComponent() : whole;
        }
        return file;
    }

    /** The labels that a file gives to the nodes of the graph that was read. */
    NodeLabels labels(Path labelFile) throws IOException {
        return LabelFiles.read(labelFile, file(), Objects.requireNonNullElse(charset(), StandardCharsets.UTF_8));
    }

    /** The file's name without its folder, for titles. */
    String name() {
        return isStandardInput() ? "stdin" : String.valueOf(path.getFileName());
    }

    /** A run of a command on this input: the hash of its content, and the options that change the graph. */
    Run run(String command) throws IOException {
        Charset charset = charset();
        return Run.of(command, name())
                .with("graph", streamHash == null ? Run.hash(path) : streamHash)
                .with("graph_format", file().format())
                .with("encoding", (charset == null ? StandardCharsets.UTF_8 : charset).name())
                .with("largest_component_only", largestComponent);
    }

    /** A new report with the keys and summary lines on what was read and what was dropped. */
    Report describe() {
        Graph graph = file().graph();
        Dropped dropped = file().dropped();
        Report report = new Report()
                .put("input_format", file().format())
                .put("nodes", graph.nodeCount())
                .put("edges", graph.edgeCount())
                .put("self_loops_dropped", dropped.selfLoops())
                .put("repeated_edges_dropped", dropped.repeatedEdges())
                .put("direction_dropped", dropped.direction())
                .put("weights_dropped", dropped.weights())
                .put("nodes_outside_dropped", nodesInFile - graph.nodeCount())
                .put("edges_outside_dropped", edgesInFile - graph.edgeCount())
                .put("input_notes", file().notes())
                .line("Read %s: %s.", file().format().title(), size(nodesInFile, edgesInFile));
        file().notes().forEach(note -> report.line("%s", note));
        report.line("Dropped: %s.", listed(dropped));
        if (largestComponent) {
            report.line("Kept the largest component: %s.", size(graph.nodeCount(), graph.edgeCount()));
        }
        return report;
    }

    /** Such as "1 node" or "5 nodes". */
    static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    private static String size(int nodes, int edges) {
        return counted(nodes, "node") + ", " + counted(edges, "edge");
    }

    private String listed(Dropped dropped) {
        List<String> parts = new ArrayList<>();
        if (dropped.direction()) {
            parts.add("direction");
        }
        if (dropped.weights()) {
            parts.add(file().format() == GraphFormat.EDGELIST ? "weights or other columns" : "weights");
        }
        if (dropped.repeatedEdges() > 0) {
            parts.add(counted(dropped.repeatedEdges(), "repeated or reversed edge"));
        }
        if (dropped.selfLoops() > 0) {
            parts.add(counted(dropped.selfLoops(), "self-loop"));
        }
        return parts.isEmpty() ? "nothing" : String.join(", ", parts);
    }

    private GraphFile readOnce(ReadOptions options) throws IOException {
        MessageDigest digest;
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
        try (InputStream in =
                new DigestInputStream(isStandardInput() ? System.in : Files.newInputStream(path), digest)) {
            GraphFile whole = GraphFiles.read(in, isStandardInput() ? "standard input" : path.toString(), options);
            in.transferTo(OutputStream.nullOutputStream());
            streamHash = HexFormat.of().formatHex(digest.digest());
            return whole;
        }
    }

    private boolean isStandardInput() {
        return path.toString().equals("-") || (path.endsWith("-") && !Files.exists(path));
    }

    private @Nullable Charset charset() {
        try {
            return encoding == null ? null : Charset.forName(encoding);
        } catch (IllegalArgumentException e) {
            throw new InvalidInputException(
                    "--encoding is '" + encoding + "'; allowed: a character set such as UTF-8, UTF-16, ISO-8859-1 or"
                            + " windows-1252",
                    e);
        }
    }

    private GraphFile file() {
        return Objects.requireNonNull(file, "the graph has not been read");
    }
}
