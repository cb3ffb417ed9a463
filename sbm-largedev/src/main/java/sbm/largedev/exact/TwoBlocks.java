package sbm.largedev.exact;

import java.util.Arrays;
import sbm.core.run.Execution;
import sbm.largedev.exact.RowSum.Terms;

/**
 * The largest component of a model with two blocks, in at most O(N⁴) time and O(N²) memory.
 *
 * <p>It follows {@link OneBlock} with series in two variables. Cell a of row m stands for the graphs on a nodes of the
 * first block and b = m - a of the second, weighed by x<sub>0</sub><sup>a</sup> x<sub>1</sub><sup>b</sup> / (a! b!).
 * The x are the blocks' capacities, which makes a row flattest where it matters most.
 */
final class TwoBlocks {
    /** The cells of one row that a thread takes at a time; whole tiles, so that sharing a row changes no sum. */
    private static final int SHARE = 4 * Row.TILE;

    private final Blocks blocks;
    private final Execution execution;
    private final int nodes;
    private final int capacity0;
    private final int capacity1;
    private final boolean symmetric;
    private final ThreadLocal<RowSum> sums;

    /** The connected graphs, F. */
    private final Row[] connected;

    /** Two tables of factors, which both stages use in turn so that the run makes almost no garbage. */
    private final Row[] left;

    private final Row[] right;

    private TwoBlocks(Blocks blocks, Execution execution) {
        this.blocks = blocks;
        this.execution = execution;
        nodes = blocks.nodes();
        capacity0 = blocks.capacity(0);
        capacity1 = blocks.capacity(1);
        symmetric = blocks.isSymmetric();
        sums = ThreadLocal.withInitial(() -> new RowSum(blocks.nodes() + 1));
        connected = new Row[nodes + 1];
        left = new Row[nodes + 1];
        right = new Row[nodes + 1];
        Arrays.setAll(connected, m -> Row.left(low(m), high(m)));
        Arrays.setAll(left, m -> Row.left(low(m), high(m)));
        Arrays.setAll(right, m -> Row.right(low(m), high(m)));
    }

    /** The probability of each size from 0 to the number of nodes. */
    static Series largestComponent(Blocks blocks, Execution execution) {
        TwoBlocks tables = new TwoBlocks(blocks, execution);
        tables.connect(new Stage(execution, "connected graphs"));
        return tables.split(new Stage(execution, "component sizes"));
    }

    private int low(int degree) {
        return Math.max(0, degree - capacity1);
    }

    private int high(int degree) {
        return Math.min(degree, capacity0);
    }

    /**
     * Fills {@link #connected}. Mark a node of the first block and any other node, and take the first away: the part
     * that holds the other hangs on it (left), and the rest is connected and rooted in the first block (right).
     */
    private void connect(Stage stage) {
        PairWeight inside = blocks.pair(0, 0);
        PairWeight across = blocks.pair(0, 1);
        Series secondAlone = OneBlock.connected(
                capacity1, blocks.pair(1, 1), new Stage(execution.withProgress((name, fraction) -> {}), stage.name()));
        for (int m = 1; m <= nodes; m++) {
            double x = (double) m / nodes;
            stage.reach(blocks.isRandom() ? Math.pow(x, 4) : x * x * x * (4 - 3 * x));
            Row row = connected[m];
            int from = Math.max(1, firstComputed(row));
            sumShared(new Terms(left, right, m, 1, 1, m - 1), row, from);
            for (int a = from; a <= row.high; a++) {
                row.set(a, m == 1 ? Wide.of(capacity0) : row.get(a).over(a * (m - 1.0)));
            }
            if (symmetric) {
                row.mirror();
            } else if (row.low == 0) {
                row.set(0, secondAlone.get(m).times(Wide.of(capacity1).pow(m)));
            }
            for (int a = row.low; a <= row.high; a++) {
                left[m].set(a, row.get(a).times(m).times(inside.ofAnyEdge(a, across, m - a)));
                right[m].set(a, row.get(a).times(a));
            }
            left[m].pack();
            right[m].pack();
        }
    }

    /**
     * Sorts the graphs by their largest component. Invariant: at size s the right table holds exp(F<sub>1</sub> + … +
     * F<sub>s-1</sub>) up to degree N - s, and row k·s of the left one holds F<sub>s</sub><sup>k</sup> / k!.
     */
    private Series split(Stage stage) {
        Series probabilities = new Series(nodes + 1);
        Row graphs = Row.left(low(nodes), high(nodes));
        Series scales = scales(graphs);
        Row[] slopes = new Row[(int) Math.sqrt(nodes) + 1];
        for (Row row : right) {
            row.assign(row, 0);
        }
        for (Row one : new Row[] {left[0], right[0]}) {
            one.set(0, Wide.ONE);
            one.pack();
        }
        for (int s = 1; s <= nodes; s++) {
            stage.reach(1 - Math.pow(Math.max(0, 1 - 2.0 * s / nodes), 3));
            raise(s);
            sum(new Terms(left, right, nodes, s, s, nodes / s), graphs);
            probabilities.setProduct(s, graphs.cells, 0, scales, 0, -1, scales.length());
            if (s < slopes.length) {
                slopes[s] = Row.left(low(s), high(s));
                slopes[s].assign(connected[s], s);
                exponentiate(slopes, s);
            } else {
                multiply(s);
            }
        }
        return probabilities;
    }

    /** What turns each cell of the last row into a probability. */
    private Series scales(Row last) {
        Series scales = new Series(last.cells.length());
        for (int a = last.low; a <= last.high; a++) {
            int b = nodes - a;
            Wide labellings = blocks.isRandom()
                    ? Wide.factorial(nodes)
                            .times(Wide.of(blocks.fraction(0)).pow(a))
                            .times(Wide.of(blocks.fraction(1)).pow(b))
                    : Wide.factorial(a).times(Wide.factorial(b));
            Wide all = blocks.pair(0, 0)
                    .ofGraphs(a)
                    .times(blocks.pair(1, 1).ofGraphs(b))
                    .times(blocks.pair(0, 1).ofPairs((long) a * b))
                    .times(Wide.of(capacity0).pow(a))
                    .times(Wide.of(capacity1).pow(b));
            scales.set(a - last.low, labellings.over(all));
        }
        return scales;
    }

    private void raise(int s) {
        left[s].assign(connected[s], 1);
        if (2 * s <= nodes) {
            Row[] base = new Row[s + 1];
            base[s] = Row.right(low(s), high(s));
            base[s].assign(connected[s], 1);
            for (int k = 2; k * s <= nodes; k++) {
                Row power = left[k * s];
                sum(new Terms(left, base, k * s, (k - 1) * s, s, 1), power);
                power.assign(power, 1.0 / k);
            }
        }
    }

    /** Takes in size s by forming the exponential anew, m G[m] = Σ j F[j] G[m - j]: fewer terms while s² ≤ N. */
    private void exponentiate(Row[] slopes, int s) {
        for (int m = s; m < nodes - s; m++) {
            Row row = right[m];
            sumShared(new Terms(slopes, right, m, 1, 1, s), row, firstComputed(row));
            if (symmetric) {
                row.mirror();
            }
            row.assign(row, 1.0 / m);
        }
    }

    /** Takes in size s by multiplying with exp(F<sub>s</sub>): downwards, so that each row meets only old ones. */
    private void multiply(int s) {
        execution.forEach(Math.min(s, nodes - 2 * s), offset -> {
            for (int m = nodes - s - 1 - offset; m >= s; m -= s) {
                sum(new Terms(left, right, m, 0, s, m / s + 1), right[m]);
                right[m].pack();
            }
        });
    }

    private int firstComputed(Row row) {
        return symmetric ? (row.low + row.high + 1) / 2 : row.low;
    }

    private void sum(Terms terms, Row result) {
        sums.get().compute(terms, result, firstComputed(result), result.high);
        if (symmetric) {
            result.mirror();
        }
    }

    /** Computes the cells from one onwards on all threads. */
    private void sumShared(Terms terms, Row result, int from) {
        int start = from / Row.TILE * Row.TILE;
        execution.forEach((result.high - start) / SHARE + 1, share -> {
            int first = start + share * SHARE;
            sums.get().compute(terms, result, Math.max(from, first), Math.min(result.high, first + SHARE - 1));
        });
    }
}
