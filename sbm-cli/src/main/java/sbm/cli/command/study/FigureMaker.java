package sbm.cli.command.study;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sbm.cli.command.study.Exhibit.Image;
import sbm.cli.command.study.FigureSpec.Layer;
import sbm.cli.command.study.FigureSpec.PanelSpec;
import sbm.cli.frame.ResultFolder;
import sbm.cli.plot.Figure;
import sbm.cli.plot.Panel;
import sbm.core.InvalidInputException;
import sbm.core.io.AtomicFiles;

/** Makes one figure from the runs that are finished, and writes its pictures and the numbers in it. */
final class FigureMaker {
    private static final int MOST_PANELS = 64;

    private final FigureSpec spec;
    private final Study study;
    private final Plan plan;
    private final Ledger ledger;
    private final ResultFolder folder;
    private final List<Image> images = new ArrayList<>();
    private final Set<String> missing = new HashSet<>();
    private @Nullable Table table;

    FigureMaker(FigureSpec spec, Study study, Plan plan, Ledger ledger, ResultFolder folder) {
        this.spec = spec;
        this.study = study;
        this.plan = plan;
        this.ledger = ledger;
        this.folder = folder;
    }

    /** A figure that cannot be made says why, and costs no other figure. */
    Exhibit make() throws IOException {
        String title = spec.title().fill(study.values());
        String problem;
        folder.discard(name -> name.matches(stem() + "(\\.\\d+)?\\.(csv|png|svg)"));
        try {
            switch (spec.kind()) {
                case PLOT -> plot(title);
                case TABLE -> tabulate(spec.panels().get(0).layers().get(0));
                case PICTURES -> copyPictures();
            }
            problem = missing.isEmpty() ? "" : "it lacks " + missing.size() + " runs that are not finished";
        } catch (InvalidInputException refused) {
            problem = String.valueOf(refused.getMessage());
        }
        return new Exhibit(spec.name(), title, spec.caption().fill(study.values()), images, table, problem);
    }

    private String stem() {
        return "figure-" + spec.name();
    }

    private void plot(String title) throws IOException {
        List<Panel> panels = new ArrayList<>();
        List<Map<String, @Nullable Object>> lines = new ArrayList<>();
        for (PanelSpec panel : spec.panels()) {
            List<List<Row>> layers = new ArrayList<>();
            for (Layer layer : panel.layers()) {
                layers.add(rows(layer));
            }
            requireKnown(panel.split(), layers.get(0));
            for (Map.Entry<Map<String, Object>, List<Row>> part :
                    group(layers.get(0), panel.split()).entrySet()) {
                String heading = name(panel.keys(), "heading", part.getKey(), part.getValue());
                List<Series> all = series(panel, part.getKey(), layers);
                panels.add(Panels.of(panel, heading, all));
                all.forEach(series -> lines.addAll(tidy(panels.size(), heading, series)));
            }
        }
        InvalidInputException.require(
                panels.size() <= MOST_PANELS, "it has %d panels; the limit is %d", panels.size(), MOST_PANELS);
        if (!panels.isEmpty()) {
            new Table(lines).write(folder.file(stem() + ".csv"));
            Figure figure = Figure.of(panels).title(title);
            if (folder.plot(stem(), () -> spec.columns() == 0 ? figure : figure.columns(spec.columns()))) {
                images.add(new Image(folder.file(stem() + ".svg"), ""));
            }
        }
    }

    /** The series of one panel. A layer whose rows lack a variable of the split is in every panel. */
    private static List<Series> series(PanelSpec panel, Map<String, Object> part, List<List<Row>> layers) {
        List<Series> all = new ArrayList<>();
        for (int i = 0; i < layers.size(); i++) {
            Layer layer = panel.layers().get(i);
            List<Row> rows = layers.get(i).stream()
                    .filter(row ->
                            part.entrySet().containsAll(key(row, panel.split()).entrySet()))
                    .toList();
            group(rows, layer.by())
                    .forEach((key, members) ->
                            all.add(Series.of(layer, key, name(layer.keys(), "label", key, members), members)));
        }
        return all;
    }

    private static List<Map<String, @Nullable Object>> tidy(int panel, String heading, Series series) {
        List<Map<String, @Nullable Object>> lines = new ArrayList<>();
        boolean map = series.layer().isHeatMap();
        for (Series.Point point : series.points()) {
            Map<String, @Nullable Object> line = new LinkedHashMap<>();
            line.put("panel", panel);
            line.put("heading", heading);
            line.put("runs", series.layer().runs());
            line.put("series", series.label());
            line.put("x", point.x());
            line.put("y", point.y());
            line.put(map ? "z" : "y", point.value().value());
            line.put(map ? "z_err" : "y_err", point.value().error());
            line.put("count", point.count());
            lines.add(line);
        }
        return lines;
    }

    private void tabulate(Layer layer) throws IOException {
        List<Map<String, @Nullable Object>> lines = new ArrayList<>();
        for (Row row : rows(layer)) {
            Map<String, @Nullable Object> line = new LinkedHashMap<>();
            layer.show().forEach(column -> line.put(column.text(), column.valueIn(row.values())));
            lines.add(line);
        }
        if (!lines.isEmpty()) {
            table = new Table(lines);
            table.write(folder.file(stem() + ".csv"));
        }
    }

    private void copyPictures() throws IOException {
        for (Layer layer :
                spec.panels().stream().flatMap(panel -> panel.layers().stream()).toList()) {
            for (Row row : rows(layer)) {
                for (String picture : layer.keys().list("picture", String.class, "names")) {
                    Path source = ledger.folder(row.job()).resolve(picture.replaceFirst("\\.(png|svg)$", ""));
                    String copy = stem() + "." + (images.size() + 1);
                    for (String ending : List.of(".png", ".svg")) {
                        Path file = Path.of(source + ending);
                        InvalidInputException.require(
                                Files.exists(file), "%s has no %s", row.job().id(), picture + ending);
                        AtomicFiles.write(folder.file(copy + ending), out -> Files.copy(file, out));
                    }
                    images.add(new Image(
                            folder.file(copy + ".svg"),
                            name(layer.keys(), "label", row.job().variables(), List.of(row))));
                }
            }
        }
    }

    /** The rows of the finished runs that pass the layer's condition. */
    private List<Row> rows(Layer layer) throws IOException {
        List<Row> rows = new ArrayList<>();
        Formula where = layer.where();
        for (Job job : plan.jobsOf(layer.runs())) {
            // A condition on the variables alone spares reading the run, and the run need not be finished.
            if (where != null && Boolean.FALSE.equals(where.valueIn(job.variables()))) {
                continue;
            }
            if (ledger.outcome(job).finished()) {
                rows.addAll(Row.of(job, ledger, layer.table(), study.values()));
            } else {
                missing.add(job.id());
            }
        }
        Stream<Formula> single = Stream.of("x", "y", "z", "error", "where")
                .filter(layer.keys()::has)
                .map(layer.keys()::formula);
        requireKnown(
                Stream.concat(single, Stream.concat(layer.by().stream(), layer.show().stream()))
                        .toList(),
                rows);
        rows.removeIf(row -> where != null && !where.holds(row.values()));
        if (rows.isEmpty() && missing.isEmpty()) {
            throw layer.keys().refusal("no row of '" + layer.runs() + "' is left to show");
        }
        return rows;
    }

    private static void requireKnown(List<Formula> formulas, List<Row> rows) {
        Set<String> known = new HashSet<>();
        rows.forEach(row -> known.addAll(row.values().keySet()));
        if (!rows.isEmpty()) {
            formulas.forEach(formula -> formula.requireKnown(known));
        }
    }

    private static Map<Map<String, Object>, List<Row>> group(List<Row> rows, List<Formula> by) {
        Map<Map<String, Object>, List<Row>> groups = new LinkedHashMap<>();
        rows.forEach(row -> groups.computeIfAbsent(key(row, by), unseen -> new ArrayList<>())
                .add(row));
        return groups;
    }

    private static Map<String, Object> key(Row row, List<Formula> formulas) {
        Map<String, Object> key = new LinkedHashMap<>();
        for (Formula formula : formulas) {
            Object value = formula.valueIn(row.values());
            if (value != null) {
                key.put(formula.text(), value);
            }
        }
        return key;
    }

    /** A heading or label: its template filled in from the first row, or else the values that set it apart. */
    private static String name(Section keys, String key, Map<String, Object> values, List<Row> rows) {
        return keys.has(key) ? keys.template(key, "").fill(rows.get(0).values()) : Values.describe(values);
    }
}
