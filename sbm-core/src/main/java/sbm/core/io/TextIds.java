package sbm.core.io;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Gives every id a code: a plain number is its own code, and other text gets -1, -2 and so on as it comes. */
final class TextIds {
    private final String file;
    private final Map<String, Integer> codes = new HashMap<>();
    private final List<String> texts = new ArrayList<>();
    private final List<Long> firstLines = new ArrayList<>();

    TextIds(String file) {
        this.file = file;
    }

    int code(String id, long line) {
        int plain = Numbers.plain(id);
        if (plain >= 0) {
            return plain;
        }
        Integer known = codes.get(id);
        if (known != null) {
            return known;
        }
        codes.put(id, ~texts.size());
        texts.add(id);
        firstLines.add(line);
        return -texts.size();
    }

    boolean contains(String text) {
        return codes.containsKey(text);
    }

    /** The text of code ~i is at index i. */
    List<String> texts() {
        return texts;
    }

    long firstLine(int index) {
        return firstLines.get(index);
    }

    /**
     * For each text, the code that it stands for: 3.0 is node 3, and texts that look alike are one. Among ids such as
     * 3.1 and 3.10, though, a point is part of a name, and all keep their spelling.
     */
    int[] meanings() {
        int count = texts.size();
        String[] spellings = new String[count];
        boolean fractions = false;
        for (int i = 0; i < count; i++) {
            String text = texts.get(i);
            if (Numbers.hasLostDigits(text)) {
                throw Lines.error(
                        file,
                        firstLine(i),
                        "the id " + Lines.quote(text) + " is a rounded number, which several nodes may share;"
                                + " save the ids as text or in full");
            }
            spellings[i] = Numbers.respelled(Cells.folded(text));
            fractions |= Numbers.isFloat(spellings[i]);
        }
        int[] meanings = new int[count];
        Map<String, Integer> lookAlikes = new HashMap<>();
        for (int i = 0; i < count; i++) {
            String text = texts.get(i);
            String spelling = spellings[i];
            if (spelling.equals(text) || (fractions && Numbers.isNumber(text))) {
                meanings[i] = ~i;
            } else if (Numbers.isInteger(spelling) || codes.containsKey(spelling)) {
                meanings[i] = code(spelling, firstLine(i));
            } else {
                meanings[i] = Objects.requireNonNullElse(lookAlikes.putIfAbsent(spelling, ~i), ~i);
            }
        }
        return meanings;
    }

    /** Two of the texts that differ only in letter case, quoted for a message; empty if there are none. */
    static String caseTwins(List<String> texts) {
        Map<String, String> seen = new HashMap<>();
        for (String text : texts) {
            String twin = text.length() > 1 ? seen.put(text.toLowerCase(Locale.ROOT), text) : null;
            if (twin != null) {
                return Lines.quote(twin) + " and " + Lines.quote(text);
            }
        }
        return "";
    }
}
