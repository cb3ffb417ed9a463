package sbm.cli.command.study;

import static sbm.core.InvalidInputException.require;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import sbm.core.InvalidInputException;
import tools.jackson.core.JacksonException;
import tools.jackson.dataformat.toml.TomlMapper;

/**
 * The text of a study, from a file or from the jar.
 *
 * @param file its name, for messages
 * @param directory what the paths in it are relative to
 */
record StudySource(String file, String text, Path directory) {
    static final List<String> BUNDLED = List.of("components", "ising");

    private static final int MAX_BYTES = 1 << 20;

    /** The file of this name or, if there is none, the bundled study. */
    static StudySource find(String name, Path workingDirectory) throws IOException {
        Path path = workingDirectory.resolve(name);
        if (Files.isRegularFile(path)) {
            require(Files.size(path) <= MAX_BYTES, "%s is no study file: it is larger than the limit of 1 MB", path);
            String text = new String(Files.readAllBytes(path), StandardCharsets.UTF_8);
            require(text.indexOf('\uFFFD') < 0 && text.indexOf(0) < 0, "%s is not UTF-8 text; save it as UTF-8", path);
            return new StudySource(
                    String.valueOf(path.getFileName()), text.replaceFirst("^\uFEFF", ""), path.resolveSibling(""));
        }
        require(
                BUNDLED.contains(name),
                "%s is neither a file nor a bundled study (%s)",
                name,
                String.join(", ", BUNDLED));
        try (InputStream in = Objects.requireNonNull(StudySource.class.getResourceAsStream(name + ".toml"))) {
            return new StudySource(
                    name + ".toml", new String(in.readAllBytes(), StandardCharsets.UTF_8), workingDirectory);
        }
    }

    /** The file's name without its ending. */
    String name() {
        return file.replaceFirst("\\.[^.]*$", "");
    }

    Section parse() {
        try {
            return Section.of(file, TomlMapper.shared().readValue(text, Object.class));
        } catch (JacksonException e) {
            String line =
                    e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNr();
            throw new InvalidInputException(file + line + ": not valid TOML: " + e.getOriginalMessage(), e);
        }
    }
}
