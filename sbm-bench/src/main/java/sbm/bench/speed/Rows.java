package sbm.bench.speed;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import sbm.bench.speed.Row.Timing;
import sbm.bench.speed.SamplerWorkloads.WholeDistribution;
import sbm.core.graph.Graph;
import sbm.core.io.GraphFiles;
import sbm.core.model.BlockModel;
import sbm.core.model.Ensemble;
import sbm.core.model.GraphGenerator;

/** Each job with its peer and its target. */
final class Rows {
    /** The whole sampled distribution is to take no longer than so many steps of the peer. */
    private static final double STEPS_FOR_WHOLE = 35e6;

    /** The plain recurrence would take half an hour, so it runs at half the size; its work grows as N^4. */
    private static final int RECURRENCE_GROWTH = 16;

    private static final int QUICK_RUNS = 21;
    private static final int SLOW_RUNS = 3;

    private static final Timing COMPONENT_STEP = p -> p.number(p.compiled("recompute", "component", 2048));
    private static final Timing EMPTY_JAVA = p -> p.seconds(p.emptyJava(), QUICK_RUNS);

    static final List<Row> ALL = List.of(
            Row.serial("proposal", 20, COMPONENT_STEP, SamplerWorkloads.ComponentProposal.class),
            Row.serial(
                    "proposal-biconnected",
                    4,
                    p -> p.number(p.compiled("recompute", "biconnected", 1024)),
                    SamplerWorkloads.BiconnectedProposal.class),
            new Row(
                    "sampled",
                    1,
                    p -> STEPS_FOR_WHOLE * COMPONENT_STEP.seconds(p),
                    Row.onAllCores(WholeDistribution.class),
                    null),
            new Row("second-core", 1.8, Row.on(1, WholeDistribution.class), Row.on(2, WholeDistribution.class), null),
            Row.parallel(
                    "exact",
                    15,
                    p -> RECURRENCE_GROWTH * p.number(p.compiled("recurrence", 1024, 3.9, 0.1)),
                    ExactTwoBlocks.class),
            Row.serial(
                    "swap", 50, p -> p.number(p.python("swap", p.edgeList(swapGraph()))), SamplerWorkloads.Swap.class),
            Row.serial("ising", 10, python("ising", IsingWorkloads::graph), IsingWorkloads.OneChain.class),
            Row.serial("ising-replicas", 50, python("ising", IsingWorkloads::graph), IsingWorkloads.Replicas.class),
            Row.parallel("bethe", 100, python("bethe", IsingWorkloads::graph), IsingWorkloads.Bethe.class),
            fit("fit-two-blocks", 2, "process_bethe_hessian", twoBlocks(100_000, 0.6, 1), "--blocks=2"),
            fit("fit", 10, "process_description_length", twoBlocks(10_000, -0.6, 1.5), "--method=auto"),
            Row.parallel("generate", 4, p -> p.number(p.python("generate")), GraphWorkloads.Generate.class),
            Row.parallel("read", 3, python("read", GraphWorkloads::large), GraphWorkloads.Read.class),
            Row.serial("components", 3, python("components", GraphWorkloads::large), GraphWorkloads.Connected.class),
            Row.serial(
                    "biconnected", 2, python("biconnected", GraphWorkloads::large), GraphWorkloads.Biconnected.class),
            Row.parallel(
                    "triangles", 4, python("triangles", GraphWorkloads::large), GraphWorkloads.TriangleCount.class),
            Row.parallel("cycles", 50, python("cycles", GraphWorkloads::small), GraphWorkloads.CycleCount.class),
            new Row("help", 1 / 8.0, EMPTY_JAVA, p -> p.seconds(Programs.sbm("--help"), QUICK_RUNS), null),
            new Row(
                    "info",
                    1 / 12.0,
                    EMPTY_JAVA,
                    p -> p.seconds(Programs.sbm("info", p.edgeList(Graph.of(3, 0, 1, 1, 2))), QUICK_RUNS),
                    null));

    private Rows() {}

    private static Timing python(String job, Supplier<Graph> graph) {
        return p -> p.number(p.python(job, p.edgeList(graph.get())));
    }

    /** Both sides are whole processes that start from the edge list; ours also writes its tables and plots. */
    private static Row fit(String name, double target, String job, Supplier<Graph> graph, String option) {
        return new Row(
                name,
                target,
                p -> p.seconds(p.python(job, p.edgeList(graph.get())), SLOW_RUNS),
                p -> p.seconds(Programs.sbm("fit", p.edgeList(graph.get()), option, "--seed=1", "--fresh"), SLOW_RUNS),
                null);
    }

    private static Supplier<Graph> twoBlocks(int nodes, double lambda, double r) {
        Ensemble ensemble = BlockModel.equalDegrees(5, lambda, r).withNodes(nodes);
        return () -> GraphGenerator.of(ensemble).draw(1).graph();
    }

    /** The file that the property {@code graph} names, or else a random graph as large and as sparse as a power grid. */
    private static Graph swapGraph() throws IOException {
        String file = System.getProperty("graph");
        return file != null
                ? GraphFiles.read(Path.of(file)).graph()
                : GraphGenerator.of(BlockModel.erdosRenyi(2.67).withNodes(4941))
                        .draw(1)
                        .graph();
    }
}
