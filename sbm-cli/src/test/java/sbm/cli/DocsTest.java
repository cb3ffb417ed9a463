package sbm.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs each page's examples in their order, from an empty folder. In an {@code sh} block, the lines that start with
 * {@code sbm} are run. A {@code java} block is imports, then statements. A block headed like {@code toml title="a.toml"}
 * is saved under that name.
 */
class DocsTest {
    private static final Path PROJECT = Path.of("..");
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w*)(?: title=\"([^\"]+)\")?\\R(.*?)^```$");
    private static final Pattern LINK = Pattern.compile("]\\((?!\\w+:|#)([^)#\\s]+)");

    @TempDir
    Path directory;

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(PROJECT.resolve("docs"));
                Stream<Path> top = Files.list(PROJECT)) {
            return Stream.concat(top, docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void examplesRunAndLinksLeadSomewhere(Path page) throws IOException {
        String text = Files.readString(page);
        StringBuilder calls = new StringBuilder();
        for (MatchResult block : BLOCK.matcher(text).results().toList()) {
            if (block.group(2) != null) {
                Files.writeString(directory.resolve(block.group(2)), block.group(3));
            } else if (block.group(1).equals("sh")) {
                runShell(block.group(3));
            } else if (block.group(1).equals("java")) {
                calls.append(compile("Example" + block.start(), block.group(3))).append(".run();\n");
            }
        }
        if (!calls.isEmpty()) {
            runJava(compile("Examples", calls.toString()));
        }
        assertThat(LINK.matcher(BLOCK.matcher(text).replaceAll(""))
                        .results()
                        .map(link -> page.resolveSibling(link.group(1))))
                .allSatisfy(target -> assertThat(target).exists());
    }

    private void runShell(String block) throws IOException {
        for (String line : block.replace("\\\n", " ").lines().toList()) {
            if (line.matches("(\\./)?sbm .*")) {
                String[] parts = line.replaceFirst("\\s+#.*", "").split(" > ", 2);
                List<String> words = Cli.words(parts[0]);
                Cli result = Cli.run(directory, words.subList(1, words.size()));
                assertThat(result.status())
                        .as("%s%n%s", line, result.err())
                        .isEqualTo(line.contains("status 3") ? 3 : 0);
                if (parts.length == 2) {
                    Files.writeString(directory.resolve(parts[1].strip()), result.out());
                }
            }
        }
    }

    private String classPath() {
        return directory + File.pathSeparator + System.getProperty("java.class.path");
    }

    private String compile(String name, String block) throws IOException {
        Map<Boolean, String> parts = block.lines()
                .collect(Collectors.partitioningBy(line -> line.startsWith("import "), Collectors.joining("\n")));
        Path source = Files.writeString(
                directory.resolve(name + ".java"), """
                %s
                class %s {
                public static void main(String[] commandLine) throws Exception { run(); }
                static void run() throws Exception {
                %s
                }}
                """.formatted(parts.get(true), name, parts.get(false)));
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, errors, errors, "-proc:none", "-encoding", "UTF-8", "-cp", classPath(), source.toString());
        assertThat(status).as(errors.toString(StandardCharsets.UTF_8)).isZero();
        return name;
    }

    /** In a process of its own, so that the examples' relative paths lead into the folder. */
    private void runJava(String mainClass) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(java, "-cp", classPath(), mainClass)
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
    }
}
