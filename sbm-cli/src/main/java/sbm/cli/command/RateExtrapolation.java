package sbm.cli.command;

import static sbm.core.InvalidInputException.require;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import sbm.cli.distribution.DistributionFiles;
import sbm.cli.distribution.DistributionPlot;
import sbm.cli.distribution.Input;
import sbm.cli.distribution.Subject;
import sbm.cli.frame.CsvTable;
import sbm.cli.frame.Report;
import sbm.cli.frame.ResultFolder;
import sbm.cli.plot.Figure;
import sbm.cli.plot.Plot;
import sbm.largedev.analysis.Limit;

/** What {@code sbm extrapolate} makes of distributions. */
final class RateExtrapolation {
    /** More points with error bars would hide the curves. */
    private static final int DRAWN_POINTS = 64;

    private final NavigableMap<Integer, Input> inputs = new TreeMap<>();
    private final Subject subject;

    /** Reads the folders, and refuses them unless they differ in N alone. */
    RateExtrapolation(List<Path> folders) throws IOException {
        for (Path folder : folders) {
            Input input = DistributionFiles.read(folder);
            require(!input.result().isCounted(), "%s is from simple sampling, which does not reach the tails", folder);
            for (Input other : inputs.values()) {
                other.subject().requireSameFamily(other.folder(), input.subject(), folder);
                require(
                        other.subject().nodes() != input.subject().nodes(),
                        "%s and %s have the same N; leave one out, or combine them with 'sbm merge'",
                        other.folder(),
                        folder);
            }
            inputs.put(input.subject().nodes(), input);
        }
        subject = inputs.firstEntry().getValue().subject();
    }

    List<Report> identity() {
        return inputs.values().stream().map(Input::identity).toList();
    }

    Report writeTo(ResultFolder folder) throws IOException {
        NavigableMap<Double, Limit> limits =
                Limit.ofRates(inputs.values().stream().map(Input::distribution).toList());
        List<String> header = List.of("fraction", "rate", "rate_err", "amplitude", "exponent", "failure");
        CsvTable.write(
                folder.file("extrapolation.csv"),
                header,
                table -> limits.forEach((fraction, limit) -> table.row(
                        fraction,
                        limit.value().value(),
                        limit.value().error(),
                        limit.amplitude(),
                        limit.exponent(),
                        limit.failure().orElse(null))));
        folder.plot("extrapolation", () -> figure(limits));
        double[] errors = limits.values().stream()
                .filter(limit -> limit.failure().isEmpty())
                .mapToDouble(limit -> limit.value().error())
                .sorted()
                .toArray();
        double median = errors.length == 0 ? Double.NaN : errors[errors.length / 2];
        Report report = subject.keysWithoutNodes()
                .put("quantity", "rate")
                .put("nodes", inputs.keySet())
                .put("points", limits.size())
                .put("failed_points", limits.size() - errors.length)
                .put("median_error", median)
                .line("%s", title())
                .line("Rate function from a + b*N^c over N = %s", inputs.keySet())
                .line(
                        "Fitted at %d of %d values of S/N, with a median error of %.2g; the table marks the others",
                        errors.length, limits.size(), median);
        return errors.length == 0 ? report.untrusted("the form a + b*N^c fits at no point; use larger N") : report;
    }

    private String title() {
        return subject.observableTitle() + ": " + subject.modelTitle();
    }

    private Figure figure(NavigableMap<Double, Limit> limits) {
        Plot plot = DistributionPlot.ratePanel().xRange(0, 1);
        inputs.forEach((nodes, input) -> DistributionPlot.addRate(plot, "N = " + nodes, input.distribution()));
        List<Map.Entry<Double, Limit>> all = List.copyOf(limits.entrySet());
        int stride = (all.size() + DRAWN_POINTS - 1) / DRAWN_POINTS;
        List<Map.Entry<Double, Limit>> drawn = IntStream.range(0, all.size())
                .filter(index -> (all.size() - 1 - index) % stride == 0)
                .mapToObj(all::get)
                .toList();
        plot.points(
                "extrapolated",
                column(drawn, Map.Entry::getKey),
                column(drawn, point -> point.getValue().value().value()),
                column(drawn, point -> point.getValue().value().error()));
        DistributionPlot.addLimit(plot, subject);
        DistributionPlot.cutSpike(plot, List.of(inputs.lastEntry().getValue().distribution()));
        return Figure.of(plot).title(title());
    }

    private static <T> double[] column(List<T> points, ToDoubleFunction<T> value) {
        return points.stream().mapToDouble(value).toArray();
    }
}
