package sbm.largedev.analysis;

import java.util.Arrays;
import java.util.Comparator;
import java.util.NavigableMap;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.QRDecomposition;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.univariate.BrentOptimizer;
import org.apache.commons.math3.optim.univariate.SearchInterval;
import org.apache.commons.math3.optim.univariate.UnivariateObjectiveFunction;
import sbm.core.Estimate;

/**
 * The least-squares fit of a + b·N<sup>c</sup>. It is linear in a and b, so only c is searched for, on a grid and then
 * between two of its points; no starting value is needed.
 */
final class PowerFit {
    /** The exponents tried are -0.1, -0.2, …, -3. */
    private static final double STEP = -0.1;

    private static final int STEPS = 30;

    private final double smallest;

    /** N over the smallest N, which keeps the columns of the fit alike in size. */
    private final double[] x;

    private final double[] y;
    private final double[] errors;

    /** The inverse errors, or all 1 if some value is exact. */
    private final double[] weights;

    private final double exponent;
    private final RealVector coefficients;

    PowerFit(NavigableMap<Integer, Estimate> points) {
        smallest = points.firstKey();
        x = points.keySet().stream().mapToDouble(nodes -> nodes / smallest).toArray();
        y = points.values().stream().mapToDouble(Estimate::value).toArray();
        errors = points.values().stream().mapToDouble(Estimate::error).toArray();
        boolean weighted = Arrays.stream(errors).allMatch(error -> error > 0);
        weights = Arrays.stream(errors).map(error -> weighted ? 1 / error : 1).toArray();
        double[] grid = IntStream.rangeClosed(0, STEPS)
                .mapToDouble(step -> step == 0 ? Double.POSITIVE_INFINITY : misfit(step * STEP))
                .toArray();
        int best = IntStream.rangeClosed(1, STEPS)
                .boxed()
                .min(Comparator.comparingDouble(step -> grid[step]))
                .orElseThrow();
        exponent = new BrentOptimizer(1e-10, 1e-12)
                .optimize(
                        new MaxEval(1000),
                        new UnivariateObjectiveFunction(this::misfit),
                        GoalType.MINIMIZE,
                        new SearchInterval(Math.min(STEPS, best + 1) * STEP, Math.max(1, best - 1) * STEP))
                .getPoint();
        coefficients = solve(exponent);
    }

    /** Whether the best exponent lies inside the range that was searched. */
    boolean converges() {
        return exponent < 1.01 * STEP && exponent > (STEPS - 0.01) * STEP;
    }

    double offset() {
        return coefficients.getEntry(0);
    }

    double amplitude() {
        return coefficients.getEntry(1) * StrictMath.pow(smallest, -exponent);
    }

    double exponent() {
        return exponent;
    }

    double largestResidual() {
        return residuals(exponent, coefficients)
                .ebeDivide(new ArrayRealVector(weights))
                .getLInfNorm();
    }

    /** The values' errors carried through the linearised fit, or the scatter about it if that is larger. */
    double offsetError() {
        RealVector response = new SingularValueDecomposition(design(exponent, 3))
                .getSolver()
                .getInverse()
                .getRowVector(0);
        double carried = response.ebeMultiply(new ArrayRealVector(weights))
                .ebeMultiply(new ArrayRealVector(errors))
                .getNorm();
        int freedom = x.length - 3;
        return freedom == 0 ? carried : Math.max(carried, response.getNorm() * misfit(exponent) / Math.sqrt(freedom));
    }

    private double misfit(double c) {
        return residuals(c, solve(c)).getNorm();
    }

    private RealVector solve(double c) {
        return new QRDecomposition(design(c, 2)).getSolver().solve(target());
    }

    private RealVector residuals(double c, RealVector linear) {
        return target().subtract(design(c, 2).operate(linear));
    }

    private RealVector target() {
        return new ArrayRealVector(y).ebeMultiply(new ArrayRealVector(weights));
    }

    /** The weighted derivatives by a, by b and, as a third column, by b·c. */
    private RealMatrix design(double c, int columns) {
        double[][] rows = new double[x.length][];
        for (int i = 0; i < x.length; i++) {
            double power = weights[i] * StrictMath.pow(x[i], c);
            rows[i] = Arrays.copyOf(new double[] {weights[i], power, power * StrictMath.log(x[i])}, columns);
        }
        return MatrixUtils.createRealMatrix(rows);
    }
}
