package sbm.core.io;

import java.util.List;
import java.util.Locale;

/** Recognises files that are no edge lists though their name, or the lack of one, says so. */
final class Signatures {
    /** How many bytes are looked at. */
    static final int LENGTH = 4096;

    private static final List<String> PACKED =
            List.of("PK\u0003\u0004", "BZh91AY", "\u00fd7zXZ", "(\u00b5/\u00fd", "\u00d0\u00cf\u0011\u00e0");
    private static final int TAR_MARK = 257;

    private Signatures() {}

    /** Refuses archives and workbooks, which would otherwise be blamed on their encoding. */
    static void refusePacked(String start, String file) {
        boolean packed = start.startsWith("ustar\u0000", TAR_MARK) || start.startsWith("ustar  \u0000", TAR_MARK);
        for (String mark : PACKED) {
            packed |= start.startsWith(mark);
        }
        if (packed) {
            throw Lines.error(
                    file, 0, "this is an archive or a workbook; unpack it or save it as CSV (only gzip is read)");
        }
    }

    /** The format that the first lines state beyond doubt; else an edge list. */
    static GraphFormat formatOf(String start, String file) {
        String text = start.startsWith("\u00ef\u00bb\u00bf") ? start.substring(3) : start;
        text = text.toLowerCase(Locale.ROOT).replace('\r', '\n').strip();
        if (text.startsWith("%%matrixmarket") || text.startsWith("%matrixmarket")) {
            return GraphFormat.MTX;
        }
        while ((text.startsWith("%") || text.startsWith("#")) && text.indexOf('\n') > 0) {
            text = text.substring(text.indexOf('\n')).strip();
        }
        String name = GraphFormat.plainName(file);
        if (name.endsWith(".lgl") || name.endsWith(".sif") || name.endsWith(".adjlist") || name.endsWith(".gt")) {
            throw Lines.error(
                    file,
                    0,
                    "LGL, SIF, gt and adjacency lists are not read; save the graph as an edge list, GML or GraphML, or"
                            + " if it is an edge list, give --format edgelist");
        }
        if (text.isEmpty() || Character.isDigit(text.charAt(0))) {
            return GraphFormat.EDGELIST;
        }
        if (text.startsWith("<?xml") || text.startsWith("<graphml") || text.startsWith("<!")) {
            return GraphFormat.GRAPHML;
        }
        if (text.startsWith("*vertices") || text.startsWith("*network")) {
            return GraphFormat.PAJEK;
        }
        if (text.matches("(?s)((creator|version) [^\\n]*\\s+){0,3}graph\\s*\\[.*")) {
            return GraphFormat.GML;
        }
        if (text.matches(
                "(?s)(/\\* |\\{\\s*\"|\\[\\s*[\\[{]|(strict )?(di)?graph\\b[^\\n,;]*\\{|dl\\s+n\\s*=|nodedef>|version https://git-lfs).*")) {
            throw Lines.error(
                    file,
                    1,
                    "this looks like JSON, DOT, DL, GDF or a Git LFS pointer, none of which is read; save the graph as"
                            + " an edge list, GML or GraphML");
        }
        return GraphFormat.EDGELIST;
    }
}
