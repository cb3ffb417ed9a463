package sbm.largedev.exact;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import sbm.core.model.Ensemble;
import sbm.core.model.Membership;

/** Distributions by listing every graph and every assignment of blocks. A graph is a bit mask of neighbours a node. */
final class Enumeration {
    private Enumeration() {}

    /** ln P of each possible size. */
    static Map<Integer, Double> of(Ensemble ensemble, ToIntFunction<int[]> observable) {
        int n = ensemble.nodes();
        int[] values = new int[1 << (n * (n - 1) / 2)];
        for (int edges = 0; edges < values.length; edges++) {
            int[] neighbours = new int[n];
            for (int u = 0, bit = 0; u < n; u++) {
                for (int v = 0; v < u; v++, bit++) {
                    neighbours[u] |= (edges >> bit & 1) << v;
                    neighbours[v] |= (edges >> bit & 1) << u;
                }
            }
            values[edges] = observable.applyAsInt(neighbours);
        }
        Map<Integer, Double> logP = new TreeMap<>();
        boolean random = ensemble.membership() == Membership.RANDOM;
        double logChoices = 0;
        for (int first = 0; first <= n; first++) {
            if (random) {
                double logSplit = logChoices
                        + first * Math.log(ensemble.model().fraction(0))
                        + (n - first) * Math.log(ensemble.model().fraction(1));
                addGraphs(ensemble, first, logSplit, values, logP);
            } else if (first == ensemble.blockSizes()[0]) {
                addGraphs(ensemble, first, 0, values, logP);
            }
            logChoices += Math.log((n - first) / (first + 1.0));
        }
        return logP;
    }

    private static void addGraphs(Ensemble ensemble, int first, double start, int[] values, Map<Integer, Double> logP) {
        double[] logWeights = new double[values.length];
        logWeights[0] = start;
        for (int u = 0, listed = 1; u < ensemble.nodes(); u++) {
            for (int v = 0; v < u; v++, listed *= 2) {
                double c = ensemble.model().connectivity(u < first ? 0 : 1, v < first ? 0 : 1);
                for (int edges = 0; edges < listed; edges++) {
                    logWeights[listed + edges] = logWeights[edges] + Math.log(c) - Math.log(ensemble.nodes());
                    logWeights[edges] += Math.log((ensemble.nodes() - c) / ensemble.nodes());
                }
            }
        }
        for (int edges = 0; edges < values.length; edges++) {
            if (Double.isFinite(logWeights[edges])) {
                logP.merge(values[edges], logWeights[edges], Enumeration::logSum);
            }
        }
    }

    static double logSum(double a, double b) {
        double top = Math.max(a, b);
        return Double.isInfinite(top) ? top : top + Math.log1p(Math.exp(Math.min(a, b) - top));
    }

    static int largestComponent(int[] neighbours) {
        int largest = 0;
        for (int set = 1; set < 1 << neighbours.length; set++) {
            if (Integer.bitCount(set) > largest && isConnected(neighbours, set)) {
                largest = Integer.bitCount(set);
            }
        }
        return largest;
    }

    static int largestBiconnected(int[] neighbours) {
        int largest = 1;
        for (int set = 1; set < 1 << neighbours.length; set++) {
            boolean holds = Integer.bitCount(set) > largest && isConnected(neighbours, set);
            for (int node = 0; holds && node < neighbours.length; node++) {
                holds = isConnected(neighbours, set & ~(1 << node));
            }
            largest = holds ? Integer.bitCount(set) : largest;
        }
        return largest;
    }

    private static boolean isConnected(int[] neighbours, int set) {
        int reached = Integer.lowestOneBit(set);
        for (int before = 0; before != reached; ) {
            before = reached;
            for (int node = 0; node < neighbours.length; node++) {
                reached |= (reached >> node & 1) * (neighbours[node] & set);
            }
        }
        return reached == set;
    }
}
