package sbm.cli.plot;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.axis.TickType;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.Range;

/** Axes with a few round ticks, labelled alike in every locale. */
final class Axes {
    private static final double PADDING = 0.04;
    private static final int MOST_TICKS = 7;

    private record Mark(double at, String label) {}

    private Axes() {}

    /** The range that shows these values with a little room around them, but for the ends that the axis fixes. */
    static Range range(Axis axis, DoubleStream values) {
        DoubleSummaryStatistics seen = DoubleStream.concat(values, DoubleStream.of(axis.low, axis.high))
                .filter(value -> axis.shows(value) && !(value < axis.low) && !(value > axis.high))
                .map(value -> axis.log ? StrictMath.log10(value) : value)
                .summaryStatistics();
        double low = seen.getCount() == 0 ? 0 : seen.getMin();
        double high = seen.getCount() == 0 ? 1 : seen.getMax();
        boolean flat = high - low <= 1e-12 * Math.abs(high);
        double room = flat ? (axis.log || high == 0 ? 0.5 : Math.abs(high) / 10) : PADDING * (high - low);
        low -= axis.shows(axis.low) && !flat ? 0 : room;
        high += axis.shows(axis.high) && !flat ? 0 : room;
        return axis.log ? new Range(StrictMath.pow(10, low), StrictMath.pow(10, high)) : new Range(low, high);
    }

    /** An axis over a range. If it counts things, such as blocks, its ticks are whole numbers. */
    static ValueAxis of(Axis asked, Range range, boolean counts) {
        boolean decades = asked.log && range.getUpperBound() >= 4 * range.getLowerBound();
        List<Mark> marks = decades ? logMarks(range) : linearMarks(range, counts);
        ValueAxis axis = asked.log
                ? new LogAxis() {
                    @Override
                    public List<NumberTick> refreshTicks(Graphics2D g, AxisState s, Rectangle2D a, RectangleEdge edge) {
                        return ticks(marks, edge);
                    }
                }
                : new NumberAxis() {
                    @Override
                    public List<NumberTick> refreshTicks(Graphics2D g, AxisState s, Rectangle2D a, RectangleEdge edge) {
                        return ticks(marks, edge);
                    }
                };
        if (axis instanceof LogAxis log) {
            log.setSmallestValue(Double.MIN_VALUE);
        }
        axis.setRange(range);
        axis.setLabel(asked.label);
        axis.setLabelFont(Style.LARGE);
        axis.setTickLabelFont(Style.SMALL);
        axis.setAxisLineVisible(false);
        axis.setTickMarkPaint(Color.BLACK);
        axis.setTickMarkStroke(Style.THIN);
        axis.setTickMarkOutsideLength(3.5f);
        axis.setMinorTickMarksVisible(true);
        axis.setTickLabelInsets(new RectangleInsets(5, 5, 2, 6));
        return axis;
    }

    /** An empty, boxed plot. */
    static XYPlot box(ValueAxis x, ValueAxis y) {
        XYPlot plot = new XYPlot(null, x, y, null);
        plot.setInsets(new RectangleInsets(Style.TOP, 0, 0, Style.RIGHT));
        plot.setBackgroundPaint(null);
        plot.setOutlinePaint(Color.BLACK);
        plot.setOutlineStroke(Style.THIN);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinesVisible(false);
        AxisSpace left = new AxisSpace();
        left.setLeft(Style.LEFT);
        plot.setFixedRangeAxisSpace(left);
        AxisSpace bottom = new AxisSpace();
        bottom.setBottom(Style.BOTTOM);
        plot.setFixedDomainAxisSpace(bottom);
        return plot;
    }

    private static List<NumberTick> ticks(List<Mark> marks, RectangleEdge edge) {
        TextAnchor anchor = RectangleEdge.isTopOrBottom(edge)
                ? TextAnchor.TOP_CENTER
                : RectangleEdge.LEFT.equals(edge) ? TextAnchor.CENTER_RIGHT : TextAnchor.CENTER_LEFT;
        return marks.stream()
                .map(mark -> new NumberTick(
                        mark.label().isEmpty() ? TickType.MINOR : TickType.MAJOR,
                        mark.at(),
                        mark.label(),
                        anchor,
                        anchor,
                        0))
                .toList();
    }

    private static List<Mark> linearMarks(Range range, boolean counts) {
        double least = Math.max(range.getLength() / MOST_TICKS, counts ? 1 : 0);
        int exponent = (int) Math.floor(StrictMath.log10(least));
        double mantissa = least / StrictMath.pow(10, exponent);
        int digit = mantissa <= 1 ? 1 : mantissa <= 2 ? 2 : mantissa <= 5 ? 5 : 10;
        BigDecimal step = BigDecimal.valueOf(digit).scaleByPowerOfTen(exponent).stripTrailingZeros();
        boolean plain = Math.abs(step.scale()) <= 4;
        List<Mark> marks = new ArrayList<>();
        long last = (long) Math.floor(range.getUpperBound() / step.doubleValue() + 1e-9);
        for (long i = (long) Math.ceil(range.getLowerBound() / step.doubleValue() - 1e-9); i <= last; i++) {
            BigDecimal at = step.multiply(BigDecimal.valueOf(i));
            marks.add(new Mark(
                    at.doubleValue(), plain ? at.toPlainString().replace('-', '−') : i == 0 ? "0" : scientific(at)));
        }
        return marks;
    }

    private static List<Mark> logMarks(Range range) {
        double low = StrictMath.log10(range.getLowerBound());
        double high = StrictMath.log10(range.getUpperBound());
        int stride = (int) Math.ceil((high - low) / MOST_TICKS);
        boolean between = high - low < 2.3;
        boolean plain = low > -3.3 && high < 4.3;
        List<Mark> marks = new ArrayList<>();
        for (int exponent = (int) Math.floor(low); exponent <= high + 1e-9; exponent++) {
            for (int digit = 1; digit < (stride == 1 ? 10 : 2); digit++) {
                BigDecimal at = BigDecimal.valueOf(digit).scaleByPowerOfTen(exponent);
                boolean labelled = digit == 1 ? exponent % stride == 0 : between && (digit == 2 || digit == 5);
                double position = StrictMath.log10(at.doubleValue());
                if (position >= low - 1e-9 && position <= high + 1e-9 && (labelled || stride <= 3)) {
                    marks.add(new Mark(at.doubleValue(), !labelled ? "" : plain ? at.toPlainString() : scientific(at)));
                }
            }
        }
        return marks;
    }

    private static String scientific(BigDecimal value) {
        int exponent = value.precision() - value.scale() - 1;
        String mantissa =
                value.scaleByPowerOfTen(-exponent).stripTrailingZeros().toPlainString();
        StringBuilder text = new StringBuilder(mantissa.equals("1") ? "10" : mantissa.replace('-', '−') + "·10");
        Integer.toString(exponent).chars().forEach(c -> text.append(c == '-' ? '⁻' : "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(c - '0')));
        return text.toString();
    }
}
