package sbm.cli.frame;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sbm.core.InvalidInputException;

/** Says which run a result folder belongs to, and when the result in it is good enough to be reused. */
public final class Run {
    private static final int MAX_NAME_LENGTH = 80;

    private final String command;
    private final String name;
    private final Map<String, @Nullable Object> parameters = new LinkedHashMap<>();
    private final Map<String, @Nullable Object> options = new LinkedHashMap<>();
    private @Nullable SeedOption seed;
    private Predicate<Report> goodEnough = report -> true;

    private Run(String command, String name) {
        this.command = command;
        this.name = name;
    }

    /** A run of a command. The name, such as "n512-c2" or an input's file name, only labels the default folder. */
    public static Run of(String command, String name) {
        return new Run(command, name);
    }

    /** Adds to the identity something that changes the answer. Values are as in {@link Report#put}. */
    public Run with(String key, @Nullable Object value) {
        parameters.put(key, Json.plain(value));
        return this;
    }

    /** Adds the hash of a file's content to the identity, so the file may be moved or renamed. Null means none. */
    public Run withFile(String key, @Nullable Path file) throws IOException {
        return with(key, file == null ? null : hash(file));
    }

    /**
     * Adds an option that is no part of the identity but changes what is written. With another value the work is done
     * again in the same folder, where it finds its checkpoint.
     */
    public Run reporting(String key, @Nullable Object value) {
        options.put(key, Json.plain(value));
        return this;
    }

    /** Makes the seed part of the identity. Without {@code --seed}, the folder's is adopted or one is picked. */
    public Run seeded(SeedOption option) {
        seed = option;
        return this;
    }

    /** Reuses a finished result only if it passes this test, such as a tolerance; otherwise the work goes on. */
    public Run reusableIf(Predicate<Report> test) {
        goodEnough = goodEnough.and(test);
        return this;
    }

    /** The SHA-256 of a file's content, in hexadecimal. */
    public static String hash(Path file) throws IOException {
        InvalidInputException.require(!Files.isDirectory(file), "%s is a folder, not a file", file);
        MessageDigest digest = sha256();
        try (InputStream in = new DigestInputStream(Files.newInputStream(file), digest)) {
            in.transferTo(OutputStream.nullOutputStream());
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    /** A safe file name: as much of the label as fits, then a few digits that tell identities apart. */
    public static String fileName(String label, Object identity) {
        String safe = label.replaceAll("[^A-Za-z0-9._]+", "-");
        byte[] hash = sha256().digest(Json.write(identity).getBytes(StandardCharsets.UTF_8));
        return safe.substring(0, Math.min(safe.length(), MAX_NAME_LENGTH)) + "-"
                + HexFormat.of().formatHex(hash, 0, 4);
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }

    String folderName() {
        return fileName(command + "-" + name, parameters)
                + (seed == null || seed.given() == null ? "" : "-seed" + seed.given());
    }

    String command() {
        return command;
    }

    Map<String, @Nullable Object> parameters() {
        return parameters;
    }

    Map<String, @Nullable Object> options() {
        return options;
    }

    @Nullable
    SeedOption seed() {
        return seed;
    }

    boolean accepts(Report finished) {
        return finished.status() != Report.Status.UNFINISHED
                && options.equals(finished.get("options"))
                && goodEnough.test(finished);
    }
}
