package sbm.largedev.sampler;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import sbm.core.InvalidInputException;
import sbm.core.io.AtomicFiles;

/**
 * Where and how often a run saves its state. The file is a gzip stream, whose checksum reveals damage, of big-endian
 * numbers: a signature, the format number, the run's identity, then the state.
 */
public final class Checkpoints {
    /** Saves nothing. */
    public static final Checkpoints NONE = new Checkpoints(null, Duration.ZERO, 0);

    private static final String SIGNATURE = "sbm checkpoint";
    private static final int FORMAT = 1;

    interface Writer {
        void write(Archive.Out out) throws IOException;
    }

    interface Reader<T> {
        T read(Archive.In in) throws IOException;
    }

    private final @Nullable Path file;
    private final Duration interval;
    private final long identity;
    private long lastSaved = System.nanoTime();

    private Checkpoints(@Nullable Path file, Duration interval, long identity) {
        this.file = file;
        this.interval = interval;
        this.identity = identity;
    }

    /** Resumes from the file if it exists, and saves to it at the first chance after each interval. */
    public static Checkpoints at(Path file, Duration interval) {
        return new Checkpoints(file, interval, 0);
    }

    /** The same for the run with a given fingerprint. A checkpoint of any other run is refused. */
    public Checkpoints ofRun(long fingerprint) {
        return new Checkpoints(file, interval, fingerprint);
    }

    /** For a run in several parts, whose path is a folder: the checkpoints of one part, in a file of that name there. */
    public Checkpoints part(String name) {
        return new Checkpoints(file == null ? null : file.resolve(name + ".bin"), interval, identity);
    }

    <T> Optional<T> load(Reader<T> reader) {
        if (file == null || !Files.exists(file)) {
            return Optional.empty();
        }
        try {
            // A first pass checks the sum, so that no damaged length is ever believed.
            try (InputStream whole = open(file)) {
                whole.transferTo(OutputStream.nullOutputStream());
            }
            try (Archive.In in = open(file)) {
                if (!in.readUTF().equals(SIGNATURE)) {
                    throw new IOException("it is no checkpoint");
                }
                int format = in.readInt();
                InvalidInputException.require(
                        format == FORMAT,
                        "the checkpoint %s has format %d; this release reads %d",
                        file,
                        format,
                        FORMAT);
                InvalidInputException.require(
                        in.readLong() == identity, "the checkpoint %s belongs to another run", file);
                return Optional.of(reader.read(in));
            }
        } catch (IOException e) {
            throw new InvalidInputException(
                    "the checkpoint " + file + " is damaged ("
                            + (e.getMessage() == null ? "it ends early" : e.getMessage())
                            + "); restore it from a copy, or move it away to start over",
                    e);
        }
    }

    private static Archive.In open(Path file) throws IOException {
        InputStream raw = Files.newInputStream(file);
        try {
            return new Archive.In(new BufferedInputStream(new GZIPInputStream(raw, 1 << 16)));
        } catch (IOException e) {
            raw.close();
            throw e;
        }
    }

    void saveIfDue(Writer writer) {
        if (Duration.ofNanos(System.nanoTime() - lastSaved).compareTo(interval) >= 0) {
            save(writer);
        }
    }

    void save(Writer writer) {
        if (file == null) {
            return;
        }
        try {
            Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
            AtomicFiles.write(file, target -> {
                try (Archive.Out out = new Archive.Out(new QuickGzip(target))) {
                    out.writeUTF(SIGNATURE);
                    out.writeInt(FORMAT);
                    out.writeLong(identity);
                    writer.write(out);
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(new IOException(
                    "cannot write the checkpoint " + file + " (" + e.getMessage() + "); the last one is kept", e));
        }
        lastSaved = System.nanoTime();
    }

    /** Sampling waits while a checkpoint is written, so speed counts for more than size. */
    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, 1 << 16);
            def.setLevel(Deflater.NO_COMPRESSION);
        }
    }
}
