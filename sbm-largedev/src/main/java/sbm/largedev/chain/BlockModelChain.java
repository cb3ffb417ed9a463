package sbm.largedev.chain;

import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import sbm.core.model.Ensemble;
import sbm.core.model.Membership;
import sbm.core.model.NeighbourSampler;
import sbm.core.run.Seeds;

/**
 * The moves of a block-model ensemble. Each picks one node at random and changes edges around it, and each is
 * its own reverse. A state lists every node's block and then the ends of all edges.
 */
final class BlockModelChain extends TrackedChain {
    /** Draws all the node's edges afresh, and its block if membership is random. This is the paper's move. */
    static final int REDRAW = 0;

    /** Adds or removes one edge. It works where graphs are far sparser than usual, and a redraw adds too much. */
    static final int TOGGLE = 1;

    /** Moves the far end of one edge, which passes branches between components at a constant number of edges. */
    static final int REWIRE = 2;

    /** Strips a node of its edges, or redraws one that has none. In dense graphs a redraw never comes up empty. */
    static final int ISOLATE = 3;

    /** Puts an isolated node into an edge, or takes one of degree 2 out of its path. It resizes a ring and breaks none. */
    static final int SPLICE = 4;

    /** Changes the node's block and keeps its edges. */
    static final int RELABEL = 5;

    /** Redraws the node's edges within one other component, which is how dense components trade nodes. */
    static final int MIGRATE = 6;

    /** A migration searches the whole graph, so it is tried about this often in a sweep of such proposals. */
    private static final int MIGRATIONS_PER_SWEEP = 64;

    private final int[] moves;
    private final Cluster cluster;
    private final EdgeOdds odds;
    private final boolean blocksMove;
    private final Blocks blocks;
    private final @Nullable Observable second;
    private final int[] positions;
    private UniformRandomProvider random = Seeds.stream(0);
    private NeighbourSampler neighbours;
    private int node;
    private int newBlock;

    BlockModelChain(Ensemble ensemble, EdgeOdds odds, Observable observable, @Nullable Observable second) {
        super(new ChangingGraph(ensemble.nodes(), spareSlots(ensemble)), new Change(ensemble.nodes()), observable);
        moves = moves(ensemble);
        cluster = new Cluster(graph);
        this.odds = odds;
        this.second = second;
        blocksMove = ensemble.membership() == Membership.RANDOM;
        blocks = new Blocks(ensemble.nodes(), ensemble.model().blocks());
        positions = new int[ensemble.nodes()];
        neighbours = NeighbourSampler.of(ensemble, random);
    }

    /** The moves that can be of use in an ensemble; a kind is an index into them. */
    static int[] moves(Ensemble ensemble) {
        boolean random = ensemble.membership() == Membership.RANDOM;
        boolean dense = ensemble.model().meanDegree() > Math.min(5, ensemble.nodes() / 4.0);
        return IntStream.rangeClosed(REDRAW, MIGRATE)
                .filter(move -> (move != RELABEL || random) && (move != MIGRATE || dense))
                .toArray();
    }

    /** About the number of edges that a move touches, and one for drawing it. */
    static double cost(int move, Ensemble ensemble) {
        double degree = ensemble.model().meanDegree();
        return switch (move) {
            case REDRAW -> 1 + 2 * degree;
            case TOGGLE, SPLICE -> 2;
            case REWIRE -> 3;
            case MIGRATE -> 1 + degree * Math.min(ensemble.nodes(), MIGRATIONS_PER_SWEEP) / 8;
            default -> 1 + degree;
        };
    }

    private static int spareSlots(Ensemble ensemble) {
        return 2 + (int) (2.5 * Math.sqrt(ensemble.model().meanDegree()));
    }

    @Override
    public void restore(int[] state, UniformRandomProvider stream) {
        random = stream;
        neighbours = neighbours.withRandom(stream);
        blocks.load(state);
        graph.load(state, graph.nodeCount());
        tracker.reset();
    }

    @Override
    public int[] save() {
        int[] state = graph.ends(graph.nodeCount());
        blocks.save(state);
        return state;
    }

    /** Redraws each node in turn, which makes the state an exact sample of the ensemble. */
    void redrawAll() {
        for (node = 0; node < graph.nodeCount(); node++) {
            change.clear();
            newBlock = blocksMove ? odds.drawBlock(random) : blocks.of(node);
            removeAllEdges();
            drawEdges();
            change.makeRemovals(graph);
            change.makeAdditions(graph);
            blocks.move(node, newBlock);
        }
        tracker.reset();
    }

    @Override
    double draw(int kind) {
        node = Seeds.below(random, graph.nodeCount());
        newBlock = blocks.of(node);
        return switch (moves[kind]) {
            case REDRAW -> redraw();
            case TOGGLE -> random.nextLong() < 0 ? addEdge(graph.degree(node) + 1) : removeEdge();
            case REWIRE -> rewire();
            case ISOLATE -> isolate();
            case SPLICE -> splice();
            case RELABEL -> relabel();
            default -> migrate();
        };
    }

    @Override
    public void accept() {
        tracker.accept(change);
        if (blocksMove) {
            blocks.move(node, newBlock);
        }
    }

    @Override
    public int secondValue() {
        return second == null ? 0 : second.measure(graph.snapshot());
    }

    private double redraw() {
        if (blocksMove) {
            newBlock = odds.drawBlock(random);
        }
        removeAllEdges();
        drawEdges();
        return 0;
    }

    private void removeAllEdges() {
        for (int i = graph.degree(node) - 1; i >= 0; i--) {
            change.remove(node, graph.neighbour(node, i));
        }
    }

    private void drawEdges() {
        int count = neighbours.draw(newBlock, blocks.starts, 0, positions, 0);
        for (int i = 0; i < count; i++) {
            int partner = blocks.nodeAt(positions[i]);
            if (partner != node) {
                change.add(node, partner);
            }
        }
    }

    private double addEdge(int degreeAfter) {
        int block = odds.drawPartnerBlock(newBlock, random);
        if (blocks.size(block) == 0 || !odds.isFree(newBlock, block)) {
            return REFUSED;
        }
        int partner = blocks.nodeAt(blocks.starts[block] + Seeds.below(random, blocks.size(block)));
        if (partner == node || graph.hasEdge(node, partner)) {
            return REFUSED;
        }
        change.add(node, partner);
        return odds.lnOddsOverChance(newBlock, block, blocks) - odds.ln(degreeAfter);
    }

    private double removeEdge() {
        int degree = graph.degree(node);
        if (degree == 0) {
            return REFUSED;
        }
        int partner = graph.neighbour(node, Seeds.below(random, degree));
        if (!odds.isFree(newBlock, blocks.of(partner))) {
            return REFUSED;
        }
        change.remove(node, partner);
        return odds.ln(degree) - odds.lnOddsOverChance(newBlock, blocks.of(partner), blocks);
    }

    private double rewire() {
        double lnRatio = removeEdge();
        return lnRatio == REFUSED ? REFUSED : lnRatio + addEdge(graph.degree(node));
    }

    private double isolate() {
        double lnIsolated = odds.lnIsolated(node, newBlock, blocks);
        if (lnIsolated == REFUSED) {
            return REFUSED;
        }
        if (graph.degree(node) == 0) {
            drawEdges();
            return -lnIsolated;
        }
        removeAllEdges();
        return lnIsolated;
    }

    private double splice() {
        if (graph.degree(node) == 2) {
            int v = graph.neighbour(node, 0);
            int w = graph.neighbour(node, 1);
            double lnRatio = lnSpliceRatio(v, w);
            if (!Double.isFinite(lnRatio) || graph.hasEdge(v, w)) {
                return REFUSED;
            }
            removeAllEdges();
            change.add(v, w);
            return -lnRatio;
        }
        int v = Seeds.below(random, graph.nodeCount());
        if (graph.degree(node) > 0 || graph.degree(v) == 0) {
            return REFUSED;
        }
        int w = graph.neighbour(v, Seeds.below(random, graph.degree(v)));
        double lnRatio = lnSpliceRatio(v, w);
        change.remove(v, w);
        change.add(node, v);
        change.add(node, w);
        return Double.isFinite(lnRatio) ? lnRatio : REFUSED;
    }

    /** For putting the node between v and w, an edge that is picked from either end; finite if all three are free. */
    private double lnSpliceRatio(int v, int w) {
        int a = blocks.of(v);
        int b = blocks.of(w);
        double lnPick = odds.ln(graph.degree(v) + graph.degree(w))
                - odds.ln(graph.degree(v))
                - odds.ln(graph.degree(w))
                - odds.ln(graph.nodeCount());
        return odds.lnOdds(newBlock, a) + odds.lnOdds(newBlock, b) - odds.lnOdds(a, b) - lnPick;
    }

    /** The new component is that of a random node; the node itself stands for none. */
    private double migrate() {
        if (Seeds.below(random, graph.nodeCount()) >= MIGRATIONS_PER_SWEEP) {
            return REFUSED;
        }
        cluster.search(graph.degree(node) == 0 ? node : graph.neighbour(node, 0), node);
        for (int i = 0; i < graph.degree(node); i++) {
            if (!cluster.contains(graph.neighbour(node, i))) {
                return REFUSED;
            }
        }
        double lnBefore = lnClusterWeight();
        cluster.search(Seeds.below(random, graph.nodeCount()), node);
        removeAllEdges();
        int count = neighbours.draw(newBlock, blocks.starts, 0, positions, 0);
        for (int i = 0; i < count; i++) {
            if (cluster.contains(blocks.nodeAt(positions[i]))) {
                change.add(node, blocks.nodeAt(positions[i]));
            }
        }
        return cluster.size() > 0 && change.addedEnds == 0 ? REFUSED : lnClusterWeight() - lnBefore;
    }

    /** ln of the probability that the node has no edge out of the cluster, over the ways of picking that cluster. */
    private double lnClusterWeight() {
        double sum = -odds.ln(Math.max(1, cluster.size()));
        for (int other = 0; other < graph.nodeCount(); other++) {
            sum += other == node || cluster.contains(other) ? 0 : odds.lnMiss(newBlock, blocks.of(other));
        }
        return sum;
    }

    private double relabel() {
        int oldBlock = newBlock;
        newBlock = odds.drawBlock(random);
        if (newBlock == oldBlock || odds.hasCertainEdges()) {
            return REFUSED;
        }
        double lnRatio = odds.lnIsolated(node, newBlock, blocks) - odds.lnIsolated(node, oldBlock, blocks);
        for (int i = 0; i < graph.degree(node); i++) {
            int block = blocks.of(graph.neighbour(node, i));
            lnRatio += odds.lnOdds(newBlock, block) - odds.lnOdds(oldBlock, block);
        }
        return lnRatio;
    }
}
