package sbm.estimation.bp;

import java.util.Arrays;
import sbm.core.graph.Graph;

/**
 * The log-probability of the graph given the parameters, summed over all labels: minus the Bethe free energy. It is
 * stationary in the messages, so its error is of second order in their distance from a fixed point.
 *
 * <p>Propagation takes edges as Poisson. The probability that such a model wastes on loops and repeated edges is given
 * back here, since otherwise dense blocks would be scored too low.
 */
final class Likelihood {
    private static final double SPARSE = 0.02;

    private final Propagation state;
    private final Field field;
    private final Graph graph;
    private final Tile tile;
    private final double perWeight;

    /** One row: Z_ij of each slot in the tile. */
    private final float[][] edgeSums = new float[1][0];

    /** Theta according to the beliefs that the messages give now. */
    private final double[] weights;

    private Likelihood(Propagation state, Field field) {
        this.state = state;
        this.field = field;
        this.graph = state.schedule.graph;
        this.tile = new Tile(state.schedule, state.blocks);
        this.weights = new double[state.blocks];
        this.perWeight = state.schedule.unit / graph.nodeCount();
    }

    /** Under degree correction, this includes the probability of the degrees. */
    static double of(Propagation state, Field field, double[] weights) {
        Schedule schedule = state.schedule;
        field.renew(weights);
        double[] sums = new double[schedule.lanes];
        Likelihood[] parts = new Likelihood[schedule.lanes];
        Arrays.setAll(parts, lane -> new Likelihood(state, field));
        schedule.execution.forEach(sums.length, lane -> {
            Likelihood part = parts[lane];
            for (int phase = 0; phase < schedule.phases; phase++) {
                sums[lane] += part.ofNodes(schedule.firstNode(phase, lane), schedule.firstNode(phase, lane + 1));
            }
        });
        // The field is that of the last beliefs. Left uncorrected, their distance from the present ones could count as
        // a gain.
        double[] lag = weights.clone();
        for (Likelihood part : parts) {
            Arrays.setAll(lag, a -> lag[a] - part.weights[a]);
        }
        double edges = schedule.graph.edgeCount() * Math.log(schedule.unit / schedule.graph.nodeCount());
        double degrees = field.degreeCorrected ? schedule.degrees.logWeights + schedule.degrees.logRatio : 0;
        return Counts.sum(sums) + field.constant() - Math.abs(field.expectedEdges(lag)) + edges + degrees;
    }

    private double ofNodes(int from, int to) {
        double sum = 0;
        for (int first = from, next; first < to; first = next) {
            next = tile.load(first, to, state.messages, field);
            tile.makeRoom(edgeSums);
            Arrays.fill(edgeSums[0], 0, tile.slots, 0);
            for (int a = 0; a < state.blocks; a++) {
                addToEdgeSums(a);
            }
            sum -= Tile.logProduct(edgeSums[0], 0, tile.slots) / 2;
            for (int node = first; node < next; node++) {
                sum += ofNode(node);
            }
        }
        return sum;
    }

    private void addToEdgeSums(int block) {
        float[] sums = edgeSums[0];
        float[] factors = tile.factors[block];
        for (int s = 0; s < tile.slots; s++) {
            sums[s] += factors[s] * state.messages[(tile.firstSlot + s) * state.blocks + block];
        }
    }

    private double ofNode(int node) {
        int from = graph.firstSlot(node) - tile.firstSlot;
        int degree = graph.degree(node);
        tile.believe(from, from + degree, field);
        double weight = field.weight(degree);
        double loop = 0;
        for (int a = 0; a < state.blocks; a++) {
            weights[a] += weight * tile.belief[a];
            loop += tile.belief[a] * field.coupling[a][a];
        }
        double wasted = Math.min(1, weight * weight * perWeight * loop);
        // What a node spends on a loop belongs to its pairs, and brings those of a clique to probability 1.
        double perPair = weight * perWeight * degree / Math.max(degree - wasted, 0.5 * Math.max(1, degree));
        boolean dense = state.schedule.sharpening > 0;
        double probabilities = 0;
        for (int s = from; s < from + degree; s++) {
            double other = field.degreeCorrected ? field.weight(graph.degree(graph.neighbour(tile.firstSlot + s))) : 1;
            double probability = Math.min(1, perPair * other * edgeSums[0][s]);
            wasted += bernoulliGain(dense ? Math.min(1, perPair * other * couplingGivenEdge(s)) : probability);
            probabilities += probability;
        }
        double narrowing = field.degreeCorrected && degree > 0 ? degreeNarrowing(degree, probabilities / degree) : 0;
        return tile.logNormalisation() + wasted / 2 - narrowing;
    }

    /**
     * The coupling at a slot of the node last believed, averaged over the labels that the edge itself makes likely. The
     * shift that the edge gives this node counts twice, once for the other end.
     */
    private double couplingGivenEdge(int slot) {
        double mean = 0;
        for (int a = 0; a < state.blocks; a++) {
            mean += tile.belief[a] * tile.factors[a][slot];
        }
        return Math.max(mean, 2 * mean - edgeSums[0][slot]);
    }

    /** For each edge among pairs of probability p, how much more likely the pairs are as Bernoulli than as Poisson. */
    private static double bernoulliGain(double p) {
        if (p < SPARSE) {
            return p * (0.5 + p * (1.0 / 6));
        }
        return p < 1 ? 1 + (1 - p) * Math.log(1 - p) / p : 1;
    }

    /** Bernoulli edges hit a given degree more often than Poisson ones; {@link DegreeCode} must not count that twice. */
    private static double degreeNarrowing(int degree, double p) {
        return p < SPARSE ? p / 2 : Math.min(-Math.log(Math.max(0, 1 - p)) / 2, -DegreeCode.logPoissonAtMean(degree));
    }
}
