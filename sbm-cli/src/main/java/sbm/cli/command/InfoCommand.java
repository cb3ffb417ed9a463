package sbm.cli.command;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sbm.cli.frame.Report;
import sbm.cli.frame.SbmCommand;
import sbm.core.InvalidInputException;
import sbm.core.graph.Graph;
import sbm.core.structure.BiconnectedComponents;
import sbm.core.structure.Components;
import sbm.core.structure.Cycles;
import sbm.core.structure.Degrees;
import sbm.core.structure.Triangles;
import sbm.core.structure.TwoCore;

/** {@code sbm info}. */
@Command(
        name = "info",
        description = "Say what was read from a graph file, and give its degrees, components and cycles.",
        footer = {"Example:", "  sbm generate -n 1000 --c 3 -o graph.txt", "  sbm info graph.txt --cycles 6"})
public final class InfoCommand extends SbmCommand {
    @Mixin
    private GraphInput input;

    @Option(
            names = "--cycles",
            paramLabel = "K",
            order = 1,
            description = "Count the cycles of each length from 3 to K.")
    private @Nullable Integer longestCycle;

    @Override
    protected Report run() throws IOException {
        InvalidInputException.require(
                longestCycle == null || (longestCycle >= 3 && longestCycle <= Cycles.MAX_LENGTH),
                "--cycles is %s; allowed: 3 to %d",
                String.valueOf(longestCycle),
                Cycles.MAX_LENGTH);
        Graph graph = input.read(execution()).graph();
        // Cycles come first, so that a hopeless count is refused before any other work.
        long[] cycles = longestCycle == null
                ? new long[] {0, 0, 0, Triangles.count(graph, execution())}
                : countCycles(graph, longestCycle);
        Report report = input.describe();
        addDegrees(report, graph);
        addComponents(report, graph);
        report.put("triangles", cycles[3]).line("Triangles: %d", cycles[3]);
        Map<String, Long> byLength = new LinkedHashMap<>();
        for (int length = 3; length < cycles.length; length++) {
            byLength.put(Integer.toString(length), cycles[length]);
            if (length > 3) {
                report.line("Cycles of length %d: %d", length, cycles[length]);
            }
        }
        return report.put("cycles", byLength);
    }

    private long[] countCycles(Graph graph, int longest) {
        try {
            return Cycles.count(graph, longest, execution());
        } catch (InvalidInputException e) {
            throw new InvalidInputException("--cycles: " + e.getMessage(), e);
        }
    }

    private static void addDegrees(Report report, Graph graph) {
        Degrees degrees = Degrees.of(graph);
        report.put("mean_degree", degrees.mean())
                .put("degree_variance", degrees.variance())
                .put("min_degree", degrees.min())
                .put("max_degree", degrees.max())
                .put("isolated_nodes", degrees.isolated())
                .line(
                        "Degrees: %d to %d, mean %s, variance %s; %s",
                        degrees.min(),
                        degrees.max(),
                        Report.format(degrees.mean()),
                        Report.format(degrees.variance()),
                        GraphInput.counted(degrees.isolated(), "isolated node"));
    }

    private static void addComponents(Report report, Graph graph) {
        Components components = Components.of(graph);
        report.put("components", components.count())
                .put("largest_component", components.largestSize())
                .line("Components: %d, the largest of %s", components.count(), nodes(components.largestSize()));
        BiconnectedComponents blocks = BiconnectedComponents.of(graph);
        report.put("biconnected_components", blocks.count())
                .put("largest_biconnected", blocks.largestSize())
                .line("Biconnected components: %d, the largest of %s", blocks.count(), nodes(blocks.largestSize()));
        int core = TwoCore.of(graph).size();
        report.put("two_core", core).line("2-core: %s", nodes(core));
    }

    private static String nodes(int count) {
        return GraphInput.counted(count, "node");
    }
}
