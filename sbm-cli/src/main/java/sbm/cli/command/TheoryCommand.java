package sbm.cli.command;

import static sbm.cli.frame.Report.format;

import java.io.IOException;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import sbm.cli.frame.ModelOptions;
import sbm.cli.frame.Report;
import sbm.cli.frame.SbmCommand;
import sbm.core.model.BlockModel;
import sbm.core.model.Theory;

/** {@code sbm theory}. */
@Command(
        name = "theory",
        footer = {"Example:", "  sbm theory --c-intra 3.9 --c-inter 0.1"})
public final class TheoryCommand extends SbmCommand {
    @Mixin
    private ModelOptions options;

    @Mixin
    private IsingTheoryReport ising;

    @Spec
    private CommandSpec spec;

    @Override
    protected Report run() throws IOException {
        BlockModel model = options.model();
        double nodes = options.hasNodes() ? options.ensemble().nodes() : Double.NaN;
        if (options.degreeCorrected()) {
            note("The model is from a degree-corrected fit; these limits are for Poisson degrees within each block.");
        }
        Theory theory = Theory.of(model);
        Report report = options.describe()
                .line("Limits for many nodes: %s", options.title())
                .add(percolation(model, theory))
                .add(share("giant", "Largest component", theory.giantFraction(), nodes))
                .add(share("biconnected", "Largest biconnected component", theory.biconnectedFraction(), nodes))
                .add(share("two_core", "2-core", theory.twoCoreFraction(), nodes))
                .add(detectability(model, theory));
        Double d = typed("--d");
        Double lambda = typed("--lambda");
        if (d == null || lambda == null) {
            ising.requireAbsent();
            return report;
        }
        return report.add(ising.report(d, lambda, Objects.requireNonNullElse(typed("--r"), 1.0)));
    }

    private @Nullable Double typed(String option) {
        return spec.findOption(option).getValue();
    }

    private static Report percolation(BlockModel model, Theory theory) {
        Report report = new Report()
                .put("mean_degree", theory.meanDegree())
                .put(
                        "block_degrees",
                        IntStream.range(0, model.blocks())
                                .mapToDouble(model::meanDegree)
                                .toArray())
                .put("branching_ratio", theory.branchingRatio())
                .put("percolation_threshold", theory.percolationThreshold())
                .put("giant_components", theory.giants())
                .put("all_giants_fraction", theory.allGiantsFraction())
                .line("Mean degree: %s", format(theory.meanDegree()))
                .line("Branching ratio: %s (a giant component needs more than 1)", format(theory.branchingRatio()));
        if (theory.meanDegree() > 0) {
            report.line(
                    "Percolation threshold: mean degree %s, with all connectivities scaled together",
                    format(theory.percolationThreshold()));
        }
        if (theory.giants() > 1) {
            report.line(
                    "Unconnected groups of blocks have %d giant components, with %s of the nodes in all",
                    theory.giants(), format(theory.allGiantsFraction()));
        }
        return report;
    }

    private static Report share(String key, String name, double fraction, double nodes) {
        String count = Double.isNaN(nodes) || fraction == 0 ? "" : " (about " + Math.round(fraction * nodes) + ")";
        return new Report()
                .put(key + "_fraction", fraction)
                .line("%s: %s of the nodes%s", name, format(fraction), count);
    }

    private static Report detectability(BlockModel model, Theory theory) {
        String meaning = model.blocks() == 1
                ? "there is one block"
                : theory.equalDegrees()
                        ? "finding the blocks efficiently needs more than 1"
                        : "no threshold applies: the blocks' mean degrees differ, which already tells them apart";
        return new Report()
                .put("lambda", theory.lambda())
                .put("kesten_stigum", theory.kestenStigum())
                .put("equal_degrees", theory.equalDegrees())
                .line(
                        "Kesten-Stigum value d lambda^2: %s, with lambda = %s (%s)",
                        format(theory.kestenStigum()), format(theory.lambda()), meaning);
    }
}
