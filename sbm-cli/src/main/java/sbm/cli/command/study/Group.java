package sbm.cli.command.study;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * One {@code [[runs]]} table: a command line and the points at which it is run.
 *
 * @param words the command line; empty for a group that only tabulates formulas
 * @param points the variables of each run, the linked ones included
 */
record Group(String name, String place, List<Template> words, List<Map<String, Object>> points) {
    /** The variable that counts a point's seeds. */
    static final String REPLICATE = "replicate";

    static final int MAX_RUNS = 200_000;

    static Group read(Section runs, Map<String, Object> values) {
        runs.allowing(List.of("name", "run", "grid", "cases", "seeds", "let", "where"));
        List<Map<String, Object>> points = cases(runs);
        Section grid = runs.table("grid");
        for (String variable : grid.keys()) {
            points = times(grid, points, variable, axis(grid, variable, values));
        }
        if (runs.has("seeds")) {
            if (!(resolve(runs, "seeds", values) instanceof Long seeds) || seeds < 1 || seeds > MAX_RUNS) {
                throw runs.refusal("seeds is " + runs.value("seeds") + "; allowed: a whole number, 1 to " + MAX_RUNS);
            }
            points = times(
                    runs,
                    points,
                    REPLICATE,
                    LongStream.rangeClosed(1, seeds).boxed().toList());
        }
        List<Map<String, Object>> kept = link(runs, points, values);
        if (kept.isEmpty() || new HashSet<>(kept).size() < kept.size()) {
            throw runs.refusal(kept.isEmpty() ? "the grid has no points" : "the grid has the same point twice");
        }
        requireUsableNames(runs, kept.get(0).keySet(), values.keySet());
        List<Template> words = Template.words(runs.text("run", ""), runs.place() + ": run");
        boolean prefixed = !words.isEmpty() && words.get(0).text().matches("(\\./)?sbm");
        return new Group(runs.name(), runs.place(), prefixed ? words.subList(1, words.size()) : words, kept);
    }

    /** The study's constants with a point's variables over them. */
    static Map<String, Object> scope(Map<String, Object> values, Map<String, Object> point) {
        Map<String, Object> scope = new LinkedHashMap<>(values);
        scope.putAll(point);
        return scope;
    }

    private static List<Map<String, Object>> cases(Section runs) {
        List<Section> cases = runs.tables("cases");
        for (Section listed : cases) {
            listed.allowing(cases.get(0).keys());
            cases.get(0).keys().forEach(key -> requireScalar(listed, key, listed.value(key)));
        }
        return runs.has("cases") ? cases.stream().map(Section::entries).toList() : List.of(Map.of());
    }

    /** An entry as it stands or, if it is a formula in braces, its value. */
    private static Object resolve(Section table, String key, Map<String, Object> values) {
        return table.value(key) instanceof String text && text.startsWith("{") && text.endsWith("}")
                ? new Formula(text.substring(1, text.length() - 1), table.place() + ": " + key).require(values)
                : table.value(key);
    }

    private static List<?> axis(Section grid, String variable, Map<String, Object> values) {
        Object axis = resolve(grid, variable, values);
        if (axis instanceof Map<?, ?>) {
            return range(Section.of(grid.place() + ": " + variable, axis), values);
        }
        List<?> items = axis instanceof List<?> list ? list : List.of(axis);
        items.forEach(item -> requireScalar(grid, variable, item));
        return items;
    }

    private static List<?> range(Section range, Map<String, Object> values) {
        range.allowing(List.of("from", "to", "step"));
        BigDecimal from = decimal(range, "from", values);
        BigDecimal length = decimal(range, "to", values).subtract(from);
        BigDecimal step = range.has("step") ? decimal(range, "step", values) : BigDecimal.ONE;
        if (step.signum() == 0 || length.signum() == -step.signum()) {
            throw range.refusal("a step of " + step + " never reaches the end");
        }
        BigDecimal steps = length.divide(step, 0, RoundingMode.DOWN);
        if (steps.doubleValue() >= MAX_RUNS) {
            throw range.refusal("the range has more than the limit of " + MAX_RUNS + " points");
        }
        return IntStream.rangeClosed(0, steps.intValue())
                .mapToObj(i -> Values.normal(from.add(step.multiply(BigDecimal.valueOf(i)))))
                .toList();
    }

    private static BigDecimal decimal(Section table, String key, Map<String, Object> values) {
        if (resolve(table, key, values) instanceof Number number && Double.isFinite(number.doubleValue())) {
            return new BigDecimal(Values.text(number));
        }
        throw table.refusal(key + " is " + table.value(key) + "; it must be a number");
    }

    private static List<Map<String, Object>> times(
            Section table, List<Map<String, Object>> points, String variable, List<?> axis) {
        if ((long) points.size() * axis.size() > MAX_RUNS) {
            throw table.refusal("the grid has more than the limit of " + MAX_RUNS + " points");
        }
        List<Map<String, Object>> product = new ArrayList<>();
        for (Map<String, Object> point : points) {
            if (point.containsKey(variable)) {
                throw table.refusal("'" + variable + "' is defined twice");
            }
            axis.forEach(value -> product.add(scope(point, Map.of(variable, value))));
        }
        return product;
    }

    /** Adds the variables of {@code let}, in their order, and drops the points that fail {@code where}. */
    private static List<Map<String, Object>> link(
            Section runs, List<Map<String, Object>> points, Map<String, Object> values) {
        Section let = runs.table("let");
        Map<String, Formula> linked = new LinkedHashMap<>();
        let.keys().forEach(variable -> linked.put(variable, let.formula(variable)));
        Formula where = runs.optionalFormula("where");
        List<Map<String, Object>> kept = new ArrayList<>();
        for (Map<String, Object> free : points) {
            Map<String, Object> point = new LinkedHashMap<>(free);
            linked.forEach((variable, formula) -> {
                if (point.put(variable, formula.require(scope(values, point))) != null) {
                    throw let.refusal("'" + variable + "' is defined twice");
                }
            });
            Map<String, Object> scope = scope(values, point);
            if (where != null) {
                where.require(scope);
            }
            if (where == null || where.holds(scope)) {
                kept.add(point);
            }
        }
        return kept;
    }

    private static void requireScalar(Section table, String variable, Object value) {
        if (value instanceof List<?>
                || value instanceof Map<?, ?>
                || (value instanceof Double real && !Double.isFinite(real))) {
            throw table.refusal(variable + " holds " + value + "; allowed: finite numbers, text, true and false");
        }
    }

    /** Formulas ignore case, and would read c-intra as a difference. */
    private static void requireUsableNames(Section runs, Set<String> variables, Set<String> constants) {
        Set<String> names = new LinkedHashSet<>(constants);
        names.addAll(variables);
        Set<String> seen = new HashSet<>();
        for (String name : names) {
            if (!name.matches("[\\p{L}_][\\p{L}\\d_]*")) {
                throw runs.refusal(
                        "the variable '" + name + "' must be named with letters, digits and _, as in c_intra");
            }
            if (!seen.add(name.toLowerCase(Locale.ROOT))) {
                throw runs.refusal("the variable '" + name + "' differs from another only in case");
            }
        }
    }
}
