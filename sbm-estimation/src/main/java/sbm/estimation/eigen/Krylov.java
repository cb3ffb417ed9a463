package sbm.estimation.eigen;

import static sbm.core.InvalidInputException.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.QRDecomposition;
import sbm.core.run.Execution;
import sbm.core.run.Seeds;

/**
 * The real eigenvalues of largest magnitude of a sparse operator, by Arnoldi's method with thick restarts. For a
 * symmetric operator this is Lanczos's method with full orthogonalisation.
 *
 * <pre>{@code
 * NonBacktracking operator = new NonBacktracking(graph);
 * Krylov.Request request = new Krylov.Request(2, operator.bulkEdge(), 1e-4, 300);
 * List<Eigenpair> pairs = Krylov.leading(operator, request, seed, Execution.defaults()).pairs();
 * }</pre>
 *
 * <p>It holds 2 count + 13 vectors in single precision: 1.4 GB for two eigenvalues of 2 * 10^7 rows. Residuals reach
 * about 10^-6 of the operator's norm. Further copies of a repeated eigenvalue turn up late, and may be missed.
 */
public final class Krylov {
    private static final int SPARE_VECTORS = 12;

    /** Times ln(rows), the products in which an outlier at d lambda^2 = 1.3 rises even from an unlucky start. */
    private static final double EMERGENCE = 8;

    /** A product that leaves less of its length than this outside the basis lies inside it, up to rounding. */
    private static final double BREAKDOWN = 1e-6;

    /**
     * What to look for.
     *
     * @param count how many eigenvalues of largest magnitude; a complex pair counts as two and is not returned
     * @param bulkEdge eigenvalues that are clearly of smaller magnitude than this need not converge; 0 if all must
     * @param tolerance the residual to reach, as a share of the eigenvalue's magnitude
     * @param maxProducts the search ends at the first restart after so many products
     */
    public record Request(int count, double bulkEdge, double tolerance, int maxProducts) {
        /** Checks the count. */
        public Request {
            require(count >= 1, "the number of eigenvalues is %d; allowed: 1 or more", count);
        }
    }

    /**
     * What was found.
     *
     * @param pairs the real ones among the leading eigenvalues, by falling magnitude, converged or not
     * @param converged whether each leading eigenvalue met the tolerance or lies in the bulk
     * @param products how many products it took
     */
    public record Result(List<Eigenpair> pairs, boolean converged, int products) {}

    // Invariant: A V = V H + (the next basis vector) * (row `filled` of H), V being the first `filled` vectors.
    private final Operator operator;
    private final Request request;
    private final Execution execution;
    private final UniformRandomProvider random;
    private final int capacity;
    private final Basis basis;
    private final DMatrixRMaj projected;
    private int filled;
    private int products;

    private Krylov(Operator operator, Request request, long seed, Execution execution) {
        this.operator = operator;
        this.request = request;
        this.execution = execution;
        this.random = Seeds.stream(seed);
        this.capacity = Math.min(operator.size(), 2 * request.count() + SPARE_VECTORS);
        this.basis = new Basis(operator.size(), capacity + 1, execution);
        this.projected = new DMatrixRMaj(capacity + 1, capacity);
    }

    /** Solves. The same seed gives the same bits on any number of threads. */
    public static Result leading(Operator operator, Request request, long seed, Execution execution) {
        return operator.size() == 0
                ? new Result(List.of(), true, 0)
                : new Krylov(operator, request, seed, execution).solve();
    }

    private Result solve() {
        drawVector(0);
        int keep = request.count() + SPARE_VECTORS / 3;
        for (int outliersBefore = -1; ; ) {
            while (filled < capacity) {
                extend();
            }
            DMatrixRMaj square = CommonOps_DDRM.extract(projected, 0, capacity, 0, capacity);
            double outflow = projected.get(capacity, capacity - 1);
            List<RitzValue> kept = RitzValue.leading(square, outflow, operator.symmetric(), keep);
            List<RitzValue> wanted = wanted(kept);
            int outliers = (int) wanted.stream()
                    .filter(ritz -> ritz.magnitude() > request.bulkEdge())
                    .count();
            // An outlier close to the edge, or to another outlier, shows late: wait for a cycle that brings none.
            boolean complete = outliers == wanted.size()
                    || (outliers == outliersBefore && products >= EMERGENCE * Math.log(operator.size()));
            boolean converged =
                    capacity == operator.size() || (complete && wanted.stream().allMatch(this::settled));
            if (converged || products >= request.maxProducts()) {
                return new Result(eigenpairs(wanted), converged, products);
            }
            outliersBefore = outliers;
            restart(square, outflow, kept);
        }
    }

    private List<RitzValue> wanted(List<RitzValue> leading) {
        int end = 0;
        for (int spanned = 0; end < leading.size() && spanned < request.count(); end++) {
            spanned += leading.get(end).span().numCols;
        }
        return leading.subList(0, end);
    }

    private boolean settled(RitzValue ritz) {
        return ritz.residual() <= request.tolerance() * ritz.magnitude()
                || ritz.magnitude() + ritz.residual() / 2 < request.bulkEdge();
    }

    private void extend() {
        operator.multiply(basis.vector(filled), basis.vector(filled + 1), execution);
        products++;
        double[] column = new double[filled + 1];
        double outflow = basis.orthonormalise(filled + 1, column);
        double inside = 0;
        for (int row = 0; row <= filled; row++) {
            projected.set(row, filled, column[row]);
            inside += Math.abs(column[row]);
        }
        filled++;
        if (outflow > BREAKDOWN * inside + Float.MIN_NORMAL) {
            projected.set(filled, filled - 1, outflow);
        } else if (filled < operator.size()) {
            drawVector(filled);
        }
    }

    private void drawVector(int index) {
        float[] vector = basis.vector(index);
        for (int i = 0; i < vector.length; i++) {
            vector[i] = random.nextFloat() - 0.5f;
        }
        basis.orthonormalise(index, new double[index]);
    }

    /** Shrinks the basis to the span of the leading Ritz vectors. That span is invariant under H, so the invariant holds. */
    private void restart(DMatrixRMaj square, double outflow, List<RitzValue> kept) {
        QRDecomposition<DMatrixRMaj> qr = DecompositionFactory_DDRM.qr();
        qr.decompose(columns(kept));
        DMatrixRMaj rotation = qr.getQ(null, true);
        DMatrixRMaj shrunk = CommonOps_DDRM.multTransA(rotation, CommonOps_DDRM.mult(square, rotation, null), null);
        filled = rotation.numCols;
        basis.combine(rotation);
        basis.swap(filled, capacity);
        Arrays.fill(projected.data, 0);
        CommonOps_DDRM.insert(shrunk, projected, 0, 0);
        for (int column = 0; column < filled; column++) {
            projected.set(filled, column, outflow * rotation.get(capacity - 1, column));
        }
    }

    private List<Eigenpair> eigenpairs(List<RitzValue> wanted) {
        List<RitzValue> real = wanted.stream().filter(RitzValue::real).toList();
        List<Eigenpair> pairs = new ArrayList<>();
        if (!real.isEmpty()) {
            basis.combine(columns(real));
        }
        for (RitzValue ritz : real) {
            pairs.add(new Eigenpair(ritz.value(), ritz.residual(), basis.vector(pairs.size())));
        }
        return List.copyOf(pairs);
    }

    private static DMatrixRMaj columns(List<RitzValue> values) {
        return CommonOps_DDRM.concatColumnsMulti(
                values.stream().map(RitzValue::span).toArray(DMatrixRMaj[]::new));
    }
}
