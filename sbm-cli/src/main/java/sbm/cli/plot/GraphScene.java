package sbm.cli.plot;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import sbm.core.graph.Graph;

/** Paints a {@link GraphDrawing}: the unmarked edges and nodes first, then the marked ones over them. */
final class GraphScene {
    private static final int BORDER = 12;
    private static final int MOST_NAMED_BLOCKS = 20;
    private static final double WIDTH = Style.PANEL_WIDTH - 2 * BORDER;
    private static final double HEIGHT = Style.PANEL_HEIGHT - 2 * BORDER;

    private final GraphDrawing drawing;
    private final Graph graph;
    private final int[] blocks;
    private final double[] x;
    private final double[] y;
    private final double radius;

    private GraphScene(GraphDrawing drawing) {
        this.drawing = drawing;
        graph = drawing.graph;
        blocks = Arrays.stream(drawing.blocks).distinct().sorted().toArray();
        GraphLayout layout = new GraphLayout(graph, WIDTH / HEIGHT);
        double width = Arrays.stream(layout.x).max().orElse(0);
        double height = Arrays.stream(layout.y).max().orElse(0);
        double unit = Math.min(WIDTH / Math.max(1, width), HEIGHT / Math.max(1, height));
        x = Arrays.stream(layout.x)
                .map(at -> Style.PANEL_WIDTH / 2.0 + unit * (at - width / 2))
                .toArray();
        y = Arrays.stream(layout.y)
                .map(at -> Style.PANEL_HEIGHT / 2.0 + unit * (at - height / 2))
                .toArray();
        radius = Math.max(0.7, Math.min(Math.min(5, unit / 4), 42 / Math.sqrt(graph.nodeCount())));
    }

    static Scene of(GraphDrawing drawing) {
        GraphScene scene = new GraphScene(drawing);
        return new Scene(drawing.title, scene.legend(), scene::paint);
    }

    private LegendItemCollection legend() {
        LegendItemCollection legend = new LegendItemCollection();
        if (blocks.length > 1 && blocks.length <= MOST_NAMED_BLOCKS) {
            for (int block : blocks) {
                legend.add(
                        new LegendItem("block " + block, null, null, null, Style.shape(block, 4), Style.colour(block)));
            }
        }
        if (!drawing.markLabel.isEmpty()) {
            LegendItem note = new LegendItem("filled: " + drawing.markLabel);
            note.setShapeVisible(false);
            legend.add(note);
        }
        return legend;
    }

    private void paint(Graphics2D g, Rectangle2D area) {
        AffineTransform before = g.getTransform();
        g.translate(area.getX(), area.getY());
        paintEdges(g, false);
        paintEdges(g, true);
        paintNodes(g, false);
        paintNodes(g, true);
        g.setTransform(before);
    }

    private void paintEdges(Graphics2D g, boolean marked) {
        Path2D edges = new Path2D.Double();
        for (int u = 0; u < graph.nodeCount(); u++) {
            for (int slot = graph.firstSlot(u); slot < graph.firstSlot(u) + graph.degree(u); slot++) {
                int v = graph.neighbour(slot);
                if (u < v && (drawing.marked.get(u) && drawing.marked.get(v)) == marked) {
                    edges.moveTo(x[u], y[u]);
                    edges.lineTo(x[v], y[v]);
                }
            }
        }
        g.setColor(marked && !drawing.markLabel.isEmpty() ? Color.DARK_GRAY : new Color(0xA0A0A0));
        g.setStroke(Style.solid((float) (radius / Math.max(4, graph.meanDegree()))));
        g.draw(edges);
    }

    private void paintNodes(Graphics2D g, boolean marked) {
        g.setStroke(Style.solid((float) (radius / 3)));
        for (int node = 0; node < graph.nodeCount(); node++) {
            if (drawing.marked.get(node) == marked) {
                int block = drawing.blocks[node];
                Shape shape = AffineTransform.getTranslateInstance(x[node], y[node])
                        .createTransformedShape(Style.shape(block, marked ? radius : 0.85 * radius));
                g.setColor(marked ? Style.colour(block) : Color.WHITE);
                g.fill(shape);
                if (!marked) {
                    g.setColor(Style.colour(block));
                    g.draw(shape);
                }
            }
        }
    }
}
