package sbm.core.io;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import sbm.core.run.Execution;

/**
 * How a graph file is read.
 *
 * @param format null to go by the file's name
 * @param encoding null for UTF-8, or for what a GraphML file declares
 * @param execution the threads that build the graph
 */
public record ReadOptions(
        @Nullable GraphFormat format, @Nullable Charset encoding, Execution execution) {
    /** The format of the file's name, UTF-8 and all cores. */
    public static ReadOptions defaults() {
        return new ReadOptions(null, null, Execution.defaults());
    }

    /** The same with a format that overrides the file's name. */
    public ReadOptions withFormat(GraphFormat chosen) {
        return new ReadOptions(chosen, encoding, execution);
    }

    /** The same in another character set. */
    public ReadOptions withEncoding(Charset chosen) {
        return new ReadOptions(format, chosen, execution);
    }

    /** The same on other threads. */
    public ReadOptions withExecution(Execution chosen) {
        return new ReadOptions(format, encoding, chosen);
    }

    /** The character set of plain text. */
    public Charset charset() {
        return encoding == null ? StandardCharsets.UTF_8 : encoding;
    }
}
