package sbm.core.io;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What the words in a table's header mean. Letter case, blanks and punctuation do not matter. */
final class ColumnNames {
    /** Words that name the two ends of an edge, the surest pairs first. */
    private static final List<List<String>> ENDS = List.of(
            List.of("source", "target"),
            List.of("from", "to"),
            List.of("src", "dst"),
            List.of("src", "dest"),
            List.of("src", "tgt"),
            List.of("src", "trg"),
            List.of("source", "destination"),
            List.of("source", "dest"),
            List.of("origin", "destination"),
            List.of("origin", "dest"),
            List.of("sender", "receiver"),
            List.of("sender", "recipient"),
            List.of("ego", "alter"),
            List.of("quelle", "ziel"),
            List.of("von", "nach"),
            List.of("source", "cible"),
            List.of("origen", "destino"));

    /** What may follow or precede such a word, as in FromNodeId and id_source. */
    private static final List<String> AFFIXES = List.of("", "id", "node", "nodeid", "vertex", "name", "label");

    private static final Set<String> LETTERS = Set.of("ab", "ij", "uv", "xy");

    private static final Set<String> NODES =
            words("node nodes nodeid id vertex vertexid name nodename user userid person actor member");

    /** Further words that people put above one end of their edges. */
    private static final Set<String> ROLES =
            words("friend follower followee followed parent child author coauthor paper item movie product protein gene"
                    + " citing cited start end head tail employee manager student character partner neighbor neighbour"
                    + " predator prey first second left right event");

    /** What people rate, write or attend: nodes of another kind than the people. */
    private static final Set<String> THINGS = words("item movie film product paper article book song event");

    private static final Set<String> LABELS = words("block blocks community cluster group class truth groundtruth"
            + " membership partition modularityclass category department club value");

    private static final Set<String> VALUES = words("weight weights w value count time timestamp date"
            + " year type score rating sign strength distance probability");

    private static final Set<String> ROW_NUMBERS = Set.of("", "id", "index", "unnamed0", "edge", "edgeid", "no", "nr");

    private static final Set<String> MISSING =
            Set.of("na", "nan", "null", "none", "nil", "inf", "infinity", "total", "sum", "");

    private ColumnNames() {}

    private static Set<String> words(String text) {
        return Set.of(text.split(" ", -1));
    }

    /** A word's letters and digits in lower case. */
    static String key(String word) {
        StringBuilder key = new StringBuilder();
        for (int at = 0; at < word.length(); at++) {
            if (Character.isLetterOrDigit(word.charAt(at))) {
                key.append(Character.toLowerCase(word.charAt(at)));
            }
        }
        return key.toString();
    }

    /** The columns of the source and the target, or none if the row does not name both. */
    static int[] ends(List<String> row) {
        String[] keys = new String[row.size()];
        for (int column = 0; column < keys.length; column++) {
            keys[column] = key(row.get(column));
        }
        List<String> affixes = new ArrayList<>(AFFIXES);
        for (String word : row) {
            addAffix(word, affixes);
        }
        for (String affix : affixes) {
            for (List<String> pair : ENDS) {
                int source = find(keys, pair.get(0), affix);
                int target = source < 0 ? -1 : find(keys, pair.get(1), affix);
                if (target >= 0) {
                    return new int[] {source, target};
                }
            }
        }
        return new int[0];
    }

    /** Any word may be joined on by an underscore, as in from_station and airport_dst. */
    private static void addAffix(String word, List<String> affixes) {
        int joint = word.indexOf('_');
        if (joint > 0) {
            String before = key(word.substring(0, joint));
            String after = key(word.substring(joint));
            for (List<String> pair : ENDS) {
                String affix = before.equals(pair.get(0)) ? after : after.equals(pair.get(0)) ? before : "";
                if (affix.length() > 2 && !Numbers.isNumber(affix)) {
                    affixes.add(affix);
                }
            }
        }
    }

    private static int find(String[] keys, String word, String affix) {
        for (int column = 0; column < keys.length; column++) {
            String key = keys[column];
            if (key.length() == word.length() + affix.length()
                    && ((key.startsWith(word) && key.endsWith(affix))
                            || (key.startsWith(affix) && key.endsWith(word)))) {
                return column;
            }
        }
        return -1;
    }

    /** The stem of two words such as gene_a and gene_b, or Node 1 and Node 2; empty if they are no such pair. */
    static String sharedStem(String first, String second) {
        String a = key(first);
        String b = key(second);
        int last = a.length() - 1;
        boolean paired = last > 0
                && b.length() == a.length()
                && a.regionMatches(0, b, 0, last)
                && Character.isLetter(a.charAt(last - 1))
                && (LETTERS.contains("" + a.charAt(last) + b.charAt(last)) || (a.endsWith("1") && b.endsWith("2")));
        return paired ? a.substring(0, last) : "";
    }

    /** Whether two words are letters that commonly stand for the ends of an edge. */
    static boolean areLetters(String first, String second) {
        return first.length() == 1 && LETTERS.contains(key(first + second));
    }

    /** Whether two words, such as userId and movieId, name nodes of different kinds. */
    static boolean areTwoKinds(String first, String second) {
        String a = key(first).replaceFirst("id$", "");
        String b = key(second).replaceFirst("id$", "");
        return THINGS.contains(a) != THINGS.contains(b) && !a.contains(b) && !b.contains(a);
    }

    /** Whether a word says that its column holds nodes. */
    static boolean isNode(String word) {
        return NODES.contains(key(word));
    }

    /** Whether a word is of the kind that stands above a column rather than in it. */
    static boolean isHeading(String word) {
        return isNode(word) || isBlock(word) || isLabel(word) || ROLES.contains(key(word));
    }

    /** Whether a word says that its column holds blocks. The word "label" may also mean a name. */
    static boolean isBlock(String word) {
        String key = key(word);
        return LABELS.contains(key.replaceFirst("^(true|planted)|id$", "")) || key.equals("truelabel");
    }

    static boolean isLabel(String word) {
        return key(word).equals("label") || key(word).equals("labels");
    }

    /** Whether a word names a property of an edge. */
    static boolean isValue(String word) {
        return VALUES.contains(key(word));
    }

    static boolean isRowNumber(String word) {
        return ROW_NUMBERS.contains(key(word));
    }

    /** Whether a cell among numbers stands for a missing value or a sum. */
    static boolean isMissing(String cell) {
        return MISSING.contains(key(cell)) || Table.SPREADSHEET_ERRORS.contains(cell);
    }
}
