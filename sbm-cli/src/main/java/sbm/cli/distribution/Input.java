package sbm.cli.distribution;

import java.nio.file.Path;
import sbm.cli.frame.Report;
import sbm.largedev.distribution.Distribution;

/**
 * A result as read from its folder by a command that analyses it.
 *
 * @param hash of its table
 */
public record Input(Path folder, DistributionResult result, String hash) {
    /** What the distribution is of. */
    public Subject subject() {
        return result.subject();
    }

    /** The distribution itself. */
    public Distribution distribution() {
        return result.distribution();
    }

    /** What it adds to the identity of a run, wherever its folder is moved. */
    public Report identity() {
        return subject().keys().put("table", hash);
    }
}
