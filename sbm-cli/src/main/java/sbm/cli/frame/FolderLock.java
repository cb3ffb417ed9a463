package sbm.cli.frame;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import sbm.core.InvalidInputException;

/** Keeps two runs out of one folder. The operating system frees the lock however the process ends. */
final class FolderLock implements Closeable {
    static final String NAME = ".lock";

    /** Closing any channel to a file frees the whole process's lock on it, so a second one must never be opened. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private FolderLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    static FolderLock acquire(Path folder) throws IOException {
        Path file = folder.toRealPath().resolve(NAME);
        if (!HELD.add(file)) {
            throw inUse(folder);
        }
        FileChannel channel = null;
        try {
            channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (channel.tryLock() == null) {
                throw inUse(folder);
            }
            return new FolderLock(file, channel);
        } catch (IOException | InvalidInputException refused) {
            if (channel != null) {
                channel.close();
            }
            HELD.remove(file);
            throw refused;
        }
    }

    private static InvalidInputException inUse(Path folder) {
        return new InvalidInputException(folder
                + " is in use: another sbm process holds its lock; wait for it, or choose another folder with -o");
    }

    @Override
    public void close() throws IOException {
        channel.close();
        HELD.remove(file);
    }
}
