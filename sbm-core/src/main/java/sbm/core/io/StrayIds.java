package sbm.core.io;

import java.util.List;
import java.util.regex.Pattern;
import sbm.core.InvalidInputException;
import sbm.core.graph.Graph;
import sbm.core.io.Table.Row;

/** Refuses an edge list with text ids that are unlikely to be nodes. */
final class StrayIds {
    /** Python's dictionaries, and numbers with the punctuation of "[1, 2]" or "1: 2" stuck to them. */
    private static final Pattern SYNTAX = Pattern.compile("\\{('.*)?}|[\\[(]\\d+,?|\\d+[:,;\\])]+");

    private final TextIds ids;
    private final Lines lines;

    /** The number of ids that are neither numbers nor missing values, and the index of the last one. */
    private int names;

    private int lastName;

    StrayIds(TextIds ids, Lines lines) {
        this.ids = ids;
        this.lines = lines;
    }

    /** What the ids show by themselves, given whether any of them is a plain number. */
    void check(Table table, EdgeLayout layout, boolean plainNumbers) {
        List<String> texts = ids.texts();
        boolean numbers = plainNumbers;
        int missing = -1;
        for (int i = 0; i < texts.size(); i++) {
            String text = texts.get(i);
            if (Table.SPREADSHEET_ERRORS.contains(text)) {
                throw error(i, " is a spreadsheet's error, not a node");
            }
            if (table.skippedTag > 0 && Table.isTag(text)) {
                throw lines.error(
                        table.skippedTag,
                        "this line may be a comment or an edge, since " + Lines.quote(text)
                                + " is a node; put quotes around ids that begin with #");
            }
            if (SYNTAX.matcher(text).matches()) {
                throw error(i, " is no node; write one edge in each row, as two ids and a separator");
            }
            if (Numbers.isNumber(text)) {
                numbers = true;
            } else if (ColumnNames.isMissing(text)) {
                missing = missing < 0 ? i : missing;
            } else {
                names++;
                lastName = i;
            }
        }
        if (missing >= 0 && numbers && names == 0) {
            throw error(
                    missing, " stands among numbered nodes, and looks like a missing value or a sum; delete such rows");
        }
        Row header = layout.header();
        for (int end = 0; end < 2 && header != null && !layout.named(); end++) {
            String word = header.cell(end == 0 ? layout.source() : layout.target());
            if (ids.contains(word)) {
                throw lines.error(
                        header.line(),
                        "this line looks like a header, but " + Lines.quote(word) + " is also a node; "
                                + EdgeLayout.REMEDY);
            }
        }
    }

    /** A title or footnote of two cells passes for an edge, but is the only row with words among many of numbers. */
    void checkCaption(GraphFile file, long firstLine, long lastLine) {
        if (names == 0 || names > 2) {
            return;
        }
        long line = ids.firstLine(lastName);
        int node = file.node(ids.texts().get(lastName));
        Graph graph = file.graph();
        if ((line != firstLine && line != lastLine) || node < 0 || graph.degree(node) != 1) {
            return;
        }
        int other = graph.neighbour(graph.firstSlot(node));
        if (names == 1 || (!Numbers.isNumber(file.id(other)) && graph.degree(other) == 1)) {
            throw error(
                    lastName,
                    " stands alone among numbered nodes, like a title or a footnote; delete the row, or if it is an"
                            + " edge, move it between the others");
        }
    }

    private InvalidInputException error(int index, String cause) {
        return lines.error(ids.firstLine(index), Lines.quote(ids.texts().get(index)) + cause);
    }
}
