package sbm.core.structure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import sbm.core.InvalidInputException;
import sbm.core.UntrustedResultException;
import sbm.core.graph.Graph;
import sbm.core.run.Execution;

class CyclesTest {
    private static Graph complete(int nodes) {
        return Graph.of(
                nodes,
                IntStream.range(0, 2 * nodes * nodes)
                        .map(i -> i % 2 == 0 ? i / 2 / nodes : i / 2 % nodes)
                        .toArray());
    }

    /** Counts every closed path from every start in both directions. */
    private static void walk(Graph graph, int start, int node, long visited, long[] closed) {
        int length = Long.bitCount(visited);
        closed[length] += length >= 3 && graph.hasEdge(node, start) ? 1 : 0;
        for (int slot = graph.firstSlot(node); slot < graph.firstSlot(node + 1) && length + 1 < closed.length; slot++) {
            int next = graph.neighbour(slot);
            if ((visited >> next & 1) == 0) {
                walk(graph, start, next, visited | 1L << next, closed);
            }
        }
    }

    @Property(seed = "1", tries = 400)
    void agreesWithEnumeration(@ForAll @IntRange(min = 3, max = 9) int maxLength, @ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int nodes = 1 + random.nextInt(40);
        Graph graph = Graph.of(
                nodes, random.ints(2L * random.nextInt(nodes + 25), 0, nodes).toArray());
        long[] expected = new long[maxLength + 1];
        for (int start = 0; start < nodes; start++) {
            walk(graph, start, start, 1L << start, expected);
        }
        Arrays.setAll(expected, length -> expected[length] / Math.max(1, 2 * length));
        assertThat(Cycles.count(graph, maxLength, Execution.defaults().withThreads(1 + random.nextInt(3))))
                .isEqualTo(expected);
    }

    @Test
    void aCompleteGraphHasItsFallingFactorials() {
        long ordered = 300L * 299 * 298;
        assertThat(Cycles.count(complete(300), 5))
                .containsExactly(0, 0, 0, ordered / 6, ordered * 297 / 8, ordered * 297 * 296 / 10);
    }

    @Test
    void aLongRingIsOneCycle() {
        long[] counts = Cycles.count(
                Graph.of(
                        999,
                        IntStream.range(0, 1998).map(i -> (i + 1) / 2 % 999).toArray()),
                1000);
        assertThat(counts[999]).isOne();
        assertThat(Arrays.stream(counts).sum()).isOne();
    }

    @Test
    void theForecastIsNearTheTrueNumberOfSteps() {
        double steps = 0;
        for (int below = 0; below < 60; below++) {
            double paths = 1;
            for (int depth = 0; depth <= 5; depth++) {
                steps += paths * below;
                paths *= Math.max(0, below - depth);
            }
        }
        assertThat(Cycles.estimatedSteps(complete(60), 7)).isBetween(0.8 * steps, 1.25 * steps);
    }

    @Test
    void aHopelessCountIsRefusedWithTheLengthThatCanBeDone() {
        assertThatThrownBy(() -> Cycles.count(complete(100), 1000))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageEndingWith("allowed: up to 6");
        assertThatThrownBy(() -> Cycles.count(complete(4), 2)).hasMessageContaining("allowed: 3 to 1000");
    }

    @Test
    void aStoppedCountIsWithheld() {
        assertThatThrownBy(
                        () -> Cycles.count(complete(40), 7, Execution.defaults().stoppingWhen(() -> true)))
                .isInstanceOf(UntrustedResultException.class);
    }
}
