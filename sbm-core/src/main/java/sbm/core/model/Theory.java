package sbm.core.model;

import static sbm.core.InvalidInputException.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;
import sbm.core.UntrustedResultException;

/**
 * What a block model's graphs are like for N → ∞, where the surroundings of a node are a branching process in which a
 * node of block a has a Poisson number, of mean M<sub>ab</sub> = c<sub>ab</sub> f<sub>b</sub>, of children in block b.
 * Groups of blocks with no edges between them have separate giant components. It takes O(B³) time.
 *
 * @param meanDegree d
 * @param branchingRatio the largest eigenvalue of M; there is a giant component if it exceeds 1
 * @param giants the number of giant components
 * @param giantFraction the share of the nodes in the largest component
 * @param allGiantsFraction the share of the nodes in any giant component
 * @param biconnectedFraction the share of the nodes in the largest biconnected component
 * @param twoCoreFraction the share of the nodes in the 2-core
 * @param lambda the second eigenvalue, by modulus, of the block transition matrix; 0 if there is none
 * @param equalDegrees whether all blocks have the same mean degree
 */
public record Theory(
        double meanDegree,
        double branchingRatio,
        int giants,
        double giantFraction,
        double allGiantsFraction,
        double biconnectedFraction,
        double twoCoreFraction,
        double lambda,
        boolean equalDegrees) {
    private static final double ROUNDING = 1e-12;

    /** Typed fractions such as 0.333333 leave equal degrees this far apart. */
    private static final double DEGREE_TOLERANCE = 1e-5;

    /** Newton's steps at least halve the distance, also next to the threshold. */
    private static final int MAX_STEPS = 100;

    /** The limits for a model. */
    public static Theory of(BlockModel model) {
        double ratio = 0;
        List<Double> giants = new ArrayList<>();
        List<Double> cores = new ArrayList<>();
        for (int[] group : connectedGroups(model)) {
            double[] weights = Arrays.stream(group).mapToDouble(model::fraction).toArray();
            double groupRatio = eigenvalues(model, group, weights)[group.length - 1];
            ratio = Math.max(ratio, groupRatio);
            if (groupRatio > 1 + ROUNDING) {
                double[] branches = infiniteBranches(model, group);
                double giant = 0;
                double core = 0;
                for (int i = 0; i < group.length; i++) {
                    double anyBranch = -StrictMath.expm1(-branches[i]);
                    giant += weights[i] * anyBranch;
                    core += weights[i] * (anyBranch - branches[i] * StrictMath.exp(-branches[i]));
                }
                giants.add(giant);
                cores.add(core);
            }
        }
        double degree = model.meanDegree();
        return new Theory(
                degree,
                ratio,
                giants.size(),
                giants.stream().reduce(0.0, Math::max),
                giants.stream().reduce(0.0, Double::sum),
                cores.stream().reduce(0.0, Math::max),
                cores.stream().reduce(0.0, Double::sum),
                lambda(model),
                IntStream.range(0, model.blocks())
                        .allMatch(a -> Math.abs(model.meanDegree(a) - degree) <= DEGREE_TOLERANCE * degree));
    }

    /** The mean degree at which a giant appears if all connectivities are scaled together; NaN without edges. */
    public double percolationThreshold() {
        return meanDegree / branchingRatio;
    }

    /** d λ². With equal degrees, blocks can be found in polynomial time if it exceeds 1. */
    public double kestenStigum() {
        return meanDegree * lambda * lambda;
    }

    /**
     * The limit of -ln P(largest component = xN) / N for an Erdős–Rényi graph of mean degree c (O'Connell 1998). The
     * cheapest way to keep the largest component at x is to have k of that size beside a rest that has no larger one.
     */
    public static double limitingRate(double c, double x) {
        require(c >= 0 && Double.isFinite(c), "c is %s; allowed: any finite number from 0", c);
        require(x >= 0 && x <= 1, "the fraction is %s; allowed: 0 to 1", x);
        if (c == 0) {
            return x == 0 ? 0 : Double.POSITIVE_INFINITY;
        }
        double room = c * x < ROUNDING ? 1 / c : x / -StrictMath.expm1(-c * x);
        double taken = x == 0 ? Math.max(0, 1 - room) : x * Math.max(1, Math.ceil((1 - room) / x));
        double rest = 1 - taken;
        double rate = taken * StrictMath.log(room)
                + (rest > 0 ? rest * StrictMath.log(rest) : 0)
                + c * taken * (1 - (taken + x) / 2);
        return Math.max(0, rate);
    }

    private static List<int[]> connectedGroups(BlockModel model) {
        List<int[]> groups = new ArrayList<>();
        boolean[] seen = new boolean[model.blocks()];
        int[] queue = new int[model.blocks()];
        for (int start = 0; start < seen.length; start++) {
            if (!seen[start]) {
                seen[start] = true;
                queue[0] = start;
                int size = 1;
                for (int head = 0; head < size; head++) {
                    for (int b = 0; b < seen.length; b++) {
                        if (!seen[b] && model.connectivity(queue[head], b) > 0) {
                            seen[b] = true;
                            queue[size++] = b;
                        }
                    }
                }
                groups.add(Arrays.copyOf(queue, size));
            }
        }
        return groups;
    }

    /** The rising eigenvalues of c<sub>ab</sub> w<sub>b</sub> on some blocks, from its symmetric form. */
    private static double[] eigenvalues(BlockModel model, int[] blocks, double[] weights) {
        DMatrixRMaj matrix = new DMatrixRMaj(blocks.length, blocks.length);
        for (int i = 0; i < blocks.length; i++) {
            for (int j = 0; j < blocks.length; j++) {
                double weight = Math.sqrt(weights[i]) * Math.sqrt(weights[j]);
                matrix.set(i, j, model.connectivity(blocks[i], blocks[j]) * weight);
            }
        }
        EigenDecomposition_F64<DMatrixRMaj> solver = DecompositionFactory_DDRM.eig(blocks.length, false, true);
        if (!solver.decompose(matrix)) {
            throw new UntrustedResultException("the eigenvalues of the connectivity matrix were not found");
        }
        return IntStream.range(0, blocks.length)
                .mapToDouble(i -> solver.getEigenvalue(i).getReal())
                .sorted()
                .toArray();
    }

    private static double lambda(BlockModel model) {
        int[] blocks = IntStream.range(0, model.blocks())
                .filter(a -> model.meanDegree(a) >= Double.MIN_NORMAL)
                .toArray();
        if (blocks.length < 2) {
            return 0;
        }
        double[] weights = Arrays.stream(blocks)
                .mapToDouble(a -> model.fraction(a) / model.meanDegree(a))
                .toArray();
        double[] values = eigenvalues(model, blocks, weights);
        double second = values[values.length - 2];
        double lambda = -values[0] > second + ROUNDING ? values[0] : second;
        return Math.abs(lambda) < ROUNDING ? 0 : Math.max(-1, Math.min(1, lambda));
    }

    /**
     * The mean number of a node's branches that never end: the largest solution of m = M (1 - exp(-m)). Newton's
     * method falls to it from the mean degrees, and unlike plain iteration it stays quick next to the threshold.
     */
    private static double[] infiniteBranches(BlockModel model, int[] group) {
        int count = group.length;
        double[] branches = Arrays.stream(group).mapToDouble(model::meanDegree).toArray();
        DMatrixRMaj step = new DMatrixRMaj(count, 1);
        for (int iteration = 0; iteration < MAX_STEPS; iteration++) {
            DMatrixRMaj jacobian = CommonOps_DDRM.identity(count);
            DMatrixRMaj residual = new DMatrixRMaj(branches);
            for (int j = 0; j < count; j++) {
                double survives = -StrictMath.expm1(-branches[j]);
                double dies = StrictMath.exp(-branches[j]);
                for (int i = 0; i < count; i++) {
                    double children = model.connectivity(group[i], group[j]) * model.fraction(group[j]);
                    residual.add(i, 0, -children * survives);
                    jacobian.add(i, j, -children * dies);
                }
            }
            if (!CommonOps_DDRM.solve(jacobian, residual, step)) {
                throw new UntrustedResultException("the equations of the giant component are singular");
            }
            boolean falling = false;
            for (int i = 0; i < count; i++) {
                falling |= step.get(i) > ROUNDING * branches[i];
                branches[i] = Math.max(0, branches[i] - step.get(i));
            }
            if (!falling) {
                break;
            }
        }
        return branches;
    }
}
