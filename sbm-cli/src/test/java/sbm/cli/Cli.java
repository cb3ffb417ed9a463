package sbm.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sbm.cli.frame.Shell;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The outcome of the command line, run inside the test's process: {@code Cli.run(folder, "info g.txt --json")}. */
public record Cli(int status, String out, String err) {
    private static final Pattern WORD = Pattern.compile("'([^']*)'|\"([^\"]*)\"|(\\S+)");

    /** Runs a line, without the leading "sbm", in a working directory. Quotes keep a word with spaces together. */
    public static Cli run(Path directory, String line) {
        return run(directory, words(line));
    }

    /** Runs these arguments in a working directory. */
    public static Cli run(Path directory, List<String> arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = new Main().run(new Shell(directory, new PrintWriter(out), new PrintWriter(err), false), arguments);
        return new Cli(status, out.toString(), err.toString());
    }

    /** Splits a line as a shell would. */
    public static List<String> words(String line) {
        List<String> words = new ArrayList<>();
        for (Matcher word = WORD.matcher(line); word.find(); ) {
            words.add(word.group(word.group(1) != null ? 1 : word.group(2) != null ? 2 : 3));
        }
        return words;
    }

    /** Standard output of a run with {@code --json}. */
    public JsonNode json() {
        if (out.isEmpty()) {
            throw new AssertionError("no output; exit status " + status + ": " + err);
        }
        return JsonMapper.shared().readTree(out);
    }
}
