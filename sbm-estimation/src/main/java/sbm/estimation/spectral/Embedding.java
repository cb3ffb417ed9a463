package sbm.estimation.spectral;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.ml.clustering.CentroidCluster;
import org.apache.commons.math3.ml.clustering.DoublePoint;
import org.apache.commons.math3.ml.clustering.KMeansPlusPlusClusterer;
import org.apache.commons.math3.ml.distance.EuclideanDistance;
import org.apache.commons.math3.random.JDKRandomGenerator;
import org.apache.commons.rng.UniformRandomProvider;
import sbm.core.run.Seeds;

/** The nodes as points whose coordinates are their entries in some eigenvectors. */
final class Embedding {
    /** A row is scaled to length 1 unless it is shorter than about this share of a typical one, and so mostly noise. */
    private static final double SHORT_ROW = 0.1;

    private static final int SAMPLE = 1000;
    private static final int SAMPLE_PER_BLOCK = 100;
    private static final int ITERATIONS = 25;
    private static final int MOST_TRIALS = 12;

    private final float[][] columns;
    private final int nodes;

    Embedding(float[][] columns) {
        this.columns = columns;
        this.nodes = columns[0].length;
    }

    /** Finds centres by k-means on a sample, and gives each node the label of the nearest. */
    int[] cluster(int blocks, long seed) {
        UniformRandomProvider random = Seeds.stream(seed);
        List<DoublePoint> sample = sample(Math.min(nodes, SAMPLE + SAMPLE_PER_BLOCK * blocks), random);
        // k-means cannot place more centres than there are different points.
        int clusters = (int) sample.stream().distinct().limit(blocks).count();
        KMeansPlusPlusClusterer<DoublePoint> clusterer = new KMeansPlusPlusClusterer<>(
                clusters, ITERATIONS, new EuclideanDistance(), new JDKRandomGenerator(random.nextInt()));
        double[][] best = new double[0][];
        double leastSpread = Double.POSITIVE_INFINITY;
        for (int trial = 0; trial < Math.min(MOST_TRIALS, blocks); trial++) {
            List<CentroidCluster<DoublePoint>> found = clusterer.cluster(sample);
            double spread = spread(found);
            if (spread < leastSpread) {
                leastSpread = spread;
                best = found.stream()
                        .map(cluster -> cluster.getCenter().getPoint())
                        .toArray(double[][]::new);
            }
        }
        int[] labels = new int[nodes];
        double[] point = new double[columns.length];
        for (int node = 0; node < nodes; node++) {
            labels[node] = nearest(row(node, point), best);
        }
        return labels;
    }

    private List<DoublePoint> sample(int size, UniformRandomProvider random) {
        List<DoublePoint> sample = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            int node = size == nodes ? i : Seeds.below(random, nodes);
            sample.add(new DoublePoint(row(node, new double[columns.length])));
        }
        return sample;
    }

    private double[] row(int node, double[] point) {
        double squares = SHORT_ROW * SHORT_ROW * columns.length / nodes;
        for (int i = 0; i < point.length; i++) {
            point[i] = columns[i][node];
            squares += point[i] * point[i];
        }
        double scale = 1 / Math.sqrt(squares);
        for (int i = 0; i < point.length; i++) {
            // Rounded to a grid, so that points which differ only by rounding are equal.
            point[i] = Math.rint(point[i] * scale * 0x1p16) * 0x1p-16 + 0.0;
        }
        return point;
    }

    private static double spread(List<CentroidCluster<DoublePoint>> clusters) {
        double spread = 0;
        for (CentroidCluster<DoublePoint> cluster : clusters) {
            for (DoublePoint point : cluster.getPoints()) {
                spread += squaredDistance(point.getPoint(), cluster.getCenter().getPoint());
            }
        }
        return spread;
    }

    private static int nearest(double[] point, double[][] centres) {
        int nearest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int centre = 0; centre < centres.length; centre++) {
            double distance = squaredDistance(point, centres[centre]);
            if (distance < least) {
                least = distance;
                nearest = centre;
            }
        }
        return nearest;
    }

    private static double squaredDistance(double[] x, double[] y) {
        double sum = 0;
        for (int i = 0; i < x.length; i++) {
            sum += (x[i] - y[i]) * (x[i] - y[i]);
        }
        return sum;
    }
}
