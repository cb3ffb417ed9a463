package sbm.cli.plot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import sbm.core.graph.Graph;

class FigureTest {
    private static final Graph PIECES = Graph.of(9, 0, 1, 1, 2, 2, 0, 3, 4, 4, 5);

    private static Figure figure() {
        double[] x = {1, 2, 3, 4};
        double[] y = {1, Double.NaN, 0, Double.NEGATIVE_INFINITY};
        return Figure.of(
                        Plot.of("x", "upright")
                                .line("<b>&", x, y, x)
                                .points("", x, x, x)
                                .logY()
                                .verticalMarker("m", 2),
                        Plot.of("nothing", "at all"),
                        HeatMap.of("x", "y", "z", new double[][] {y, y}),
                        GraphDrawing.of(PIECES).marked("triangle", node -> node < 3))
                .title("title");
    }

    private static byte[] png(Picture picture) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        picture.writePng(bytes);
        return bytes.toByteArray();
    }

    @Test
    void awkwardDataIsDrawnAlikeEveryTimeAndLabelsStayText() throws IOException {
        Picture first = figure().draw();
        Picture second = figure().draw();
        assertThat(png(first)).isEqualTo(png(second));
        assertThat(first.svg())
                .isEqualTo(second.svg())
                .contains(">&lt;b&gt;&amp;<", ">upright<")
                .doesNotContain("NaN\"");
    }

    @Test
    void edgesHaveUnitLengthAndComponentsKeepApart() {
        GraphLayout layout = new GraphLayout(PIECES, 1.4);
        for (int u = 0; u < PIECES.nodeCount(); u++) {
            for (int v = 0; v < u; v++) {
                double distance = Math.hypot(layout.x[u] - layout.x[v], layout.y[u] - layout.y[v]);
                assertThat(distance).isBetween(0.69, PIECES.hasEdge(u, v) ? 1.2 : 10);
            }
        }
    }
}
