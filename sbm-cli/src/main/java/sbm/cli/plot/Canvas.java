package sbm.cli.plot;

import de.erichseifert.vectorgraphics2d.VectorGraphics2D;
import de.erichseifert.vectorgraphics2d.svg.SVGProcessor;
import de.erichseifert.vectorgraphics2d.util.PageSize;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.jfree.chart.block.LengthConstraintType;
import org.jfree.chart.block.RectangleConstraint;
import org.jfree.chart.text.TextUtils;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.title.Title;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.Size2D;
import org.jfree.data.Range;

/** Lays a figure out from top to bottom, growing to fit its titles and legends, and paints it in both formats. */
final class Canvas {
    /** 240 dots per inch. */
    private static final double PNG_SCALE = 2.5;

    private static final int MARGIN = 6;

    private record Placed(Rectangle2D area, BiConsumer<Graphics2D, Rectangle2D> painter) {}

    private final Graphics2D ruler = graphics(new BufferedImage(1, 1, BufferedImage.TYPE_3BYTE_BGR));
    private final List<Placed> parts = new ArrayList<>();
    private final int width;
    private int height = MARGIN;

    private Canvas(Figure figure) {
        List<Scene> scenes = figure.panels().stream().map(Scene::of).toList();
        int columns = Math.max(1, Math.min(figure.columnCount(), scenes.size()));
        width = columns * Style.PANEL_WIDTH;
        height += placeText(figure.heading(), MARGIN, width - 2 * MARGIN);
        for (int first = 0; first < scenes.size(); first += columns) {
            placeRow(scenes.subList(first, Math.min(first + columns, scenes.size())));
        }
    }

    static Picture draw(Figure figure) {
        // Otherwise upright labels become outlines in the SVG.
        TextUtils.setUseDrawRotatedStringWorkaround(false);
        Canvas canvas = new Canvas(figure);
        try {
            return new Picture(canvas.png(), canvas.svg());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void placeRow(List<Scene> row) {
        int inner = Style.PANEL_WIDTH - Style.LEFT - Style.RIGHT;
        int titles = 0;
        for (int i = 0; i < row.size(); i++) {
            titles = Math.max(titles, placeText(row.get(i).title(), i * Style.PANEL_WIDTH + Style.LEFT, inner));
        }
        height += titles;
        for (int i = 0; i < row.size(); i++) {
            Rectangle2D area =
                    new Rectangle2D.Double(i * Style.PANEL_WIDTH, height, Style.PANEL_WIDTH, Style.PANEL_HEIGHT);
            parts.add(new Placed(area, row.get(i).painter()));
        }
        height += Style.PANEL_HEIGHT;
        int legends = 0;
        for (int i = 0; i < row.size(); i++) {
            Scene scene = row.get(i);
            if (scene.legend().getItemCount() > 0) {
                LegendTitle legend = new LegendTitle(scene::legend);
                legend.setItemFont(Style.SMALL);
                legend.setItemLabelPadding(new RectangleInsets(1, 3, 1, 9));
                legends = Math.max(
                        legends, place(legend, i * Style.PANEL_WIDTH + Style.RIGHT, inner + Style.LEFT - Style.RIGHT));
            }
        }
        height += legends + MARGIN;
    }

    private int placeText(String text, int left, int room) {
        return text.isBlank() ? 0 : place(new TextTitle(text.replaceAll("\\p{Cntrl}", " "), Style.LARGE), left, room);
    }

    /** Centres a block in its room, wrapped to fit, and returns its height. */
    private int place(Title block, int left, int room) {
        RectangleConstraint fit = new RectangleConstraint(
                room, new Range(0, room), LengthConstraintType.RANGE, 0, new Range(0, 1e4), LengthConstraintType.RANGE);
        Size2D size = block.arrange(ruler, fit);
        double used = block instanceof TextTitle ? room : size.width;
        parts.add(new Placed(new Rectangle2D.Double(left + (room - used) / 2, height, used, size.height), block::draw));
        return (int) Math.ceil(size.height) + 2;
    }

    private static Graphics2D graphics(BufferedImage image) {
        Graphics2D g = image.createGraphics();
        g.scale(PNG_SCALE, PNG_SCALE);
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        return g;
    }

    private void paint(Graphics2D g) {
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.setColor(Color.WHITE);
        g.fill(new Rectangle2D.Double(0, 0, width + 1, height + 1));
        for (Placed part : parts) {
            part.painter().accept(g, (Rectangle2D) part.area().clone());
        }
    }

    private byte[] png() throws IOException {
        BufferedImage image =
                new BufferedImage((int) (PNG_SCALE * width), (int) (PNG_SCALE * height), BufferedImage.TYPE_3BYTE_BGR);
        paint(graphics(image));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.setUseCache(false);
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }

    private String svg() throws IOException {
        VectorGraphics2D recorder = new VectorGraphics2D();
        paint(recorder);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        // The library prints numbers through one shared DecimalFormat, and a study draws on several threads.
        synchronized (Canvas.class) {
            new SVGProcessor()
                    .getDocument(recorder.getCommands(), new PageSize(width, height))
                    .writeTo(bytes);
        }
        // The library sizes the page in millimetres, names no fallback font, and numbers clips by address.
        String text = bytes.toString(StandardCharsets.UTF_8)
                .replaceFirst("(<svg [^>]*?height=\")[^\"]*", "$1" + height)
                .replaceFirst("(<svg [^>]*? width=\")[^\"]*", "$1" + width)
                .replaceAll("(<text style=\"[^\"]*font-family:&quot;.*?&quot;)", "$1,Verdana,sans-serif");
        Map<String, Integer> clips = new HashMap<>();
        return Pattern.compile("(?<=id=\"|url\\(#)clip-?\\d+")
                .matcher(text)
                .replaceAll(id -> "clip" + clips.computeIfAbsent(id.group(), unseen -> clips.size()));
    }
}
