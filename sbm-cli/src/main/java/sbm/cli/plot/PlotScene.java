package sbm.cli.plot;

import java.awt.Color;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Line2D;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.data.Range;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;
import org.jspecify.annotations.Nullable;
import sbm.cli.plot.Plot.Kind;
import sbm.cli.plot.Plot.Marker;
import sbm.cli.plot.Plot.Series;

/** Turns a {@link Plot} into a chart. */
final class PlotScene {
    private static final Shape LEGEND_LINE = new Line2D.Double(-10, 0, 10, 0);
    private static final float[][] MARKER_DASHES = {{1.5f, 2.5f}, {7, 2.5f, 1.5f, 2.5f}, {4, 3}, {12, 3}};
    private static final int MANY_POINTS = 60;

    private final Plot plot;
    private final XYPlot chart;
    private final boolean overColours;
    private final LegendItemCollection legend = new LegendItemCollection();

    private PlotScene(Plot plot, XYPlot chart, boolean overColours) {
        this.plot = plot;
        this.chart = chart;
        this.overColours = overColours;
    }

    static Scene of(Plot plot) {
        XYPlot chart = box(plot);
        return new Scene(plot.title, fill(chart, plot, false), (g, area) -> chart.draw(g, area, null, null, null));
    }

    /** Puts a plot's series and markers into a chart, and returns their legend. */
    static LegendItemCollection fill(XYPlot chart, Plot plot, boolean overColours) {
        PlotScene scene = new PlotScene(plot, chart, overColours);
        chart.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
        for (int i = 0; i < plot.series.size(); i++) {
            scene.add(i, plot.series.get(i));
        }
        scene.mark(plot.markers);
        return scene.legend;
    }

    private static XYPlot box(Plot plot) {
        DoubleStream.Builder xs = DoubleStream.builder();
        DoubleStream.Builder ys = DoubleStream.builder();
        for (Series series : plot.series) {
            for (int i = 0; i < series.x().length; i++) {
                double at = series.x()[i];
                if (shows(plot, series, i) && !(at < plot.x.low) && !(at > plot.x.high)) {
                    xs.add(at);
                    ys.add(series.y()[i]).add(series.y()[i] - series.error()[i]).add(series.y()[i] + series.error()[i]);
                }
            }
        }
        plot.markers.forEach(marker -> (marker.vertical() ? xs : ys).add(marker.at()));
        Range x = Axes.range(plot.x, xs.build());
        Range y = Axes.range(plot.y, ys.build());
        if (plot.equalScales) {
            double aspect = (double) (Style.PANEL_WIDTH - Style.LEFT - Style.RIGHT)
                    / (Style.PANEL_HEIGHT - Style.TOP - Style.BOTTOM);
            double halfHeight = Math.max(y.getLength(), x.getLength() / aspect) / 2;
            x = new Range(x.getCentralValue() - aspect * halfHeight, x.getCentralValue() + aspect * halfHeight);
            y = new Range(y.getCentralValue() - halfHeight, y.getCentralValue() + halfHeight);
        }
        boolean counts = !plot.equalScales
                && !plot.series.isEmpty()
                && x.getLength() > 1.1
                && plot.series.stream()
                        .flatMapToDouble(series -> DoubleStream.of(series.x()))
                        .allMatch(at -> at % 1 == 0);
        return Axes.box(Axes.of(plot.x, x, counts), Axes.of(plot.y, y, false));
    }

    private static boolean shows(Plot plot, Series series, int i) {
        return plot.x.shows(series.x()[i]) && plot.y.shows(series.y()[i]);
    }

    private void add(int index, Series series) {
        boolean points = series.kind() == Kind.POINTS || series.kind() == Kind.JOINED_POINTS;
        boolean line = series.kind() != Kind.POINTS;
        boolean errors = DoubleStream.of(series.error()).anyMatch(error -> error > 0);
        Color colour = overColours ? Style.OVER_SCALE : Style.colour(series.style());
        Stroke stroke = series.kind() == Kind.DASHED ? Style.DASHED : points ? Style.solid(1) : Style.CURVE;
        Shape shape = Style.shape(series.style(), points && series.x().length <= MANY_POINTS ? 3 : 1.5);
        XYLineAndShapeRenderer renderer = !errors ? new XYLineAndShapeRenderer() : points ? bars() : band();
        renderer.setDrawSeriesLineAsPath(true);
        renderer.setDrawOutlines(false);
        YIntervalSeriesCollection pieces = pieces(series);
        for (int piece = 0; piece < pieces.getSeriesCount(); piece++) {
            renderer.setSeriesPaint(piece, colour);
            renderer.setSeriesFillPaint(piece, new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), 70));
            renderer.setSeriesStroke(piece, stroke);
            renderer.setSeriesShape(piece, shape);
            renderer.setSeriesLinesVisible(piece, line);
            // A value between two gaps has no line that would show it.
            renderer.setSeriesShapesVisible(piece, points || pieces.getItemCount(piece) == 1);
        }
        chart.setDataset(index, pieces);
        chart.setRenderer(index, renderer);
        enter(series.label(), colour, points ? Style.shape(series.style(), 3) : null, line ? stroke : null);
    }

    /** The stretches between gaps, each as a series of its own. */
    private YIntervalSeriesCollection pieces(Series series) {
        YIntervalSeriesCollection pieces = new YIntervalSeriesCollection();
        double floor = plot.y.log ? chart.getRangeAxis().getLowerBound() / 10 : Double.NEGATIVE_INFINITY;
        for (int i = 0; i < series.x().length; i++) {
            if (shows(plot, series, i)) {
                YIntervalSeries piece = new YIntervalSeries(i, false, true);
                for (; i < series.x().length && shows(plot, series, i); i++) {
                    double y = series.y()[i];
                    double error = Double.isFinite(series.error()[i]) ? series.error()[i] : 0;
                    piece.add(series.x()[i], y, Math.max(floor, y - error), y + error);
                }
                pieces.addSeries(piece);
            }
        }
        return pieces;
    }

    private static XYLineAndShapeRenderer bars() {
        XYErrorRenderer renderer = new XYErrorRenderer();
        renderer.setDrawXError(false);
        renderer.setErrorStroke(Style.THIN);
        return renderer;
    }

    private static XYLineAndShapeRenderer band() {
        DeviationRenderer renderer = new DeviationRenderer();
        // The transparency is in the colour, because the SVG writer ignores composites.
        renderer.setAlpha(1);
        return renderer;
    }

    /** Markers are named in the legend, where their labels can hide neither the data nor each other. */
    private void mark(List<Marker> markers) {
        for (int i = 0; i < markers.size(); i++) {
            Marker marker = markers.get(i);
            if ((marker.vertical() ? plot.x : plot.y).shows(marker.at())) {
                Stroke stroke = Style.dashed(1, MARKER_DASHES[i % MARKER_DASHES.length]);
                ValueMarker line = new ValueMarker(marker.at(), Color.DARK_GRAY, stroke, null, null, 1);
                if (marker.vertical()) {
                    chart.addDomainMarker(line, Layer.BACKGROUND);
                } else {
                    chart.addRangeMarker(line, Layer.BACKGROUND);
                }
                enter(marker.label(), Color.DARK_GRAY, null, stroke);
            }
        }
    }

    private void enter(String label, Color colour, @Nullable Shape shape, @Nullable Stroke stroke) {
        if (!label.isEmpty()) {
            LegendItem item = new LegendItem(label.replaceAll("\\p{Cntrl}", " "), colour);
            item.setShapeVisible(shape != null);
            item.setShape(shape == null ? LEGEND_LINE : shape);
            item.setLineVisible(stroke != null);
            item.setLine(LEGEND_LINE);
            item.setLinePaint(colour);
            item.setLineStroke(stroke == null ? Style.THIN : stroke);
            legend.add(item);
        }
    }
}
