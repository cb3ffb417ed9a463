package sbm.core.structure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jgrapht.GraphTests;
import org.jgrapht.alg.connectivity.BiconnectivityInspector;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.alg.scoring.Coreness;
import org.jgrapht.graph.DefaultEdge;
import org.junit.jupiter.api.Test;
import sbm.core.graph.Graph;
import sbm.core.graph.JGraphTAdapter;
import sbm.core.run.Execution;

class StructureTest {
    /** From forests to dense graphs; short edges give the chains of small blocks that random graphs lack. */
    @Provide
    Arbitrary<Graph> graphs() {
        return Arbitraries.longs().map(seed -> {
            SplittableRandom random = new SplittableRandom(seed);
            int nodes = 1 + random.nextInt(random.nextBoolean() ? 12 : 300);
            int reach = random.nextBoolean() ? nodes : 2 + random.nextInt(6);
            int stride = random.nextBoolean() ? 1 : 307;
            int[] ends = new int[2 * random.nextInt(nodes * (1 + random.nextInt(4)))];
            for (int i = 0; i < ends.length; i += 2) {
                int u = random.nextInt(nodes);
                ends[i] = u * stride % nodes;
                ends[i + 1] = (u + random.nextInt(reach)) * stride % nodes;
            }
            return Graph.of(nodes, ends);
        });
    }

    private static Set<Integer> setOf(int[] members) {
        return Arrays.stream(members).boxed().collect(Collectors.toSet());
    }

    @Property(seed = "1", tries = 400)
    void componentsAgreeWithJgrapht(@ForAll("graphs") Graph graph) {
        List<Set<Integer>> expected = new ConnectivityInspector<>(JGraphTAdapter.toJGraphT(graph)).connectedSets();
        Components found = Components.of(graph);
        assertThat(found.count()).isEqualTo(expected.size());
        for (int label = 0; label < expected.size(); label++) {
            assertThat(expected.get(label).stream().map(found::label).distinct())
                    .containsExactly(label);
            assertThat(found.size(label)).isEqualTo(expected.get(label).size());
        }
        assertThat(found.largestSize())
                .isEqualTo(expected.stream().mapToInt(Set::size).max().orElseThrow());
        assertThat(expected).contains(setOf(found.largestMembers()));
    }

    @Property(seed = "9", tries = 200)
    void twoColouringAgreesWithJgrapht(@ForAll("graphs") Graph graph) {
        org.jgrapht.Graph<Integer, DefaultEdge> reference = JGraphTAdapter.toJGraphT(graph);
        TwoColouring colours = TwoColouring.of(graph);
        assertThat(colours.isBipartite())
                .isEqualTo(GraphTests.isBipartite(reference))
                .isEqualTo(reference.edgeSet().stream()
                        .allMatch(edge -> colours.isOdd(reference.getEdgeSource(edge))
                                != colours.isOdd(reference.getEdgeTarget(edge))));
    }

    @Property(seed = "2", tries = 600)
    void biconnectedComponentsAgreeWithJgrapht(@ForAll("graphs") Graph graph) {
        List<Set<Integer>> expected = new BiconnectivityInspector<>(JGraphTAdapter.toJGraphT(graph))
                .getBlocks().stream()
                        .map(block -> Set.copyOf(block.vertexSet()))
                        .filter(block -> block.size() > 1)
                        .toList();
        BiconnectedComponents found = BiconnectedComponents.of(graph);
        assertThat(found.count()).isEqualTo(expected.size());
        assertThat(found.largestSize())
                .isEqualTo(expected.stream().mapToInt(Set::size).max().orElse(1));
        assertThat(found.largestMembers()).hasSize(found.largestSize());
        assertThat(expected.isEmpty() || expected.contains(setOf(found.largestMembers())))
                .isTrue();
    }

    @Property(seed = "3", tries = 200)
    void twoCoreAgreesWithJgrapht(@ForAll("graphs") Graph graph) {
        Map<Integer, Integer> cores = new Coreness<>(JGraphTAdapter.toJGraphT(graph)).getScores();
        int[] expected = IntStream.range(0, graph.nodeCount())
                .filter(node -> cores.get(node) >= 2)
                .toArray();
        assertThat(TwoCore.of(graph).members()).isEqualTo(expected);
        assertThat(TwoCore.of(graph).size()).isEqualTo(expected.length);
    }

    @Property(seed = "4", tries = 200)
    void trianglesAgreeWithEnumeration(@ForAll("graphs") Graph graph) {
        long corners = 0;
        for (int u = 0; u < graph.nodeCount(); u++) {
            for (int first = graph.firstSlot(u); first < graph.firstSlot(u + 1); first++) {
                for (int second = graph.firstSlot(u); second < first; second++) {
                    corners += graph.hasEdge(graph.neighbour(first), graph.neighbour(second)) ? 1 : 0;
                }
            }
        }
        assertThat(3 * Triangles.count(graph)).isEqualTo(corners);
    }

    @Test
    void trianglesOfARingLatticeOnAnyNumberOfThreads() {
        int nodes = 20_011;
        int[] ends = IntStream.range(0, 8 * nodes)
                .map(i -> (i / 8 + (i % 2) * (1 + i % 8 / 2)) * 7919 % nodes)
                .toArray();
        for (int threads = 1; threads <= 3; threads++) {
            assertThat(Triangles.count(
                            Graph.of(nodes, ends), Execution.defaults().withThreads(threads)))
                    .isEqualTo(6L * nodes);
        }
    }

    @Test
    void longPathsRingsAndStarsNeedNoStack() {
        int nodes = 300_000;
        Graph path = Graph.of(
                nodes, IntStream.range(0, 2 * nodes - 2).map(i -> (i + 1) / 2).toArray());
        Graph ring = Graph.of(
                nodes,
                IntStream.range(0, 2 * nodes).map(i -> (i + 1) / 2 % nodes).toArray());
        Graph star = Graph.of(
                nodes, IntStream.range(0, 2 * nodes).map(i -> i % 2 * (i / 2)).toArray());
        for (Graph graph : List.of(path, ring, star)) {
            assertThat(Components.of(graph).largestSize()).isEqualTo(nodes);
            assertThat(BiconnectedComponents.of(graph).largestSize()).isEqualTo(graph.equals(ring) ? nodes : 2);
            assertThat(TwoCore.of(graph).size()).isEqualTo(graph.equals(ring) ? nodes : 0);
            assertThat(Cycles.count(graph, 7)).containsOnly(0);
        }
        assertThat(Triangles.count(star)).isZero();
    }

    @Test
    void aGraphWithoutNodesHasNothing() {
        Graph none = Graph.of(0);
        assertThat(Components.of(none).largestMembers()).isEmpty();
        assertThat(BiconnectedComponents.of(none).largestSize()).isZero();
        assertThat(Triangles.count(none)).isZero();
        assertThat(Cycles.count(none, 6)).containsOnly(0);
        assertThat(Degrees.of(none)).isEqualTo(new Degrees(0, 0, 0, 0, 0));
    }

    @Test
    void degreesAreSummedUp() {
        assertThat(Degrees.of(Graph.of(4, 0, 1, 0, 2))).isEqualTo(new Degrees(0, 2, 1, 0.5, 1));
    }
}
