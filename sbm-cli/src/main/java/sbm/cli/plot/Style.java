package sbm.cli.plot;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;

/** Sizes, fonts, colours and shapes. Lengths are in units of 1/96 inch. */
final class Style {
    static final int PANEL_WIDTH = 440;
    static final int PANEL_HEIGHT = 310;

    /** The room around the data, the same in every panel so that neighbours line up. */
    static final int LEFT = 78;

    static final int RIGHT = 20;
    static final int TOP = 8;
    static final int BOTTOM = 46;

    /** Java takes its default font where this one is missing, and starts sooner where it is not. */
    private static final String FAMILY = "DejaVu Sans";

    static final Font SMALL = new Font(FAMILY, Font.PLAIN, 11);
    static final Font LARGE = new Font(FAMILY, Font.PLAIN, 13);

    static final Stroke THIN = solid(0.8f);
    static final Stroke CURVE = solid(1.5f);
    static final Stroke DASHED = dashed(1.4f, 6, 4);

    /** Stands out against every colour of the scale. */
    static final Color OVER_SCALE = new Color(0xFF3B30);

    /** Okabe and Ito's colours, which the colour-blind can tell apart, then four of Paul Tol's. */
    private static final int[] COLOURS = {
        0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x000000, 0x882255, 0x999933, 0x332288, 0x888888
    };

    /** Points along the viridis scale, which is even to the eye and survives printing in grey. */
    private static final int[] SCALE = {
        0x440154, 0x472D7B, 0x3B528B, 0x2C728E, 0x21918C, 0x28AE80, 0x5EC962, 0xADDC30, 0xFDE725
    };

    private static final int SHAPES = 6;

    private Style() {}

    static Stroke solid(float width) {
        return new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND);
    }

    static Stroke dashed(float width, float... pattern) {
        return new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, pattern, 0);
    }

    static Color colour(int index) {
        return new Color(COLOURS[index % COLOURS.length]);
    }

    /** The colour at a share of the way from the lowest value to the highest. */
    static Color scale(double share) {
        double at = Math.max(0, Math.min(1, share)) * (SCALE.length - 1);
        int below = Math.min((int) at, SCALE.length - 2);
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int from = (SCALE[below] >> shift) & 255;
            int to = (SCALE[below + 1] >> shift) & 255;
            rgb |= (int) Math.round(from + (at - below) * (to - from)) << shift;
        }
        return new Color(rgb);
    }

    /** A circle, square, triangle, diamond, inverted triangle or pentagon around the origin, all of similar weight. */
    static Shape shape(int index, double radius) {
        return switch (index % SHAPES) {
            case 0 -> new Ellipse2D.Double(-radius, -radius, 2 * radius, 2 * radius);
            case 1 -> polygon(4, 1.25 * radius, Math.PI / 4);
            case 2 -> polygon(3, 1.35 * radius, 0);
            case 3 -> polygon(4, 1.25 * radius, 0);
            case 4 -> polygon(3, 1.35 * radius, Math.PI);
            default -> polygon(5, 1.15 * radius, 0);
        };
    }

    private static Shape polygon(int corners, double radius, double turn) {
        Path2D path = new Path2D.Double();
        path.moveTo(radius * StrictMath.sin(turn), -radius * StrictMath.cos(turn));
        for (int i = 1; i < corners; i++) {
            double angle = turn + 2 * Math.PI * i / corners;
            path.lineTo(radius * StrictMath.sin(angle), -radius * StrictMath.cos(angle));
        }
        path.closePath();
        return path;
    }
}
