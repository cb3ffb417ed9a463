package sbm.cli.command;

import static sbm.cli.frame.Report.format;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sbm.cli.frame.CsvTable;
import sbm.cli.frame.FolderCommand;
import sbm.cli.frame.Report;
import sbm.cli.frame.ResultFolder;
import sbm.cli.frame.Run;
import sbm.cli.frame.SeedOption;
import sbm.core.Estimate;
import sbm.core.UntrustedResultException;
import sbm.core.io.GraphFile;
import sbm.core.run.Execution;
import sbm.core.run.Seeds;
import sbm.ising.IsingModel;
import sbm.ising.IsingSampler;
import sbm.ising.IsingSamples;
import sbm.ising.LogPartition;
import sbm.ising.LogZ;

/** {@code sbm ising}. */
@Command(
        name = "ising",
        description = "Z is the sum over all spins of exp(-beta * the number of edges whose ends agree).",
        footer = {"Example:", "  sbm ising graph.txt --beta 0.5 --samples 100"})
public final class IsingCommand extends FolderCommand {
    @Mixin
    private GraphInput input;

    @Option(
            names = "--beta",
            paramLabel = "B",
            order = 1,
            description = "Positive for an antiferromagnet, negative for a ferromagnet (default: 1/sqrt(mean degree)).")
    private @Nullable Double beta;

    @Option(
            names = "--method",
            paramLabel = "M",
            order = 2,
            description = "auto (default: exact where that fits, else anneal), exact, bethe or anneal.")
    private LogZ.Method method = LogZ.Method.AUTO;

    @Option(names = "--samples", paramLabel = "K", order = 3, description = "Also write K independent samples.")
    private @Nullable Integer samples;

    @Option(
            names = "--tolerance",
            paramLabel = "T",
            order = 4,
            description = "Anneal until the error of log Z is at most T (default: 0.02, or 4e-6 an edge if more).")
    private @Nullable Double tolerance;

    @Option(names = "--max-time", paramLabel = "TIME", order = 5, description = "Give up after this time, such as 10m.")
    private @Nullable Duration maxTime;

    @Mixin
    private SeedOption seed;

    @Override
    protected Report run() throws IOException {
        Execution execution = maxTime == null ? execution() : execution().withTimeLimit(maxTime);
        GraphFile file = input.read(execution());
        IsingModel model = beta == null ? IsingModel.atDefaultBeta(file.graph()) : new IsingModel(file.graph(), beta);
        double allowed = tolerance == null ? LogPartition.defaultTolerance(file.graph()) : tolerance;
        LogPartition solver =
                LogPartition.of(model).method(method).tolerance(allowed).execution(execution);
        if (samples != null) {
            IsingSampler.requireCount(samples, file.graph().nodeCount());
        }
        Run run = input.run("ising")
                .with("beta", model.beta())
                .with("method", method)
                .with("samples", samples)
                .reporting("tolerance", allowed)
                .seeded(seed);
        return inFolder(run, folder -> {
            Report report = input.describe()
                    .put("beta", model.beta())
                    .line(
                            "Beta: %s (%s)",
                            format(model.beta()),
                            model.beta() > 0 ? "antiferromagnetic" : model.beta() < 0 ? "ferromagnetic" : "free spins");
            List<String> reasons = new ArrayList<>();
            LogZ logZ = null;
            try {
                logZ = solver.seed(folder.seed()).run();
            } catch (UntrustedResultException withheld) {
                reasons.add("no log Z: " + withheld.getMessage());
            }
            report.add(describe(logZ, model));
            try {
                report.add(sample(IsingSampler.of(model).execution(execution), file, folder));
            } catch (UntrustedResultException withheld) {
                report.put("samples", null);
                reasons.add("no samples: " + withheld.getMessage());
            }
            String reason = String.join("; ", reasons);
            return reasons.isEmpty()
                    ? report
                    : execution.stopRequested() ? report.unfinished(reason) : report.untrusted(reason);
        });
    }

    private Report describe(@Nullable LogZ logZ, IsingModel model) {
        if (logZ == null) {
            return new Report()
                    .put("method", method)
                    .putEstimate("log_z", null)
                    .putEstimate("log_z_per_node", null)
                    .putEstimate("mean_energy", null)
                    .line("Log Z: unknown");
        }
        Estimate value = estimate(logZ.value(), logZ.error());
        Estimate energy = estimate(logZ.meanEnergy(), logZ.meanEnergyError());
        int nodes = model.graph().nodeCount();
        LogZ.Effort effort = logZ.effort();
        return new Report()
                .put("method", logZ.method())
                .put("log_z", value)
                .put("log_z_per_node", new Estimate(value.value() / nodes, value.error() / nodes))
                .put("mean_energy", energy)
                .put("width", effort.width())
                .put("sweeps", effort.sweeps())
                .put("replicas", effort.replicas())
                .put("ordered_components", logZ.method() == LogZ.Method.BETHE ? effort.orderedComponents() : null)
                .line("Method: %s", how(logZ))
                .line("Log Z: %s", inFull(value))
                .line("Mean energy (edges whose ends agree): %s", inFull(energy));
    }

    private static Estimate estimate(double value, @Nullable Double error) {
        return new Estimate(value, Objects.requireNonNullElse(error, Double.NaN));
    }

    /** Six digits would cut a large exact value short of its decimal point. */
    private static String inFull(Estimate estimate) {
        return estimate.error() > 0 ? format(estimate) : String.format(Locale.ROOT, "%.12g", estimate.value());
    }

    private static String how(LogZ logZ) {
        LogZ.Effort effort = logZ.effort();
        if (logZ.method() == LogZ.Method.BETHE) {
            return "Bethe approximation, " + (effort.orderedComponents() > 0 ? "ordered" : "not ordered")
                    + "; it has no error bar, and is wrong on graphs with many short cycles";
        }
        if (effort.replicas() > 0) {
            return "annealing, " + effort.replicas() + " replicas of " + effort.sweeps() + " sweeps";
        }
        return effort.width() > 0 ? "exact, at elimination width " + effort.width() : "exact, as the graph is a forest";
    }

    private Report sample(IsingSampler sampler, GraphFile file, ResultFolder folder) throws IOException {
        if (samples == null) {
            return new Report().put("samples", 0);
        }
        IsingSamples drawn = sampler.seed(Seeds.derive(folder.seed(), -1)).draw(samples);
        List<String> header = new ArrayList<>(List.of("node"));
        for (int sample = 0; sample < drawn.count(); sample++) {
            header.add("sample_" + (sample + 1));
        }
        CsvTable.write(folder.file("samples.csv"), header, table -> {
            Object[] row = new Object[header.size()];
            for (int node = 0; node < drawn.nodeCount(); node++) {
                row[0] = file.id(node);
                for (int sample = 0; sample < drawn.count(); sample++) {
                    row[sample + 1] = drawn.spin(sample, node) == 0 ? "0" : "1";
                }
                table.row(row);
            }
        });
        CsvTable.write(folder.file("energies.csv"), List.of("sample", "energy"), table -> {
            for (int sample = 0; sample < drawn.count(); sample++) {
                table.row(sample + 1, drawn.energy(sample));
            }
        });
        return new Report()
                .put("samples", drawn.count())
                .put("burn_in", drawn.burnIn())
                .put("r_hat", drawn.rHat())
                .line(
                        "Samples: %d, after %d sweeps of burn-in (R-hat %.3f)",
                        drawn.count(), drawn.burnIn(), drawn.rHat());
    }
}
