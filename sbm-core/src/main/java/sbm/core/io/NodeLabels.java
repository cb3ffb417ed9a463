package sbm.core.io;

import java.util.List;
import sbm.core.InvalidInputException;

/** The blocks that a label file gives to a graph's nodes. Immutable. Blocks are numbered from 0 in their labels' order. */
public final class NodeLabels {
    private final int[] blocks;
    private final List<String> names;
    private final int unlabelled;
    private final int ignored;
    private final String gap;

    NodeLabels(int[] blocks, List<String> names, int unlabelled, int ignored, String gap) {
        this.blocks = blocks;
        this.names = List.copyOf(names);
        this.unlabelled = unlabelled;
        this.ignored = ignored;
        this.gap = gap;
    }

    /** A copy of each node's block, with -1 for a node that has no label. */
    public int[] blocks() {
        return blocks.clone();
    }

    /** The number of different labels among the graph's nodes. */
    public int blockCount() {
        return names.size();
    }

    /** The label of each block, as the file spells it. */
    public List<String> names() {
        return names;
    }

    /** The number of the graph's nodes that have no label. */
    public int unlabelled() {
        return unlabelled;
    }

    /** The number of rows for nodes that the graph does not have, such as isolated ones that an edge list hides. */
    public int ignored() {
        return ignored;
    }

    /** These labels, if every node has one; otherwise a refusal that names a node without. */
    public NodeLabels requireComplete() {
        if (unlabelled > 0) {
            throw new InvalidInputException(gap + "; every node needs one");
        }
        return this;
    }
}
