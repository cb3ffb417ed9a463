package sbm.cli.plot;

import java.util.Arrays;

/** A table of values shown as colours, with a colour bar. A value that is not finite stays white. */
public final class HeatMap implements Panel {
    final Axis x;
    final Axis y;
    final Axis colour;
    final double[][] values;
    String title = "";
    boolean matrix;
    Plot overlay = Plot.of("", "");

    private HeatMap(String xLabel, String yLabel, String valueLabel, double[][] values) {
        x = new Axis(xLabel);
        y = new Axis(yLabel);
        colour = new Axis(valueLabel);
        this.values = Arrays.stream(values).map(double[]::clone).toArray(double[][]::new);
        extent(-0.5, values[0].length - 0.5, -0.5, values.length - 0.5);
    }

    /** Shows {@code values[row][column]} with the columns along x and the rows up y, each centred on its index. */
    public static HeatMap of(String xLabel, String yLabel, String valueLabel, double[][] values) {
        return new HeatMap(xLabel, yLabel, valueLabel, values);
    }

    /** Sets the panel's own title. */
    public HeatMap title(String text) {
        title = text;
        return this;
    }

    /** Sets where the outer edges of the table lie on the axes. */
    public HeatMap extent(double xLow, double xHigh, double yLow, double yHigh) {
        x.fix(xLow, xHigh);
        y.fix(yLow, yHigh);
        return this;
    }

    /** Fixes the ends of the colour bar; an end that is NaN follows the data. */
    public HeatMap valueRange(double low, double high) {
        colour.fix(low, high);
        return this;
    }

    /** Draws a plot's series and markers over the colours. Its own axes are ignored. */
    public HeatMap overlay(Plot curves) {
        overlay = curves;
        return this;
    }

    /** Puts the first row on top, as a matrix is written. */
    public HeatMap asMatrix() {
        matrix = true;
        return this;
    }
}
