package sbm.core.structure;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import sbm.core.graph.Graph;
import sbm.core.run.Seeds;

/**
 * Forecasts the steps of {@link CycleSearch} by stochastic enumeration: a few of its paths are followed level by level,
 * and each stands for all those left out. Roots are sampled more densely towards the top, where the work lies.
 */
final class CycleForecast {
    private static final int PATHS = 32;

    /** Each sampled root stands for this fraction of the roots above it, and for itself. */
    private static final int THINNING = 4;

    private final Graph graph;
    private final int maxLength;
    private final RootDistances distances;
    private final UniformRandomProvider random = Seeds.stream(0);
    private final int[] chosenPaths = new int[PATHS];
    private final int[] chosenNodes = new int[PATHS];
    private final boolean[] onPath;

    private CycleForecast(Graph graph, int maxLength) {
        this.graph = graph;
        this.maxLength = maxLength;
        distances = new RootDistances(graph, maxLength);
        onPath = new boolean[graph.nodeCount()];
    }

    /** The forecast for all roots. It is cut short once it is far past the limit. */
    static double steps(Graph graph, int maxLength) {
        CycleForecast forecast = new CycleForecast(graph, maxLength);
        double steps = 0;
        for (int above = 0, roots = graph.nodeCount(); above < roots && steps < 1e3 * Cycles.MAX_STEPS; ) {
            int stratum = Math.min(roots - above, 1 + above / THINNING);
            steps += stratum * forecast.stepsFrom(roots - 1 - above - stratum / 2);
            above += stratum;
        }
        return steps;
    }

    private double stepsFrom(int root) {
        double steps = (double) distances.measureFrom(root);
        double weight = 1;
        int[][] paths = {{root}};
        for (int depth = 0; depth <= maxLength - 2 && paths.length > 0; depth++) {
            int children = 0;
            for (int p = 0; p < paths.length; p++) {
                mark(paths[p], true);
                int u = paths[p][depth];
                steps += weight;
                for (int slot = graph.firstSlot(u);
                        slot < graph.firstSlot(u + 1) && graph.neighbour(slot) < root;
                        slot++) {
                    int v = graph.neighbour(slot);
                    steps += weight;
                    if (distances.distance[v] < maxLength - depth && !onPath[v]) {
                        offer(children++, p, v);
                    }
                }
                mark(paths[p], false);
            }
            int[][] longer = new int[Math.min(PATHS, children)][];
            for (int i = 0; i < longer.length; i++) {
                longer[i] = Arrays.copyOf(paths[chosenPaths[i]], depth + 2);
                longer[i][depth + 1] = chosenNodes[i];
            }
            weight *= Math.max(1, (double) children / PATHS);
            paths = longer;
        }
        return steps;
    }

    /** Reservoir sampling of the paths that are one node longer. */
    private void offer(int seen, int path, int node) {
        int place = seen < PATHS ? seen : Seeds.below(random, seen + 1);
        if (place < PATHS) {
            chosenPaths[place] = path;
            chosenNodes[place] = node;
        }
    }

    private void mark(int[] path, boolean value) {
        for (int node : path) {
            onPath[node] = value;
        }
    }
}
