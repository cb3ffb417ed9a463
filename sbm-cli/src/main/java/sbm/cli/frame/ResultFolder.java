package sbm.cli.frame;

import static sbm.core.InvalidInputException.require;

import java.awt.AWTError;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sbm.cli.plot.Figure;
import sbm.cli.plot.Picture;
import sbm.core.io.AtomicFiles;

/**
 * The locked folder of one run. Nothing in it changes until the work first asks for a file, so input that is refused
 * before then costs nothing, even under {@code --fresh}. {@code result.json} is removed first and written last: while
 * it exists, the other files belong to it.
 */
public final class ResultFolder implements Closeable {
    /** The version of the layout of a result folder. */
    public static final int FORMAT = 1;

    private static final String RESULT = "result.json";
    private static final String SUMMARY = "summary.txt";

    /** What file browsers, and a run killed at its very start, leave in a folder that is otherwise empty. */
    private static final Set<String> LITTER = Set.of(
            FolderLock.NAME, "." + Manifest.NAME + AtomicFiles.PARTIAL_SUFFIX, ".DS_Store", "Thumbs.db", "desktop.ini");

    /** What the user asked of the folder, and where notes for the user go. */
    record Wishes(boolean fresh, boolean plots, Consumer<String> notes) {}

    private final Path path;
    private final Run run;
    private final Wishes wishes;
    private final List<Path> created;
    private final FolderLock lock;
    private final Manifest manifest;
    private final boolean resumed;
    private final Set<String> obsolete;
    private boolean claimed;

    private ResultFolder(Path path, Run run, Wishes wishes, List<Path> created, FolderLock lock) throws IOException {
        this.path = path;
        this.run = run;
        this.wishes = wishes;
        this.created = created;
        this.lock = lock;
        Manifest stored = Files.exists(path.resolve(Manifest.NAME)) ? Manifest.read(path) : null;
        Manifest continued = wishes.fresh() ? null : stored;
        resumed = continued != null;
        obsolete = wishes.fresh() && stored != null ? stored.files() : Set.of();
        manifest = new Manifest(run.command(), run.parameters(), seed(run.seed(), continued), new TreeSet<>());
        if (continued != null) {
            String difference = continued.difference(manifest);
            require(
                    difference == null,
                    "%s holds another run (%s); choose another folder with -o, or replace that run with --fresh",
                    path,
                    String.valueOf(difference));
            manifest.files().addAll(continued.files());
        }
    }

    static ResultFolder open(Path path, Run run, Wishes wishes) throws IOException {
        requireOursOrEmpty(path);
        List<Path> created = new ArrayList<>();
        for (Path level = path.toAbsolutePath(); level != null && Files.notExists(level); level = level.getParent()) {
            created.add(level);
        }
        Files.createDirectories(path);
        FolderLock lock = FolderLock.acquire(path);
        try {
            return new ResultFolder(path, run, wishes, created, lock);
        } catch (IOException | RuntimeException refused) {
            lock.close();
            throw refused;
        }
    }

    private static void requireOursOrEmpty(Path path) throws IOException {
        if (Files.exists(path.resolve(Manifest.NAME))) {
            Manifest.read(path);
        } else if (Files.exists(path)) {
            require(Files.isDirectory(path), "-o %s is a file, not a folder", path);
            require(
                    holdsOnly(path, LITTER),
                    "-o %s is not empty and is not a result folder of sbm; choose a new or empty folder",
                    path);
        }
    }

    private static boolean holdsOnly(Path folder, Set<String> names) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.allMatch(entry -> names.contains(entry.getFileName().toString()));
        }
    }

    private static @Nullable Long seed(@Nullable SeedOption option, @Nullable Manifest continued) {
        if (option == null) {
            return null;
        }
        if (option.given() == null && continued != null && continued.seed() != null) {
            return continued.seed();
        }
        return option.value();
    }

    /** The stored report of a folder that a run has written. */
    public static Report read(Path folder) throws IOException {
        require(Files.exists(folder), "%s: no such folder", folder);
        require(hasResult(folder), "%s has no %s: it is not a result folder, or its run has not ended", folder, RESULT);
        Path summary = folder.resolve(SUMMARY);
        return Report.stored(
                Json.readStored(folder.resolve(RESULT)), Files.exists(summary) ? Files.readString(summary) : "");
    }

    /** Whether a run has ended in a folder, with whatever status. */
    public static boolean hasResult(Path folder) {
        return Files.isRegularFile(folder.resolve(RESULT));
    }

    /** The seed of a run that is {@link Run#seeded}: given, adopted from the folder, or picked. */
    public long seed() {
        return Objects.requireNonNull(manifest.seed(), "the run is not seeded");
    }

    /**
     * The path of this run's saved state, which an earlier invocation may have written. A result that stands stays
     * until the new one is written, so a damaged checkpoint or a crash does not cost it.
     */
    public synchronized Path checkpoint(String name) throws IOException {
        return manifest.files().contains(name) ? path.resolve(name) : file(name);
    }

    /**
     * The path of a file or subfolder of this run, to be written with {@link AtomicFiles}. Ask for it once the input has
     * been checked.
     */
    public synchronized Path file(String name) throws IOException {
        if (!Manifest.isEntry(name)) {
            throw new IllegalArgumentException("not a plain file name: " + name);
        }
        boolean first = !claimed;
        if (first) {
            Files.deleteIfExists(path.resolve(RESULT));
            for (String old : obsolete) {
                deleteTree(path.resolve(old));
                Files.deleteIfExists(path.resolve("." + old + AtomicFiles.PARTIAL_SUFFIX));
            }
            claimed = true;
        }
        Path file = path.resolve(name);
        if (!manifest.files().contains(name)) {
            require(Files.notExists(file), "%s was not written by sbm and would be overwritten; move it away", file);
        }
        if (manifest.files().add(name) || first) {
            manifest.write(path);
        }
        return file;
    }

    /**
     * Saves NAME.png and NAME.svg, and says whether it did. A failure to draw, as on a machine without fonts, only
     * earns a note.
     */
    public boolean plot(String name, Supplier<Figure> figure) throws IOException {
        Picture picture = wishes.plots() ? draw(name, figure) : null;
        if (picture == null) {
            // A picture from before the run went on would no longer show its numbers.
            discard(Set.of(name + ".png", name + ".svg")::contains);
            return false;
        }
        AtomicFiles.write(file(name + ".png"), picture::writePng);
        AtomicFiles.writeString(file(name + ".svg"), picture.svg());
        return true;
    }

    private @Nullable Picture draw(String name, Supplier<Figure> figure) {
        try {
            return figure.get().draw();
        } catch (RuntimeException | LinkageError | InternalError | AWTError failure) {
            wishes.notes()
                    .accept("The plot '" + name
                            + "' was not drawn; the results are complete without it. Plots need a font"
                            + " (on Debian: fontconfig and fonts-dejavu-core). Cause: " + failure);
            return null;
        }
    }

    /** Deletes those of this run's own files whose names match, because they are out of date. */
    public synchronized void discard(Predicate<String> names) throws IOException {
        for (String name : manifest.files().stream().filter(names).toList()) {
            deleteTree(file(name));
        }
    }

    /** The finished result of this same run, if there is one that will do. */
    @Nullable
    Report reusable() throws IOException {
        if (!resumed || !hasResult(path)) {
            return null;
        }
        Report stored = read(path);
        boolean lacksPlots = wishes.plots() && Boolean.FALSE.equals(stored.get("plots"));
        return run.accepts(stored) && !lacksPlots ? stored : null;
    }

    /** Stores the report, under a heading that says which run it is from. */
    Report finish(Report found) throws IOException {
        Report report = new Report()
                .put("format", FORMAT)
                .put("version", Version.current())
                .put("command", run.command())
                .put("parameters", run.parameters())
                .put("options", run.options())
                .put("plots", wishes.plots())
                .put("seed", manifest.seed())
                .add(found);
        if (manifest.seed() != null) {
            report.line("Seed: %d", manifest.seed());
        }
        AtomicFiles.writeString(file(SUMMARY), report.summary());
        AtomicFiles.writeString(file(RESULT), report.json());
        return report;
    }

    /** Deletes a file, or a folder with all in it, if it exists. Links are not followed. */
    public static void deleteTree(Path top) throws IOException {
        if (Files.exists(top, LinkOption.NOFOLLOW_LINKS)) {
            try (Stream<Path> tree = Files.walk(top)) {
                for (Path entry : tree.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(entry);
                }
            }
        }
    }

    /** Frees the lock. A new run that wrote nothing, as after bad input, leaves no trace. */
    @Override
    public void close() throws IOException {
        try (lock) {
            if (!holdsOnly(path, claimed ? Set.of(FolderLock.NAME, Manifest.NAME) : Set.of(FolderLock.NAME))) {
                return;
            }
            Files.deleteIfExists(path.resolve(Manifest.NAME));
            Files.deleteIfExists(path.resolve(FolderLock.NAME));
        }
        for (Path level : created) {
            if (holdsOnly(level, Set.of())) {
                Files.delete(level);
            }
        }
    }
}
