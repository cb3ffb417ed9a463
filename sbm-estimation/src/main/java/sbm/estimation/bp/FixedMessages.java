package sbm.estimation.bp;

import org.ejml.data.DMatrixRMaj;

/**
 * The information in one pass, for models with too many parameters for {@link LinearResponse}: the sum of the outer
 * products of each node's and each edge's score, with the messages taken as independent noisy readings of the labels.
 * It is exact when the labels are certain.
 */
final class FixedMessages {
    /** An edge's posterior below this adds nothing that matters to the correlations between pairs of blocks. */
    private static final double NEGLIGIBLE = 1e-3;

    /** The most nodes and slots that are read; they are taken at even steps. */
    private static final int SAMPLE = 200_000;

    private FixedMessages() {}

    static DMatrixRMaj information(Learner learner, Coordinates coordinates) {
        DMatrixRMaj information = new DMatrixRMaj(coordinates.size(), coordinates.size());
        addNodes(learner, coordinates, information);
        addEdges(learner, coordinates, information);
        return information;
    }

    private static void addNodes(Learner learner, Coordinates coordinates, DMatrixRMaj information) {
        int[] blocks =
                coordinates.oddsBlocks().stream().mapToInt(block -> block).toArray();
        double[] score = new double[blocks.length];
        for (int node = 0; node < learner.state.schedule.graph.nodeCount(); node++) {
            for (int i = 0; i < blocks.length; i++) {
                score[i] = learner.belief(node, blocks[i]) - learner.parameters.fractions()[blocks[i]];
            }
            for (int i = 0; i < blocks.length; i++) {
                for (int j = 0; j < blocks.length; j++) {
                    information.data[i * information.numCols + j] += score[i] * score[j];
                }
            }
        }
    }

    private static void addEdges(Learner learner, Coordinates coordinates, DMatrixRMaj information) {
        int first = coordinates.oddsBlocks().size();
        int size = coordinates.size();
        int[] reverse = learner.state.schedule.reverse;
        double[] posterior = new double[size];
        double[] sampled = new double[size];
        int[] likely = new int[size];
        DMatrixRMaj products = new DMatrixRMaj(size, size);
        for (int slot = 0; slot < reverse.length; slot += 1 + reverse.length / SAMPLE) {
            edgePosterior(learner, coordinates, slot, posterior);
            int count = 0;
            for (int i = first; i < size; i++) {
                sampled[i] += posterior[i];
                if (posterior[i] > NEGLIGIBLE) {
                    likely[count++] = i;
                } else {
                    products.data[i * size + i] += posterior[i] * posterior[i];
                }
            }
            for (int i = 0; i < count; i++) {
                for (int j = 0; j < count; j++) {
                    products.data[likely[i] * size + likely[j]] += posterior[likely[i]] * posterior[likely[j]];
                }
            }
        }
        // Each pair of blocks is scaled from its share of the sample to its own count, which removes most of the noise.
        double[] scales = new double[size];
        for (int i = first; i < size; i++) {
            scales[i] = Math.sqrt(coordinates.count(i, learner.counts()) / Math.max(sampled[i], Double.MIN_NORMAL));
        }
        for (int i = first; i < size; i++) {
            for (int j = first; j < size; j++) {
                information.set(i, j, products.get(i, j) * scales[i] * scales[j]);
            }
            if (sampled[i] < Coordinates.LEAST_EDGES) {
                information.add(i, i, coordinates.count(i, learner.counts()));
            }
        }
    }

    private static void edgePosterior(Learner learner, Coordinates coordinates, int slot, double[] posterior) {
        float[] messages = learner.state.messages;
        double[][] connectivity = learner.parameters.connectivity();
        int blocks = learner.blocks();
        int here = slot * blocks;
        int there = learner.state.schedule.reverse[slot] * blocks;
        double sum = 0;
        for (int a = 0; a < blocks; a++) {
            for (int b = 0; b < blocks; b++) {
                sum += messages[here + a] * connectivity[a][b] * messages[there + b];
            }
        }
        int i = coordinates.oddsBlocks().size();
        for (Coordinates.Cell cell : coordinates.cells()) {
            double forth = (double) messages[here + cell.a()] * messages[there + cell.b()];
            double back = cell.a() == cell.b() ? 0 : (double) messages[here + cell.b()] * messages[there + cell.a()];
            posterior[i++] = connectivity[cell.a()][cell.b()] * (forth + back) / sum;
        }
    }
}
