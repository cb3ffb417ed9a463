package sbm.largedev.chain;

/** A proposal of the form "remove these edges, then add those". Each list holds pairs of ends, and is reused. */
final class Change {
    final int[] removed;
    final int[] added;
    int removedEnds;
    int addedEnds;

    /** Room for so many removals and as many additions. */
    Change(int edges) {
        removed = new int[2 * edges];
        added = new int[2 * edges];
    }

    void clear() {
        removedEnds = 0;
        addedEnds = 0;
    }

    void remove(int u, int v) {
        removed[removedEnds++] = u;
        removed[removedEnds++] = v;
    }

    void add(int u, int v) {
        added[addedEnds++] = u;
        added[addedEnds++] = v;
    }

    void makeRemovals(ChangingGraph graph) {
        for (int i = 0; i < removedEnds; i += 2) {
            graph.remove(removed[i], removed[i + 1]);
        }
    }

    void undoRemovals(ChangingGraph graph) {
        for (int i = 0; i < removedEnds; i += 2) {
            graph.add(removed[i], removed[i + 1]);
        }
    }

    void makeAdditions(ChangingGraph graph) {
        for (int i = 0; i < addedEnds; i += 2) {
            graph.add(added[i], added[i + 1]);
        }
    }

    void undoAdditions(ChangingGraph graph) {
        for (int i = addedEnds - 2; i >= 0; i -= 2) {
            graph.remove(added[i], added[i + 1]);
        }
    }
}
