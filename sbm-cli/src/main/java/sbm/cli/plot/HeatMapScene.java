package sbm.cli.plot;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.function.IntBinaryOperator;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.data.Range;

/** Turns a {@link HeatMap} into axes around an image, which keeps the SVG small however many cells there are. */
final class HeatMapScene {
    private static final int BAR_ROOM = 72;
    private static final int BAR_WIDTH = 10;
    private static final int BAR_STEPS = 256;

    /** Viewers blur an image when they enlarge it, so each cell gets as many pixels as the page shows. */
    private static final int PIXELS = 720;

    private HeatMapScene() {}

    static Scene of(HeatMap map) {
        Range values = valueRange(map);
        int rows = map.values.length;
        BufferedImage cells = image(map.values[0].length, rows, PIXELS, (column, row) -> {
            double value = map.values[map.matrix ? row : rows - 1 - row][column];
            double share = (value - values.getLowerBound()) / values.getLength();
            return (Double.isFinite(value) ? Style.scale(share) : Color.WHITE).getRGB();
        });
        BufferedImage bar = image(
                1,
                BAR_STEPS,
                1,
                (column, row) -> Style.scale(1 - row / (BAR_STEPS - 1.0)).getRGB());
        ValueAxis y = edges(map.y, rows);
        y.setInverted(map.matrix);
        XYPlot box = Axes.box(edges(map.x, map.values[0].length), y);
        ValueAxis barAxis = Axes.of(map.colour, values, false);
        barAxis.setPlot(box);
        barAxis.setLabelAngle(Math.PI);
        return new Scene(map.title, PlotScene.fill(box, map.overlay, true), (g, area) -> {
            double top = area.getY() + Style.TOP;
            double height = area.getHeight() - Style.TOP - Style.BOTTOM;
            double width = area.getWidth() - BAR_ROOM;
            paint(
                    g,
                    cells,
                    new Rectangle2D.Double(area.getX() + Style.LEFT, top, width - Style.LEFT - Style.RIGHT, height));
            box.draw(g, new Rectangle2D.Double(area.getX(), area.getY(), width, area.getHeight()), null, null, null);
            Rectangle2D strip = new Rectangle2D.Double(area.getX() + width - BAR_WIDTH, top, BAR_WIDTH, height);
            paint(g, bar, strip);
            box.drawOutline(g, strip);
            barAxis.draw(g, strip.getMaxX(), area, strip, RectangleEdge.RIGHT, null);
        });
    }

    private static ValueAxis edges(Axis axis, int cells) {
        return Axes.of(axis, new Range(axis.low, axis.high), axis.high - axis.low == cells);
    }

    private static Range valueRange(HeatMap map) {
        DoubleSummaryStatistics seen = Arrays.stream(map.values)
                .flatMapToDouble(Arrays::stream)
                .filter(Double::isFinite)
                .summaryStatistics();
        double low = Double.isFinite(map.colour.low) ? map.colour.low : seen.getCount() == 0 ? 0 : seen.getMin();
        double high = Double.isFinite(map.colour.high) ? map.colour.high : seen.getMax();
        return new Range(low, high > low ? high : low + Math.max(1, Math.abs(low)));
    }

    private static BufferedImage image(int columns, int rows, int leastPixels, IntBinaryOperator colour) {
        int across = (leastPixels + columns - 1) / columns;
        int down = (leastPixels + rows - 1) / rows;
        BufferedImage image = new BufferedImage(columns * across, rows * down, BufferedImage.TYPE_INT_RGB);
        int[] cell = new int[across * down];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                Arrays.fill(cell, colour.applyAsInt(column, row));
                image.getRaster().setDataElements(column * across, row * down, across, down, cell);
            }
        }
        return image;
    }

    private static void paint(Graphics2D g, BufferedImage image, Rectangle2D area) {
        AffineTransform before = g.getTransform();
        g.translate(area.getX(), area.getY());
        g.drawImage(image, 0, 0, (int) area.getWidth(), (int) area.getHeight(), null);
        g.setTransform(before);
    }
}
