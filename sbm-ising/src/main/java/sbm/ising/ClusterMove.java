package sbm.ising;

import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import sbm.core.graph.Graph;

/**
 * The Swendsen-Wang move in all 64 lanes at once: each edge in its cheaper state becomes a bond with probability 1 -
 * e^-|beta|, and each cluster of bonds flips with probability 1/2. It turns whole communities, which single spins
 * cannot do in the cold. It is valid on any graph, but with frustration the clusters span everything. Not thread-safe.
 */
final class ClusterMove {
    private final Graph graph;
    private final int[] places;
    private final int[] reverse;

    /** All ones if the cheaper state of an edge is that its ends agree. */
    private final long agreeing;

    /** The probability of a bond, in units of 2^-63. */
    private final long chance;

    /** The lanes in which each slot's edge is a bond. */
    private final long[] bonds;

    /** The lanes in which each node has joined a cluster, and those in which it has yet to pass that on. */
    private final long[] reached;

    private final long[] pending;
    private final IntArrayFIFOQueue queue = new IntArrayFIFOQueue();

    ClusterMove(IsingModel model, SweepLayout layout) {
        graph = model.graph();
        places = layout.places;
        reverse = graph.reverseSlots();
        agreeing = model.beta() < 0 ? -1L : 0;
        chance = (long) (0x1p63 * -Math.expm1(-Math.abs(model.beta())));
        bonds = new long[reverse.length];
        reached = new long[graph.nodeCount()];
        pending = new long[graph.nodeCount()];
    }

    void apply(ReplicaChains chains) {
        for (int u = 0; u < reached.length; u++) {
            for (int slot = graph.firstSlot(u); slot < graph.firstSlot(u + 1) && graph.neighbour(slot) < u; slot++) {
                long cheaper = chains.spins(u) ^ chains.spins(graph.neighbour(slot)) ^ agreeing;
                bonds[slot] = draw(cheaper, chains.random);
                bonds[reverse[slot]] = bonds[slot];
            }
        }
        Arrays.fill(reached, 0);
        for (int root = 0; root < reached.length; root++) {
            reach(root, -1L);
            flipClusters(chains.spins, chains.random.nextLong());
        }
    }

    /** Each of the lanes takes the binary digit of the chance at which its own fair coin first shows 1. */
    private long draw(long lanes, UniformRandomProvider random) {
        long drawn = 0;
        for (long open = lanes, digits = chance << 1; open != 0 && digits != 0; digits <<= 1) {
            long coins = random.nextLong();
            drawn |= open & coins & (digits >> 63);
            open &= ~coins;
        }
        return drawn;
    }

    /** Grows the clusters of the queued node, and flips them in the given lanes. */
    private void flipClusters(long[] spins, long flips) {
        while (!queue.isEmpty()) {
            int u = queue.dequeueInt();
            long lanes = pending[u];
            pending[u] = 0;
            spins[places[u]] ^= lanes & flips;
            for (int slot = graph.firstSlot(u); slot < graph.firstSlot(u + 1); slot++) {
                reach(graph.neighbour(slot), lanes & bonds[slot]);
            }
        }
    }

    private void reach(int node, long lanes) {
        long fresh = lanes & ~reached[node];
        if (fresh != 0 && pending[node] == 0) {
            queue.enqueue(node);
        }
        reached[node] |= fresh;
        pending[node] |= fresh;
    }
}
