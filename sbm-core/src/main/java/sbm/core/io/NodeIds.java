package sbm.core.io;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * The ids and names of a file's nodes: first the numbered nodes, then those named by text, then isolated nodes that a
 * header counts but the file never names.
 */
final class NodeIds {
    /** In a graph with two sides, the lowest bit of a number is its side, and ids begin with that side's letter. */
    static final String SIDES = "LR";

    private final int[] numbers;
    private final boolean twoSided;
    private final List<String> texts;
    private final int count;
    private final @Nullable String[] names;
    private final String unnamedPrefix;
    private final AtomicReference<@Nullable Map<String, Integer>> textNodes = new AtomicReference<>();

    /** The numbers must rise. Names are by node, or none at all. */
    NodeIds(int[] numbers, boolean twoSided, List<String> texts, int count, @Nullable String[] names) {
        this.numbers = numbers;
        this.twoSided = twoSided;
        this.texts = texts;
        this.count = count;
        this.names = names;
        int longest = 0;
        String stem = "isolated";
        for (String text : texts) {
            int at = stem.length();
            while (text.startsWith(stem) && text.startsWith("-", at)) {
                longest = Math.max(longest, ++at - stem.length());
            }
        }
        unnamedPrefix = stem + "-".repeat(longest + 1);
    }

    int count() {
        return count;
    }

    /** Whether every id is a plain number, so that the nodes have an order that the file did not choose. */
    boolean allNumbered() {
        return numbers.length == count && !twoSided;
    }

    /** Whether a node is one of those that a header counts but the file never names. */
    boolean isUnnamed(int node) {
        return node >= numbers.length + texts.size();
    }

    /** Whether a node's id begins like a hashtag. */
    boolean isTag(int node) {
        return node >= numbers.length && Table.isTag(id(node));
    }

    String id(int node) {
        if (Objects.checkIndex(node, count) < numbers.length) {
            int number = numbers[node];
            return twoSided ? SIDES.charAt(number & 1) + Integer.toString(number >> 1) : Integer.toString(number);
        }
        int text = node - numbers.length;
        return text < texts.size() ? texts.get(text) : unnamedPrefix + (text - texts.size() + 1);
    }

    boolean hasNames() {
        return names.length > 0;
    }

    String name(int node) {
        return hasNames() ? Objects.requireNonNullElse(names[node], "") : "";
    }

    /** The node with this id, or -1. */
    int node(String id) {
        int side = twoSided && !id.isEmpty() ? SIDES.indexOf(id.charAt(0)) : -1;
        int number = Numbers.plain(side < 0 ? id : id.substring(1));
        if (number >= 0 && twoSided == (side >= 0)) {
            return Math.max(-1, Arrays.binarySearch(numbers, twoSided ? 2 * number + side : number));
        }
        if (id.startsWith(unnamedPrefix)) {
            int place = Numbers.plain(id.substring(unnamedPrefix.length()));
            int named = numbers.length + texts.size();
            return place >= 1 && place <= count - named ? named + place - 1 : -1;
        }
        Map<String, Integer> nodes = textNodes.get();
        if (nodes == null) {
            nodes = new HashMap<>();
            for (int i = 0; i < texts.size(); i++) {
                nodes.putIfAbsent(Cells.folded(texts.get(i)), numbers.length + i);
                nodes.put(texts.get(i), numbers.length + i);
            }
            textNodes.set(nodes);
        }
        return nodes.getOrDefault(id, nodes.getOrDefault(Cells.folded(id), -1));
    }
}
