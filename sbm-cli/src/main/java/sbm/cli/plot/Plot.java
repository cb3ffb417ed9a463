package sbm.cli.plot;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Curves and points over two axes. Each series takes the next colour and shape, and a label that is not empty enters
 * the legend. A value that is not finite, or not positive on a logarithmic axis, leaves a gap.
 */
public final class Plot implements Panel {
    enum Kind {
        LINE,
        DASHED,
        POINTS,
        JOINED_POINTS
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never leaves the package.
    record Series(Kind kind, String label, double[] x, double[] y, double[] error, int style) {}

    record Marker(boolean vertical, String label, double at) {}

    final Axis x;
    final Axis y;
    final List<Series> series = new ArrayList<>();
    final List<Marker> markers = new ArrayList<>();
    String title = "";
    boolean equalScales;
    private int nextStyle;

    private Plot(String xLabel, String yLabel) {
        x = new Axis(xLabel);
        y = new Axis(yLabel);
    }

    /** An empty plot with these axis labels. */
    public static Plot of(String xLabel, String yLabel) {
        return new Plot(xLabel, yLabel);
    }

    /** Sets the panel's own title. */
    public Plot title(String text) {
        title = text;
        return this;
    }

    /** Adds a curve. */
    public Plot line(String label, double[] xs, double[] ys) {
        return add(Kind.LINE, label, xs, ys, null);
    }

    /** Adds a curve in a band of one error to either side. */
    public Plot line(String label, double[] xs, double[] ys, double[] errors) {
        return add(Kind.LINE, label, xs, ys, errors);
    }

    /** Adds a dashed curve, as for a theory or a fit. */
    public Plot dashed(String label, double[] xs, double[] ys) {
        return add(Kind.DASHED, label, xs, ys, null);
    }

    /** Adds a dashed curve in a band of one error to either side. */
    public Plot dashed(String label, double[] xs, double[] ys, double[] errors) {
        return add(Kind.DASHED, label, xs, ys, errors);
    }

    /** Adds points. */
    public Plot points(String label, double[] xs, double[] ys) {
        return add(Kind.POINTS, label, xs, ys, null);
    }

    /** Adds points with bars of one error to either side. */
    public Plot points(String label, double[] xs, double[] ys, double[] errors) {
        return add(Kind.POINTS, label, xs, ys, errors);
    }

    /** Adds points with error bars, joined by a line. */
    public Plot joinedPoints(String label, double[] xs, double[] ys, double[] errors) {
        return add(Kind.JOINED_POINTS, label, xs, ys, errors);
    }

    /** Gives the next series the colour and shape of this number, counted from 0. */
    public Plot colour(int index) {
        nextStyle = index;
        return this;
    }

    /** Gives the next series the colour of the last one, as for a fit through points. */
    public Plot sameColour() {
        nextStyle = Math.max(0, nextStyle - 1);
        return this;
    }

    /** Marks a value of x with a labelled dotted line. */
    public Plot verticalMarker(String label, double at) {
        markers.add(new Marker(true, label, at));
        return this;
    }

    /** Marks a value of y with a labelled dotted line. */
    public Plot horizontalMarker(String label, double at) {
        markers.add(new Marker(false, label, at));
        return this;
    }

    /** Makes the x axis logarithmic. */
    public Plot logX() {
        x.log = true;
        return this;
    }

    /** Makes the y axis logarithmic. */
    public Plot logY() {
        y.log = true;
        return this;
    }

    /** Fixes the ends of the x axis; an end that is NaN follows the data. */
    public Plot xRange(double low, double high) {
        x.fix(low, high);
        return this;
    }

    /** Fixes the ends of the y axis; an end that is NaN follows the data. */
    public Plot yRange(double low, double high) {
        y.fix(low, high);
        return this;
    }

    /** Widens one axis so that a circle looks round, as in the complex plane. */
    public Plot equalScales() {
        equalScales = true;
        return this;
    }

    private Plot add(Kind kind, String label, double[] xs, double[] ys, double @Nullable [] errors) {
        double[] error = errors == null ? new double[xs.length] : errors.clone();
        if (ys.length != xs.length || error.length != xs.length) {
            throw new IllegalArgumentException("the arrays of series '" + label + "' differ in length");
        }
        series.add(new Series(kind, label, xs.clone(), ys.clone(), error, nextStyle++));
        return this;
    }
}
