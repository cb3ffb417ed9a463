package sbm.estimation.eigen;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.ejml.data.Complex_F64;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.NormOps_DDRM;
import org.ejml.dense.row.SingularOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;
import sbm.core.UntrustedResultException;

/**
 * A real eigenvalue, or a conjugate pair, of an operator projected on a Krylov basis.
 *
 * @param value the real part
 * @param magnitude the absolute value
 * @param span orthonormal columns, in the coordinates of the basis: one for a real value, two for a pair
 * @param residual how far the operator takes that span out of the basis
 */
record RitzValue(double value, double magnitude, DMatrixRMaj span, double residual) {
    boolean real() {
        return span.numCols == 1;
    }

    /**
     * Those of largest magnitude, largest first, that span {@code dimensions} or one more.
     *
     * @param outflow the length of the part of the last vector's product that lies outside the basis
     */
    static List<RitzValue> leading(DMatrixRMaj projected, double outflow, boolean symmetric, int dimensions) {
        int size = projected.numRows;
        DMatrixRMaj matrix = projected.copy();
        if (symmetric) {
            CommonOps_DDRM.add(0.5, projected, 0.5, CommonOps_DDRM.transpose(projected, null), matrix);
        }
        EigenDecomposition_F64<DMatrixRMaj> eigen = DecompositionFactory_DDRM.eig(size, symmetric, symmetric);
        if (!eigen.decompose(matrix)) {
            throw new UntrustedResultException("the eigenvalues of the projected operator did not converge");
        }
        List<Integer> order = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            if (eigen.getEigenvalue(i).imaginary >= 0) {
                order.add(i);
            }
        }
        order.sort(Comparator.comparingDouble(i -> -eigen.getEigenvalue(i).getMagnitude()));
        List<RitzValue> leading = new ArrayList<>();
        for (int rank = 0, spanned = 0; rank < order.size() && spanned < dimensions; rank++) {
            Complex_F64 value = eigen.getEigenvalue(order.get(rank));
            DMatrixRMaj span = symmetric ? eigen.getEigenVector(order.get(rank)) : invariantSpan(projected, value);
            double residual = outflow * NormOps_DDRM.normF(CommonOps_DDRM.extractRow(span, size - 1, null));
            leading.add(new RitzValue(value.real, value.getMagnitude(), span, residual));
            spanned += span.numCols;
        }
        return leading;
    }

    /** The null space of H - z for real z, else of (H - z)(H - conjugate z), which keeps the arithmetic real. */
    private static DMatrixRMaj invariantSpan(DMatrixRMaj projected, Complex_F64 value) {
        DMatrixRMaj identity = CommonOps_DDRM.identity(projected.numRows);
        DMatrixRMaj shifted = CommonOps_DDRM.add(projected, -value.real, identity, null);
        if (value.isReal()) {
            return SingularOps_DDRM.nullspaceSVD(shifted, 1);
        }
        DMatrixRMaj product = CommonOps_DDRM.mult(shifted, shifted, null);
        CommonOps_DDRM.addEquals(product, value.imaginary * value.imaginary, identity);
        return SingularOps_DDRM.nullspaceSVD(product, 2);
    }
}
