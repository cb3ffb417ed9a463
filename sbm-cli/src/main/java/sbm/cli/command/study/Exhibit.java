package sbm.cli.command.study;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A figure as it appears in the report.
 *
 * @param table its numbers, if it is a table
 * @param problem what is missing from it; empty if nothing is
 */
record Exhibit(
        String name,
        String title,
        String caption,
        List<Image> images,
        @Nullable Table table,
        String problem) {
    /** An SVG file, and what stands under it. */
    record Image(Path file, String label) {}
}
