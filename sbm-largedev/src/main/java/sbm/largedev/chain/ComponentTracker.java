package sbm.largedev.chain;

import java.util.Arrays;

/**
 * Follows the size of the largest connected component at about the cost of what a change cuts off or joins.
 *
 * <p>Invariant: each node has a height, each component has one root of height 0, and every other node has a strictly
 * lower neighbour. Walking downhill thus proves that a node is connected with its root. A node that loses an edge
 * searches only until it meets a node lower than itself, and the path there is lowered to a steady slope. If it meets
 * none, the search has listed exactly the piece that was cut off. Lowering stays valid when the edges come back, so a
 * rejection has only labels and sizes to undo.
 */
final class ComponentTracker implements PartsTracker {
    private static final int UNLABELLED = -1;

    /** The least relative step in height that rounding cannot close. */
    private static final double FINEST_STEP = 1e-13;

    private final ChangingGraph graph;
    private final SizeCounts counts;
    private final int[] label;
    private final double[] height;
    private final int[] size;
    private final int[] freeLabels;
    private int freeCount;
    private boolean heightsSpent;

    private final int[] queue;
    private final int[] cameFrom;
    private final int[] seenIn;
    private int search;

    /** The nodes of the pieces that the pending change cuts off fill the queue up to here, piece after piece. */
    private int cutNodes;

    private int pieces;
    private final int[] pieceOrigin;

    /** The label that a label is to be merged into, or itself. */
    private final int[] mergedInto;

    /** For each pending addition, the label that it would merge away, or none. */
    private final int[] absorbed;

    ComponentTracker(ChangingGraph graph) {
        int nodes = graph.nodeCount();
        this.graph = graph;
        counts = new SizeCounts(nodes);
        label = new int[nodes];
        height = new double[nodes];
        size = new int[nodes];
        freeLabels = new int[nodes];
        queue = new int[nodes + 1];
        cameFrom = new int[nodes];
        seenIn = new int[nodes];
        pieceOrigin = new int[nodes];
        mergedInto = new int[nodes];
        absorbed = new int[nodes];
    }

    @Override
    public void reset() {
        Arrays.fill(label, UNLABELLED);
        Arrays.fill(seenIn, 0);
        search = 0;
        heightsSpent = false;
        counts.clear();
        freeCount = 0;
        for (int node = 0; node < label.length; node++) {
            mergedInto[node] = node;
            if (label[node] == UNLABELLED) {
                size[node] = relabel(node, node, 0);
                counts.add(size[node]);
            } else {
                freeLabels[freeCount++] = node;
            }
        }
        counts.commit();
    }

    @Override
    public void propose(Change change) {
        if (heightsSpent || search > Integer.MAX_VALUE / 2) {
            reset();
        }
        change.makeRemovals(graph);
        cutNodes = 0;
        pieces = 0;
        int firstSearch = search + 1;
        for (int i = 0; i < change.removedEnds; i += 2) {
            int u = change.removed[i];
            int v = change.removed[i + 1];
            int upper = height[u] > height[v] ? u : v;
            if (height[u] != height[v] && (seenIn[upper] < firstSearch || !isCutOff(upper))) {
                reconnectOrCutOff(upper);
            }
        }
        for (int i = 0; i < change.addedEnds; i += 2) {
            absorbed[i / 2] = planMerge(label[change.added[i]], label[change.added[i + 1]]);
        }
    }

    private boolean isCutOff(int node) {
        for (int piece = 0; piece < pieces; piece++) {
            if (label[node] == freeLabels[freeCount + piece]) {
                return true;
            }
        }
        return false;
    }

    private void reconnectOrCutOff(int source) {
        int[] slots = graph.slots();
        double top = height[source];
        int mark = ++search;
        int tail = cutNodes;
        queue[tail++] = source;
        seenIn[source] = mark;
        for (int head = cutNodes; head < tail; head++) {
            int node = queue[head];
            for (int slot = graph.firstSlot(node), end = slot + graph.degree(node); slot < end; slot++) {
                int next = slots[slot];
                if (height[next] < top) {
                    if (node != source) {
                        lowerPath(source, node, height[next]);
                    }
                    return;
                }
                if (seenIn[next] != mark) {
                    seenIn[next] = mark;
                    cameFrom[next] = node;
                    queue[tail++] = next;
                }
            }
        }
        cutOff(label[source], tail);
    }

    /** Makes the search's path from the source to its last node fall steadily towards the floor. */
    private void lowerPath(int source, int last, double floor) {
        int steps = 1;
        for (int node = last; node != source; node = cameFrom[node]) {
            steps++;
        }
        double step = (height[source] - floor) / steps;
        if (step < FINEST_STEP * height[source] || step < Double.MIN_NORMAL) {
            heightsSpent = true;
            return;
        }
        double next = floor;
        for (int node = last; node != source; node = cameFrom[node]) {
            next += step;
            height[node] = next;
        }
    }

    private void cutOff(int origin, int end) {
        int piece = freeLabels[--freeCount];
        for (int i = cutNodes; i < end; i++) {
            label[queue[i]] = piece;
        }
        size[piece] = end - cutNodes;
        counts.remove(size[origin]);
        size[origin] -= size[piece];
        counts.add(size[origin]);
        counts.add(size[piece]);
        pieceOrigin[pieces++] = origin;
        cutNodes = end;
    }

    /** Merges the sizes of two labels and returns the smaller one, without touching any node. */
    private int planMerge(int first, int second) {
        int a = first;
        int b = second;
        while (mergedInto[a] != a) {
            a = mergedInto[a];
        }
        while (mergedInto[b] != b) {
            b = mergedInto[b];
        }
        if (a == b) {
            return UNLABELLED;
        }
        int small = size[a] < size[b] ? a : b;
        int large = a + b - small;
        counts.remove(size[small]);
        counts.remove(size[large]);
        size[large] += size[small];
        counts.add(size[large]);
        mergedInto[small] = large;
        return small;
    }

    @Override
    public void accept(Change change) {
        // A piece is listed in the order of its search, so heights that rise along the list make its source the root.
        for (int i = 0, first = 0; i < cutNodes; i++) {
            first = label[queue[i]] == label[queue[first]] ? first : i;
            height[queue[i]] = i - first;
        }
        for (int i = 0; i < change.addedEnds; i += 2) {
            int u = change.added[i];
            int v = change.added[i + 1];
            int small = absorbed[i / 2];
            if (small != UNLABELLED) {
                int inner = label[u] == small ? u : v;
                int outer = u + v - inner;
                relabel(inner, label[outer], height[outer] + 1);
                mergedInto[small] = small;
                freeLabels[freeCount++] = small;
            }
            graph.add(u, v);
        }
        counts.commit();
    }

    /** Labels the source's whole component, with heights that rise from the source's; returns its size. */
    private int relabel(int source, int newLabel, double sourceHeight) {
        int[] slots = graph.slots();
        int tail = 0;
        queue[tail++] = source;
        label[source] = newLabel;
        for (int head = 0; head < tail; head++) {
            int node = queue[head];
            height[node] = sourceHeight + head;
            for (int slot = graph.firstSlot(node), end = slot + graph.degree(node); slot < end; slot++) {
                int next = slots[slot];
                queue[tail] = next;
                tail += label[next] != newLabel ? 1 : 0;
                label[next] = newLabel;
            }
        }
        return tail;
    }

    @Override
    public void reject(Change change) {
        for (int i = change.addedEnds / 2 - 1; i >= 0; i--) {
            int small = absorbed[i];
            if (small != UNLABELLED) {
                size[mergedInto[small]] -= size[small];
                mergedInto[small] = small;
            }
        }
        for (int piece = 0, i = 0; piece < pieces; piece++) {
            int pieceSize = size[label[queue[i]]];
            size[pieceOrigin[piece]] += pieceSize;
            for (int end = i + pieceSize; i < end; i++) {
                label[queue[i]] = pieceOrigin[piece];
            }
        }
        freeCount += pieces;
        change.undoRemovals(graph);
        counts.rollBack();
    }

    @Override
    public SizeCounts counts() {
        return counts;
    }
}
