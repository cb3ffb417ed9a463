package sbm.cli.command;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import sbm.cli.frame.ResultFolder;
import sbm.cli.plot.Figure;
import sbm.cli.plot.GraphDrawing;
import sbm.cli.plot.HeatMap;
import sbm.cli.plot.Panel;
import sbm.cli.plot.Plot;
import sbm.core.graph.Graph;
import sbm.core.model.BlockModel;
import sbm.estimation.Fit;
import sbm.estimation.Labelling;
import sbm.estimation.eigen.BetheHessian;
import sbm.estimation.search.Selection;

/** The pictures of {@code sbm fit}. */
final class FitPlots {
    private static final int MAX_DRAWN_NODES = 500;
    private static final int MAX_DRAWN_EDGES = 5000;

    /** Up to this many nodes the adjacency matrix is shown entry by entry; beyond, in fewer, larger cells. */
    private static final int MAX_SINGLE_NODES = 150;

    private static final int CELLS = 64;

    private FitPlots() {}

    static void write(Fit fit, Graph graph, String name, ResultFolder folder) throws IOException {
        String title = name + ": " + FitReport.describeModel(fit.blocks(), fit.degreeCorrected());
        BlockModel model = fit.estimates().model();
        if (model != null) {
            folder.plot("blocks", () -> Figure.of(blockMatrix(model)).title(title));
        }
        Labelling labelling = fit.labelling();
        if (labelling != null) {
            folder.plot(
                    "adjacency", () -> Figure.of(adjacency(graph, labelling)).title(title));
            if (graph.nodeCount() <= MAX_DRAWN_NODES && graph.edgeCount() <= MAX_DRAWN_EDGES) {
                folder.plot(
                        "graph",
                        () -> Figure.of(GraphDrawing.of(graph).blocks(labelling.labels()))
                                .title(title));
            }
        }
        Selection selection = fit.selection();
        if (selection != null) {
            folder.plot(
                    "spectrum", () -> Figure.of(spectrum(selection.spectrum())).title(title));
        }
    }

    private static Panel blockMatrix(BlockModel model) {
        return HeatMap.of("block", "block", "connectivity c", model.connectivity())
                .valueRange(0, Double.NaN)
                .asMatrix();
    }

    private static Panel adjacency(Graph graph, Labelling labelling) {
        int nodes = graph.nodeCount();
        int cells = nodes <= MAX_SINGLE_NODES ? nodes : CELLS;
        int[] sizes = labelling.sizes();
        int[] nextPlace = new int[sizes.length];
        for (int block = 1; block < sizes.length; block++) {
            nextPlace[block] = nextPlace[block - 1] + sizes[block - 1];
        }
        short[] cellOf = new short[nodes];
        double[] members = new double[cells];
        for (int node = 0; node < nodes; node++) {
            cellOf[node] = (short) ((long) nextPlace[labelling.label(node)]++ * cells / nodes);
            members[cellOf[node]]++;
        }
        double[][] density = new double[cells][cells];
        for (int node = 0; node < nodes; node++) {
            double[] row = density[cellOf[node]];
            for (int slot = graph.firstSlot(node); slot < graph.firstSlot(node + 1); slot++) {
                row[cellOf[graph.neighbour(slot)]]++;
            }
        }
        // Among many nodes the share of pairs that are edges is tiny; times n it is on the scale of the connectivities.
        double scale = cells == nodes ? 1 : nodes;
        for (int row = 0; row < cells; row++) {
            for (int column = 0; column < cells; column++) {
                density[row][column] *= scale / (members[row] * members[column]);
            }
        }
        String axis = "nodes, sorted by block";
        return HeatMap.of(axis, axis, cells == nodes ? "edge" : "n × edges per pair", density)
                .extent(0, nodes, 0, nodes)
                .valueRange(0, Double.NaN)
                .asMatrix();
    }

    private static Panel spectrum(List<Double> values) {
        double edge = BetheHessian.BULK_EDGE;
        double[] ranks =
                IntStream.rangeClosed(1, values.size()).asDoubleStream().toArray();
        Plot plot = Plot.of("rank", "|eigenvalue|, Bethe Hessian");
        for (int sign : new int[] {1, -1}) {
            double[] sizes = values.stream()
                    .mapToDouble(value -> (value >= 0) == (sign > 0) ? Math.abs(value) : Double.NaN)
                    .toArray();
            plot.points(sign > 0 ? "assortative (+)" : "disassortative (−)", ranks, sizes);
        }
        return plot.horizontalMarker("bulk edge", edge).xRange(0, values.size() + 1.0);
    }
}
