package sbm.cli.command.study;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import sbm.cli.command.study.FigureSpec.Layer;
import sbm.core.Estimate;

/**
 * One curve or heat map: its points in order of x, with the replicates of each pooled.
 *
 * @param key the values of the layer's {@code by}
 */
record Series(Layer layer, Map<String, Object> key, String label, List<Point> points) {
    /**
     * A point of a curve, or a cell of a heat map.
     *
     * @param y NaN in a curve, whose height is the value
     * @param count the rows that had a value here
     */
    record Point(double x, double y, Estimate value, int count) {}

    private record Place(double x, double y) {}

    static Series of(Layer layer, Map<String, Object> key, String label, List<Row> rows) {
        Section keys = layer.keys();
        Formula x = keys.formula("x");
        Formula y = keys.formula("y");
        Map<Place, List<Row>> places =
                new TreeMap<>(Comparator.comparingDouble(Place::x).thenComparingDouble(Place::y));
        for (Row row : rows) {
            Place place = new Place(x.number(row.values()), layer.isHeatMap() ? y.number(row.values()) : Double.NaN);
            if (!Double.isNaN(place.x()) && !(layer.isHeatMap() && Double.isNaN(place.y()))) {
                places.computeIfAbsent(place, unseen -> new ArrayList<>()).add(row);
            }
        }
        Formula shown = layer.isHeatMap() ? keys.formula("z") : y;
        Formula error = keys.optionalFormula("error");
        List<Point> points = new ArrayList<>();
        places.forEach((place, here) -> {
            requireReplicates(layer, here);
            double[] values = here.stream()
                    .mapToDouble(row -> shown.number(row.values()))
                    .filter(Double::isFinite)
                    .toArray();
            Estimate value = layer.statistic().of(values);
            if (here.size() == 1 && values.length == 1 && layer.statistic() == Statistic.MEAN) {
                value = new Estimate(values[0], ownError(here.get(0), shown, error));
            }
            points.add(new Point(place.x(), place.y(), value, values.length));
        });
        return new Series(layer, key, label, points);
    }

    /** The error that the layer names or, for a plain column, the column that ends in _err. */
    private static double ownError(Row row, Formula shown, @Nullable Formula error) {
        if (error != null) {
            return error.number(row.values());
        }
        String column = shown.text().replaceFirst("^result_", "") + "_err";
        boolean variable = row.job().variables().containsKey(shown.text());
        return !variable && row.values().get(column) instanceof Number number ? number.doubleValue() : Double.NaN;
    }

    /** Averaging over anything but seeds would give a number that means nothing. */
    private static void requireReplicates(Layer layer, List<Row> rows) {
        Map<String, Object> first = rows.get(0).job().variables();
        Set<Map<String, Object>> runs = new HashSet<>();
        for (Row row : rows) {
            row.job().variables().forEach((name, value) -> {
                if (!name.equals(Group.REPLICATE) && !Objects.equals(value, first.get(name))) {
                    throw layer.keys()
                            .refusal("runs that differ in '" + name
                                    + "' fall on one point; name it in by, split or where");
                }
            });
            runs.add(row.job().variables());
        }
        if (runs.size() < rows.size() && layer.statistic() != Statistic.LOG10_SUM) {
            throw layer.keys()
                    .refusal("several lines of " + layer.table()
                            + " fall on one point; tell them apart with by or where");
        }
    }

    Object colourKey() {
        return key.isEmpty() ? layer.keys().place() : key;
    }

    double[] column(ToDoubleFunction<Point> part) {
        return points.stream().mapToDouble(part).toArray();
    }
}
