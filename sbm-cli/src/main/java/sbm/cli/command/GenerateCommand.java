package sbm.cli.command;

import static sbm.core.InvalidInputException.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import sbm.cli.frame.ModelOptions;
import sbm.cli.frame.Report;
import sbm.cli.frame.SbmCommand;
import sbm.cli.frame.SeedOption;
import sbm.core.graph.Graph;
import sbm.core.io.GraphFiles;
import sbm.core.io.GraphFormat;
import sbm.core.io.LabelFiles;
import sbm.core.model.DegreeCorrectedGenerator;
import sbm.core.model.DegreeCorrectedModel;
import sbm.core.model.GraphGenerator;
import sbm.core.model.Membership;
import sbm.core.model.PlantedGraph;

/** {@code sbm generate}. */
@Command(
        name = "generate",
        description = "Draw a graph from a block model.",
        footer = {"Example:", "  sbm generate -n 1e4 --d 5 --lambda 0.6 --seed 1 -o graph.txt --labels truth.csv"})
public final class GenerateCommand extends SbmCommand {
    @Spec
    private CommandSpec spec;

    @Mixin
    private ModelOptions model;

    @Mixin
    private SeedOption seed;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true,
            order = 1,
            description = "The graph: GML if named .gml, GraphML if .graphml, else an edge list; gzipped if .gz.")
    private Path output;

    @Option(names = "--labels", paramLabel = "FILE", order = 2, description = "Also write each node's block, as CSV.")
    private @Nullable Path labels;

    @Option(
            names = "--format",
            paramLabel = "F",
            order = 3,
            description = "edgelist, gml or graphml (default: by the file's name).")
    private @Nullable GraphFormat format;

    @Override
    protected Report run() throws IOException {
        Path modelFile = spec.findOption("--model").getValue();
        DegreeCorrectedModel corrected = model.degreeCorrectedModel();
        GraphFormat chosen = format == null ? GraphFormat.ofName(output.toString()) : format;
        GraphFiles.requireWritable(chosen);
        requireTarget("-o", output, modelFile);
        if (labels != null) {
            requireTarget("--labels", labels, modelFile);
            require(!isSame(labels, output), "-o and --labels both name %s; they need a file each", output);
        }
        PlantedGraph drawn = corrected == null
                ? GraphGenerator.of(model.ensemble()).draw(seed.value(), execution())
                : drawWithDegrees(corrected);
        int[] blocks = drawn.blocks();
        GraphFiles.write(output, chosen, drawn.graph(), blocks);
        if (labels != null) {
            LabelFiles.write(labels, blocks);
        }
        return report(drawn.graph(), drawn.blockSizes(), corrected != null);
    }

    private PlantedGraph drawWithDegrees(DegreeCorrectedModel corrected) throws IOException {
        require(
                model.ensemble().nodes() == corrected.nodes() && model.membership() == Membership.FIXED,
                "a degree-corrected model fixes the block and degree of each of its %d nodes; leave out -n and"
                        + " --membership",
                corrected.nodes());
        return DegreeCorrectedGenerator.of(corrected).draw(seed.value(), execution());
    }

    /** Refuses, before anything is drawn or written, a file that could not or should not be replaced. */
    private static void requireTarget(String option, Path file, @Nullable Path modelFile) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        require(
                !file.endsWith("-") && (Files.isRegularFile(file) || !Files.exists(file)),
                "%s is %s; allowed: a regular file, not a folder or a stream",
                option,
                file);
        require(
                folder != null && Files.isDirectory(folder) && Files.isWritable(folder),
                "%s is %s, but its folder does not exist or cannot be written",
                option,
                file);
        require(modelFile == null || !isSame(file, modelFile), "%s would replace the model file %s", option, file);
    }

    private static boolean isSame(Path one, Path other) throws IOException {
        return (Files.exists(one) && Files.exists(other))
                ? Files.isSameFile(one, other)
                : one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }

    private Report report(Graph graph, int[] blockSizes, boolean degreeCorrected) throws IOException {
        Report report = model.describe()
                .put("degree_corrected", degreeCorrected)
                .put("edges", graph.edgeCount())
                .put("mean_degree", graph.meanDegree())
                .put("block_sizes", blockSizes)
                .put("seed", seed.value())
                .put("output", output)
                .put("labels", labels)
                .line("Model: %s%s", model.title(), degreeCorrected ? ", degree-corrected" : "")
                .line(
                        "Drew %s and %s (mean degree %s) with seed %d.",
                        GraphInput.counted(graph.nodeCount(), "node"),
                        GraphInput.counted(graph.edgeCount(), "edge"),
                        Report.format(graph.meanDegree()),
                        seed.value())
                .line("Graph: %s", output);
        return labels == null ? report : report.line("Labels: %s", labels);
    }
}
