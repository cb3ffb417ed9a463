package sbm.estimation.bp;

/**
 * What a node feels apart from its neighbours' messages: the prior, and the mean field h of all its absent edges.
 * Block a has the weight fraction_a exp(-theta h_a), where h_a is the sum over b of c_ab Theta_b / n and Theta_b the
 * sum of theta over block b.
 */
final class Field {
    /** So many factors can be multiplied without leaving the range of a double. */
    static final int SHORT_PRODUCT = 24;

    final boolean degreeCorrected;

    /** c_ab over the schedule's unit. */
    final float[][] coupling;

    private final Schedule schedule;
    private final double[] fractions;
    private final double[] logFractions;
    private final double[] excess;
    private final double[] priors;
    private double constant;

    Field(Schedule schedule, Parameters parameters) {
        int blocks = parameters.blocks();
        this.schedule = schedule;
        this.degreeCorrected = parameters.degreeCorrected();
        this.fractions = parameters.fractions();
        this.logFractions = new double[blocks];
        this.coupling = new float[blocks][blocks];
        this.excess = new double[blocks];
        this.priors = new double[(SHORT_PRODUCT + 1) * blocks];
        for (int a = 0; a < blocks; a++) {
            logFractions[a] = Math.log(fractions[a]);
            for (int b = 0; b < blocks; b++) {
                coupling[a][b] = (float) (parameters.connectivity()[a][b] / schedule.unit);
            }
        }
    }

    /** Computes the field from Theta. Its least entry is taken out, so that some block's weight never underflows. */
    void renew(double[] weights) {
        int blocks = fractions.length;
        int nodes = schedule.graph.nodeCount();
        double least = Double.POSITIVE_INFINITY;
        for (int a = 0; a < blocks; a++) {
            double field = 0;
            for (int b = 0; b < blocks; b++) {
                field += coupling[a][b] * weights[b];
            }
            excess[a] = field * schedule.unit / nodes;
            least = Math.min(least, excess[a]);
        }
        constant = expectedEdges(weights) - least * Counts.sum(weights);
        for (int a = 0; a < blocks; a++) {
            excess[a] -= least;
            double prior = degreeCorrected ? fractions[a] : fractions[a] * Math.exp(-excess[a]);
            double perEdge = degreeCorrected ? Math.exp(-excess[a] / schedule.unit) : 1;
            for (int degree = 0; degree <= SHORT_PRODUCT; degree++, prior *= perEdge) {
                priors[degree * blocks + a] = prior;
            }
        }
    }

    /** The expected number of edges among nodes whose weights in each block sum to these. */
    double expectedEdges(double[] weights) {
        double sum = 0;
        for (int a = 0; a < weights.length; a++) {
            for (int b = 0; b < weights.length; b++) {
                sum += weights[a] * coupling[a][b] * weights[b];
            }
        }
        return sum * schedule.unit / schedule.graph.nodeCount() / 2;
    }

    /** theta of a node with this degree. */
    double weight(int degree) {
        return degreeCorrected ? degree / schedule.unit : 1;
    }

    /** The weight of a block for a degree up to {@link #SHORT_PRODUCT}. */
    double prior(int block, int degree) {
        return priors[degree * fractions.length + block];
    }

    double logFraction(int block) {
        return logFractions[block];
    }

    double logPrior(int block, int degree) {
        return logFractions[block] - weight(degree) * excess[block];
    }

    /** The field's part of the log-likelihood that the nodes' normalisations leave out. */
    double constant() {
        return constant;
    }
}
