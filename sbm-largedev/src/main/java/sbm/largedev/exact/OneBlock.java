package sbm.largedev.exact;

import java.util.function.DoubleConsumer;
import sbm.core.run.Execution;

/** The largest component of an Erdős–Rényi graph, in O(N² log N) time and O(N) memory. */
final class OneBlock {
    private OneBlock() {}

    /** The probability of each size from 0 to the number of nodes. */
    static Series largestComponent(int nodes, PairWeight pair, Execution execution) {
        Series connected = connected(nodes, pair, new Stage(execution, "connected graphs"));
        return probabilities(largestPart(connected, nodes, new Stage(execution, "component sizes")::reach), pair);
    }

    /** Turns the weights of classes of graphs on N nodes, over N! and indexed from 0 to N, into probabilities. */
    static Series probabilities(Series weights, PairWeight pair) {
        int nodes = weights.length() - 1;
        Wide scale = Wide.factorial(nodes).over(pair.ofGraphs(nodes));
        Series probabilities = new Series(nodes + 1);
        for (int size = 0; size <= nodes; size++) {
            probabilities.set(size, weights.get(size).times(scale));
        }
        return probabilities;
    }

    /**
     * The weight of the connected graphs on n nodes, over n!. Of two marked nodes, take the first away: the part that
     * holds the second hangs on it by at least one edge, and the rest is connected.
     */
    static Series connected(int nodes, PairWeight pair, Stage stage) {
        Series connected = new Series(nodes + 1);
        Series hanging = new Series(nodes + 1);
        Series rooted = new Series(nodes + 1);
        for (int n = 1; n <= nodes; n++) {
            stage.reach((double) n * n / nodes / nodes);
            rooted.setProduct(n, hanging, rooted, n, 1, n - 1);
            rooted.set(n, n == 1 ? Wide.ONE : rooted.get(n).over(n - 1));
            hanging.set(n, rooted.get(n).times(pair.ofAnyEdge(n)));
            connected.set(n, rooted.get(n).over(n));
        }
        return connected;
    }

    /**
     * Splits the coefficient of x<sup>total</sup> in exp(parts) by the largest part used: entry s is that coefficient
     * of exp(F<sub>1</sub> + … + F<sub>s-1</sub>) · (exp(F<sub>s</sub>) - 1), where F<sub>s</sub> is the term of degree s.
     */
    static Series largestPart(Series parts, int total, DoubleConsumer progress) {
        Series byLargest = new Series(total + 1);
        Series powers = new Series(total + 1);
        // Invariant: exp of the parts below s, right up to degree total - s, which is all that is still needed.
        Series smaller = new Series(total + 1);
        powers.set(0, Wide.ONE);
        smaller.set(0, Wide.ONE);
        for (int s = 1; s <= total; s++) {
            progress.accept(Math.min(1, Math.log(s) / Math.log(1 + total / 3.0)));
            for (int k = 1; k <= total / s; k++) {
                powers.set(
                        k, powers.mantissa(k - 1) * parts.mantissa(s) / k, powers.exponent(k - 1) + parts.exponent(s));
            }
            byLargest.setProduct(s, powers, 1, smaller, total - s, s, total / s);
            for (int degree = total - s - 1; degree >= s; degree--) {
                smaller.setProduct(degree, powers, 0, smaller, degree, s, degree / s + 1);
            }
        }
        return byLargest;
    }
}
