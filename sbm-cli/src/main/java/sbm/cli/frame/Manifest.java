package sbm.cli.frame;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import sbm.core.InvalidInputException;
import sbm.core.io.AtomicFiles;

/**
 * The content of {@code run.json}: whose folder this is, and which of its entries sbm made.
 *
 * @param files names are added before the files are written, so that a crash leaves none unlisted
 */
record Manifest(
        String command, Map<?, ?> parameters, @Nullable Long seed, SortedSet<String> files) {
    static final String NAME = "run.json";

    static Manifest read(Path folder) throws IOException {
        Path file = folder.resolve(NAME);
        Map<String, @Nullable Object> stored = Json.readStored(file);
        if (stored.get("command") instanceof String command
                && stored.get("parameters") instanceof Map<?, ?> parameters
                && stored.get("files") instanceof List<?> names
                && names.stream().allMatch(name -> name instanceof String text && isEntry(text))) {
            SortedSet<String> files = new TreeSet<>();
            names.forEach(name -> files.add(name.toString()));
            return new Manifest(command, parameters, stored.get("seed") instanceof Long seed ? seed : null, files);
        }
        throw new InvalidInputException(file + " was not written by sbm, or is damaged; choose another folder with -o");
    }

    /** Whether a name stays inside the folder; {@code --fresh} deletes what is listed. */
    static boolean isEntry(String name) {
        return name.matches("\\w[\\w.+=,-]*");
    }

    void write(Path folder) throws IOException {
        Map<String, @Nullable Object> content = new LinkedHashMap<>();
        content.put("format", ResultFolder.FORMAT);
        content.put("command", command);
        content.put("parameters", parameters);
        content.put("seed", seed);
        content.put("files", files);
        AtomicFiles.writeString(folder.resolve(NAME), Json.write(content));
    }

    /** The first way in which another run differs from this stored one, or null if it is the same run. */
    @Nullable
    String difference(Manifest asked) {
        if (!command.equals(asked.command)) {
            return "it is from 'sbm " + command + "'";
        }
        String difference = difference("", parameters, asked.parameters);
        return difference != null ? difference : difference("seed", seed, asked.seed);
    }

    private static @Nullable String difference(String name, @Nullable Object there, @Nullable Object here) {
        if (there instanceof Map<?, ?> stored && here instanceof Map<?, ?> asked) {
            Set<Object> keys = new LinkedHashSet<>(stored.keySet());
            keys.addAll(asked.keySet());
            return keys.stream()
                    .map(key -> difference(key.toString(), stored.get(key), asked.get(key)))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        }
        return Objects.equals(there, here) ? null : name + " is " + there + " there and " + here + " here";
    }
}
