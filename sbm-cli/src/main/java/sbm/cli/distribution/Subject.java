package sbm.cli.distribution;

import static sbm.core.InvalidInputException.require;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sbm.cli.frame.Json;
import sbm.cli.frame.Report;
import sbm.core.InvalidInputException;
import sbm.core.model.BlockModel;
import sbm.core.model.Ensemble;
import sbm.core.model.Membership;

/**
 * What a distribution is of.
 *
 * @param observable "component", "biconnected" or "two-core"
 */
public record Subject(Ensemble ensemble, String observable) {
    /** Reads the keys that {@link #keys} gave. The source is named if they are damaged. */
    public static Subject read(@Nullable Object keys, Path source) {
        if (keys instanceof Map<?, ?> map
                && map.get("nodes") instanceof Long nodes
                && map.get("membership") instanceof String membership
                && map.get("connectivity") instanceof List<?> rows
                && map.get("observable") instanceof String observable) {
            try {
                BlockModel model = BlockModel.of(
                        numbers(map.get("fractions")),
                        rows.stream().map(Subject::numbers).toArray(double[][]::new));
                Membership kind = Membership.valueOf(membership.toUpperCase(Locale.ROOT));
                return new Subject(new Ensemble(model, Math.toIntExact(nodes), kind), observable);
            } catch (IllegalArgumentException | ArithmeticException damaged) {
                throw new InvalidInputException(source + " has a damaged model: " + damaged.getMessage(), damaged);
            }
        }
        throw new InvalidInputException(source + " does not say which ensemble and observable it is of");
    }

    private static double[] numbers(@Nullable Object list) {
        return list instanceof List<?> items
                ? items.stream()
                        .mapToDouble(item -> item instanceof Number number ? number.doubleValue() : Double.NaN)
                        .toArray()
                : new double[0];
    }

    /** The keys nodes, membership, fractions, connectivity and observable. */
    public Report keys() {
        return new Report().put("nodes", nodes()).add(keysWithoutNodes());
    }

    /** The same for a result that spans several N. */
    public Report keysWithoutNodes() {
        return new Report()
                .put("membership", ensemble.membership())
                .put("fractions", ensemble.model().fractions())
                .put("connectivity", ensemble.model().connectivity())
                .put("observable", observable);
    }

    /** N. */
    public int nodes() {
        return ensemble.nodes();
    }

    /** The observable in words. */
    public String observableTitle() {
        return switch (observable) {
            case "component" -> "Largest component";
            case "biconnected" -> "Largest biconnected component";
            case "two-core" -> "2-core";
            default -> observable;
        };
    }

    /** Such as "Largest component: N = 512, c = 2, fixed membership". */
    public String title() {
        return observableTitle() + ": N = " + nodes() + ", " + modelTitle();
    }

    /** Such as "c_intra = 3.9, c_inter = 0.1, fixed membership". */
    public String modelTitle() {
        return parameters(ensemble.model()) + ", " + Json.plain(ensemble.membership()) + " membership";
    }

    private static String parameters(BlockModel model) {
        int blocks = model.blocks();
        String inside = Report.format(model.connectivity(0, 0));
        if (blocks == 1) {
            return "c = " + inside;
        }
        String across = Report.format(model.connectivity(0, 1));
        if (model.equals(BlockModel.plantedPartition(blocks, model.connectivity(0, 0), model.connectivity(0, 1)))) {
            return (blocks == 2 ? "" : blocks + " blocks, ") + "c_intra = " + inside + ", c_inter = " + across;
        }
        if (blocks == 2) {
            return "f_1 = " + Report.format(model.fraction(0)) + ", c_11 = " + inside + ", c_12 = " + across
                    + ", c_22 = " + Report.format(model.connectivity(1, 1));
        }
        return blocks + " blocks, mean degree " + Report.format(model.meanDegree());
    }

    /** Refuses a subject with another N. */
    public void requireSameNodes(Path here, Subject other, Path there) {
        require(
                nodes() == other.nodes(),
                "different N: %s has %d nodes, %s has %d",
                here,
                nodes(),
                there,
                other.nodes());
    }

    /** Refuses a subject with another observable. */
    public void requireSameObservable(Path here, Subject other, Path there) {
        require(
                observable.equals(other.observable),
                "different observables: %s has %s, %s has %s",
                here,
                observable,
                there,
                other.observable);
    }

    /** Whether another subject differs at most in N. With one block, membership makes no difference. */
    public boolean isSameFamily(Subject other) {
        return observable.equals(other.observable)
                && ensemble.model().equals(other.ensemble.model())
                && (ensemble.model().blocks() == 1 || ensemble.membership() == other.ensemble.membership());
    }

    /** Refuses a subject that differs in more than N. */
    public void requireSameFamily(Path here, Subject other, Path there) {
        requireSameObservable(here, other, there);
        BlockModel model = ensemble.model();
        boolean alike = modelTitle().equals(other.modelTitle());
        require(
                isSameFamily(other),
                "different ensembles: %s has %s; %s has %s",
                here,
                alike ? model : modelTitle(),
                there,
                alike ? other.ensemble.model() : other.modelTitle());
    }
}
