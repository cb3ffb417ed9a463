package sbm.cli.command.study;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One {@code [[figures]]} table. A figure has panels and a panel has layers; each level's keys are defaults for the one
 * below, and a level that lists no children is its own only child.
 *
 * @param columns panels in a row; 0 leaves it open
 */
record FigureSpec(String name, Template title, Template caption, int columns, Kind kind, List<PanelSpec> panels) {
    private static final List<String> LAYER_KEYS = List.of(
            "runs", "table", "where", "x", "y", "z", "error", "by", "label", "style", "statistic", "show", "picture");
    private static final List<String> PANEL_KEYS = plus(
            LAYER_KEYS,
            "layers",
            "split",
            "heading",
            "x_label",
            "y_label",
            "z_label",
            "x_range",
            "y_range",
            "z_range",
            "log_x",
            "log_y");
    private static final List<String> FIGURE_KEYS = plus(PANEL_KEYS, "name", "title", "caption", "columns", "panels");

    enum Kind {
        /** Curves, points and heat maps. */
        PLOT,
        /** Numbers, one line for each row. */
        TABLE,
        /** Pictures that the runs drew themselves. */
        PICTURES
    }

    /** An axis; an end that is NaN follows the data. */
    record AxisSpec(String label, double low, double high, boolean log) {
        static AxisSpec read(Section panel, String axis, @Nullable Formula shown) {
            List<Number> ends = panel.list(axis + "_range", Number.class, "two numbers");
            double low = ends.size() == 2 ? ends.get(0).doubleValue() : Double.NaN;
            double high = ends.size() == 2 ? ends.get(1).doubleValue() : Double.NaN;
            if (panel.has(axis + "_range") && (ends.size() != 2 || low >= high)) {
                throw panel.refusal(
                        axis + "_range is " + ends + "; it must be two rising numbers (nan leaves an end open)");
            }
            return new AxisSpec(
                    panel.text(axis + "_label", shown == null ? "" : shown.text()),
                    low,
                    high,
                    panel.flag("log_" + axis));
        }
    }

    /** A panel, repeated for each value of the variables in {@code split}. */
    record PanelSpec(Section keys, List<Formula> split, AxisSpec x, AxisSpec y, AxisSpec z, List<Layer> layers) {}

    /** Rows of one group, shown as one series for each value of the variables in {@code by}. */
    record Layer(
            Section keys,
            String runs,
            String table,
            @Nullable Formula where,
            List<Formula> by,
            List<Formula> show,
            String style,
            Statistic statistic) {
        Kind kind() {
            return keys.has("picture") ? Kind.PICTURES : keys.has("show") ? Kind.TABLE : Kind.PLOT;
        }

        boolean isHeatMap() {
            return keys.has("z");
        }
    }

    static FigureSpec read(Section figure, List<String> groups) {
        figure.allowing(FIGURE_KEYS);
        List<PanelSpec> panels = children(figure, "panels", PANEL_KEYS).stream()
                .map(panel -> panel(panel, groups))
                .toList();
        List<Layer> layers =
                panels.stream().flatMap(panel -> panel.layers().stream()).toList();
        Kind kind = layers.get(0).kind();
        if (layers.stream().anyMatch(layer -> layer.kind() != kind) || (kind == Kind.TABLE && layers.size() > 1)) {
            throw figure.refusal("a figure is either plots (x and y), or pictures (picture), or one table (show)");
        }
        long columns = figure.whole("columns", 0);
        if (figure.has("columns") && (columns < 1 || columns > 8)) {
            throw figure.refusal("columns is " + columns + "; allowed: 1 to 8");
        }
        return new FigureSpec(
                figure.name(),
                figure.template("title", ""),
                figure.template("caption", ""),
                (int) columns,
                kind,
                panels);
    }

    private static PanelSpec panel(Section panel, List<String> groups) {
        List<Layer> layers = children(panel, "layers", LAYER_KEYS).stream()
                .map(layer -> layer(layer, groups))
                .toList();
        if (layers.stream().skip(1).anyMatch(Layer::isHeatMap)) {
            throw panel.refusal("only the first layer may be a heat map (z)");
        }
        panel.template("heading", "");
        Section first = layers.get(0).keys();
        return new PanelSpec(
                panel,
                formulas(panel, "split"),
                AxisSpec.read(panel, "x", first.optionalFormula("x")),
                AxisSpec.read(panel, "y", first.optionalFormula("y")),
                AxisSpec.read(panel, "z", first.optionalFormula("z")),
                layers);
    }

    private static Layer layer(Section keys, List<String> groups) {
        keys.value("runs");
        Layer layer = new Layer(
                keys,
                keys.choice("runs", groups),
                keys.text("table", ""),
                keys.optionalFormula("where"),
                formulas(keys, "by"),
                formulas(keys, "show"),
                keys.choice(
                        "style",
                        keys.has("table")
                                ? List.of("line", "dashed", "points", "joined")
                                : List.of("joined", "points", "line", "dashed")),
                Statistic.read(keys));
        if (layer.kind() == Kind.PLOT) {
            keys.formula("x");
            keys.formula("y");
            keys.optionalFormula("error");
        }
        keys.template("label", "");
        keys.list("picture", String.class, "names");
        return layer;
    }

    private static List<Formula> formulas(Section table, String key) {
        return table.list(key, String.class, "names or formulas in quotes").stream()
                .map(text -> new Formula(text, table.place() + ": " + key))
                .toList();
    }

    private static List<Section> children(Section parent, String key, List<String> keys) {
        List<Section> children = new ArrayList<>();
        parent.tables(key).forEach(child -> children.add(child.allowing(keys).inheriting(parent, keys)));
        return children.isEmpty() ? List.of(parent) : children;
    }

    private static List<String> plus(List<String> keys, String... more) {
        return Stream.concat(Stream.of(more), keys.stream()).toList();
    }
}
