package sbm.core.io;

import java.util.List;
import java.util.function.Predicate;
import sbm.core.io.Table.Row;

/**
 * Where the nodes and their labels stand in a table.
 *
 * @param first the index in the table's head of the first labelled node
 * @param node the column of the nodes, or -1 if the table is one label a line
 * @param label the column of the labels
 * @param nodeWord the header's word above the nodes, as {@link ColumnNames#key} spells it; empty without a header
 * @param width the most cells that a row may have
 */
record LabelColumns(int first, int node, int label, String nodeWord, int width) {
    static final String REMEDY = "put a header above the rows that names two columns node and label";

    static boolean isHeader(List<String> cells) {
        return nodeColumn(cells) >= 0
                && (find(cells, ColumnNames::isLabel) >= 0 || find(cells, ColumnNames::isBlock) >= 0);
    }

    static LabelColumns of(Table table, Lines lines, Predicate<String> isNode) {
        List<Row> head = table.head;
        for (int i = 0; i < head.size(); i++) {
            if (isHeader(head.get(i).cells())
                    && !isNode.test(head.get(i).cell(nodeColumn(head.get(i).cells())))) {
                return named(head.get(i), i + 1, lines);
            }
        }
        Row top = head.get(0);
        int node = nodeColumn(top.cells());
        // Under any word, the label is the only column beside the nodes and perhaps the row numbers.
        int skipped = top.cell(0).isEmpty() ? 1 : 0;
        if (node > 0 && top.width() == skipped + 2 && !isNode.test(top.cell(0))) {
            return new LabelColumns(1, node, 2 * skipped + 1 - node, ColumnNames.key(top.cell(node)), top.width());
        }
        Row last = head.get(head.size() - 1);
        int single = 0;
        int firstKnown = -1;
        for (int i = 0; i < head.size(); i++) {
            single += head.get(i).width() == 1 ? 1 : 0;
            firstKnown = firstKnown < 0
                            && head.get(i).width() > 1
                            && isNode.test(head.get(i).cell(0))
                    ? i
                    : firstKnown;
        }
        if (firstKnown < 0 && 2 * single > head.size()) {
            if (top.width() == 1 && ColumnNames.isNode(top.cell(0))) {
                throw lines.error(top.line(), "this is a column of nodes, with no column of labels");
            }
            boolean caption = top.width() > 1
                    || ColumnNames.isLabel(top.cell(0))
                    || ColumnNames.isBlock(top.cell(0))
                    || (Numbers.isNumber(last.cell(0)) && !Numbers.isNumber(top.cell(0)));
            return new LabelColumns(caption ? 1 : 0, -1, 0, "", 1);
        }
        // Rows above the first known node are titles and a header, unless they look like nodes that the graph lacks.
        int first = Math.max(0, firstKnown);
        while (first > 0
                && Numbers.isNumber(head.get(first - 1).cell(0))
                && head.get(first - 1).width() > 1) {
            first--;
        }
        if (head.get(first).width() > 2) {
            throw lines.error(head.get(first).line(), "it is unclear which of the cells is the label; " + REMEDY);
        }
        return new LabelColumns(first, 0, 1, "", 2);
    }

    private static LabelColumns named(Row header, int first, Lines lines) {
        int node = nodeColumn(header.cells());
        int label = find(header.cells(), ColumnNames::isLabel);
        int block = find(header.cells(), ColumnNames::isBlock);
        // Beside a column of blocks, Label is a node's name, as Gephi has it.
        int chosen = block >= 0 ? block : label;
        int second = find(header.cells().subList(chosen + 1, header.width()), ColumnNames::isBlock);
        if (second >= 0) {
            throw lines.error(
                    header.line(),
                    "both " + Lines.quote(header.cell(chosen)) + " and " + Lines.quote(header.cell(chosen + 1 + second))
                            + " may hold the labels; keep one of these columns");
        }
        return new LabelColumns(first, node, chosen, ColumnNames.key(header.cell(node)), header.width());
    }

    /** A column of ids is preferred to one of names. */
    private static int nodeColumn(List<String> cells) {
        int id = find(
                cells,
                word -> ColumnNames.isNode(word) && !ColumnNames.key(word).endsWith("name"));
        return id >= 0 ? id : find(cells, ColumnNames::isNode);
    }

    private static int find(List<String> cells, Predicate<String> test) {
        for (int column = 0; column < cells.size(); column++) {
            if (test.test(cells.get(column))) {
                return column;
            }
        }
        return -1;
    }
}
