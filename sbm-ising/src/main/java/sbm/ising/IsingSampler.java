package sbm.ising;

import static sbm.core.InvalidInputException.require;
import static sbm.ising.ReplicaChains.LANES;

import java.util.Arrays;
import java.util.Locale;
import org.apache.commons.math3.stat.StatUtils;
import sbm.core.UntrustedResultException;
import sbm.core.run.Execution;
import sbm.core.run.Seeds;
import sbm.core.structure.Components;

/**
 * Draws independent samples from an Ising model. Immutable: each option returns a copy.
 *
 * <pre>{@code
 * IsingSamples samples = IsingSampler.of(new IsingModel(graph, 0.5)).seed(1).draw(100);
 * }</pre>
 *
 * <p>64 chains, half from random spins and half from an ordered state, double their length until its second half has a
 * split R-hat of at most 1.1 for the energy and for the overlap of neighbouring chains. Each sample is the end of a
 * chain of that length, with each component mirrored at random. Without frustration, chains that are slow to mix add
 * Swendsen-Wang moves to their heat-bath sweeps.
 */
public final class IsingSampler {
    /** The most spins in all samples together: 1 GB. */
    public static final long MAX_SPINS = 1L << 33;

    /** The most samples. */
    public static final int MAX_SAMPLES = 10_000_000;

    private static final double MAX_R_HAT = 1.1;
    private static final int FIRST_SWEEPS = 64;
    private static final int MAX_SWEEPS = 1 << 20;

    /** Past {@link #GRANTED_SWEEPS}, chains are given up once sweeps times (nodes + edges) exceeds this. */
    private static final double MAX_WORK = 4e9;

    private static final int GRANTED_SWEEPS = 2048;

    /** A cluster move costs many sweeps, so it waits until they have proved slow and then follows every few. */
    private static final int SWEEPS_BEFORE_CLUSTERS = 256;

    private static final int SWEEPS_BETWEEN_CLUSTERS = 8;

    /** Readings in each quarter of the run. */
    private static final int READINGS = 16;

    /** Pairs of chains alternate between the starts, so that overlaps are seen within and across the two kinds. */
    private static final long ORDERED_LANES = 0xCCCCCCCCCCCCCCCCL;

    private final IsingModel model;
    private final long seed;
    private final Execution execution;

    private IsingSampler(IsingModel model, long seed, Execution execution) {
        this.model = model;
        this.seed = seed;
        this.execution = execution;
    }

    /** The defaults: seed 0, all cores. */
    public static IsingSampler of(IsingModel model) {
        return new IsingSampler(model, 0, Execution.defaults());
    }

    /** The same with another seed. */
    public IsingSampler seed(long value) {
        return new IsingSampler(model, value, execution);
    }

    /** The same with other threads, progress or stopping. */
    public IsingSampler execution(Execution how) {
        return new IsingSampler(model, seed, how);
    }

    /** Refuses a number of samples that is beyond the limits for so many nodes. */
    public static void requireCount(int count, int nodes) {
        long most = Math.min(MAX_SAMPLES, MAX_SPINS / Math.max(1, nodes));
        require(count >= 1 && count <= most, "samples is %d; allowed on %d nodes: 1 to %d", count, nodes, most);
    }

    /**
     * Draws so many samples.
     *
     * @throws UntrustedResultException if the chains do not reach equilibrium, or are stopped
     */
    public IsingSamples draw(int count) {
        requireCount(count, model.graph().nodeCount());
        return new Run().draw(count);
    }

    private final class Run {
        private final SweepLayout layout = new SweepLayout(model.graph());
        private final OrderedStart orderedStart = new OrderedStart(model.graph());
        private final Components components = Components.of(model.graph());

        /** Overlaps are taken on the largest component, as the others' orientations are arbitrary. */
        private final int[] largest = Arrays.stream(components.largestMembers())
                .map(node -> layout.places[node])
                .sorted()
                .toArray();

        IsingSamples draw(int count) {
            ReplicaChains judged = start(0);
            int sweeps = FIRST_SWEEPS;
            advance(judged, 0, sweeps / 2);
            double rHat = watch(judged, sweeps);
            while (rHat > MAX_R_HAT) {
                double work = (double) sweeps * (layout.nodes + layout.edges);
                if (sweeps >= MAX_SWEEPS || (sweeps >= GRANTED_SWEEPS && work > MAX_WORK)) {
                    throw new UntrustedResultException(String.format(
                            Locale.ROOT,
                            "the chains did not reach equilibrium in %d sweeps (R-hat %.3g, allowed %s): at beta = %.4g"
                                    + " they stay trapped in different states",
                            sweeps,
                            rHat,
                            MAX_R_HAT,
                            model.beta()));
                }
                sweeps *= 2;
                rHat = watch(judged, sweeps);
            }
            int burnIn = sweeps;
            long[][] words = new long[(count + LANES - 1) / LANES][];
            int[] energies = new int[words.length * LANES];
            execution.forEach(words.length, word -> {
                ReplicaChains chains = word == 0 ? judged : start(word);
                advance(chains, word == 0 ? burnIn : 0, burnIn);
                int[] own = new int[LANES];
                chains.energies(own);
                System.arraycopy(own, 0, energies, word * LANES, LANES);
                words[word] = mirrored(chains);
                execution.progress().report("drawing samples", (word + 1.0) / words.length);
            });
            return new IsingSamples(count, words, energies, burnIn, rHat);
        }

        private ReplicaChains start(int word) {
            ReplicaChains chains = new ReplicaChains(layout, model.beta(), Seeds.derive(seed, word));
            for (int node = 0; node < layout.nodes; node++) {
                long ordered = orderedStart.spin(node, model.beta()) ? ORDERED_LANES : 0;
                chains.spins[layout.places[node]] = (chains.spins(node) & ~ORDERED_LANES) | ordered;
            }
            return chains;
        }

        /** Takes chains that have made some number of sweeps on to a larger one. */
        private void advance(ReplicaChains chains, int from, int to) {
            boolean frustrated = orderedStart.isFrustrated(model.beta());
            ClusterMove clusters = frustrated || to <= SWEEPS_BEFORE_CLUSTERS ? null : new ClusterMove(model, layout);
            for (int sweep = from; sweep < to; sweep++) {
                if (execution.stopRequested()) {
                    throw new UntrustedResultException("the run was stopped before the chains reached equilibrium");
                }
                if (clusters != null && sweep >= SWEEPS_BEFORE_CLUSTERS && sweep % SWEEPS_BETWEEN_CLUSTERS == 0) {
                    clusters.apply(chains);
                }
                chains.sweep();
            }
        }

        /** Runs the second half of so many sweeps and returns its worse R-hat. */
        private double watch(ReplicaChains chains, int sweeps) {
            int[][] energies = new int[2 * READINGS][LANES];
            int[][] overlaps = new int[2 * READINGS][LANES];
            LaneCounter counter = new LaneCounter();
            int gap = sweeps / (4 * READINGS);
            for (int reading = 0; reading < 2 * READINGS; reading++) {
                advance(chains, sweeps / 2 + reading * gap, sweeps / 2 + (reading + 1) * gap);
                chains.energies(energies[reading]);
                for (int place : largest) {
                    counter.add(chains.spins[place] ^ Long.rotateLeft(chains.spins[place], 1), 0);
                }
                int[] differing = overlaps[reading];
                counter.drain(differing);
                Arrays.setAll(differing, lane -> Math.abs(largest.length - 2 * differing[lane]));
                execution.progress().report("burning in, " + sweeps + " sweeps", (reading + 1.0) / (2 * READINGS));
            }
            return Math.max(splitRHat(energies), splitRHat(overlaps));
        }

        private long[] mirrored(ReplicaChains chains) {
            long[] flips = new long[components.count()];
            Arrays.setAll(flips, component -> chains.random.nextLong());
            long[] spins = new long[layout.nodes];
            Arrays.setAll(spins, node -> chains.spins(node) ^ flips[components.label(node)]);
            return spins;
        }
    }

    /** Gelman and Rubin's ratio of the overall spread to that within half a chain; 1 if nothing varies. */
    private static double splitRHat(int[][] readings) {
        double[] means = new double[2 * LANES];
        double within = 0;
        for (int half = 0; half < means.length; half++) {
            double[] series = new double[READINGS];
            for (int i = 0; i < READINGS; i++) {
                series[i] = readings[half / LANES * READINGS + i][half % LANES];
            }
            means[half] = StatUtils.mean(series);
            within += StatUtils.variance(series) / means.length;
        }
        double between = StatUtils.variance(means);
        return between == 0 ? 1 : Math.sqrt((READINGS - 1.0) / READINGS + between / within);
    }
}
