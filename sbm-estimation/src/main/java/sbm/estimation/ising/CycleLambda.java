package sbm.estimation.ising;

import sbm.core.Estimate;
import sbm.core.graph.Graph;
import sbm.core.run.Execution;
import sbm.core.structure.Cycles;

/**
 * Lambda from the number C of cycles of odd length k, as the signed k-th root of 2 k C / d^k - 1 (proposition 2.1).
 *
 * @param lambda the estimate
 * @param length k
 * @param count C
 */
record CycleLambda(Estimate lambda, int length, long count) {
    private static final int LONGEST_CHOSEN = 9;

    /** A longer cycle is chosen only if it can be counted in so many steps. */
    private static final double MAX_STEPS = 2e8;

    /** The floor is the error that the graph's own blocks would leave, which no count can remove. */
    static CycleLambda of(Graph graph, int length, double floor, Execution execution) {
        long count = Cycles.count(graph, length, execution)[length];
        double power = 2.0 * length * count / Math.pow(graph.meanDegree(), length) - 1;
        return new CycleLambda(estimate(graph, length, power, floor), length, count);
    }

    /** Takes the affordable length with the least predicted error at a rough value of lambda. */
    static int chooseLength(Graph graph, double roughLambda) {
        int best = 3;
        while (best < LONGEST_CHOSEN
                && predictedError(graph, best + 2, roughLambda) < predictedError(graph, best, roughLambda)
                && Cycles.estimatedSteps(graph, best + 2) <= MAX_STEPS) {
            best += 2;
        }
        return best;
    }

    private static double predictedError(Graph graph, int length, double lambda) {
        return estimate(graph, length, Math.pow(lambda, length), 0).error();
    }

    /** The root is steep near zero, so the error is half the farther distance to the roots two errors away. */
    private static Estimate estimate(Graph graph, int k, double power, double floor) {
        double d = graph.meanDegree();
        double n = graph.nodeCount();
        double lambda = root(power, k);
        double poisson = 2.0 * k * Math.max(1 + power, 1 / Math.pow(d, k)) / Math.pow(d, k);
        double degrees = 2.0 * k * k / (n * d * d);
        double bias = k * (k - 1) / (2 * n);
        double blocks = k * Math.pow(lambda, k - 1) * floor;
        double spread = 2 * Math.sqrt(poisson + degrees + bias * bias + blocks * blocks);
        return new Estimate(lambda, Math.max(root(power + spread, k) - lambda, lambda - root(power - spread, k)) / 2);
    }

    private static double root(double power, int k) {
        return Math.copySign(Math.pow(Math.abs(power), 1.0 / k), power);
    }
}
