package sbm.cli.command;

import static sbm.core.InvalidInputException.require;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import sbm.cli.distribution.DistributionFiles;
import sbm.cli.distribution.Subject;
import sbm.cli.frame.CsvTable;
import sbm.cli.frame.Report;
import sbm.cli.frame.ResultFolder;
import sbm.cli.plot.Figure;
import sbm.cli.plot.Plot;
import sbm.core.Estimate;
import sbm.largedev.analysis.Limit;

/** What {@code sbm extrapolate} makes of comparisons. */
final class AreaExtrapolation {
    private static final int CURVE_POINTS = 100;

    private record Comparison(Path folder, Subject first, Subject second, Estimate area) {}

    private final Comparison model;
    private final NavigableMap<Integer, Estimate> areas = new TreeMap<>();

    /** Reads the folders, and refuses them unless they differ in N alone. */
    AreaExtrapolation(List<Path> folders) throws IOException {
        model = read(folders.get(0));
        for (Path folder : folders) {
            Comparison next = read(folder);
            // The area is the same whichever ensemble came first.
            boolean swapped =
                    !model.first().isSameFamily(next.first()) && model.first().isSameFamily(next.second());
            model.first().requireSameFamily(model.folder(), swapped ? next.second() : next.first(), folder);
            model.second().requireSameFamily(model.folder(), swapped ? next.first() : next.second(), folder);
            require(
                    areas.put(next.first().nodes(), next.area()) == null,
                    "%s has the same N as an earlier folder; leave one out",
                    folder);
        }
    }

    private static Comparison read(Path folder) throws IOException {
        Report stored = DistributionFiles.readTrusted(folder);
        require(
                "compare".equals(stored.get("command")),
                "%s is from 'sbm %s', but the first folder is from 'sbm compare'; give folders of one kind",
                folder,
                String.valueOf(stored.get("command")));
        Estimate area = new Estimate(stored.number("area"), stored.number("area_err"));
        require(
                Double.isFinite(area.value() + area.error()),
                "%s has no area: it is %s",
                folder,
                String.valueOf(stored.get("area_reason")));
        return new Comparison(
                folder, Subject.read(stored.get("first"), folder), Subject.read(stored.get("second"), folder), area);
    }

    Report identity() {
        return new Report()
                .put("first", model.first().keysWithoutNodes())
                .put("second", model.second().keysWithoutNodes())
                .put("areas", areas);
    }

    Report writeTo(ResultFolder folder) throws IOException {
        Limit limit = Limit.of(areas);
        CsvTable.write(
                folder.file("extrapolation.csv"),
                List.of("nodes", "area", "area_err", "fit"),
                table -> areas.forEach((nodes, area) -> table.row(nodes, area.value(), area.error(), limit.at(nodes))));
        folder.plot("extrapolation", () -> figure(limit));
        Report report = new Report()
                .put("quantity", "area")
                .put("observable", model.first().observable())
                .put("first", model.first().keysWithoutNodes())
                .put("second", model.second().keysWithoutNodes())
                .put("nodes", areas.keySet())
                .put("area", limit.value())
                .put("amplitude", limit.amplitude())
                .put("exponent", limit.exponent())
                .line("%s", model.first().observableTitle())
                .line("First: %s", model.first().modelTitle())
                .line("Second: %s", model.second().modelTitle())
                .line("Area from a + b*N^c over N = %s: %s", areas.keySet(), Report.format(limit.value()));
        if (Double.isFinite(limit.exponent())) {
            report.line("b = %.3g, c = %.3g", limit.amplitude(), limit.exponent());
        }
        return limit.failure()
                .map(reason ->
                        report.untrusted("the fit failed: " + reason + "; use more, larger or more precise runs"))
                .orElse(report);
    }

    private Figure figure(Limit limit) {
        Plot plot = Plot.of("N", "Area between the rate functions")
                .logX()
                .points(
                        model.second().modelTitle(),
                        areas.keySet().stream().mapToDouble(nodes -> nodes).toArray(),
                        areas.values().stream().mapToDouble(Estimate::value).toArray(),
                        areas.values().stream().mapToDouble(Estimate::error).toArray());
        if (limit.failure().isEmpty()) {
            double span = 4.0 * areas.lastKey() / areas.firstKey();
            double[] nodes = IntStream.rangeClosed(0, CURVE_POINTS)
                    .mapToDouble(point -> areas.firstKey() * StrictMath.pow(span, (double) point / CURVE_POINTS))
                    .toArray();
            plot.sameColour()
                    .dashed(
                            "a + b Nᶜ",
                            nodes,
                            Arrays.stream(nodes).map(limit::at).toArray())
                    .horizontalMarker(
                            "a = " + Report.format(limit.value()).replace("+-", "±"),
                            limit.value().value());
        }
        return Figure.of(plot)
                .title(model.first().observableTitle() + ", against "
                        + model.first().modelTitle());
    }
}
