package sbm.largedev.chain;

import static sbm.core.InvalidInputException.require;

import java.util.Arrays;
import java.util.function.Consumer;
import sbm.core.graph.Graph;
import sbm.core.run.Seeds;
import sbm.largedev.sampler.Chain;
import sbm.largedev.sampler.StateSpace;

/**
 * The uniform distribution over all simple graphs in which each node has as many neighbours in each block as it has in
 * a given graph. With one block this is the usual degree-preserving rewiring. Immutable.
 */
public final class DegreeEnsemble {
    /** Accepted swaps for each edge before the first sample. An edge is then untouched with probability e^-10. */
    private static final int BURN_IN = 5;

    private static final int MOST_SWEEPS_TO_BURN_IN = 500;
    private static final int LEAST_EDGES = 64;
    private static final int STEPS_FOR_SAMPLES = 3_000_000;
    private static final int LEAST_SAMPLES = 8;
    private static final int MOST_SAMPLES = 256;

    private final Graph graph;
    private final int[] blocks;
    private final int nodes;
    private final int edges;
    private final EdgeGroups groups;

    private DegreeEnsemble(Graph graph, int[] blocks) {
        this.graph = graph;
        this.blocks = blocks.clone();
        nodes = graph.nodeCount();
        edges = graph.edgeCount();
        groups = new EdgeGroups(graph, blocks);
    }

    /** The ensemble of a graph and each node's block. */
    public static DegreeEnsemble of(Graph graph, int[] blocks) {
        require(
                blocks.length == graph.nodeCount(),
                "%d blocks are given for %d nodes",
                blocks.length,
                graph.nodeCount());
        require(Arrays.stream(blocks).allMatch(block -> block >= 0), "blocks are counted from 0");
        return new DegreeEnsemble(graph, blocks);
    }

    /** The graph that defines the ensemble. */
    public Graph graph() {
        return graph;
    }

    /** Each node's block. */
    public int[] blocks() {
        return blocks.clone();
    }

    /** The number of nodes of each graph. */
    public int nodes() {
        return nodes;
    }

    /** Whether the given graph is the only one, as a star or a clique is. */
    public boolean hasOneGraph() {
        return groups.isRigid();
    }

    /** The graphs as states for the sampler, the given one first. A sweep is one proposal for each edge. */
    public StateSpace space(Observable observable) {
        return new StateSpace() {
            @Override
            public Chain newChain() {
                return new SwapChain(nodes, groups, observable);
            }

            @Override
            public int[] start(long seed) {
                return groups.ends();
            }

            @Override
            public int sweep() {
                return edges;
            }

            @Override
            public double[] moveCosts() {
                return new double[] {1};
            }
        };
    }

    /**
     * Hands out typical graphs from one chain, about one accepted swap for each edge apart. Larger graphs get fewer, so
     * that this takes seconds. There must be more than one graph.
     */
    public void sample(long seed, Consumer<Graph> receiver) {
        SwapChain chain = new SwapChain(nodes, groups, Observables.twoCore());
        chain.restore(groups.ends(), Seeds.stream(seed));
        long sweep = Math.max(edges, LEAST_EDGES);
        long steps = 0;
        for (long swaps = 0; swaps < BURN_IN * sweep && steps < MOST_SWEEPS_TO_BURN_IN * sweep; steps++) {
            swaps += chain.stepUntracked() ? 1 : 0;
        }
        long between = steps / BURN_IN;
        long samples = Math.max(LEAST_SAMPLES, Math.min(MOST_SAMPLES, STEPS_FOR_SAMPLES / between));
        for (long sample = 0; sample < samples; sample++) {
            for (long step = 0; step < between; step++) {
                chain.stepUntracked();
            }
            receiver.accept(Graph.of(nodes, chain.save()));
        }
    }
}
