package sbm.cli.command.study;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import sbm.cli.command.study.FigureSpec.PanelSpec;
import sbm.cli.command.study.Series.Point;
import sbm.cli.plot.HeatMap;
import sbm.cli.plot.Panel;
import sbm.cli.plot.Plot;

/** Turns a panel's series into a plot, or into a heat map with curves over it. */
final class Panels {
    private static final int MOST_CELLS = 2048;

    /** Evenly spaced cells along one axis of a heat map. */
    private record Cells(double first, double step, int count) {
        static Cells of(Series series, double[] places) {
            double[] sorted = Arrays.stream(places).distinct().sorted().toArray();
            double step = IntStream.range(1, sorted.length)
                    .mapToDouble(i -> sorted[i] - sorted[i - 1])
                    .min()
                    .orElse(1);
            double steps = (sorted[sorted.length - 1] - sorted[0]) / step;
            Cells cells = new Cells(sorted[0], step, (int) Math.rint(steps) + 1);
            if (steps > MOST_CELLS
                    || Arrays.stream(sorted)
                            .anyMatch(at -> Math.abs((at - sorted[0]) / step - cells.index(at)) > 1e-3)) {
                throw series.layer()
                        .keys()
                        .refusal("a heat map needs x and y evenly spaced, in up to " + MOST_CELLS + " steps");
            }
            return cells;
        }

        int index(double at) {
            return (int) Math.rint((at - first) / step);
        }

        double edge(int index) {
            return first + (index - 0.5) * step;
        }
    }

    private Panels() {}

    static Panel of(PanelSpec spec, String heading, List<Series> all) {
        Plot plot = Plot.of(spec.x().label(), spec.y().label())
                .title(heading)
                .xRange(spec.x().low(), spec.x().high())
                .yRange(spec.y().low(), spec.y().high());
        if (spec.x().log()) {
            plot.logX();
        }
        if (spec.y().log()) {
            plot.logY();
        }
        List<Series> curves =
                all.stream().filter(series -> !series.layer().isHeatMap()).toList();
        // Series with the same values of "by" share a colour across layers, and differ in their style.
        List<Object> colours = curves.stream().map(Series::colourKey).distinct().toList();
        curves.forEach(series -> add(plot.colour(colours.indexOf(series.colourKey())), series));
        List<Series> maps = all.stream()
                .filter(series -> series.layer().isHeatMap() && !series.points().isEmpty())
                .toList();
        if (maps.size() > 1) {
            throw spec.keys().refusal("a panel holds one heat map; use split instead of by");
        }
        return maps.isEmpty() ? plot : heatMap(spec, maps.get(0)).title(heading).overlay(plot);
    }

    private static void add(Plot plot, Series series) {
        double[] x = series.column(Point::x);
        double[] y = series.column(point -> point.value().value());
        double[] error = series.column(point -> point.value().error());
        switch (series.layer().style()) {
            case "line" -> plot.line(series.label(), x, y, error);
            case "dashed" -> plot.dashed(series.label(), x, y, error);
            case "points" -> plot.points(series.label(), x, y, error);
            default -> plot.joinedPoints(series.label(), x, y, error);
        }
    }

    private static HeatMap heatMap(PanelSpec spec, Series series) {
        Cells x = Cells.of(series, series.column(Point::x));
        Cells y = Cells.of(series, series.column(Point::y));
        double[][] values = new double[y.count()][x.count()];
        Arrays.stream(values).forEach(row -> Arrays.fill(row, Double.NaN));
        series.points()
                .forEach(point -> values[y.index(point.y())][x.index(point.x())] =
                        point.value().value());
        return HeatMap.of(spec.x().label(), spec.y().label(), spec.z().label(), values)
                .extent(x.edge(0), x.edge(x.count()), y.edge(0), y.edge(y.count()))
                .valueRange(spec.z().low(), spec.z().high());
    }
}
