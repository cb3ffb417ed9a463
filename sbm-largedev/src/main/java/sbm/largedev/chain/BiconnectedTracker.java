package sbm.largedev.chain;

import static sbm.largedev.chain.BlockForest.LOOSE;
import static sbm.largedev.chain.BlockForest.NONE;
import static sbm.largedev.chain.BlockGrower.HIGHEST;
import static sbm.largedev.chain.BlockGrower.LOWEST;

/**
 * Follows the size of the largest biconnected component at about the cost of what a change splits off or merges.
 *
 * <p>Invariant: the {@link BlockForest} is that of the graph, and the heights in each block are an st-numbering: the
 * lowest and the highest member are adjacent, and every other member has both a lower and a higher neighbour in the
 * block. That proves the block biconnected. When an edge goes, only the members that lose this support are loosened;
 * the rest is still biconnected, and the {@link BlockGrower} finds where the loose ones belong. When an edge closes a
 * ring of blocks, all but the largest are loosened and grown onto it.
 */
final class BiconnectedTracker implements PartsTracker {
    private final ChangingGraph graph;
    private final BlockForest forest;
    private final BlockGrower grower;
    private final int[] loose;
    private int looseCount;

    private final long[] climbedIn;
    private long climb;

    /** The blocks on the path between the ends of the edge being added; none if they are not connected. */
    private final int[] ring;

    private int ringLength;

    BiconnectedTracker(ChangingGraph graph) {
        this.graph = graph;
        forest = new BlockForest(graph.nodeCount());
        grower = new BlockGrower(graph, forest);
        loose = new int[graph.nodeCount()];
        climbedIn = new long[2 * graph.nodeCount() + 1];
        ring = new int[graph.nodeCount()];
    }

    @Override
    public void reset() {
        forest.clear();
        for (int node = 0; node < graph.nodeCount(); node++) {
            if (forest.up(node) == LOOSE) {
                grower.growTree(node);
            }
        }
        forest.commit();
    }

    /** The last addition only counts its sizes, since most that would merge large blocks are rejected. */
    @Override
    public void propose(Change change) {
        for (int i = 0; i < change.removedEnds; i += 2) {
            removeEdge(change.removed[i], change.removed[i + 1]);
        }
        for (int i = 0; i < change.addedEnds; i += 2) {
            findRing(change.added[i], change.added[i + 1]);
            if (i + 2 < change.addedEnds) {
                addEdge(change.added[i], change.added[i + 1]);
            }
        }
        if (change.addedEnds > 0) {
            countMerge(true);
        }
    }

    @Override
    public void accept(Change change) {
        if (change.addedEnds > 0) {
            countMerge(false);
            addEdge(change.added[change.addedEnds - 2], change.added[change.addedEnds - 1]);
        }
        forest.commit();
    }

    @Override
    public void reject(Change change) {
        for (int i = change.addedEnds - 4; i >= 0; i -= 2) {
            graph.remove(change.added[i], change.added[i + 1]);
        }
        change.undoRemovals(graph);
        forest.rollBack();
    }

    /** Counts the merged block in place of the ring's, or takes that back. */
    private void countMerge(boolean merged) {
        SizeCounts counts = forest.counts();
        int members = ringLength == 0 ? 2 : 1;
        for (int i = 0; i < ringLength; i++) {
            int size = forest.size(ring[i]);
            members += size - 1;
            if (merged) {
                counts.remove(size);
            } else {
                counts.add(size);
            }
        }
        if (merged) {
            counts.add(members);
        } else {
            counts.remove(members);
        }
    }

    private void removeEdge(int u, int v) {
        graph.remove(u, v);
        int aboveU = forest.up(u);
        int block = aboveU != NONE && (aboveU == forest.up(v) || forest.up(aboveU) == v) ? aboveU : forest.up(v);
        if (forest.size(block) == 2) {
            cutBridge(block, u, v);
            return;
        }
        forest.makeRoot(block);
        int lower = forest.height(u) < forest.height(v) ? u : v;
        int higher = u + v - lower;
        if (forest.height(lower) == LOWEST && forest.height(higher) == HIGHEST) {
            rebuild(block, u);
            return;
        }
        looseCount = 0;
        loosenUnsupported(block, lower, 1);
        loosenUnsupported(block, higher, -1);
        if (looseCount > 0) {
            forest.resize(block, forest.size(block) - looseCount);
            regrow(block);
        }
    }

    private void cutBridge(int block, int u, int v) {
        if (forest.up(u) == block) {
            forest.link(u, NONE, 0);
        }
        if (forest.up(v) == block) {
            forest.link(v, NONE, 0);
        }
        forest.deleteBlock(block);
    }

    /** Loosens a member if it has no neighbour in the direction given, then those that relied on it, and so on. */
    private void loosenUnsupported(int block, int member, int direction) {
        int head = looseCount;
        loosenIfUnsupported(block, member, direction);
        for (int[] slots = graph.slots(); head < looseCount; head++) {
            int node = loose[head];
            for (int slot = graph.firstSlot(node), end = slot + graph.degree(node); slot < end; slot++) {
                loosenIfUnsupported(block, slots[slot], direction);
            }
        }
    }

    private void loosenIfUnsupported(int block, int node, int direction) {
        long height = forest.height(node);
        if (forest.up(node) != block || height == LOWEST || height == HIGHEST) {
            return;
        }
        int[] slots = graph.slots();
        for (int slot = graph.firstSlot(node), end = slot + graph.degree(node); slot < end; slot++) {
            int next = slots[slot];
            if (forest.up(next) == block && (forest.height(next) - height) * direction > 0) {
                return;
            }
        }
        loosen(node);
    }

    private void loosen(int node) {
        forest.link(node, LOOSE, 0);
        loose[looseCount++] = node;
    }

    /** Loosens the members that hang below a block, found from one member, and deletes the block. */
    private void dissolve(int block, int member) {
        int[] slots = graph.slots();
        int head = looseCount;
        for (int node = member; ; node = loose[head++]) {
            for (int slot = graph.firstSlot(node), end = slot + graph.degree(node); slot < end; slot++) {
                if (forest.up(slots[slot]) == block) {
                    loosen(slots[slot]);
                }
            }
            if (head == looseCount) {
                break;
            }
        }
        forest.deleteBlock(block);
    }

    /** Works a root block out from scratch. */
    private void rebuild(int block, int member) {
        looseCount = 0;
        dissolve(block, member);
        grower.growTree(member);
    }

    /** Places all loose nodes, piece by piece, each from the lowest member of the root block that it touches. */
    private void regrow(int block) {
        int crowdedMember = NONE;
        for (int anchor = lowestAnchor(block); anchor != NONE; anchor = lowestAnchor(block)) {
            crowdedMember = grower.extend(block, anchor) ? crowdedMember : anchor;
        }
        if (crowdedMember != NONE) {
            rebuild(block, crowdedMember);
        }
    }

    private int lowestAnchor(int block) {
        int[] slots = graph.slots();
        int anchor = NONE;
        for (int i = 0; i < looseCount; i++) {
            int node = loose[i];
            if (forest.up(node) != LOOSE) {
                continue;
            }
            for (int slot = graph.firstSlot(node), end = slot + graph.degree(node); slot < end; slot++) {
                int next = slots[slot];
                if (forest.up(next) == block && (anchor == NONE || forest.height(next) < forest.height(anchor))) {
                    anchor = next;
                }
            }
        }
        return anchor;
    }

    /** Lists the blocks between two nodes by climbing from both in turn until one meets the other's trail. */
    private void findRing(int u, int v) {
        long mark = ++climb;
        int meeting = NONE;
        int at = u;
        int other = v;
        while (at != NONE || other != NONE) {
            if (at != NONE) {
                if (climbedIn[at] == mark) {
                    meeting = at;
                    break;
                }
                climbedIn[at] = mark;
                at = forest.up(at);
            }
            int waiting = at;
            at = other;
            other = waiting;
        }
        ringLength = 0;
        if (meeting != NONE) {
            listBlocks(u, meeting);
            listBlocks(v, meeting);
            if (forest.isBlock(meeting)) {
                ring[ringLength++] = meeting;
            }
        }
    }

    private void listBlocks(int from, int to) {
        for (int at = from; at != to; at = forest.up(at)) {
            if (forest.isBlock(at)) {
                ring[ringLength++] = at;
            }
        }
    }

    /** Adds the edge whose ring was found last. */
    private void addEdge(int u, int v) {
        graph.add(u, v);
        if (ringLength == 0) {
            int child = graph.degree(u) < graph.degree(v) ? u : v;
            int bridge = forest.newBlock();
            forest.makeRoot(child);
            forest.link(child, bridge, LOWEST);
            forest.link(bridge, u + v - child, HIGHEST);
            forest.resize(bridge, 2);
        } else if (ringLength > 1) {
            mergeRing();
        }
    }

    private void mergeRing() {
        int largest = ring[0];
        for (int i = 1; i < ringLength; i++) {
            largest = forest.size(ring[i]) > forest.size(largest) ? ring[i] : largest;
        }
        forest.makeRoot(largest);
        looseCount = 0;
        for (int i = 0; i < ringLength; i++) {
            if (ring[i] != largest) {
                dissolve(ring[i], forest.up(ring[i]));
            }
        }
        regrow(largest);
    }

    @Override
    public SizeCounts counts() {
        return forest.counts();
    }
}
