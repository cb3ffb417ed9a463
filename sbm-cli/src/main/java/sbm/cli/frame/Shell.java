package sbm.cli.frame;

import java.io.PrintWriter;
import java.nio.file.Path;

/**
 * The surroundings of one command, so that studies and tests can run commands inside their own process.
 *
 * @param directory what relative paths are resolved against
 * @param out takes the answer and nothing else
 * @param err takes progress, notes and errors
 * @param terminal whether a person watches {@code err}
 */
public record Shell(Path directory, PrintWriter out, PrintWriter err, boolean terminal) {}
