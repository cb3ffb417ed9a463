package sbm.largedev.exact;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import sbm.core.model.Ensemble;
import sbm.core.model.Membership;

/** The blocks of an ensemble that can be told apart: empty ones are dropped, and those that connect alike are joined. */
final class Blocks {
    private final Ensemble ensemble;
    private final int[] sizes;
    private final List<List<Integer>> groups;

    Blocks(Ensemble ensemble) {
        this.ensemble = ensemble;
        sizes = ensemble.blockSizes();
        int[] present = IntStream.range(0, sizes.length)
                .filter(block -> isRandom() || sizes[block] > 0)
                .toArray();
        Map<List<Double>, List<Integer>> byConnectivity = new LinkedHashMap<>();
        for (int a : present) {
            List<Double> row = Arrays.stream(present)
                    .mapToObj(b -> Math.abs(ensemble.model().connectivity(a, b)))
                    .toList();
            byConnectivity.computeIfAbsent(row, key -> new ArrayList<>()).add(a);
        }
        groups = List.copyOf(byConnectivity.values());
    }

    int count() {
        return groups.size();
    }

    int nodes() {
        return ensemble.nodes();
    }

    boolean isRandom() {
        return ensemble.membership() == Membership.RANDOM;
    }

    /** The most nodes that a block can have. */
    int capacity(int block) {
        return isRandom()
                ? nodes()
                : groups.get(block).stream().mapToInt(a -> sizes[a]).sum();
    }

    double fraction(int block) {
        return groups.get(block).stream()
                .mapToDouble(ensemble.model()::fraction)
                .sum();
    }

    double connectivity(int a, int b) {
        return ensemble.model().connectivity(groups.get(a).get(0), groups.get(b).get(0));
    }

    PairWeight pair(int a, int b) {
        return new PairWeight(connectivity(a, b), nodes());
    }

    /** Whether swapping the two blocks leaves the weights of graphs and the possible block sizes as they are. */
    boolean isSymmetric() {
        return capacity(0) == capacity(1) && connectivity(0, 0) == connectivity(1, 1);
    }

    boolean hasCertainEdges() {
        return connectivity(0, 0) == nodes()
                || connectivity(0, count() - 1) == nodes()
                || connectivity(count() - 1, count() - 1) == nodes();
    }
}
