package sbm.cli.command.study;

import static sbm.core.InvalidInputException.require;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A study file at one of its sizes, with its keys checked.
 *
 * @param size the name of the chosen size; empty if the file has none
 * @param values the constants that every formula may use
 */
record Study(
        String title,
        String description,
        String size,
        long seed,
        Map<String, Object> values,
        List<Group> groups,
        List<FigureSpec> figures) {
    private static final int FORMAT = 1;

    static Study read(StudySource source, @Nullable String chosenSize) {
        Section file = source.parse();
        long format = file.whole("format", FORMAT);
        require(format == FORMAT, "%s has format %d; this release reads format %d", source.file(), format, FORMAT);
        file.allowing(List.of("format", "title", "description", "seed", "values", "sizes", "runs", "figures"));

        Section sizes = file.table("sizes");
        require(
                chosenSize == null || sizes.has(chosenSize),
                "--size is '%s'; %s has %s",
                String.valueOf(chosenSize),
                source.file(),
                sizes.keys().isEmpty() ? "no sizes" : String.join(", ", sizes.keys()));
        String size = chosenSize != null
                ? chosenSize
                : sizes.keys().stream().findFirst().orElse("");
        Map<String, Object> values = new LinkedHashMap<>(file.table("values").entries());
        values.putAll(sizes.table(size).entries());

        List<Group> groups = uniquelyNamed(file, "runs").stream()
                .map(runs -> Group.read(runs, values))
                .toList();
        require(!groups.isEmpty(), "%s has no [[runs]]", source.file());
        List<String> names = groups.stream().map(Group::name).toList();
        return new Study(
                file.text("title", source.name()),
                file.text("description", ""),
                size,
                file.whole("seed", 1),
                values,
                groups,
                uniquelyNamed(file, "figures").stream()
                        .map(figure -> FigureSpec.read(figure, names))
                        .toList());
    }

    /** Names become file names, and some file systems ignore case. */
    private static List<Section> uniquelyNamed(Section file, String key) {
        List<Section> tables = file.tables(key);
        Set<String> seen = new HashSet<>();
        for (Section table : tables) {
            if (table.has("name") && !seen.add(table.name().toLowerCase(Locale.ROOT))) {
                throw table.refusal("the name is used twice");
            }
        }
        return tables;
    }
}
