package sbm.cli.plot;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.function.BiConsumer;
import org.jfree.chart.LegendItemCollection;

/** A panel that is ready to be painted, once for each format. The painter fills the area between title and legend. */
record Scene(String title, LegendItemCollection legend, BiConsumer<Graphics2D, Rectangle2D> painter) {
    static Scene of(Panel panel) {
        if (panel instanceof Plot plot) {
            return PlotScene.of(plot);
        }
        return panel instanceof HeatMap map ? HeatMapScene.of(map) : GraphScene.of((GraphDrawing) panel);
    }
}
