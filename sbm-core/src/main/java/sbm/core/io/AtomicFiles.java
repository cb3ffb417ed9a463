package sbm.core.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Writes files so that a crash or a full disk leaves the old content or the new, never a part. */
public final class AtomicFiles {
    /** The ending of a file that is still being written; one that a crash left behind is safe to delete. */
    public static final String PARTIAL_SUFFIX = ".partial";

    /** Produces a file's bytes. It may close the stream. */
    @FunctionalInterface
    public interface Content {
        /** Writes everything to the stream. */
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFiles() {}

    /** Writes the content beside the target, forces it to disk and renames it into place. */
    public static void write(Path target, Content content) throws IOException {
        Path partial = target.resolveSibling("." + target.getFileName() + PARTIAL_SUFFIX);
        try {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(partial), 1 << 16)) {
                content.writeTo(out);
            }
            try (FileChannel written = FileChannel.open(partial, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    /** Writes text as UTF-8. */
    public static void writeString(Path target, String text) throws IOException {
        write(target, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }
}
