package sbm.bench.speed;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.commons.math3.stat.StatUtils;
import sbm.core.graph.Graph;
import sbm.core.io.GraphFiles;

/** Builds command lines for the peers, Java and the launcher, and runs them in a scratch folder. */
record Programs(Path scratch) {
    static final String GRAPH = "graph.txt";

    /** A Python with graph-tool, igraph, NetworKit, SciPy and scikit-learn. */
    private static final String PYTHON = System.getProperty("python", "python3");

    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final Path LAUNCHER =
            Path.of(System.getProperty("sbm", "sbm")).toAbsolutePath();

    /** A class of this jar in a Java of its own, so that no row's profile shapes another's compiled code. */
    static List<String> java(Class<?> main, String... arguments) {
        List<String> line = new ArrayList<>(List.of(
                JAVA,
                "-cp",
                Path.of(System.getProperty("java.class.path")).toAbsolutePath().toString(),
                main.getName()));
        line.addAll(List.of(arguments));
        return line;
    }

    /** A program that does nothing, with nothing else on its class path. */
    List<String> emptyJava() throws IOException {
        Path source = Files.writeString(
                scratch.resolve("Empty.java"), "class Empty { public static void main(String[] none) {} }");
        output(line(Path.of(JAVA).resolveSibling("javac"), source));
        return line(JAVA, "-cp", scratch, "Empty");
    }

    static List<String> sbm(Object... arguments) {
        return line(LAUNCHER, arguments);
    }

    /** Writes the input of the row at hand, under the name {@link #GRAPH}. */
    Path edgeList(Graph graph) throws IOException {
        GraphFiles.write(scratch.resolve(GRAPH), graph);
        return scratch.resolve(GRAPH);
    }

    List<String> python(Object... arguments) throws IOException {
        List<String> line = line(unpack("peers.py"), arguments);
        line.add(0, PYTHON);
        return line;
    }

    List<String> compiled(String name, Object... arguments) throws IOException {
        Path program = scratch.resolve(name);
        if (Files.notExists(program)) {
            output(line("g++", "-O3", "-march=native", "-o", program, unpack(name + ".cpp")));
        }
        return line(program, arguments);
    }

    private static List<String> line(Object program, Object... arguments) {
        List<String> line = new ArrayList<>(List.of(program.toString()));
        Arrays.stream(arguments).map(Object::toString).forEach(line::add);
        return line;
    }

    private Path unpack(String name) throws IOException {
        try (InputStream source = Objects.requireNonNull(Programs.class.getResourceAsStream("/peers/" + name))) {
            return Files.write(scratch.resolve(name), source.readAllBytes());
        }
    }

    /** The number that a program prints. */
    double number(List<String> line) throws IOException {
        return Double.parseDouble(output(line));
    }

    /** The median time of a whole process. */
    double seconds(List<String> line, int runs) throws IOException {
        double[] seconds = new double[runs];
        for (int run = 0; run < runs; run++) {
            long start = System.nanoTime();
            output(line);
            seconds[run] = (System.nanoTime() - start) * 1e-9;
        }
        return StatUtils.percentile(seconds, 50);
    }

    private String output(List<String> line) throws IOException {
        Path errors = scratch.resolve("errors.txt");
        Process process = new ProcessBuilder(line)
                .directory(scratch.toFile())
                .redirectError(errors.toFile())
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(String.join(" ", line) + " failed: " + Files.readString(errors));
        }
        return output;
    }
}
