package sbm.core.io;

import java.util.Arrays;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import sbm.core.io.Table.Row;

/** The labels of a file's nodes if the rows name them in one way: by id, or by name. */
final class LabelMatch {
    /** What a look-up gives for a name that several nodes share. */
    static final int SHARED = -2;

    /** The label of each node of the whole graph file; null for none. */
    final @Nullable String[] labels;

    int matched;
    int unknown;
    String firstUnknown = "";
    long firstUnknownLine;

    /** The first thing that is wrong with this way of matching; empty if nothing is. */
    String fault = "";

    long faultLine;

    private final ToIntFunction<String> lookUp;

    LabelMatch(int nodes, ToIntFunction<String> lookUp) {
        labels = new String[nodes];
        this.lookUp = lookUp;
    }

    /** The node that a cell names, also as a float or behind the apostrophe that keeps it text in a spreadsheet. */
    int node(String cell) {
        int node = lookUp.applyAsInt(cell);
        if (node == -1) {
            node = lookUp.applyAsInt(cell.startsWith("'") ? cell.substring(1) : Numbers.respelled(Cells.folded(cell)));
        }
        return node;
    }

    void add(Row row, String cell, String label) {
        int node = node(cell);
        if (node == -1) {
            if (unknown++ == 0) {
                firstUnknown = cell;
                firstUnknownLine = row.line();
            }
            return;
        }
        matched++;
        String earlier = node == SHARED ? null : labels[node];
        if (node != SHARED && earlier == null) {
            labels[node] = label;
        } else if (fault.isEmpty() && !label.equals(earlier)) {
            faultLine = row.line();
            fault = earlier == null
                    ? "several nodes have the name " + Lines.quote(cell) + "; give their ids instead"
                    : "node " + Lines.quote(cell) + " has two labels, " + Lines.quote(earlier) + " and "
                            + Lines.quote(label);
        }
    }

    boolean agreesWith(LabelMatch other) {
        return Arrays.equals(labels, other.labels);
    }
}
