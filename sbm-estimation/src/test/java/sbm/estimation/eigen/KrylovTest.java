package sbm.estimation.eigen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;
import org.junit.jupiter.api.Test;
import sbm.core.graph.Graph;
import sbm.core.run.Execution;

class KrylovTest {
    private static final Execution ONE = Execution.defaults().withThreads(1);

    /** Even and odd nodes are the blocks; an edge joins the two with the given probability. */
    private static Graph twoBlocks(int nodes, int edges, double across, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int[] ends = new int[2 * edges];
        for (int i = 0; i < ends.length; i += 2) {
            ends[i] = random.nextInt(nodes);
            ends[i + 1] = 2 * random.nextInt(nodes / 2) + (ends[i] + (random.nextDouble() < across ? 1 : 0)) % 2;
        }
        return Graph.of(nodes, ends);
    }

    private static double[] eigenvalues(double[][] matrix) {
        EigenDecomposition_F64<DMatrixRMaj> eigen = DecompositionFactory_DDRM.eig(matrix.length, false);
        assertThat(eigen.decompose(new DMatrixRMaj(matrix))).isTrue();
        return IntStream.range(0, matrix.length)
                .mapToDouble(i -> eigen.getEigenvalue(i).real)
                .toArray();
    }

    @Property(tries = 25, seed = "1")
    void outliersAreAsManyAsTheNegativeEigenvaluesOfBothHessians(
            @ForAll @IntRange(min = 2, max = 40) int half, @ForAll long seed) {
        Graph graph = twoBlocks(2 * half, 8 * half, (seed & 1) == 0 ? 0.05 : 0.95, seed);
        List<Eigenpair> pairs = Krylov.leading(new BetheHessian(graph), new Krylov.Request(4, 0, 1e-5, 2000), 1, ONE)
                .pairs();
        for (int sign : new int[] {1, -1}) {
            double r = sign * Math.sqrt(Adjacency.branching(graph));
            double[][] hessian = new double[2 * half][2 * half];
            for (int u = 0; u < hessian.length; u++) {
                for (int v = 0; v < hessian.length; v++) {
                    hessian[u][v] = u == v ? r * r - 1 + graph.degree(u) : graph.hasEdge(u, v) ? -r : 0;
                }
            }
            assertThat(pairs.stream().filter(pair -> sign * pair.value() > 1.00001))
                    .hasSize((int) Arrays.stream(eigenvalues(hessian))
                            .filter(value -> value < -1e-4)
                            .count());
        }
    }

    @Test
    void nonBacktrackingEigenvaluesAreThoseOfTheMatrixOnDirectedEdges() {
        Graph graph = twoBlocks(30, 110, 0.95, 3);
        int[] reverse = graph.reverseSlots();
        double[][] matrix = new double[reverse.length][reverse.length];
        for (int slot = 0; slot < reverse.length; slot++) {
            int head = graph.neighbour(slot);
            Arrays.fill(matrix[slot], graph.firstSlot(head), graph.firstSlot(head + 1), 1);
            matrix[slot][reverse[slot]] = 0;
        }
        double[] exact = Arrays.stream(eigenvalues(matrix)).sorted().toArray();
        Krylov.Result result = Krylov.leading(new NonBacktracking(graph), new Krylov.Request(2, 0, 1e-6, 500), 1, ONE);
        assertThat(result.converged()).isTrue();
        assertThat(result.pairs().get(0).value()).isCloseTo(exact[exact.length - 1], within(1e-4));
        assertThat(result.pairs().get(1).value()).isCloseTo(exact[0], within(1e-4));
    }

    @Test
    void vectorsSolveTheEquationAndDoNotDependOnThreads() {
        Graph graph = twoBlocks(40_000, 120_000, 0.8, 1);
        for (Operator operator : List.of(new NonBacktracking(graph), new BetheHessian(graph))) {
            Krylov.Request request = new Krylov.Request(2, 0, 1e-4, 500);
            Krylov.Result result = Krylov.leading(operator, request, 1, ONE);
            Eigenpair pair = result.pairs().get(1);
            float[] product = new float[operator.size()];
            operator.multiply(pair.vector(), product, ONE);
            double squares = IntStream.range(0, product.length)
                    .mapToDouble(i -> Math.pow(product[i] - pair.value() * pair.vector()[i], 2))
                    .sum();
            assertThat(pair.value()).isNegative();
            assertThat(Math.sqrt(squares)).isCloseTo(pair.residual(), within(2e-5));
            assertThat(result.products()).isLessThan(100);
            assertThat(Krylov.leading(operator, request, 1, ONE.withThreads(3))
                            .pairs()
                            .get(1)
                            .vector())
                    .isEqualTo(pair.vector());
        }
    }

    @Test
    void goesOnWhenTheKrylovSpaceCloses() {
        int[] star = IntStream.range(0, 32).map(i -> i % 2 * (i / 2 + 1)).toArray();
        Krylov.Request request = new Krylov.Request(3, 1, 1e-4, 200);
        // r^2 = 7.5, and the adjacency matrix of a star with 16 leaves has the eigenvalues 4, -4 and 0.
        double exact = Math.sqrt(7.5) * 4 / Math.sqrt(22.5 * 7.5);
        List<Eigenpair> pairs = Krylov.leading(new BetheHessian(Graph.of(17, star)), request, 1, ONE)
                .pairs();
        assertThat(pairs.stream().mapToDouble(Eigenpair::value).sorted().toArray())
                .containsExactly(new double[] {-exact, 0, exact}, within(1e-5));
        assertThat(Krylov.leading(new BetheHessian(Graph.of(50)), request, 1, ONE)
                        .pairs())
                .extracting(Eigenpair::value)
                .containsExactly(0.0, 0.0, 0.0);
    }
}
