package sbm.estimation.bp;

import java.util.Arrays;
import sbm.core.graph.Graph;

/**
 * The sufficient statistics of a block model, counted from labels or expected under a posterior: the nodes in each
 * block, and the edge ends in each block that lead to each other. An edge inside a block has two such ends. Immutable.
 */
public final class Counts {
    /** Keeps the logarithms of an emptied block finite. */
    private static final double LEAST = 1e-6;

    private static final int SCALINGS = 8;

    private final double[] sizes;
    private final double[][] ends;
    private final double[] volumes;

    /** Takes over both arrays. */
    Counts(double[] sizes, double[][] ends) {
        this.sizes = sizes;
        this.ends = ends;
        this.volumes = new double[sizes.length];
        for (int a = 0; a < sizes.length; a++) {
            sizes[a] = Math.max(LEAST, sizes[a]);
            for (int b = 0; b <= a; b++) {
                ends[a][b] = Math.max(LEAST * LEAST, (ends[a][b] + ends[b][a]) / 2);
                ends[b][a] = ends[a][b];
            }
        }
        Arrays.setAll(volumes, a -> sum(ends[a]));
    }

    /**
     * The counts of a sweep, in which each node counted its own ends. Their far sides are half a sweep older than the
     * sizes, and in a dense graph that lag grows from sweep to sweep. So they are scaled to the near sides' volumes.
     */
    static Counts ofSweep(double[] sizes, double[][] ends) {
        double[] near = Arrays.stream(ends).mapToDouble(Counts::sum).toArray();
        Counts counts = new Counts(sizes, ends);
        double[] scales = new double[sizes.length];
        for (int round = 0; round < SCALINGS; round++) {
            for (int a = 0; a < sizes.length; a++) {
                scales[a] = Math.sqrt((near[a] + LEAST) / (counts.volumes[a] + LEAST));
                for (int b = 0; b <= a; b++) {
                    ends[a][b] *= scales[a] * scales[b];
                    ends[b][a] = ends[a][b];
                }
            }
            counts = new Counts(sizes, ends);
        }
        return counts;
    }

    /** The counts of labels from 0 to blocks - 1. */
    public static Counts of(Graph graph, int[] labels, int blocks) {
        double[] sizes = new double[blocks];
        double[][] ends = new double[blocks][blocks];
        for (int node = 0; node < labels.length; node++) {
            sizes[labels[node]]++;
            double[] row = ends[labels[node]];
            for (int slot = graph.firstSlot(node), end = graph.firstSlot(node + 1); slot < end; slot++) {
                row[labels[graph.neighbour(slot)]]++;
            }
        }
        return new Counts(sizes, ends);
    }

    /** The number of blocks. */
    public int blocks() {
        return sizes.length;
    }

    /** The nodes in a block. */
    public double size(int block) {
        return sizes[block];
    }

    /** The sum of the degrees in a block. */
    public double volume(int block) {
        return volumes[block];
    }

    /** The ends in block a of edges to block b. */
    public double ends(int a, int b) {
        return ends[a][b];
    }

    /** The edges between two blocks, or inside one. */
    public double edges(int a, int b) {
        return a == b ? ends[a][a] / 2 : ends[a][b];
    }

    /** The counts after each block a has become block {@code target[a]} of {@code blocks}. */
    public Counts mapped(int[] target, int blocks) {
        double[] newSizes = new double[blocks];
        double[][] newEnds = new double[blocks][blocks];
        for (int a = 0; a < sizes.length; a++) {
            newSizes[target[a]] += sizes[a];
            for (int b = 0; b < sizes.length; b++) {
                newEnds[target[a]][target[b]] += ends[a][b];
            }
        }
        return new Counts(newSizes, newEnds);
    }

    /** The same with a share of the edges spread at random. An entry that starts at zero could never grow. */
    Counts blurred(double share) {
        double total = sum(volumes);
        double[] newSizes = new double[sizes.length];
        double[][] newEnds = new double[sizes.length][sizes.length];
        for (int a = 0; a < sizes.length; a++) {
            newSizes[a] = Math.max(0.5, sizes[a]);
            for (int b = 0; b < sizes.length; b++) {
                newEnds[a][b] = (1 - share) * ends[a][b] + share * (volumes[a] + 1) * (volumes[b] + 1) / (total + 1);
            }
        }
        return new Counts(newSizes, newEnds);
    }

    /** How much the log-likelihood of the edges, given the labels, falls when two blocks become one. */
    public double mergeLoss(int a, int b, boolean degreeCorrected) {
        double loss = (xLogX(ends[a][a]) + xLogX(ends[b][b]) + 2 * xLogX(ends[a][b])) / 2
                - xLogX(ends[a][a] + ends[b][b] + 2 * ends[a][b]) / 2;
        for (int other = 0; other < sizes.length; other++) {
            if (other != a && other != b) {
                loss -= mixing(ends[a][other], ends[b][other]);
            }
        }
        double[] weights = degreeCorrected ? volumes : sizes;
        double both = weights[a] + weights[b];
        return loss - volumes[a] * Math.log(weights[a] / both) - volumes[b] * Math.log(weights[b] / both);
    }

    /** How much the log-likelihood of the labels rises when two blocks become one. */
    public double mergeSaving(int a, int b) {
        return mixing(sizes[a], sizes[b]);
    }

    private static double mixing(double x, double y) {
        return xLogX(x + y) - xLogX(x) - xLogX(y);
    }

    private static double xLogX(double x) {
        return x * Math.log(x);
    }

    static double sum(double[] values) {
        double sum = 0;
        for (double value : values) {
            sum += value;
        }
        return sum;
    }
}
