package sbm.estimation.ising;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.math3.stat.StatUtils;
import sbm.core.Estimate;
import sbm.core.UntrustedResultException;
import sbm.core.graph.Graph;
import sbm.core.model.BlockModel;
import sbm.core.model.GraphGenerator;
import sbm.core.model.Membership;
import sbm.core.model.PlantedGraph;
import sbm.core.run.Execution;
import sbm.core.run.Progress;
import sbm.core.run.Seeds;
import sbm.ising.CavityCurve;
import sbm.ising.IsingModel;

/**
 * How far graphs of the fitted model lie from the curve that is drawn for their own estimates of d and lambda. Log Z
 * and the spectrum of one graph move together, so their errors cannot be added: they are simulated together instead.
 * Large graphs are simulated at a smaller size, with spreads scaled as 1 / sqrt(n) and the shift as 1 / n.
 * Membership is random, as in the paper: with fixed block sizes the scatter would be several times smaller.
 *
 * @param shift the mean distance above the curve, with the spread of a single graph as its error
 * @param degreeGap the same for {@link Observation#degreeGap}, which wrong labels move away from 0
 */
record Bootstrap(Estimate shift, Estimate degreeGap) {
    private static final int GRAPHS = 48;
    private static final int LEAST_USABLE = 44;
    private static final int NODES = 4000;

    /** Keeps the edge probabilities of a smaller graph small. */
    private static final int NODES_PER_DEGREE = 40;

    private static final double STEP = 2e-3;

    static Bootstrap run(Graph graph, IsingFit.Lambdas lambdas, double r, long seed, Execution execution) {
        double d = graph.meanDegree();
        double lambda = lambdas.used().value();
        int nodes = (int) Math.min(graph.nodeCount(), Math.max(NODES, NODES_PER_DEGREE * d));
        if (d * (1 - lambda) > nodes) {
            throw new UntrustedResultException("the graph is too dense for a sparse block model");
        }
        double centre = expected(d, lambda, r);
        double slopeInD = (centre - expected(d * (1 - STEP), lambda, r)) / (d * STEP);
        double slopeInLambda = (centre - expected(d, lambda * (1 - STEP), r)) / (lambda * STEP);
        boolean spectral = lambdas.source() == LambdaSource.SPECTRUM;

        GraphGenerator generator = GraphGenerator.of(
                BlockModel.equalDegrees(d, lambda, r).withNodes(nodes).withMembership(Membership.RANDOM));
        Execution inner = execution.withThreads(1).withProgress(Progress.NONE);
        double[] distances = new double[GRAPHS];
        double[] gaps = new double[GRAPHS];
        AtomicInteger done = new AtomicInteger();
        execution.forEach(GRAPHS, i -> {
            PlantedGraph planted = generator.draw(Seeds.derive(seed, i, 0), inner);
            Graph drawn = planted.graph();
            Estimate own = spectral ? SpectralLambda.of(drawn, Seeds.derive(seed, i, 1), inner) : lambdas.used();
            Observation seen = Observation.of(drawn, planted.blocks(), inner);
            double moved = own == null ? Double.NaN : slopeInLambda * (own.value() - lambda);
            distances[i] = seen.excess() - centre - slopeInD * (drawn.meanDegree() - d) - moved;
            gaps[i] = seen.degreeGap();
            execution.progress().report("simulating the error of r", (double) done.incrementAndGet() / GRAPHS);
        });
        double[] usable = Arrays.stream(distances).filter(Double::isFinite).toArray();
        if (usable.length < LEAST_USABLE) {
            throw new UntrustedResultException("graphs of this size and model often show no lambda in their spectrum");
        }
        double scale = (double) nodes / graph.nodeCount();
        double variance = StatUtils.variance(usable) * scale * (1 + scale / usable.length);
        double fromLambda = spectral ? 0 : slopeInLambda * lambdas.used().error();
        return new Bootstrap(
                new Estimate(StatUtils.mean(usable) * scale, Math.hypot(Math.sqrt(variance), fromLambda)),
                new Estimate(StatUtils.mean(gaps), Math.sqrt(StatUtils.variance(gaps) * (scale + 1.0 / GRAPHS))));
    }

    private static double expected(double d, double lambda, double r) {
        return new CavityCurve(d, lambda, IsingModel.defaultBeta(d)).excess(r);
    }
}
