package sbm.cli.command;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sbm.cli.distribution.Subject;
import sbm.cli.frame.Report;
import sbm.cli.frame.ResultFolder;
import sbm.cli.plot.Figure;
import sbm.cli.plot.GraphDrawing;
import sbm.core.graph.Graph;
import sbm.core.io.GraphFiles;
import sbm.largedev.SampledRun.Example;

/** The files and drawings of sampled graphs. */
final class ExampleReport {
    private ExampleReport() {}

    static Report write(
            ResultFolder folder,
            List<Optional<Example>> examples,
            List<String> ranges,
            Subject subject,
            ObservableName first,
            @Nullable ObservableName second)
            throws IOException {
        Report report = new Report();
        List<Report> entries = new ArrayList<>();
        for (int i = 0; i < examples.size(); i++) {
            Report entry = new Report().put("range", ranges.get(i));
            entries.add(entry);
            if (examples.get(i).isEmpty()) {
                entry.put("file", null);
                report.line(
                        "Example in %s: the run met no such graph; widen the range or tighten --tolerance",
                        ranges.get(i));
                continue;
            }
            Example example = examples.get(i).get();
            Graph graph = example.graph();
            String name = "example-" + (i + 1);
            GraphFiles.write(folder.file(name + ".graphml"), graph, example.blocks());
            entry.put("file", name + ".graphml")
                    .put("size", first.observable.measure(graph))
                    .put("joint_size", second == null ? null : second.observable.measure(graph));
            String sizes = size(first, graph) + (second == null ? "" : ", " + size(second, graph));
            report.line("Example in %s: %s.graphml, with %s", ranges.get(i), name, sizes);
            if (graph.nodeCount() <= GraphDrawing.MAX_NODES) {
                BitSet members = new BitSet();
                Arrays.stream(first.members.apply(graph)).forEach(members::set);
                folder.plot(
                        name,
                        () -> Figure.of(GraphDrawing.of(graph)
                                        .blocks(example.blocks())
                                        .marked(first.words, members::get))
                                .title("N = " + subject.nodes() + ", " + subject.modelTitle() + "; " + sizes));
            }
        }
        return report.put("examples", entries);
    }

    private static String size(ObservableName name, Graph graph) {
        return name.words + " " + name.observable.measure(graph);
    }
}
