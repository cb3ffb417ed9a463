package sbm.largedev;

import java.util.List;
import java.util.Optional;
import sbm.core.graph.Graph;
import sbm.largedev.distribution.Distribution;
import sbm.largedev.sampler.JointCell;
import sbm.largedev.sampler.WindowReport;

/**
 * All that a {@link WangLandau} run found.
 *
 * @param distribution a row for each possible size; NaN for those that nothing is known about
 * @param objection why the result cannot be trusted; empty if it has converged
 * @param proposals all proposals made, those of learning included
 * @param windows how each window fared
 * @param joint the pairs of sizes that were seen, if a joint observable was set
 * @param examples for each region asked for, a graph from it if one was met
 */
public record SampledRun(
        Distribution distribution,
        Optional<String> objection,
        long proposals,
        List<WindowReport> windows,
        List<JointCell> joint,
        List<Optional<Example>> examples) {
    /** Copies the lists. */
    public SampledRun {
        windows = List.copyOf(windows);
        joint = List.copyOf(joint);
        examples = List.copyOf(examples);
    }

    /** A sampled graph with its blocks. */
    public static final class Example {
        private final Graph graph;
        private final int[] blocks;

        Example(Graph graph, int[] blocks) {
            this.graph = graph;
            this.blocks = blocks;
        }

        /** The graph. */
        public Graph graph() {
            return graph;
        }

        /** A copy of every node's block. */
        public int[] blocks() {
            return blocks.clone();
        }
    }
}
