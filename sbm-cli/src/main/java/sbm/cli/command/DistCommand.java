package sbm.cli.command;

import static sbm.core.InvalidInputException.require;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sbm.cli.distribution.DistributionReport;
import sbm.cli.distribution.DistributionResult;
import sbm.cli.distribution.Subject;
import sbm.cli.frame.FolderCommand;
import sbm.cli.frame.ModelOptions;
import sbm.cli.frame.Report;
import sbm.cli.frame.ResultFolder;
import sbm.cli.frame.Run;
import sbm.cli.frame.SeedOption;
import sbm.core.InvalidInputException;
import sbm.core.UntrustedResultException;
import sbm.core.model.Ensemble;
import sbm.largedev.Methods;
import sbm.largedev.SampledRun;
import sbm.largedev.SimpleSampling;
import sbm.largedev.WangLandau;
import sbm.largedev.distribution.Distribution;
import sbm.largedev.exact.ExactPlan;

/** {@code sbm dist}. */
@Command(
        name = "dist",
        footer = {
            "Example:",
            "  sbm dist -n 512 --c-intra 3.9 --c-inter 0.1 --at 100",
            "  sbm dist -n 64 --c 2 --observable biconnected --joint component --seed 1"
        })
public final class DistCommand extends FolderCommand {
    private static final long DEFAULT_SAMPLES = 100_000;

    private enum Method {
        AUTO,
        EXACT,
        WANG_LANDAU,
        SIMPLE
    }

    @Mixin
    private ModelOptions model;

    @Option(
            names = "--observable",
            paramLabel = "NAME",
            order = 500,
            description = "component (default), biconnected or two-core.")
    private ObservableName observable = ObservableName.COMPONENT;

    @Option(
            names = "--method",
            paramLabel = "M",
            order = 501,
            description = "auto (default: exact where that is quicker), exact, wang-landau or simple.")
    private Method method = Method.AUTO;

    @Option(
            names = "--tolerance",
            paramLabel = "T",
            order = 502,
            description = "Largest standard error of log10 P in any row (default: 0.1).")
    private double tolerance = WangLandau.DEFAULT_TOLERANCE;

    @Option(
            names = "--samples",
            paramLabel = "K",
            order = 503,
            description = "Independent graphs for the simple method (default: 1e5).")
    private @Nullable Long samples;

    @Mixin
    private WangLandauOptions wangLandau;

    @Mixin
    private SamplingOptions sampling;

    @Mixin
    private DistributionReport report;

    @Mixin
    private SeedOption seed;

    @Override
    protected Report run() throws IOException {
        require(
                !model.degreeCorrected(),
                "the model file is a degree-corrected fit, and dist has no ensemble that keeps its degrees; fit again"
                        + " with --no-degree-corrected, or test the graph against its own degrees with 'sbm surprise'");
        require(
                tolerance > 0 && Double.isFinite(tolerance),
                "--tolerance is %s; allowed: any number above 0",
                tolerance);
        Subject subject = new Subject(model.ensemble(), observable.toString());
        Method chosen = choose(subject.ensemble());
        Run run = Run.of("dist", model.name() + "-" + observable)
                .with("model", model.describe())
                .with("observable", observable)
                .with("method", chosen);
        Work work = switch (chosen) {
            case EXACT -> exact(subject);
            case SIMPLE -> simple(subject, run);
            default -> wangLandau(subject, run);
        };
        return inFolder(report.asking(run), report.unlessFinished(work));
    }

    private Method choose(Ensemble ensemble) {
        Method implied = wangLandau.areGiven() ? Method.WANG_LANDAU : samples != null ? Method.SIMPLE : Method.AUTO;
        Method chosen = method == Method.AUTO ? implied : method;
        require(
                chosen == Method.WANG_LANDAU || !wangLandau.areGiven(),
                "%s need --method wang-landau",
                WangLandauOptions.NAMES);
        require(chosen == Method.SIMPLE || samples == null, "--samples needs --method simple");
        if (chosen != Method.AUTO) {
            return chosen;
        }
        return Methods.prefersExact(ensemble, observable.observable, tolerance) ? Method.EXACT : Method.WANG_LANDAU;
    }

    private Work exact(Subject subject) {
        String instead = "; use --method wang-landau";
        ExactPlan plan = Methods.exactPlan(subject.ensemble(), observable.observable)
                .orElseThrow(() -> new InvalidInputException(
                        "--method exact: there is none for the " + observable.words + instead));
        require(
                plan.obstacle().isEmpty(),
                "--method exact: %s%s",
                plan.obstacle().orElse(""),
                instead);
        return folder -> sampling.limited(execution(), limited -> {
            try {
                return write(folder, subject, DistributionResult.EXACT, List.of(), plan.run(limited))
                        .put("converged", true);
            } catch (UntrustedResultException withheld) {
                Report nothing = subject.keys().put("method", Method.EXACT).put("converged", false);
                String reason = String.valueOf(withheld.getMessage());
                return limited.stopRequested() ? nothing.unfinished(reason) : nothing.untrusted(reason);
            }
        });
    }

    private Work simple(Subject subject, Run run) {
        long wanted = samples == null ? DEFAULT_SAMPLES : samples;
        run.with("samples", wanted).seeded(seed);
        return folder -> {
            SimpleSampling.Result result;
            try {
                result = sampling.limited(
                        execution(),
                        limited -> SimpleSampling.run(
                                subject.ensemble(), observable.observable, wanted, folder.seed(), limited));
            } catch (UntrustedResultException stopped) {
                return new Report().put("converged", false).unfinished(String.valueOf(stopped.getMessage()));
            }
            Report found = write(
                            folder, subject, DistributionResult.SIMPLE, List.of(folder.seed()), result.distribution())
                    .put("converged", result.samples() == wanted)
                    .put("samples", result.samples())
                    .line("Graphs drawn: %d", result.samples());
            return result.samples() == wanted
                    ? found
                    : found.unfinished("the run was stopped after " + result.samples() + " of " + wanted + " graphs");
        };
    }

    private Work wangLandau(Subject subject, Run run) {
        WangLandau sampler = wangLandau.applyTo(WangLandau.of(subject.ensemble(), observable.observable), observable);
        wangLandau.identify(run).seeded(seed).reusableIf(stored -> stored.number("largest_error") <= tolerance);
        return folder -> {
            sampler.tolerance(tolerance)
                    .seed(folder.seed())
                    .checkpoints(folder.checkpoint("checkpoint.bin"), sampling.checkpointEvery());
            SampledRun result = sampling.limited(
                    execution(), limited -> sampler.execution(limited).sample());
            Report found = write(
                            folder,
                            subject,
                            DistributionResult.WANG_LANDAU,
                            List.of(folder.seed()),
                            result.distribution())
                    .put("converged", result.objection().isEmpty())
                    .put("tolerance", tolerance)
                    .add(wangLandau.write(folder, result, subject, observable))
                    .put("proposals", result.proposals())
                    .put("windows", SamplingOptions.describe(result.windows()));
            return result.objection().map(found::unfinished).orElse(found);
        };
    }

    private Report write(ResultFolder folder, Subject subject, String name, List<Long> seeds, Distribution distribution)
            throws IOException {
        return report.write(folder, new DistributionResult(subject, name, seeds, distribution));
    }
}
