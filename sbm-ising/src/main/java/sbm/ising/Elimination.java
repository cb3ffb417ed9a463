package sbm.ising;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sbm.core.UntrustedResultException;
import sbm.core.graph.Graph;
import sbm.core.run.Execution;

/** Exact log Z of a connected graph by variable elimination, in logarithms, with the mean energy carried along. */
final class Elimination {
    private static final int CHUNK = 1 << 14;

    /**
     * A partial sum as a function of some spins. Bit i of an entry's number is the spin of {@code scope[i]}. The last
     * spin is 0 in all stored entries; its other value is read from the mirror image.
     */
    private static final class Table {
        final int[] scope;

        /** For each entry, the log weight and then the mean energy. */
        final double[] values;

        Table(int[] scope, double[] values) {
            this.scope = scope;
            this.values = values;
        }

        /** What flipping the spin of a step does to an index into the values, as a mask for exclusive or. */
        int flip(int step) {
            int bit = Arrays.binarySearch(scope, step);
            return bit < 0 ? 0 : bit == scope.length - 1 ? values.length - 2 : 2 << bit;
        }
    }

    private Elimination() {}

    static LogZ sum(IsingModel model, EliminationOrder order, Execution execution) {
        Graph graph = model.graph();
        double[] edge = {-model.beta(), 1, 0, 0};
        List<List<Table>> buckets = new ArrayList<>();
        for (int step = 0; step < graph.nodeCount(); step++) {
            buckets.add(new ArrayList<>());
        }
        double total = (double) order.totalEntries();
        double done = 0;
        for (int step = 0; ; step++) {
            if (execution.stopRequested()) {
                throw new UntrustedResultException("the run was stopped before the exact sum was complete");
            }
            List<Table> bucket = buckets.get(step);
            int node = order.nodes[step];
            for (int slot = graph.firstSlot(node); slot < graph.firstSlot(node + 1); slot++) {
                int other = order.steps[graph.neighbour(slot)];
                if (other > step) {
                    bucket.add(new Table(new int[] {step, other}, edge));
                }
            }
            Table sum = sumOut(step, bucket, order.scopes[step], execution);
            bucket.clear();
            if (sum.scope.length == 0) {
                LogZ.Effort effort = new LogZ.Effort(order.width(), 0, 0, 0);
                return new LogZ(LogZ.Method.EXACT, sum.values[0], 0.0, sum.values[1], 0.0, effort);
            }
            buckets.get(sum.scope[0]).add(sum);
            done += sum.values.length / 2.0;
            if (sum.values.length > CHUNK) {
                execution.progress().report("summing exactly", done / total);
            }
        }
    }

    private static Table sumOut(int step, List<Table> bucket, int[] scope, Execution execution) {
        int entries = EliminationOrder.entries(scope.length);
        Table sum = new Table(scope, new double[2 * entries]);
        execution.forEach((entries + CHUNK - 1) / CHUNK, chunk -> {
            int from = chunk * CHUNK;
            int count = Math.min(CHUNK, entries - from);
            double[] products = new double[4 * count];
            for (Table factor : bucket) {
                multiply(factor, step, scope, from, products);
            }
            for (int i = 0; i < count; i++) {
                int high = products[4 * i] >= products[4 * i + 2] ? 4 * i : 4 * i + 2;
                int low = high ^ 2;
                double ratio = Math.exp(products[low] - products[high]);
                sum.values[2 * (from + i)] = products[high] + Math.log(1 + ratio);
                sum.values[2 * (from + i) + 1] = (products[high + 1] + ratio * products[low + 1]) / (1 + ratio);
            }
        });
        return sum;
    }

    /** Adds a factor's two values, for either value of the summed spin, to a run of entries of the new table. */
    private static void multiply(Table factor, int step, int[] scope, int from, double[] products) {
        // Counting up by one flips the bits up to the lowest set one, and the factor's index follows linearly.
        int[] carries = new int[scope.length + 1];
        int index = 0;
        for (int bit = 0, carry = 0; bit < scope.length; bit++) {
            int flip = factor.flip(scope[bit]);
            carry ^= flip;
            carries[bit] = carry;
            index ^= flip & -((from >> bit) & 1);
        }
        int own = factor.flip(step);
        double[] values = factor.values;
        for (int i = 0; i < products.length / 4; i++) {
            products[4 * i] += values[index];
            products[4 * i + 1] += values[index + 1];
            products[4 * i + 2] += values[index ^ own];
            products[4 * i + 3] += values[(index ^ own) + 1];
            index ^= carries[Integer.numberOfTrailingZeros(from + i + 1)];
        }
    }
}
