package sbm.largedev.chain;

import static sbm.core.InvalidInputException.require;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jgrapht.alg.util.UnionFind;
import sbm.core.graph.Graph;
import sbm.core.model.Ensemble;
import sbm.core.model.Membership;

/**
 * The sizes that an ensemble allows a built-in observable.
 *
 * <p>If a graph has a given largest component, largest biconnected component or 2-core, so has the graph with every
 * possible edge among those nodes and only the certain edges elsewhere. Trying each choice of such nodes therefore
 * gives the support. Where no edge is certain, short rules on the groups of linked blocks give the same answer at once.
 */
final class Supports {
    /** The most node pairs that trying every choice may look at. */
    private static final double SEARCH_LIMIT = 3e8;

    /**
     * Blocks that are linked by possible edges.
     *
     * @param nodes the most nodes that they can hold
     * @param hasTriangle whether three of those can be adjacent
     * @param regular whether every size from 4 up to {@code nodes} can be biconnected
     */
    record Group(int nodes, boolean hasTriangle, boolean regular) {
        /** The sizes above 2 of biconnected subgraphs. */
        IntStream ringSizes() {
            return IntStream.rangeClosed(hasTriangle ? 3 : 4, nodes);
        }
    }

    /** The support from the groups, or nothing if the rule does not cover them. */
    interface Rule {
        Optional<IntStream> sizes(List<Group> groups, int nodes);
    }

    private Supports() {}

    static Optional<IntStream> ofComponent(List<Group> groups, int nodes) {
        return Optional.of(IntStream.rangeClosed(
                1, groups.stream().mapToInt(Group::nodes).max().orElse(1)));
    }

    static Optional<IntStream> ofBiconnected(List<Group> groups, int nodes) {
        IntStream forests = IntStream.rangeClosed(1, groups.isEmpty() ? 1 : 2);
        return groups.stream().allMatch(Group::regular)
                ? Optional.of(IntStream.concat(forests, groups.stream().flatMapToInt(Group::ringSizes)))
                : Optional.empty();
    }

    /** The 2-cores of the groups add up. */
    static Optional<IntStream> ofTwoCore(List<Group> groups, int nodes) {
        BitSet sums = new BitSet();
        sums.set(0);
        for (Group group : groups) {
            int least = group.hasTriangle ? 3 : 4;
            for (int sum : sums.stream().toArray()) {
                sums.set(sum + least, Math.max(sum + least, Math.min(nodes, sum + group.nodes) + 1));
            }
        }
        return groups.stream().allMatch(Group::regular) ? Optional.of(sums.stream()) : Optional.empty();
    }

    static int[] of(Ensemble ensemble, Rule rule, ToIntFunction<Graph> function) {
        int blocks = ensemble.model().blocks();
        boolean certain = IntStream.range(0, blocks * blocks)
                .anyMatch(i -> ensemble.edgeProbability(i / blocks, i % blocks) == 1);
        Optional<IntStream> byRule = certain ? Optional.empty() : rule.sizes(groups(ensemble), ensemble.nodes());
        return byRule.orElseGet(() -> search(ensemble, function))
                .distinct()
                .sorted()
                .toArray();
    }

    /** The groups that can have an edge. */
    private static List<Group> groups(Ensemble ensemble) {
        int[] room = ensemble.blockSizes();
        if (ensemble.membership() == Membership.RANDOM) {
            Arrays.fill(room, ensemble.nodes());
        }
        List<Integer> present =
                IntStream.range(0, room.length).filter(b -> room[b] > 0).boxed().toList();
        UnionFind<Integer> linked = new UnionFind<>(new HashSet<>(present));
        present.forEach(a -> present.stream().filter(b -> links(ensemble, a, b)).forEach(b -> linked.union(a, b)));
        List<Group> groups = new ArrayList<>();
        for (int leader : present) {
            int[] members = present.stream()
                    .filter(b -> linked.find(b) == leader)
                    .mapToInt(b -> b)
                    .toArray();
            int nodes = (int) Math.min(
                    ensemble.nodes(),
                    Arrays.stream(members).mapToLong(b -> room[b]).sum());
            if (nodes >= 2 && (members.length > 1 || links(ensemble, leader, leader))) {
                groups.add(group(ensemble, members, room, nodes));
            }
        }
        return groups;
    }

    private static Group group(Ensemble ensemble, int[] members, int[] room, int nodes) {
        boolean triangle = false;
        boolean complete = true;
        for (int a : members) {
            for (int b : members) {
                boolean adjacent = links(ensemble, a, b) && (a != b || room[a] > 1);
                complete &= adjacent || (a == b && room[a] == 1);
                for (int i = 0; adjacent && !triangle && i < members.length; i++) {
                    int c = members[i];
                    triangle = links(ensemble, a, c)
                            && links(ensemble, b, c)
                            && room[c] > (a == c ? 1 : 0) + (b == c ? 1 : 0);
                }
            }
        }
        return new Group(nodes, triangle, complete || Arrays.stream(members).allMatch(b -> room[b] > 1));
    }

    private static boolean links(Ensemble ensemble, int a, int b) {
        return ensemble.edgeProbability(a, b) > 0;
    }

    private static IntStream search(Ensemble ensemble, ToIntFunction<Graph> function) {
        int nodes = ensemble.nodes();
        int[] sizes = ensemble.blockSizes();
        boolean random = ensemble.membership() == Membership.RANDOM;
        double choices = 1;
        for (int i = 1; i <= (random ? 2 * sizes.length - 1 : sizes.length); i++) {
            choices *= random ? (double) (nodes + i) / i : sizes[i - 1] + 1;
        }
        require(
                choices * nodes * nodes / 2 <= SEARCH_LIMIT,
                "with edges of probability 1, or a block of one node that cannot link to all others, the possible sizes"
                        + " must be found by trial, and %d nodes are past the limit for that; use simple sampling",
                nodes);
        BitSet found = new BitSet();
        Consumer<int[]> tryChoices = all -> eachUpTo(
                all, new int[all.length], 0, chosen -> found.set(function.applyAsInt(fullest(ensemble, all, chosen))));
        if (random) {
            Arrays.fill(sizes, nodes);
            eachUpTo(sizes, new int[sizes.length], 0, all -> {
                if (Arrays.stream(all).sum() == nodes) {
                    tryChoices.accept(all);
                }
            });
        } else {
            tryChoices.accept(sizes);
        }
        return found.stream();
    }

    private static void eachUpTo(int[] limits, int[] counts, int block, Consumer<int[]> action) {
        if (block == limits.length) {
            action.accept(counts);
            return;
        }
        for (counts[block] = 0; counts[block] <= limits[block]; counts[block]++) {
            eachUpTo(limits, counts, block + 1, action);
        }
    }

    /** Every possible edge among the first {@code chosen[b]} nodes of each block, and the certain edges elsewhere. */
    private static Graph fullest(Ensemble ensemble, int[] sizes, int[] chosen) {
        int[] block = new int[ensemble.nodes()];
        boolean[] inside = new boolean[ensemble.nodes()];
        IntArrayList ends = new IntArrayList();
        for (int b = 0, u = 0; b < sizes.length; b++) {
            for (int i = 0; i < sizes[b]; i++, u++) {
                block[u] = b;
                inside[u] = i < chosen[b];
                for (int v = 0; v < u; v++) {
                    double p = ensemble.edgeProbability(b, block[v]);
                    if (p == 1 || (p > 0 && inside[u] && inside[v])) {
                        ends.add(u);
                        ends.add(v);
                    }
                }
            }
        }
        return Graph.of(ensemble.nodes(), ends.toIntArray());
    }
}
