package sbm.estimation.score;

import static sbm.core.InvalidInputException.require;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import java.util.HashSet;
import java.util.Set;
import org.jgrapht.alg.matching.MaximumWeightBipartiteMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

/**
 * How well found labels agree with true ones. No measure depends on how either side numbers its blocks.
 *
 * @param nodes how many nodes were compared
 * @param accuracy the share of nodes that are right under the best one-to-one matching of the blocks
 * @param overlap the accuracy rescaled so that naming the largest true block for every node gives 0, and all right 1
 * @param normalisedMutualInformation the mutual information over the mean of the two entropies
 * @param adjustedRandIndex the agreement on pairs of nodes, rescaled so that chance gives 0 and all right 1
 */
public record Agreement(
        int nodes, double accuracy, double overlap, double normalisedMutualInformation, double adjustedRandIndex) {

    /** Compares two labellings of the same nodes, leaving out nodes whose true label is negative. */
    public static Agreement of(int[] truth, int[] found) {
        require(truth.length == found.length, "%d true labels for %d nodes", truth.length, found.length);
        Long2IntLinkedOpenHashMap cells = new Long2IntLinkedOpenHashMap();
        Int2IntOpenHashMap trueSizes = new Int2IntOpenHashMap();
        Int2IntOpenHashMap foundSizes = new Int2IntOpenHashMap();
        int nodes = 0;
        for (int node = 0; node < truth.length; node++) {
            if (truth[node] >= 0) {
                nodes++;
                cells.addTo((long) truth[node] << 32 | Integer.toUnsignedLong(found[node]), 1);
                trueSizes.addTo(truth[node], 1);
                foundSizes.addTo(found[node], 1);
            }
        }
        require(nodes > 0, "no node has a true label");
        Table both = Table.of(cells.values().toIntArray(), nodes);
        Table rows = Table.of(trueSizes.values().toIntArray(), nodes);
        Table columns = Table.of(foundSizes.values().toIntArray(), nodes);
        double matched = matchedNodes(cells);
        double entropies = rows.entropy() + columns.entropy();
        double chance = nodes < 2 ? 0 : rows.pairs() * columns.pairs() / (nodes * (nodes - 1.0) / 2);
        boolean same = matched == nodes;
        return new Agreement(
                nodes,
                matched / nodes,
                same ? 1 : rows.largest() == nodes ? 0 : (matched - rows.largest()) / (nodes - rows.largest()),
                same ? 1 : Math.max(0, 2 * (entropies - both.entropy()) / entropies),
                same ? 1 : (both.pairs() - chance) / ((rows.pairs() + columns.pairs()) / 2 - chance));
    }

    /** What the measures need of a list of group sizes. */
    private record Table(double entropy, double pairs, int largest) {
        static Table of(int[] sizes, int nodes) {
            double entropy = 0;
            double pairs = 0;
            int largest = 0;
            for (int size : sizes) {
                entropy -= size * Math.log((double) size / nodes) / nodes;
                pairs += size * (size - 1.0) / 2;
                largest = Math.max(largest, size);
            }
            return new Table(entropy, pairs, largest);
        }
    }

    private static double matchedNodes(Long2IntMap cells) {
        SimpleWeightedGraph<Long, DefaultWeightedEdge> table = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
        Set<Long> trueBlocks = new HashSet<>();
        Set<Long> foundBlocks = new HashSet<>();
        for (Long2IntMap.Entry cell : cells.long2IntEntrySet()) {
            Long trueBlock = cell.getLongKey() >> 32;
            Long foundBlock = ~(cell.getLongKey() & 0xffffffffL);
            trueBlocks.add(trueBlock);
            foundBlocks.add(foundBlock);
            table.addVertex(trueBlock);
            table.addVertex(foundBlock);
            table.setEdgeWeight(table.addEdge(foundBlock, trueBlock), cell.getIntValue());
        }
        return new MaximumWeightBipartiteMatching<>(table, foundBlocks, trueBlocks)
                .getMatching()
                .getWeight();
    }
}
