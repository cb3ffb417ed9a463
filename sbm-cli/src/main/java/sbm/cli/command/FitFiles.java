package sbm.cli.command;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import sbm.cli.frame.CsvTable;
import sbm.cli.frame.ResultFolder;
import sbm.core.graph.Graph;
import sbm.core.io.GraphFile;
import sbm.core.io.ModelFile;
import sbm.core.io.ModelFiles;
import sbm.core.model.BlockModel;
import sbm.core.model.DegreeCorrectedModel;
import sbm.estimation.Fit;
import sbm.estimation.Labelling;

/** The tables and the model file of {@code sbm fit}. */
final class FitFiles {
    private FitFiles() {}

    static void write(Fit fit, GraphFile file, ResultFolder folder) throws IOException {
        Labelling labelling = fit.labelling();
        if (labelling != null) {
            writeLabels(labelling, file, folder);
            // With two blocks, the probability of the label says it all.
            if (fit.blocks() > 2) {
                writePosteriors(labelling, fit.blocks(), file, folder);
            }
        }
        BlockModel model = fit.estimates().model();
        if (model != null) {
            ModelFiles.write(folder.file("model.json"), modelFile(fit, model, file.graph()));
        }
    }

    private static ModelFile modelFile(Fit fit, BlockModel model, Graph graph) {
        if (!fit.degreeCorrected()) {
            return ModelFile.of(model, graph.nodeCount());
        }
        int[] degrees = IntStream.range(0, graph.nodeCount()).map(graph::degree).toArray();
        return ModelFile.of(DegreeCorrectedModel.of(model, fit.labels(), degrees));
    }

    private static void writeLabels(Labelling labelling, GraphFile file, ResultFolder folder) throws IOException {
        List<String> header = List.of("node", "label", "probability", "name").subList(0, file.hasNames() ? 4 : 3);
        CsvTable.write(folder.file("labels.csv"), header, table -> {
            Object[] row = new Object[header.size()];
            for (int node = 0; node < file.graph().nodeCount(); node++) {
                row[0] = file.id(node);
                row[1] = labelling.label(node);
                row[2] = labelling.probability(node);
                if (file.hasNames()) {
                    row[3] = file.name(node);
                }
                table.row(row);
            }
        });
    }

    private static void writePosteriors(Labelling labelling, int blocks, GraphFile file, ResultFolder folder)
            throws IOException {
        List<String> header = new ArrayList<>(List.of("node"));
        IntStream.range(0, blocks).forEach(block -> header.add("block_" + block));
        CsvTable.write(folder.file("posteriors.csv"), header, table -> {
            Object[] row = new Object[header.size()];
            for (int node = 0; node < file.graph().nodeCount(); node++) {
                row[0] = file.id(node);
                for (int block = 0; block < blocks; block++) {
                    row[1 + block] = labelling.probability(node, block);
                }
                table.row(row);
            }
        });
    }
}
