package sbm.estimation.spectral;

import java.util.List;
import sbm.core.graph.Graph;
import sbm.core.run.Execution;
import sbm.core.run.Seeds;
import sbm.estimation.eigen.BetheHessian;
import sbm.estimation.eigen.Eigenpair;
import sbm.estimation.eigen.Krylov;

/**
 * The leading eigenpairs of the {@link BetheHessian} of both signs, in units of the edge of its bulk. Each eigenvalue
 * outside [-1, 1] suggests a block; the first only reflects the degrees. Immutable.
 */
public final class Spectrum {
    private static final int FIRST_COUNT = 4;
    private static final double ROUNDING = 1e-5;

    /** Enough for an eigenvector that is only a start, and less than the gap to the bulk at d lambda^2 = 1.2. */
    private static final double TOLERANCE = 3e-3;

    /** Eigenvalues at the edge of the bulk never converge, so the solver needs a limit. */
    private static final int PRODUCTS = 90;

    private static final int PRODUCTS_PER_EIGENVALUE = 8;

    private final List<Eigenpair> pairs;

    private Spectrum(List<Eigenpair> pairs) {
        this.pairs = pairs;
    }

    /** So many eigenpairs of largest magnitude, or one for each node if that is fewer. */
    public static Spectrum leading(Graph graph, int count, long seed, Execution execution) {
        // Close to a forest, each component has eigenvalues at the sparse edge, which must not pass for outliers.
        double edge = graph.meanDegree() > 2 ? Math.sqrt(BetheHessian.edgeVariance(graph)) : BetheHessian.BULK_EDGE;
        Krylov.Request request = new Krylov.Request(count, edge, TOLERANCE, PRODUCTS + PRODUCTS_PER_EIGENVALUE * count);
        return new Spectrum(Krylov.leading(new BetheHessian(graph), request, seed, execution).pairs().stream()
                .map(pair -> new Eigenpair(pair.value() / edge, pair.residual() / edge, pair.vector()))
                .toList());
    }

    /** All outliers and at least one eigenpair of the bulk, but no more than {@code limit} in all. */
    public static Spectrum outliers(Graph graph, int limit, long seed, Execution execution) {
        for (int count = Math.min(limit, FIRST_COUNT); ; count = Math.min(limit, 3 * count)) {
            Spectrum spectrum = leading(graph, count, Seeds.derive(seed, count), execution);
            if (count == limit || spectrum.outlierCount() < count) {
                return spectrum;
            }
        }
    }

    /** The eigenvalues by falling magnitude. Those inside the bulk have not converged and lie a little too far in. */
    public List<Double> values() {
        return pairs.stream().map(Eigenpair::value).toList();
    }

    /** How many of the eigenvalues lie outside the bulk. */
    public int outlierCount() {
        return (int) pairs.stream()
                .filter(pair -> Math.abs(pair.value()) > BetheHessian.BULK_EDGE + ROUNDING)
                .count();
    }

    /** Labels from 0 to blocks - 1, by k-means on the normalised rows of the first {@code vectors} eigenvectors. */
    public int[] labels(int blocks, int vectors, long seed) {
        float[][] columns = pairs.stream().limit(vectors).map(Eigenpair::vector).toArray(float[][]::new);
        return new Embedding(columns).cluster(blocks, seed);
    }

    /** Labels 0 and 1 from the first eigenvector and one other. */
    public int[] bisection(int other, long seed) {
        return new Embedding(
                        new float[][] {pairs.get(0).vector(), pairs.get(other).vector()})
                .cluster(2, seed);
    }
}
