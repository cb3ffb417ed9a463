package sbm.ising;

import static sbm.ising.ReplicaChains.LANES;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.math3.stat.StatUtils;
import sbm.core.Estimate;
import sbm.core.UntrustedResultException;
import sbm.core.run.Execution;
import sbm.core.run.Seeds;

/**
 * Independent anneals of one length from beta = 0, where Z = 2^n. The mean of their weights is an unbiased estimate of
 * Z (Neal 2001). Both mirror images of an ordered state are counted, since the start covers all states.
 */
final class AnnealRound {
    final int sweeps;
    final int words;

    private final double[] logWeights;

    /** Each replica's mean energy over further sweeps at the final beta, which leave its weight valid. */
    private final double[] finalEnergies;

    private final double[][] knotEnergies;

    /** For each piece of the schedule, the variance among a word's replicas of what it added to the log weight. */
    private final double[][] pieceVariances;

    private final Schedule schedule;
    private final int heldSweeps;

    /** The number of sweeps is a multiple of the schedule's pieces. */
    AnnealRound(SweepLayout layout, double beta, Schedule schedule, int sweeps, int words, long seed, Execution how) {
        this.sweeps = sweeps;
        this.words = words;
        this.schedule = schedule;
        heldSweeps = sweeps / 8;
        pieceVariances = new double[words][Schedule.PIECES];
        logWeights = new double[words * LANES];
        finalEnergies = new double[words * LANES];
        knotEnergies = new double[words][Schedule.PIECES + 1];
        AtomicInteger piecesDone = new AtomicInteger();
        String stage = "annealing, " + sweeps + " sweeps";
        how.forEach(words, word -> {
            ReplicaChains chains = new ReplicaChains(layout, 0, Seeds.derive(seed, word));
            int[] energies = new int[LANES];
            double[] sums = new double[LANES];
            Arrays.fill(sums, layout.nodes * Math.log(2));
            chains.energies(energies);
            knotEnergies[word][0] = layout.edges / 2.0;
            int piece = sweeps / Schedule.PIECES;
            double[] added = new double[LANES];
            for (int sweep = 1; sweep <= sweeps; sweep++) {
                double next = schedule.beta((double) sweep / sweeps);
                add(added, schedule.beta((sweep - 1.0) / sweeps) - next, energies);
                chains.setBeta(next);
                advance(chains, energies, how);
                if (sweep % piece == 0) {
                    pieceVariances[word][sweep / piece - 1] = StatUtils.variance(added);
                    Arrays.setAll(sums, lane -> sums[lane] + added[lane]);
                    Arrays.fill(added, 0);
                    knotEnergies[word][sweep / piece] =
                            Arrays.stream(energies).average().orElseThrow();
                    how.progress().report(stage, (double) piecesDone.incrementAndGet() / words / Schedule.PIECES);
                }
            }
            add(sums, schedule.beta(1) - beta, energies);
            System.arraycopy(sums, 0, logWeights, word * LANES, LANES);
            System.arraycopy(hold(chains, beta, how), 0, finalEnergies, word * LANES, LANES);
        });
    }

    private double[] hold(ReplicaChains chains, double beta, Execution execution) {
        int[] energies = new int[LANES];
        double[] means = new double[LANES];
        chains.setBeta(beta);
        // The first half lets replicas that lag behind the schedule catch up.
        for (int sweep = 0; sweep < heldSweeps; sweep++) {
            advance(chains, energies, execution);
            add(means, sweep < heldSweeps / 2 ? 0 : 2.0 / heldSweeps, energies);
        }
        return means;
    }

    private static void advance(ReplicaChains chains, int[] energies, Execution execution) {
        if (execution.stopRequested()) {
            throw new UntrustedResultException("the run was stopped before annealing reached its tolerance");
        }
        chains.sweep();
        chains.energies(energies);
    }

    private static void add(double[] sums, double factor, int[] energies) {
        for (int lane = 0; lane < LANES; lane++) {
            sums[lane] += factor * energies[lane];
        }
    }

    int replicas() {
        return logWeights.length;
    }

    /** This round's schedule, improved by what the round saw. */
    Schedule refinedSchedule() {
        double[] spreads =
                Arrays.stream(meanOverWords(pieceVariances)).map(Math::sqrt).toArray();
        return schedule.refined(meanOverWords(knotEnergies), spreads);
    }

    private double[] meanOverWords(double[][] values) {
        double[] means = new double[values[0].length];
        for (double[] word : values) {
            Arrays.setAll(means, k -> means[k] + word[k] / words);
        }
        return means;
    }

    double meanLogWeight() {
        return StatUtils.mean(logWeights);
    }

    double logWeightVariance() {
        return StatUtils.variance(logWeights);
    }

    /** The weights as shares of the largest. */
    private double[] weights() {
        double largest = StatUtils.max(logWeights);
        return Arrays.stream(logWeights).map(log -> Math.exp(log - largest)).toArray();
    }

    /** The number of equal weights that would be worth as much. */
    double effectiveReplicas() {
        double[] weights = weights();
        return Math.pow(StatUtils.sum(weights), 2) / StatUtils.sumSq(weights);
    }

    /** The logarithm of the mean weight. */
    Estimate weightedLogZ() {
        double[] weights = weights();
        double mean = StatUtils.mean(weights);
        return new Estimate(
                StatUtils.max(logWeights) + Math.log(mean), Math.sqrt(StatUtils.variance(weights) / replicas()) / mean);
    }

    /** The same if the log weights are normal: their mean plus half their variance. */
    Estimate normalLogZ() {
        double variance = logWeightVariance();
        return new Estimate(
                meanLogWeight() + variance / 2, Math.sqrt((variance + variance * variance / 2) / (replicas() - 1)));
    }

    Estimate energy(boolean weighted) {
        double[] weights = weights();
        Arrays.setAll(weights, i -> weighted ? weights[i] : 1);
        double total = StatUtils.sum(weights);
        double mean = 0;
        for (int i = 0; i < weights.length; i++) {
            mean += weights[i] / total * finalEnergies[i];
        }
        // An excitation too rare to have been seen could still shift the mean by about one part in all readings.
        double variance = Math.pow(2.0 / heldSweeps / replicas(), 2);
        for (int i = 0; i < weights.length; i++) {
            variance += Math.pow(weights[i] / total * (finalEnergies[i] - mean), 2);
        }
        return new Estimate(mean, Math.sqrt(variance));
    }
}
