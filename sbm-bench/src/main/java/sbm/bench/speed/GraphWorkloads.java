package sbm.bench.speed;

import java.io.IOException;
import java.nio.file.Path;
import sbm.core.graph.Graph;
import sbm.core.io.GraphFiles;
import sbm.core.io.ReadOptions;
import sbm.core.model.BlockModel;
import sbm.core.model.Ensemble;
import sbm.core.model.GraphGenerator;
import sbm.core.structure.BiconnectedComponents;
import sbm.core.structure.Components;
import sbm.core.structure.Cycles;
import sbm.core.structure.Triangles;

/** The jobs of sbm-core. All but the cycles run on {@link #large}, and the unit of each is the whole job. */
final class GraphWorkloads {
    private static final Ensemble LARGE = BlockModel.plantedPartition(2, 15, 5).withNodes(1_000_000);

    private GraphWorkloads() {}

    /** Two blocks with n = 10^6 and d = 10, the model that the peer's generator draws. */
    static Graph large() {
        return GraphGenerator.of(LARGE).draw(1).graph();
    }

    /** The graph whose cycles are counted: n = 10^4 and d = 5. */
    static Graph small() {
        return GraphGenerator.of(BlockModel.erdosRenyi(5).withNodes(10_000))
                .draw(1)
                .graph();
    }

    /** One unit of work, whose result is looked at so that the work cannot be optimised away. */
    private static double done(long found) {
        if (found <= 0) {
            throw new IllegalStateException("the job found nothing");
        }
        return 1;
    }

    /** Draws the graph, sorted rows included. */
    static final class Generate implements Workload {
        @Override
        public Call prepare(Path scratch) {
            return execution ->
                    done(GraphGenerator.of(LARGE).draw(1, execution).graph().edgeCount());
        }
    }

    /** Reads its edge list. */
    static final class Read implements Workload {
        @Override
        public Call prepare(Path scratch) throws IOException {
            Path file = scratch.resolve("read.txt");
            GraphFiles.write(file, large());
            return execution ->
                    done(GraphFiles.read(file, ReadOptions.defaults().withExecution(execution))
                            .graph()
                            .edgeCount());
        }
    }

    /** Labels every node with its connected component. */
    static final class Connected implements Workload {
        @Override
        public Call prepare(Path scratch) {
            Graph graph = large();
            return execution -> done(Components.of(graph).largestSize());
        }
    }

    /** Finds the biconnected components. */
    static final class Biconnected implements Workload {
        @Override
        public Call prepare(Path scratch) {
            Graph graph = large();
            return execution -> done(BiconnectedComponents.of(graph).largestSize());
        }
    }

    /** Counts the triangles. */
    static final class TriangleCount implements Workload {
        @Override
        public Call prepare(Path scratch) {
            Graph graph = large();
            return execution -> done(Triangles.count(graph, execution));
        }
    }

    /** Counts the cycles of length 3 to 7 in {@link #small}. */
    static final class CycleCount implements Workload {
        @Override
        public Call prepare(Path scratch) {
            Graph graph = small();
            return execution -> done(Cycles.count(graph, 7, execution)[7]);
        }
    }
}
