package sbm.largedev.chain;

import org.apache.commons.rng.UniformRandomProvider;
import sbm.core.run.Seeds;

/**
 * Swaps the ends of two edges that join the same pair of blocks. The move is symmetric, and one that would make a loop
 * or a repeated edge is refused and counts as a step, so the chain is uniform over simple graphs. A state lists the ends
 * of all edges, grouped by their pair of blocks.
 */
final class SwapChain extends TrackedChain {
    private final EdgeGroups groups;
    private final int[] ends;
    private UniformRandomProvider random = Seeds.stream(0);

    /** The two places in {@code ends} that the pending move swaps. */
    private int here;

    private int there;

    SwapChain(int nodes, EdgeGroups groups, Observable observable) {
        super(new ChangingGraph(nodes, 0), new Change(2), observable);
        this.groups = groups;
        this.ends = groups.ends();
    }

    @Override
    public void restore(int[] state, UniformRandomProvider stream) {
        random = stream;
        System.arraycopy(state, 0, ends, 0, ends.length);
        graph.load(ends, 0);
        tracker.reset();
    }

    @Override
    public int[] save() {
        return ends.clone();
    }

    @Override
    double draw(int kind) {
        here = Seeds.below(random, ends.length);
        there = groups.drawPartner(here, random);
        int u = ends[here ^ 1];
        int v = ends[here];
        int x = ends[there ^ 1];
        int y = ends[there];
        if (u == y || x == v || graph.hasEdge(u, y) || graph.hasEdge(x, v)) {
            return REFUSED;
        }
        change.remove(u, v);
        change.remove(x, y);
        change.add(u, y);
        change.add(x, v);
        return 0;
    }

    @Override
    public void accept() {
        tracker.accept(change);
        swapEnds();
    }

    /** One step that follows no observable; returns whether it changed the graph. */
    boolean stepUntracked() {
        change.clear();
        if (draw(0) == REFUSED) {
            return false;
        }
        change.makeRemovals(graph);
        change.makeAdditions(graph);
        swapEnds();
        return true;
    }

    private void swapEnds() {
        int moved = ends[here];
        ends[here] = ends[there];
        ends[there] = moved;
    }
}
