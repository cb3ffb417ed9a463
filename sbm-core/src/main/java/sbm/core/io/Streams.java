package sbm.core.io;

import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import sbm.core.InvalidInputException;

/** Opens and writes files, with or without gzip. */
final class Streams {
    private static final int BUFFER = 1 << 16;

    private Streams() {}

    static InputStream open(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new InvalidInputException(file + " is a folder, not a file");
        }
        return Files.newInputStream(file);
    }

    /** The content of a stream that may be gzipped, as a stream that {@link #peek} can look into. */
    static InputStream content(InputStream raw) throws IOException {
        InputStream in = new BufferedInputStream(
                new FilterInputStream(raw) {
                    /** A named pipe throws when asked, and gzip takes a slow pipe's 0 for the end of its last member. */
                    @Override
                    public int available() {
                        return 1;
                    }
                },
                BUFFER);
        return peek(in, 2).equals("\u001f\u008b") ? new BufferedInputStream(new GZIPInputStream(in, BUFFER)) : in;
    }

    static InvalidInputException damaged(String name, IOException cause) {
        return new InvalidInputException(name + ": the gzip data are damaged or cut short", cause);
    }

    /** Writes a file atomically, and gzips it if its name asks for that. */
    static void write(Path file, AtomicFiles.Content content) throws IOException {
        String name = file.toString().toLowerCase(Locale.ROOT);
        AtomicFiles.write(file, raw -> {
            try (OutputStream out =
                    name.endsWith(".gz") || name.endsWith(".graphmlz") ? new GZIPOutputStream(raw, BUFFER) : raw) {
                content.writeTo(out);
            }
        });
    }

    /** The first bytes, one to a character, which are left in the stream. */
    static String peek(InputStream in, int length) throws IOException {
        in.mark(length);
        byte[] start = in.readNBytes(length);
        in.reset();
        return new String(start, StandardCharsets.ISO_8859_1);
    }
}
