package sbm.core.io;

import java.util.List;
import java.util.Locale;

/** The kinds of graph file. All can be read; the first three can be written. */
public enum GraphFormat {
    /** A table with an edge in each row: SNAP, KONECT, networkx, CSV and TSV. */
    EDGELIST("an edge list"),
    /** The Graph Modelling Language. */
    GML("GML", ".gml"),
    /** GraphML. */
    GRAPHML("GraphML", ".graphml", ".graphmlz", ".xml"),
    /** A Pajek network or project. */
    PAJEK("Pajek", ".net", ".paj", ".pajek"),
    /** A Matrix Market adjacency matrix. */
    MTX("Matrix Market", ".mtx", ".mm"),
    /** METIS and DIMACS10 adjacency lists. */
    METIS("METIS", ".graph", ".metis");

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> endings;

    GraphFormat(String title, String... endings) {
        this.title = title;
        this.endings = List.of(endings);
    }

    /** The format that a file's name stands for, in any letter case and with or without .gz; else an edge list. */
    public static GraphFormat ofName(String fileName) {
        String name = plainName(fileName);
        for (GraphFormat format : values()) {
            for (String ending : format.endings) {
                if (name.endsWith(ending)) {
                    return format;
                }
            }
        }
        return EDGELIST;
    }

    /** A file's name in lower case and without .gz. */
    static String plainName(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return name.endsWith(".gz") ? name.substring(0, name.length() - 3) : name;
    }

    /** The format's name in a sentence. */
    public String title() {
        return title;
    }
}
