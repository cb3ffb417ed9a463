package sbm.largedev.chain;

import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import sbm.core.model.Ensemble;
import sbm.core.model.Membership;
import sbm.core.model.NeighbourSampler;
import sbm.core.run.Seeds;

/** Makes the {@link Move}s of a block-model ensemble. A state lists every node's block and then the ends of all edges. */
final class BlockModelChain extends TrackedChain {
    /** Nodes are grouped by their degree up to this one, which takes all higher degrees too. */
    private static final int MANY = 3;

    private final Move[] moves;
    private final Cluster cluster;
    private final EdgeOdds odds;
    private final boolean blocksMove;
    private final NodeGroups blocks;
    private final NodeGroups degrees;
    private final @Nullable Observable second;
    private final int[] positions;
    private UniformRandomProvider random = Seeds.stream(0);
    private NeighbourSampler neighbours;
    private int node;
    private int newBlock;

    BlockModelChain(Ensemble ensemble, EdgeOdds odds, Observable observable, @Nullable Observable second) {
        super(new ChangingGraph(ensemble.nodes(), spareSlots(ensemble)), new Change(ensemble.nodes()), observable);
        moves = Move.of(ensemble);
        cluster = new Cluster(graph);
        this.odds = odds;
        this.second = second;
        blocksMove = ensemble.membership() == Membership.RANDOM;
        blocks = new NodeGroups(ensemble.nodes(), ensemble.model().blocks());
        degrees = new NodeGroups(ensemble.nodes(), MANY + 1);
        positions = new int[ensemble.nodes()];
        neighbours = NeighbourSampler.of(ensemble, random);
    }

    private static int spareSlots(Ensemble ensemble) {
        return 2 + (int) (2.5 * Math.sqrt(ensemble.model().meanDegree()));
    }

    @Override
    public void restore(int[] state, UniformRandomProvider stream) {
        random = stream;
        neighbours = neighbours.withRandom(stream);
        blocks.load(of -> state[of]);
        graph.load(state, graph.nodeCount());
        degrees.load(this::degreeGroup);
        tracker.reset();
    }

    @Override
    public int[] save() {
        int[] state = graph.ends(graph.nodeCount());
        blocks.save(state);
        return state;
    }

    /** Redraws each node in turn, and returns the state, which is then an exact sample. The chain needs a restore. */
    int[] redrawAll() {
        for (node = 0; node < graph.nodeCount(); node++) {
            change.clear();
            newBlock = blocksMove ? odds.drawBlock(random) : blocks.of(node);
            removeAllEdges();
            drawEdges();
            change.makeRemovals(graph);
            change.makeAdditions(graph);
            blocks.move(node, newBlock);
        }
        return save();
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
            case FIRST_EDGE -> toggleNth(1);
            case SECOND_EDGE -> toggleNth(2);
            case TRIANGLE -> triangle();
            case RELABEL -> relabel();
            case MIGRATE -> migrate();
        };
    }

    @Override
    public void accept() {
        tracker.accept(change);
        regroup(change.removed, change.removedEnds);
        regroup(change.added, change.addedEnds);
        if (blocksMove) {
            blocks.move(node, newBlock);
        }
    }

    private void regroup(int[] ends, int count) {
        for (int i = 0; i < count; i++) {
            degrees.move(ends[i], degreeGroup(ends[i]));
        }
    }

    private int degreeGroup(int of) {
        return Math.min(MANY, graph.degree(of));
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
        int partner = blocks.draw(block, random);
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

    /** Takes a node from one degree to the next, or back. Its partner may enter or leave the group that it joins. */
    private double toggleNth(int nth) {
        boolean adds = random.nextLong() < 0;
        int from = adds ? nth - 1 : nth;
        int to = adds ? nth : nth - 1;
        if (degrees.size(from) == 0) {
            return REFUSED;
        }
        node = degrees.draw(from, random);
        newBlock = blocks.of(node);
        double lnRatio = adds ? addEdge(nth) : removeEdge();
        if (lnRatio == REFUSED) {
            return REFUSED;
        }
        int partnerDegree = graph.degree(adds ? change.added[1] : change.removed[1]);
        int waysBack = degrees.size(to) + 1 + (partnerDegree == from ? 1 : partnerDegree == to ? -1 : 0);
        return lnRatio + odds.ln(degrees.size(from)) - odds.ln(waysBack);
    }

    private double triangle() {
        int degree = graph.degree(node);
        if (degree < 2) {
            return REFUSED;
        }
        int first = Seeds.below(random, degree);
        int v = graph.neighbour(node, first);
        int w = graph.neighbour(node, (first + 1 + Seeds.below(random, degree - 1)) % degree);
        double lnOdds = odds.lnOdds(blocks.of(v), blocks.of(w));
        if (lnOdds == REFUSED) {
            return REFUSED;
        }
        if (graph.hasEdge(v, w)) {
            change.remove(v, w);
            return -lnOdds;
        }
        change.add(v, w);
        return lnOdds;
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
        if (Seeds.below(random, graph.nodeCount()) >= Move.MIGRATIONS_PER_SWEEP) {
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
