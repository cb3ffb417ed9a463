package sbm.largedev.exact;

import java.util.concurrent.atomic.AtomicInteger;
import sbm.core.run.Execution;

/**
 * The largest biconnected component of an Erdős–Rényi graph, in O(N³ log N) time and O(N²) memory.
 *
 * <p>With B the series of biconnected graphs, the rooted connected graphs satisfy R = x exp(B′(R)). Lagrange inversion
 * splits them by their largest biconnected component, and a graph is a set of connected ones.
 */
final class Biconnected {
    private Biconnected() {}

    /** The probability of each size from 0 to the number of nodes. */
    static Series largest(int nodes, PairWeight pair, Execution execution) {
        Series rooted = rootedBiconnected(nodes, pair, new Stage(execution, "biconnected graphs"));
        Series[] exactly = connectedByLargest(rooted, nodes, new Stage(execution, "connected graphs"));
        return OneBlock.probabilities(graphsByLargest(exactly, new Stage(execution, "component sizes")), pair);
    }

    /**
     * B′, up to degree nodes - 1. Inverting R = x exp(B′(R)) would cancel thousands of digits, so it is built up.
     *
     * <p>Mark two nodes u and v of a biconnected graph and take u away. What is left is a tree of biconnected pieces,
     * rooted at v, in which every branch holds a neighbour of u. Call a node <em>tied</em> if it is such a neighbour
     * or carries branches. With x·α the series of a tied node and E that of a branch,
     *
     * <pre>
     * α  = w + (1 + w)(exp E - 1)
     * E  = x α B″ + H                      one tied node in the first piece, or several
     * H  = Σ B′[j] x^j V_j                 V_j = (1 + α)^j - 1 - jα = (1 + α) V_(j-1) + (j - 1) α²
     * B″ = w exp E + (exp E - 1 - E) + H   v is next to u, or has several branches, or one that no node cuts off
     * </pre>
     *
     * Degree n of each line needs only earlier lines and lower degrees, and no difference is ever formed.
     */
    private static Series rootedBiconnected(int nodes, PairWeight pair, Stage stage) {
        Wide w = pair.ofAnyEdge(1);
        Wide onePlusW = pair.ofPairs(1);
        Series first = new Series(nodes + 1);
        Series second = new Series(nodes);
        Series alpha = new Series(nodes);
        Series onePlusAlpha = new Series(nodes);
        Series alphaSquared = new Series(nodes);
        Series branchSlope = new Series(nodes);
        Series branches = new Series(nodes);
        Series sum = new Series(1);
        Series[] severalTied = new Series[nodes + 1];
        for (int j = 1; j <= nodes; j++) {
            severalTied[j] = new Series(nodes - j);
        }
        first.set(1, w);
        second.set(0, w);
        alpha.set(0, w);
        onePlusAlpha.set(0, onePlusW);
        branches.set(0, Wide.ONE);
        for (int n = 1; n + 1 < nodes; n++) {
            stage.reach(Math.pow((double) n / nodes, 3));
            alphaSquared.setProduct(n - 1, alpha, alpha, n - 1, 0, n - 1);
            Wide h = Wide.ZERO;
            for (int j = 2; j <= n; j++) {
                int degree = n - j;
                sum.setProduct(0, onePlusAlpha, severalTied[j - 1], degree, 0, degree);
                Wide v = sum.get(0).plus(alphaSquared.get(degree).times(j - 1));
                severalTied[j].set(degree, v);
                h = h.plus(first.get(j).times(v));
            }
            sum.setProduct(0, alpha, second, n - 1, 0, n - 1);
            Wide branch = sum.get(0).plus(h);
            sum.setProduct(0, branchSlope, branches, n, 1, n - 1);
            Wide severalBranches = sum.get(0).over(n);
            branchSlope.set(n, branch.times(n));
            branches.set(n, branch.plus(severalBranches));
            alpha.set(n, branches.get(n).times(onePlusW));
            onePlusAlpha.set(n, alpha.get(n));
            second.set(n, branches.get(n).times(w).plus(severalBranches).plus(h));
            first.set(n + 1, second.get(n).over(n + 1));
        }
        return first;
    }

    /** For each size s, the series of the connected graphs whose largest biconnected component has s nodes. */
    private static Series[] connectedByLargest(Series rooted, int nodes, Stage stage) {
        Series[] exactly = new Series[nodes + 1];
        for (int size = 0; size <= nodes; size++) {
            exactly[size] = new Series(nodes + 1);
        }
        exactly[1].set(1, Wide.ONE);
        AtomicInteger begun = new AtomicInteger();
        stage.execution().forEach(nodes - 1, task -> {
            stage.reach(Math.pow((double) begun.getAndIncrement() / nodes, 3));
            int n = task + 2;
            Series parts = new Series(n);
            for (int j = 1; j < n; j++) {
                parts.set(j, rooted.mantissa(j) * n, rooted.exponent(j));
            }
            Series byLargest = OneBlock.largestPart(parts, n - 1, fraction -> {});
            for (int j = 1; j < n; j++) {
                exactly[j + 1].set(n, byLargest.mantissa(j) / n / n, byLargest.exponent(j));
            }
        });
        return exactly;
    }

    /** The graphs whose largest has s nodes: some components that reach s, and any number that stay below it. */
    private static Series graphsByLargest(Series[] exactly, Stage stage) {
        int nodes = exactly.length - 1;
        Series weights = new Series(nodes + 1);
        Series below = new Series(nodes + 1);
        for (int size = 1; size <= nodes; size++) {
            stage.reach((double) size / nodes);
            Series[] factors = {exactly[size], below};
            int[] degrees = {nodes, nodes - size};
            // Below twice the size there is room for one such component only, so exp is the series itself.
            int first = 2 * size > nodes ? 1 : 0;
            stage.execution().forEach(2 - first, task -> {
                factors[first + task] = factors[first + task].exp(degrees[first + task]);
            });
            weights.setProduct(size, factors[0], factors[1], nodes, size, nodes);
            for (int n = size; n <= nodes; n++) {
                below.add(n, exactly[size].mantissa(n), exactly[size].exponent(n));
            }
        }
        return weights;
    }
}
