package sbm.cli.plot;

import java.util.List;

/**
 * Panels in a grid under one title. A figure and its panels are plain data: nothing touches fonts before {@link #draw}.
 *
 * <pre>{@code
 * Plot plot = Plot.of("S / N", "log₁₀ P").line("sampled", x, y, error).verticalMarker("theory", 0.797);
 * Figure figure = Figure.of(plot).title("N = 512, c = 2, fixed membership");
 * }</pre>
 *
 * @param heading the title; empty for none
 * @param panels in reading order
 * @param columnCount panels in a row
 */
public record Figure(String heading, List<Panel> panels, int columnCount) {
    /** Copies the panels. */
    public Figure {
        panels = List.copyOf(panels);
    }

    /** A figure of these panels. */
    public static Figure of(Panel... panels) {
        return of(List.of(panels));
    }

    /** A figure of these panels: up to three in a row, and four as a square. */
    public static Figure of(List<? extends Panel> panels) {
        return new Figure("", List.copyOf(panels), panels.size() == 4 ? 2 : Math.min(3, panels.size()));
    }

    /** The same under a title. */
    public Figure title(String text) {
        return new Figure(text, panels, columnCount);
    }

    /** The same with another number of panels in a row. */
    public Figure columns(int count) {
        return new Figure(heading, panels, count);
    }

    /** Draws the figure. On a machine without fonts this throws, in ways that differ between versions of Java. */
    public Picture draw() {
        return Canvas.draw(this);
    }
}
