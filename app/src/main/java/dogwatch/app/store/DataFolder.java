package dogwatch.app.store;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The folder that holds a player's data, claimed by one process at a time. */
public final class DataFolder implements AutoCloseable {

    /**
     * The folders that this process has locked. On POSIX, closing any channel to a file drops the process's lock on it,
     * so a second one must never be opened.
     */
    private static final Set<Path> CLAIMED = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final @Nullable FileChannel lock;

    private DataFolder(Path path, @Nullable FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    /** The platform's usual place for one user's data. */
    public static Path usual() {
        return forThisSystem("Dogwatch", "Library/Application Support/Dogwatch", "XDG_DATA_HOME", ".local/share");
    }

    /** The platform's usual place for files that only save time, and can be deleted. */
    public static Path usualCache() {
        return forThisSystem("Dogwatch-cache", "Library/Caches/Dogwatch", "XDG_CACHE_HOME", ".cache");
    }

    private static Path forThisSystem(String onWindows, String onMac, String linuxVariable, String linuxDefault) {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        Path home = fromEnvironment("HOME").orElse(Path.of(System.getProperty("user.home")));
        if (system.startsWith("windows")) {
            return fromEnvironment("LOCALAPPDATA")
                    .orElse(home.resolve("AppData/Local"))
                    .resolve(onWindows);
        }
        if (system.startsWith("mac")) {
            return home.resolve(onMac);
        }
        return fromEnvironment(linuxVariable).orElse(home.resolve(linuxDefault)).resolve("dogwatch");
    }

    private static Optional<Path> fromEnvironment(String variable) {
        return Optional.ofNullable(System.getenv(variable)).map(Path::of).filter(Path::isAbsolute);
    }

    /**
     * Locks the folder, creating it if needed and making it private. The lock ends with the process, however that ends.
     */
    public static DataFolder claim(Path folder) {
        Path shown = checked(folder);
        try {
            if (!Files.isDirectory(shown)) {
                Files.createDirectories(shown);
            }
            Files.delete(Files.createTempFile(shown, "probe", null));
            return locked(shown, false);
        } catch (IOException e) {
            throw new UserError(ErrorText.say("data_folder.cannot_write_data", shown, UserError.reason(e)), e);
        }
    }

    /** Locks the folder for a command that only reads. It creates no files, and refuses a folder with no database. */
    public static DataFolder claimToRead(Path folder) {
        Path shown = checked(folder);
        if (!holdsDatabase(shown)) {
            throw new UserError(ErrorText.say("data_folder.no_database", shown));
        }
        try {
            return locked(shown, true);
        } catch (IOException e) {
            throw new UserError(ErrorText.say("data_folder.cannot_read", shown, UserError.reason(e)), e);
        }
    }

    public static boolean holdsDatabase(Path folder) {
        return DatabaseFile.in(folder).exists();
    }

    private static Path checked(Path folder) {
        Path shown = folder.toAbsolutePath().normalize();
        if (shown.toString().contains(";")) {
            throw new UserError(ErrorText.say("data_folder.database_cannot_live", shown));
        }
        return shown;
    }

    private static DataFolder locked(Path shown, boolean toRead) throws IOException {
        Path path = shown.toRealPath();
        OwnerOnly.restrict(path);
        if (!CLAIMED.add(path)) {
            throw inUse(shown);
        }
        try {
            Path lockFile = path.resolve("dogwatch.lock");
            if (toRead && Files.notExists(lockFile)) {
                return new DataFolder(path, null);
            }
            FileChannel channel = toRead
                    ? FileChannel.open(lockFile, StandardOpenOption.READ)
                    : FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (channel.tryLock(0, Long.MAX_VALUE, toRead) == null) {
                channel.close();
                throw inUse(shown);
            }
            return new DataFolder(path, channel);
        } catch (IOException | RuntimeException e) {
            CLAIMED.remove(path);
            throw e;
        }
    }

    private static UserError inUse(Path folder) {
        return new UserError(ErrorText.say("data_folder.another_dogwatch_already", folder));
    }

    public Path path() {
        return path;
    }

    @Override
    public void close() {
        try {
            if (lock != null) {
                lock.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            CLAIMED.remove(path);
        }
    }
}
