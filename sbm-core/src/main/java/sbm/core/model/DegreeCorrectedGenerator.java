package sbm.core.model;

import static sbm.core.InvalidInputException.require;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import sbm.core.graph.Graph;
import sbm.core.run.Execution;
import sbm.core.run.Seeds;

/**
 * Draws graphs from a degree-corrected model, in O(nodes + edges) for a given number of blocks. Node u of a graph is
 * node u of the model, and a seed gives the same graph on any number of threads.
 *
 * <p>Candidates stand in the order of falling probability. The generator skips ahead as if all had the probability of
 * the last one seen, and accepts the one that it lands on with the ratio of the two (Miller and Hagberg).
 */
public final class DegreeCorrectedGenerator {
    /** Nodes that share a random stream. Changing it changes the graph of every seed. */
    private static final int CHUNK = 1 << 13;

    private final DegreeCorrectedModel model;
    private final int[] nodeAt;
    private final int[] blockStarts;
    private final double[] weights;

    private DegreeCorrectedGenerator(DegreeCorrectedModel model, DegreeWeights balanced) {
        this.model = model;
        nodeAt = balanced.nodeAt;
        blockStarts = balanced.blockStarts;
        weights = balanced.byPosition();
    }

    /** A generator for the model. Degrees that the connectivities cannot give are refused. */
    public static DegreeCorrectedGenerator of(DegreeCorrectedModel model) {
        long edges = IntStream.range(0, model.nodes()).mapToLong(model::degree).sum() / 2;
        require(edges <= Graph.MAX_EDGES, "about %d edges are above the limit of %d", edges, Graph.MAX_EDGES);
        return new DegreeCorrectedGenerator(model, new DegreeWeights(model));
    }

    /** Draws the graph of a seed on all cores. */
    public PlantedGraph draw(long seed) {
        return draw(seed, Execution.defaults());
    }

    /** Draws the graph of a seed. */
    public PlantedGraph draw(long seed, Execution execution) {
        int[][] chunks = new int[(nodeAt.length + CHUNK - 1) / CHUNK][];
        execution.forEach(chunks.length, chunk -> chunks[chunk] = drawChunk(chunk, Seeds.stream(seed, 1, chunk)));
        return new PlantedGraph(
                Graph.of(model.nodes(), Arrays.asList(chunks), execution),
                IntStream.range(0, model.nodes()).map(model::block).toArray(),
                model.model().blocks());
    }

    private int[] drawChunk(int chunk, UniformRandomProvider random) {
        ZigguratSampler.Exponential exponential = ZigguratSampler.Exponential.of(random);
        IntArrayList ends = new IntArrayList();
        for (int own = chunk * CHUNK; own < Math.min(nodeAt.length, (chunk + 1) * CHUNK); own++) {
            int a = model.block(nodeAt[own]);
            for (int b = a; b + 1 < blockStarts.length; b++) {
                double scale = weights[own] * model.model().connectivity(a, b) / model.nodes();
                int end = blockStarts[b + 1];
                int position = Math.max(own + 1, blockStarts[b]);
                double bound = position < end ? Math.min(1, scale * weights[position]) : 0;
                for (; position < end && bound > 0; position++) {
                    double skipped = exponential.sample() / -StrictMath.log1p(-bound);
                    if (skipped >= end - position) {
                        break;
                    }
                    position += (int) skipped;
                    double probability = Math.min(1, scale * weights[position]);
                    if (random.nextDouble() * bound < probability) {
                        ends.add(nodeAt[own]);
                        ends.add(nodeAt[position]);
                    }
                    bound = probability;
                }
            }
        }
        return ends.toIntArray();
    }
}
