package sbm.ising;

import static sbm.core.InvalidInputException.require;

import java.util.List;
import java.util.Optional;
import sbm.core.InvalidInputException;
import sbm.core.UntrustedResultException;
import sbm.core.graph.Graph;
import sbm.core.run.Execution;
import sbm.core.run.Seeds;
import sbm.ising.LogZ.Method;

/**
 * Computes log Z. Immutable: each option returns a copy.
 *
 * <pre>{@code
 * LogZ logZ = LogPartition.of(new IsingModel(graph, 0.5)).seed(1).run();
 * }</pre>
 *
 * <p>Without a field, Z is a product over components, and a leaf contributes 1 + e^-beta whatever its neighbour does.
 * So every method sums the trees in closed form and works on each component of the 2-core by itself.
 */
public final class LogPartition {
    private static final double SMALL_GRAPH_TOLERANCE = 0.02;
    private static final double TOLERANCE_PER_EDGE = 4e-6;

    private final IsingModel model;
    private final Method method;
    private final double tolerance;
    private final long seed;
    private final Execution execution;

    private LogPartition(IsingModel model, Method method, double tolerance, long seed, Execution execution) {
        this.model = model;
        this.method = method;
        this.tolerance = tolerance;
        this.seed = seed;
        this.execution = execution;
    }

    /** The defaults: method {@code AUTO}, the {@link #defaultTolerance}, seed 0, all cores. */
    public static LogPartition of(IsingModel model) {
        return new LogPartition(model, Method.AUTO, defaultTolerance(model.graph()), 0, Execution.defaults());
    }

    /** 0.02, or 4 * 10^-6 an edge if that is more, which keeps the work in proportion to the graph. */
    public static double defaultTolerance(Graph graph) {
        return Math.max(SMALL_GRAPH_TOLERANCE, TOLERANCE_PER_EDGE * graph.edgeCount());
    }

    /** The same by another method. */
    public LogPartition method(Method choice) {
        return new LogPartition(model, choice, tolerance, seed, execution);
    }

    /** The same, annealing until the standard error of log Z is at most this. */
    public LogPartition tolerance(double error) {
        require(error > 0 && Double.isFinite(error), "tolerance is %s; allowed: any finite number above 0", error);
        return new LogPartition(model, method, error, seed, execution);
    }

    /** The same with another seed. Only annealing uses it. */
    public LogPartition seed(long value) {
        return new LogPartition(model, method, tolerance, value, execution);
    }

    /** The same with other threads, progress or stopping. */
    public LogPartition execution(Execution how) {
        return new LogPartition(model, method, tolerance, seed, how);
    }

    /**
     * Computes.
     *
     * @throws InvalidInputException if the exact method is asked for on a graph beyond its limits
     * @throws UntrustedResultException if propagation or annealing does not converge, or is stopped
     */
    public LogZ run() {
        Cores cores = Cores.of(model.graph());
        List<Graph> parts = cores.parts();
        // All orders are found first, so that a graph beyond the limits is refused before any sum is done.
        List<Optional<EliminationOrder>> orders =
                parts.stream().map(this::eliminationOrder).toList();
        double annealedEdges = 0;
        for (int i = 0; i < parts.size(); i++) {
            annealedEdges += orders.get(i).isEmpty() ? parts.get(i).edgeCount() : 0;
        }
        LogZ total = trees(cores);
        for (int i = 0; i < parts.size(); i++) {
            IsingModel part = new IsingModel(parts.get(i), model.beta());
            if (orders.get(i).isPresent()) {
                total = total.plus(Elimination.sum(part, orders.get(i).get(), execution));
            } else if (method == Method.BETHE) {
                total = total.plus(BeliefPropagation.best(part, execution).logZ());
            } else {
                double share = tolerance * Math.sqrt(part.graph().edgeCount() / annealedEdges);
                total = total.plus(Annealing.run(part, share, Seeds.derive(seed, i), execution));
            }
        }
        return total;
    }

    private Optional<EliminationOrder> eliminationOrder(Graph part) {
        if (method == Method.BETHE || method == Method.ANNEAL) {
            return Optional.empty();
        }
        Optional<EliminationOrder> order = EliminationOrder.find(part);
        require(
                order.isPresent() || method == Method.AUTO,
                "the graph is too tangled for the exact method, whose limits are %s; use the method auto or anneal",
                EliminationOrder.LIMITS);
        return order;
    }

    private LogZ trees(Cores cores) {
        Double error = method == Method.BETHE ? null : Double.valueOf(0);
        return new LogZ(
                method == Method.AUTO ? Method.EXACT : method,
                cores.trees() * Math.log(2) + cores.treeEdges() * IsingModel.softPlus(-model.beta()),
                error,
                cores.treeEdges() * IsingModel.logistic(-model.beta()),
                error,
                LogZ.Effort.NONE);
    }
}
