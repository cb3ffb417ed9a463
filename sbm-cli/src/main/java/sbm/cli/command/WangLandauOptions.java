package sbm.cli.command;

import static sbm.core.InvalidInputException.require;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sbm.cli.distribution.Subject;
import sbm.cli.frame.Report;
import sbm.cli.frame.ResultFolder;
import sbm.cli.frame.Run;
import sbm.largedev.SampledRun;
import sbm.largedev.WangLandau;
import sbm.largedev.sampler.Protocol;
import sbm.largedev.sampler.Recording.Region;

/** The options of {@code dist} that only Wang-Landau sampling has, as a mixin. */
final class WangLandauOptions {
    static final String NAMES = "--joint, --example, --windows, --final-ln-f and --entropic-sweeps";

    private static final String RANGE = "\\s*(\\d{1,9})(?:\\s*(?:\\.\\.|-|:)\\s*(\\d{1,9}))?\\s*";
    private static final Pattern REGION = Pattern.compile(RANGE + "(?:," + RANGE + ")?");

    @Option(
            names = "--joint",
            paramLabel = "OBSERVABLE",
            order = 600,
            description = "Also write the joint distribution with this second observable.")
    private @Nullable ObservableName joint;

    @Option(
            names = "--example",
            paramLabel = "RANGE",
            order = 601,
            description = "Save and draw a graph with a size in LOW..HIGH; with --joint, LOW..HIGH,LOW..HIGH also"
                    + " bounds the second observable. Repeatable.")
    private List<String> examples = new ArrayList<>();

    @Option(names = "--windows", paramLabel = "W", order = 602, description = "Number of windows (default: chosen).")
    private @Nullable Integer windows;

    @Option(
            names = "--final-ln-f",
            paramLabel = "F",
            order = 603,
            description = "Learn the weights by the paper's schedule, from ln f = 1 down to F (the paper: 1e-5).")
    private @Nullable Double finalLnF;

    @Option(
            names = "--entropic-sweeps",
            paramLabel = "K",
            order = 604,
            description = "Sample each window for exactly K sweeps of N proposals (the paper: 2e5).")
    private @Nullable Long entropicSweeps;

    boolean areGiven() {
        return joint != null || !examples.isEmpty() || !protocol().equals(Protocol.AUTOMATIC);
    }

    private Protocol protocol() {
        return new Protocol(windows, finalLnF, entropicSweeps);
    }

    /** Checks the options and hands them to the sampler. */
    WangLandau applyTo(WangLandau sampler, ObservableName first) {
        require(joint != first, "--joint is %s, which is the observable itself; allowed: one of the other two", first);
        if (joint != null) {
            sampler.joint(joint.observable);
        }
        regions().forEach(sampler::example);
        return sampler.protocol(protocol());
    }

    Run identify(Run run) {
        return run.with("joint", joint)
                .with(
                        "examples",
                        regions().stream().map(WangLandauOptions::spelt).toList())
                .with("windows", windows)
                .with("final_ln_f", finalLnF)
                .with("entropic_sweeps", entropicSweeps);
    }

    /** Writes the joint distribution and the examples, if they were asked for. */
    Report write(ResultFolder folder, SampledRun run, Subject subject, ObservableName first) throws IOException {
        Report report = new Report();
        if (joint != null) {
            report.add(JointReport.write(folder, run.joint(), subject, first, joint));
        }
        if (!examples.isEmpty()) {
            List<String> ranges =
                    regions().stream().map(WangLandauOptions::spelt).toList();
            report.add(ExampleReport.write(folder, run.examples(), ranges, subject, first, joint));
        }
        return report;
    }

    private List<Region> regions() {
        return examples.stream().map(this::region).toList();
    }

    private Region region(String text) {
        Matcher parts = REGION.matcher(text);
        require(parts.matches(), "--example is '%s'; allowed: sizes in nodes, as 40..60 or 40..60,100..128", text);
        if (parts.group(3) == null) {
            return Region.of(end(parts, 1), end(parts, 2));
        }
        require(joint != null, "--example %s has a second range, which needs --joint", text);
        return new Region(end(parts, 1), end(parts, 2), end(parts, 3), end(parts, 4));
    }

    /** A range of one size has no second end. */
    private static int end(Matcher parts, int group) {
        return Integer.parseInt(parts.group(parts.group(group) == null ? group - 1 : group));
    }

    private static String spelt(Region region) {
        return region.low() + ".." + region.high()
                + (region.usesSecond() ? "," + region.secondLow() + ".." + region.secondHigh() : "");
    }
}
