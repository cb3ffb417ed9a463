package sbm.largedev.exact;

import static sbm.largedev.exact.Enumeration.logSum;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import sbm.core.model.Ensemble;

/**
 * The largest component for two blocks of fixed size, slowly and by another route: probabilities in logarithms, without
 * tiles or skipped terms, peeling off the component of one node at a time.
 */
final class PlainTwoBlocks {
    private static final double NEVER = Double.NEGATIVE_INFINITY;

    private final int n0;
    private final int n1;
    private final double[][] logNoEdge = new double[2][2];
    private final double[] logFactorial;

    private PlainTwoBlocks(Ensemble ensemble) {
        n0 = ensemble.blockSizes()[0];
        n1 = ensemble.blockSizes()[1];
        for (int a = 0; a < 2; a++) {
            for (int b = 0; b < 2; b++) {
                logNoEdge[a][b] = Math.log1p(-ensemble.edgeProbability(a, b));
            }
        }
        logFactorial = new double[n0 + n1 + 1];
        for (int k = 1; k < logFactorial.length; k++) {
            logFactorial[k] = logFactorial[k - 1] + Math.log(k);
        }
    }

    /** ln P of each possible size. */
    static Map<Integer, Double> largestComponent(Ensemble ensemble) {
        PlainTwoBlocks plain = new PlainTwoBlocks(ensemble);
        double[][] connected = plain.connected();
        double[][] below = plain.table();
        below[0][0] = 0;
        Map<Integer, Double> logP = new TreeMap<>();
        for (int size = 1; size <= ensemble.nodes(); size++) {
            double value = plain.raise(size, connected, below);
            if (value > NEVER) {
                logP.put(size, value);
            }
        }
        return logP;
    }

    private double[][] table() {
        double[][] table = new double[n0 + 1][n1 + 1];
        Arrays.stream(table).forEach(row -> Arrays.fill(row, NEVER));
        return table;
    }

    private double[][] connected() {
        double[][] connected = table();
        for (int a = 0; a <= n0; a++) {
            for (int b = 0; b <= n1; b++) {
                // The node taken away is of the first block, if there is one; the other marked node is any.
                int own = a > 0 ? 0 : 1;
                int restA = a - (1 - own);
                int restB = b - own;
                for (int i = 0; i <= restA; i++) {
                    for (int j = i == 0 ? 1 : 0; j <= restB; j++) {
                        double term = choose(restA, i)
                                + choose(restB, j)
                                + Math.log((i + j) / (a + b - 1.0))
                                + Math.log(-Math.expm1(times(i, own, 0) + times(j, own, 1)))
                                + apart(i, j, restA - i, restB - j);
                        connected[a][b] = logSum(connected[a][b], term + connected[i][j] + connected[a - i][b - j]);
                    }
                }
                connected[a][b] = a + b == 1 ? 0 : connected[a][b];
            }
        }
        return connected;
    }

    /** Turns P(largest &lt; size) into P(largest ≤ size) for all node counts, and returns ln P(largest = size). */
    private double raise(int size, double[][] connected, double[][] atMost) {
        double[][] exactly = table();
        for (int a = 0; a <= n0; a++) {
            for (int b = 0; b <= n1; b++) {
                int firstA = Math.min(a, 1);
                int firstB = 1 - firstA;
                for (int i = firstA; i <= a; i++) {
                    for (int j = firstB; j <= b && i + j <= size; j++) {
                        double rest = (i + j == size ? atMost : exactly)[a - i][b - j];
                        double ways = choose(a - firstA, i - firstA) + choose(b - firstB, j - firstB);
                        exactly[a][b] =
                                logSum(exactly[a][b], ways + connected[i][j] + apart(i, j, a - i, b - j) + rest);
                    }
                }
                atMost[a][b] = logSum(atMost[a][b], exactly[a][b]);
            }
        }
        return exactly[n0][n1];
    }

    private double apart(int i, int j, int a, int b) {
        return times(i * a, 0, 0) + times(i * b + j * a, 0, 1) + times(j * b, 1, 1);
    }

    private double times(int pairs, int a, int b) {
        return pairs == 0 ? 0 : pairs * logNoEdge[a][b];
    }

    private double choose(int n, int k) {
        return logFactorial[n] - logFactorial[k] - logFactorial[n - k];
    }
}
