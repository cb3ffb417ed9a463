package sbm.core.model;

import static sbm.core.InvalidInputException.require;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.GuideTableDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.SharedStateDiscreteSampler;
import sbm.core.graph.Graph;
import sbm.core.run.Execution;
import sbm.core.run.Seeds;

/**
 * Draws graphs from an ensemble, in O(nodes + edges) for a given number of blocks.
 *
 * <pre>{@code
 * PlantedGraph drawn = GraphGenerator.of(ensemble).draw(seed);
 * }</pre>
 *
 * <p>Blocks are dealt to the nodes at random, so a node's number says nothing about its block. A seed gives the same
 * graph on any number of threads. A generator is immutable; keep it to draw many graphs.
 */
public final class GraphGenerator {
    /** Nodes that share a random stream. Changing it changes the graph of every seed. */
    private static final int CHUNK = 1 << 13;

    /** A degree above twice its mean plus this has a probability below 10^-150, by Chernoff's bound. */
    private static final int DEGREE_MARGIN = 400;

    private final Ensemble ensemble;
    private final int[] fixedSizes;
    private final NeighbourSampler neighbours;
    private final SharedStateDiscreteSampler membership;

    private GraphGenerator(Ensemble ensemble) {
        this.ensemble = ensemble;
        fixedSizes = ensemble.blockSizes();
        // Only the tables of these two are used: every draw brings its own stream.
        neighbours = NeighbourSampler.of(ensemble, Seeds.stream(0));
        membership =
                GuideTableDiscreteSampler.of(Seeds.stream(0), ensemble.model().fractions());
    }

    /** A generator for the ensemble, whose nodes and expected edges must be within the limits of {@link Graph}. */
    public static GraphGenerator of(Ensemble ensemble) {
        int nodes = ensemble.nodes();
        require(nodes <= Graph.MAX_NODES, "%d nodes are above the limit of %d", nodes, Graph.MAX_NODES);
        double edges = ensemble.model().meanDegree() * nodes / 2;
        require(edges <= Graph.MAX_EDGES, "about %.3g edges are above the limit of %d", edges, Graph.MAX_EDGES);
        return new GraphGenerator(ensemble);
    }

    /** Draws the graph of a seed on all cores. */
    public PlantedGraph draw(long seed) {
        return draw(seed, Execution.defaults());
    }

    /** Draws the graph of a seed. */
    public PlantedGraph draw(long seed, Execution execution) {
        int nodes = ensemble.nodes();
        int[] blocks = drawBlocks(Seeds.stream(seed, 0));
        int[] starts = new int[fixedSizes.length + 1];
        for (int block : blocks) {
            starts[block + 1]++;
        }
        for (int b = 0; b < fixedSizes.length; b++) {
            starts[b + 1] += starts[b];
        }
        int[] nodeAt = new int[nodes];
        int[] next = starts.clone();
        for (int node = 0; node < nodes; node++) {
            nodeAt[next[blocks[node]]++] = node;
        }
        int[][] chunks = new int[(nodes + CHUNK - 1) / CHUNK][];
        execution.forEach(chunks.length, chunk -> {
            NeighbourSampler sampler = neighbours.withRandom(Seeds.stream(seed, 1, chunk));
            chunks[chunk] = drawEdges(sampler, starts, nodeAt, chunk * CHUNK, Math.min(nodes, (chunk + 1) * CHUNK));
        });
        return new PlantedGraph(Graph.of(nodes, Arrays.asList(chunks), execution), blocks, fixedSizes.length);
    }

    private int[] drawBlocks(UniformRandomProvider random) {
        int[] blocks = new int[ensemble.nodes()];
        if (fixedSizes.length == 1) {
            return blocks;
        }
        if (ensemble.membership() == Membership.RANDOM) {
            SharedStateDiscreteSampler sampler = membership.withUniformRandomProvider(random);
            Arrays.setAll(blocks, node -> sampler.sample());
            return blocks;
        }
        // The inside-out shuffle of Fisher and Yates.
        for (int block = 0, node = 0; block < fixedSizes.length; block++) {
            for (int end = node + fixedSizes[block]; node < end; node++) {
                int other = Seeds.below(random, node + 1);
                blocks[node] = blocks[other];
                blocks[other] = block;
            }
        }
        return blocks;
    }

    /** The edges from a range of positions, in the order by block, to all later positions. */
    private int[] drawEdges(NeighbourSampler sampler, int[] starts, int[] nodeAt, int from, int to) {
        int[] later = new int[0];
        int[] rowEnds = new int[to - from];
        int filled = 0;
        for (int block = 0, position = from; position < to; block++) {
            int end = Math.min(to, starts[block + 1]);
            double degree = position < end ? meanDegree(block, starts) : 0;
            int room = (int) Math.min(nodeAt.length, 2 * degree + DEGREE_MARGIN);
            for (; position < end; position++) {
                if (later.length - filled < room) {
                    later = Arrays.copyOf(later, filled + room + (int) (degree * (to - position)) + filled / 8);
                }
                filled = sampler.draw(block, starts, position + 1, later, filled);
                rowEnds[position - from] = filled;
            }
        }
        // A loop of its own lets the scattered look-ups overlap.
        for (int i = 0; i < filled; i++) {
            later[i] = nodeAt[later[i]];
        }
        int[] ends = new int[2 * filled];
        for (int row = 0, i = 0; row < rowEnds.length; row++) {
            for (int node = nodeAt[from + row]; i < rowEnds[row]; i++) {
                ends[2 * i] = node;
                ends[2 * i + 1] = later[i];
            }
        }
        return ends;
    }

    /** The mean number of a node's neighbours in its own and all later blocks. */
    private double meanDegree(int block, int[] starts) {
        double degree = 0;
        for (int b = block; b < fixedSizes.length; b++) {
            degree += ensemble.edgeProbability(block, b) * (starts[b + 1] - starts[b]);
        }
        return degree;
    }
}
