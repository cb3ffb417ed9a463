package sbm.core.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DirectedPseudograph;
import org.junit.jupiter.api.Test;
import sbm.core.InvalidInputException;
import sbm.core.run.Execution;

class GraphTest {
    @Property(seed = "1", tries = 60)
    void rowsAreTheSortedDistinctNeighbours(@ForAll @IntRange(min = 1, max = 5000) int nodes, @ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<int[]> chunks = new ArrayList<>();
        LongStream.Builder expected = LongStream.builder();
        for (int chunk = random.nextInt(12); chunk > 0; chunk--) {
            int[] ends = random.ints(2L * random.nextInt(8000), 0, 1 + random.nextInt(nodes))
                    .toArray();
            chunks.add(ends);
            IntStream.range(0, ends.length)
                    .filter(i -> ends[i] != ends[i ^ 1])
                    .forEach(i -> expected.add((long) ends[i] * nodes + ends[i ^ 1]));
        }
        Graph graph = Graph.of(nodes, chunks, Execution.defaults().withThreads(1 + random.nextInt(3)));
        LongStream.Builder found = LongStream.builder();
        for (int u = 0; u < nodes; u++) {
            for (int slot = graph.firstSlot(u); slot < graph.firstSlot(u + 1); slot++) {
                found.add((long) u * nodes + graph.neighbour(slot));
            }
        }
        assertThat(found.build().toArray())
                .isEqualTo(expected.build().sorted().distinct().toArray());
    }

    @Test
    void refusesEdgesOutsideTheNodes() {
        assertThat(Graph.of(0).nodeCount()).isZero();
        assertThatThrownBy(() -> Graph.of(2, 0, 2))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("node 2");
        assertThatThrownBy(() -> Graph.of(2, 0)).hasMessageContaining("whole edges");
        assertThatThrownBy(() -> Graph.of(Integer.MAX_VALUE)).hasMessageContaining("limit");
    }

    @Test
    void inducedKeepsTheEdgesAmongTheMembers() {
        Graph graph = Graph.of(5, 0, 1, 1, 2, 2, 3, 3, 4, 1, 4);
        assertThat(graph.induced(new int[] {1, 3, 4})).isEqualTo(Graph.of(3, 0, 2, 1, 2));
        assertThatThrownBy(() -> graph.induced(new int[] {3, 1})).hasMessageContaining("must rise");
    }

    @Test
    void reverseSlotsPointBack() {
        assertThat(Graph.of(3, 0, 1, 0, 2).reverseSlots()).containsExactly(2, 3, 0, 1);
    }

    @Test
    void jgraphtGraphsBecomeSimple() {
        DirectedPseudograph<String, DefaultEdge> source = new DirectedPseudograph<>(DefaultEdge.class);
        List.of("x", "y", "z").forEach(source::addVertex);
        source.addEdge("x", "z");
        source.addEdge("z", "x");
        source.addEdge("y", "y");
        Graph graph = JGraphTAdapter.fromJGraphT(source);
        assertThat(graph).isEqualTo(Graph.of(3, 0, 2));
        assertThat(JGraphTAdapter.fromJGraphT(JGraphTAdapter.toJGraphT(graph))).isEqualTo(graph);
    }
}
