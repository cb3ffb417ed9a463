package sbm.cli.plot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.PermutationSampler;
import sbm.core.graph.Graph;
import sbm.core.run.Seeds;

/**
 * Positions for a graph's nodes, the same on every run, with an edge about one unit long.
 *
 * <p>Each component minimises the stress between distances on the page and in the graph by stochastic gradient descent
 * (Zheng, Pawar and Goodman 2019), which unfolds the long trees of sparse graphs where force layouts tangle them. The
 * components are then packed from the tallest down. A component of n nodes costs O(n²).
 */
final class GraphLayout {
    private static final int SWEEPS = 20;
    private static final double LAST_STEP = 0.1;

    /** Packing cells for each unit of length. */
    private static final int CELLS = 4;

    private record Box(List<Integer> nodes, int width, int height) {}

    final double[] x;
    final double[] y;
    private final Graph graph;
    private final int[] distance;
    private final int[] queue;
    private final UniformRandomProvider random = Seeds.stream(0);

    /** Lays a graph out for a page of this width over height. */
    GraphLayout(Graph graph, double aspect) {
        this.graph = graph;
        int count = graph.nodeCount();
        x = new double[count];
        y = new double[count];
        distance = new int[count];
        queue = new int[count];
        boolean[] placed = new boolean[count];
        List<Box> boxes = new ArrayList<>();
        for (int node = 0; node < count; node++) {
            if (!placed[node]) {
                int[] component = Arrays.copyOf(queue, search(node));
                Arrays.stream(component).forEach(member -> placed[member] = true);
                relax(component);
                boxes.add(new Box(IntStream.of(component).boxed().toList(), align(component, x), align(component, y)));
            }
        }
        pack(boxes, aspect);
    }

    /** Fills in distances from a source, counted from 1, and returns how many nodes are in the queue. */
    private int search(int source) {
        Arrays.fill(distance, 0);
        distance[source] = 1;
        queue[0] = source;
        int end = 1;
        for (int head = 0; head < end; head++) {
            int node = queue[head];
            for (int slot = graph.firstSlot(node), last = slot + graph.degree(node); slot < last; slot++) {
                int next = graph.neighbour(slot);
                if (distance[next] == 0) {
                    distance[next] = distance[node] + 1;
                    queue[end++] = next;
                }
            }
        }
        return end;
    }

    private void relax(int[] nodes) {
        int n = nodes.length;
        if (n == 1) {
            return;
        }
        // apart[k][i] is the distance from the i-th node to the one k + 1 places on, so each pass reads one row.
        short[][] apart = new short[n / 2][n];
        int diameter = 1;
        for (int i = 0; i < n; i++) {
            search(nodes[i]);
            for (int k = 0; k < apart.length; k++) {
                apart[k][i] = (short) (distance[nodes[(i + k + 1) % n]] - 1);
                diameter = Math.max(diameter, apart[k][i]);
            }
            x[nodes[i]] = random.nextDouble();
            y[nodes[i]] = random.nextDouble();
        }
        double firstStep = (double) diameter * diameter;
        int[] rows = PermutationSampler.natural(apart.length);
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            double step = firstStep * StrictMath.pow(LAST_STEP / firstStep, sweep / (SWEEPS - 1.0));
            PermutationSampler.shuffle(random, rows);
            for (int k : rows) {
                for (int i = 0; i < n; i++) {
                    pull(nodes[i], nodes[(i + k + 1) % n], apart[k][i], step);
                }
            }
        }
    }

    private void pull(int u, int v, double wanted, double step) {
        double dx = x[u] - x[v];
        double dy = y[u] - y[v];
        double length = Math.sqrt(dx * dx + dy * dy) + 1e-9;
        double move = Math.min(step / (wanted * wanted), 1) * (length - wanted) / (2 * length);
        x[u] -= move * dx;
        y[u] -= move * dy;
        x[v] += move * dx;
        y[v] += move * dy;
    }

    /** Shifts a component to start at 0 along one axis, and returns its extent in cells, with a gap. */
    private static int align(int[] nodes, double[] coordinate) {
        DoubleSummaryStatistics extent =
                IntStream.of(nodes).mapToDouble(node -> coordinate[node]).summaryStatistics();
        IntStream.of(nodes).forEach(node -> coordinate[node] -= extent.getMin());
        return (int) Math.ceil(CELLS * (extent.getMax() - extent.getMin() + 0.7));
    }

    /** Drops each box to the lowest place on the skyline of those before it. */
    private void pack(List<Box> boxes, double aspect) {
        boxes.sort(Comparator.comparingInt(Box::height).reversed());
        double area = boxes.stream()
                .mapToDouble(box -> (double) box.width() * box.height())
                .sum();
        int widest = boxes.stream().mapToInt(Box::width).max().orElse(1);
        int[] skyline = new int[Math.max(widest, (int) Math.sqrt(1.1 * area * aspect))];
        for (Box box : boxes) {
            int left = 0;
            int top = Integer.MAX_VALUE;
            for (int at = 0; at + box.width() <= skyline.length; at++) {
                int level = 0;
                for (int cell = at; cell < at + box.width(); cell++) {
                    level = Math.max(level, skyline[cell]);
                }
                left = level < top ? at : left;
                top = Math.min(top, level);
            }
            Arrays.fill(skyline, left, left + box.width(), top + box.height());
            for (int node : box.nodes()) {
                x[node] += (double) left / CELLS;
                y[node] += (double) top / CELLS;
            }
        }
    }
}
