package sbm.core.io;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import sbm.core.graph.Graph;
import sbm.core.run.Execution;

/** Gathers the nodes and edges that a reader finds, by the codes of {@link TextIds}, and numbers the nodes at the end. */
final class GraphCollector {
    private static final int FIRST_CHUNK = 1 << 10;

    /** Just under a quarter of a megabyte, which the garbage collector handles as a small object. */
    private static final int CHUNK = (1 << 16) - 16;

    final TextIds ids;
    boolean directed;
    boolean weighted;

    private final String file;
    private final List<int[]> chunks = new ArrayList<>();
    private final List<int[]> declared = new ArrayList<>();
    private final Map<Integer, String> names = new HashMap<>();
    private final List<String> notes = new ArrayList<>();
    private final int[] claimed = new int[2];
    private int[] chunk = new int[FIRST_CHUNK];
    private int filled;
    private long stored;
    private long knownRepeats;
    private boolean twoSided;
    private int firstClaimed;
    private LongSupplier line = () -> 0;

    GraphCollector(String file) {
        this.file = file;
        ids = new TextIds(file);
    }

    /** Tells where the reader is, for messages. */
    void follow(LongSupplier currentLine) {
        line = currentLine;
    }

    /** A number of nodes or edges that a header gives, refused at once if it is none or past the limit. */
    int size(String text, String what, int limit) {
        long size = Numbers.isInteger(text) && text.length() > 18 ? Long.MAX_VALUE : Numbers.count(text);
        if (size < 0 || size > limit) {
            String cause = size < 0 ? " is not a number of " + what : " " + what + " are above the limit of " + limit;
            throw Lines.error(file, line.getAsLong(), Lines.quote(text) + cause);
        }
        return (int) size;
    }

    /** From now on the two ends of an edge are on different sides, and equal ids there are different nodes. */
    void useTwoSides(String note) {
        twoSided = true;
        note(note);
    }

    /** The code of an id on a side, which is 0 or 1 and matters only with two sides. */
    int code(String id, int side, long atLine) {
        int plain = twoSided ? Numbers.plain(Numbers.respelled(id)) : -1;
        return plain >= 0 ? code(plain, side) : ids.code(twoSided ? NodeIds.SIDES.charAt(side) + id : id, atLine);
    }

    int code(int number, int side) {
        return twoSided ? 2 * number + side : number;
    }

    /** Makes nodes of these codes, whether or not they have edges. */
    void declare(int[] codes) {
        declared.add(codes);
    }

    /** Makes nodes of the numbers 1 to count. */
    void declareFromOne(int count, int side) {
        declare(range(1, count, side));
    }

    private int[] range(int first, int count, int side) {
        int[] codes = new int[count];
        for (int i = 0; i < count; i++) {
            codes[i] = code(first + i, side);
        }
        return codes;
    }

    /**
     * Makes as many nodes as a header counts. If all ids lie in the range that begins at the first number, or else in
     * the one that begins at 1 or 0, that range is the nodes. Otherwise a shortfall becomes isolated nodes.
     *
     * @param right the count of the second side, which is 0 without two sides
     */
    void claimNodes(int left, int right, int first) {
        claimed[0] = left;
        claimed[1] = right;
        firstClaimed = first;
    }

    void name(int code, String name) {
        if (!name.isEmpty()) {
            names.put(code, name);
        }
    }

    void note(String sentence) {
        notes.add(sentence);
    }

    /** Counts entries that the format requires twice, so that they are not reported as repeated. */
    void expectRepeats(long count) {
        knownRepeats = count;
    }

    void edge(int u, int v) {
        makeRoom();
        chunk[filled++] = u;
        chunk[filled++] = v;
    }

    /** Takes as many lines as {@link Lines#takePairs} can. */
    void takePairs(Lines lines, char separator, int further) {
        do {
            makeRoom();
            int from = filled;
            filled = lines.takePairs(separator, further, chunk, from);
            for (int i = from; twoSided && i < filled; i++) {
                chunk[i] = code(chunk[i], i & 1);
            }
        } while (filled == chunk.length);
    }

    /** The number of edges so far, with loops and repeats. */
    long entries() {
        return stored + filled / 2;
    }

    private void makeRoom() {
        if (filled == chunk.length) {
            chunks.add(chunk);
            stored += filled / 2;
            if (stored >= Graph.MAX_EDGES) {
                throw Lines.error(file, line.getAsLong(), "the edges are above the limit of " + Graph.MAX_EDGES);
            }
            chunk = new int[Math.min(CHUNK, 4 * filled)];
            filled = 0;
        }
    }

    /** Builds the graph. This uses up the collector. */
    GraphFile finish(GraphFormat format, Execution execution) {
        chunks.add(Arrays.copyOf(chunk, filled));
        // Edge lists declare nothing, so only there can 3 and 3.0 be two spellings of one node.
        int[] meanings = declared.isEmpty() ? ids.meanings() : new int[0];
        List<int[]> all = new ArrayList<>(chunks);
        all.addAll(declared);
        all.add(meanings);
        NumberSet numbers = new NumberSet(all);
        for (int first : new int[] {firstClaimed, 1 - firstClaimed}) {
            if (numbers.members.length < claimed[0] + claimed[1] && liesInClaim(numbers.members, meanings, first)) {
                numbers = new NumberSet(List.of(range(first, claimed[0], 0), range(first, claimed[1], 1)));
            }
        }
        List<String> texts = new ArrayList<>();
        int[] textNodes = numberTexts(meanings, numbers, texts);
        int count = countNodes(numbers.members.length + texts.size());
        NumberSet ranked = numbers;
        long[] loops = new long[chunks.size()];
        execution.forEach(loops.length, i -> loops[i] = renumber(chunks.get(i), ranked, textNodes));
        long selfLoops = 0;
        for (long part : loops) {
            selfLoops += part;
        }
        @Nullable String[] nodeNames = new String[names.isEmpty() ? 0 : count];
        for (Map.Entry<Integer, String> name : names.entrySet()) {
            nodeNames[name.getKey() < 0 ? textNodes[~name.getKey()] : numbers.rank(name.getKey())] = name.getValue();
        }
        Graph graph = Graph.of(count, chunks, execution);
        chunks.clear();
        long repeats = entries() - selfLoops - knownRepeats - graph.edgeCount();
        return new GraphFile(
                graph,
                new NodeIds(numbers.members, twoSided, texts, count, nodeNames),
                format,
                new Dropped(selfLoops, repeats, directed, weighted),
                notes);
    }

    private boolean liesInClaim(int[] codes, int[] meanings, int first) {
        boolean within = true;
        for (int meaning : meanings) {
            within &= meaning >= 0;
        }
        for (int code : codes) {
            int number = twoSided ? code >> 1 : code;
            within &= number >= first && number - first < claimed[twoSided ? code & 1 : 0];
        }
        return within;
    }

    /** The node of each text. Those that are no other id's spelling are added to the list. */
    private int[] numberTexts(int[] meanings, NumberSet numbers, List<String> texts) {
        int[] nodes = new int[ids.texts().size()];
        for (int i = 0; i < nodes.length; i++) {
            if (i >= meanings.length || meanings[i] == ~i) {
                nodes[i] = numbers.members.length + texts.size();
                texts.add(ids.texts().get(i));
            }
        }
        for (int i = 0; i < meanings.length; i++) {
            nodes[i] = meanings[i] < 0 ? nodes[~meanings[i]] : numbers.rank(meanings[i]);
        }
        return nodes;
    }

    private int countNodes(int named) {
        int claimedNodes = claimed[0] + claimed[1];
        if (named == 0 && claimedNodes == 0) {
            throw Lines.error(file, 0, "the graph is empty: it has no nodes and no edges");
        }
        if (named > Graph.MAX_NODES) {
            throw Lines.error(file, 0, named + " nodes are above the limit of " + Graph.MAX_NODES);
        }
        if (claimedNodes > 0 && claimedNodes != named) {
            note("The header counts " + claimedNodes + " nodes and the edges name " + named
                    + (claimedNodes > named ? "; the others are isolated." : "; all of these are kept."));
        }
        return Math.max(named, claimedNodes);
    }

    /** Replaces codes by node numbers and returns the number of self-loops. */
    private static long renumber(int[] ends, NumberSet numbers, int[] textNodes) {
        int count = numbers.members.length;
        if (textNodes.length == 0 && count > 0 && numbers.members[count - 1] - numbers.members[0] == count - 1) {
            int first = numbers.members[0];
            for (int i = 0; i < ends.length; i++) {
                ends[i] -= first;
            }
        } else {
            for (int i = 0; i < ends.length; i++) {
                ends[i] = ends[i] < 0 ? textNodes[~ends[i]] : numbers.rank(ends[i]);
            }
        }
        int loops = 0;
        for (int i = 0; i < ends.length; i += 2) {
            loops += ends[i] == ends[i + 1] ? 1 : 0;
        }
        return loops;
    }
}
