package sbm.cli.command.study;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * One run of a study.
 *
 * @param id its folder, relative to the study's: the group, the variables and a hash of the command
 * @param words the command line, in which {@link #ROOT} stands for the study's folder so that the folder can be moved
 * @param inputs the ids of the runs whose folders it reads
 * @param stage 0 without inputs, else one more than the latest input's
 * @param ownsFolder whether the command keeps a result folder itself, as {@code dist} does and {@code generate} does not
 */
record Job(
        String id,
        Map<String, Object> variables,
        List<String> words,
        List<String> inputs,
        int stage,
        boolean ownsFolder) {
    /** No path and no TOML string can hold this character unescaped. */
    static final String ROOT = "\0";

    List<String> arguments(Path root) {
        return words.stream().map(word -> word.replace(ROOT, root + "/")).toList();
    }

    /** The command as it would be typed in a POSIX shell. */
    String commandLine(Path root) {
        return arguments(root).stream().map(Job::quote).collect(Collectors.joining(" ", "sbm ", ""));
    }

    static String quote(String word) {
        return word.matches("[\\w./=,:+@-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
