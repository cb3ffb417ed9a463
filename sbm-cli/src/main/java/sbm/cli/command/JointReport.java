package sbm.cli.command;

import java.io.IOException;
import java.util.List;
import sbm.cli.distribution.Subject;
import sbm.cli.frame.CsvTable;
import sbm.cli.frame.Report;
import sbm.cli.frame.ResultFolder;
import sbm.cli.plot.Figure;
import sbm.cli.plot.HeatMap;
import sbm.largedev.sampler.JointCell;

/** The table and heat map of a joint distribution. */
final class JointReport {
    private static final int PIXELS = 64;

    /** The second panel spends its colours on the top decades, where the peaks are: one for so many nodes. */
    private static final double NODES_PER_DECADE = 64;

    private static final double LEAST_DECADES = 2;

    private JointReport() {}

    static Report write(
            ResultFolder folder, List<JointCell> cells, Subject subject, ObservableName first, ObservableName second)
            throws IOException {
        CsvTable.write(
                folder.file("joint.csv"),
                List.of("size", "joint_size", "log10_p", "log10_p_err"),
                table -> cells.forEach(cell -> table.row(
                        cell.size(),
                        cell.jointSize(),
                        cell.log10P().value(),
                        cell.log10P().error())));
        if (!cells.isEmpty()) {
            double[][] density = JointCell.log10Density(cells, subject.nodes(), Math.min(PIXELS, subject.nodes()));
            folder.plot(
                    "joint",
                    () -> Figure.of(
                                    panel(density, first, second).title("All that was seen"),
                                    panel(density, first, second)
                                            .valueRange(
                                                    -Math.max(LEAST_DECADES, subject.nodes() / NODES_PER_DECADE),
                                                    Double.NaN)
                                            .title("Near the peaks"))
                            .title("Joint distribution: N = " + subject.nodes() + ", " + subject.modelTitle()));
        }
        return new Report()
                .put("joint_observable", second)
                .put("joint_pairs", cells.size())
                .line("Joint distribution with the %s: %d pairs of sizes seen", second.words, cells.size());
    }

    private static HeatMap panel(double[][] density, ObservableName first, ObservableName second) {
        return HeatMap.of(label(second), label(first), "log₁₀ density", density).extent(0, 1, 0, 1);
    }

    private static String label(ObservableName name) {
        return name.words + ", " + name.symbol + " / N";
    }
}
