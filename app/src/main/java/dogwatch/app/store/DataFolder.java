package dogwatch.app.store;

import dogwatch.app.format.Errors;
import dogwatch.app.format.UserError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The folder that holds a player's data, claimed by one process at a time. */
public final class DataFolder implements AutoCloseable {

    /** On POSIX, closing any channel to a file drops the process's lock on it, so a second one is never opened. */
    private static final Set<Path> CLAIMED = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final FileChannel lock;

    private DataFolder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    /** The platform's usual place for one user's data. */
    public static Path usual() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        Path home = fromEnvironment("HOME").orElse(Path.of(System.getProperty("user.home")));
        if (system.startsWith("windows")) {
            return fromEnvironment("LOCALAPPDATA")
                    .orElse(home.resolve("AppData/Local"))
                    .resolve("Dogwatch");
        }
        if (system.startsWith("mac")) {
            return home.resolve("Library/Application Support/Dogwatch");
        }
        return fromEnvironment("XDG_DATA_HOME")
                .orElse(home.resolve(".local/share"))
                .resolve("dogwatch");
    }

    private static Optional<Path> fromEnvironment(String variable) {
        return Optional.ofNullable(System.getenv(variable)).map(Path::of).filter(Path::isAbsolute);
    }

    /** Makes the folder if need be. The claim ends with the process, however that ends. */
    public static DataFolder claim(Path folder) {
        Path shown = folder.toAbsolutePath().normalize();
        if (shown.toString().contains(";")) {
            throw new UserError(Errors.say("data_folder.database_cannot_live", shown));
        }
        try {
            if (!Files.isDirectory(shown)) {
                Files.createDirectories(shown);
            }
            Files.delete(Files.createTempFile(shown, "probe", null));
            return locked(shown.toRealPath())
                    .orElseThrow(() -> new UserError(Errors.say("data_folder.another_dogwatch_already", shown)));
        } catch (IOException e) {
            throw new UserError(Errors.say("data_folder.cannot_write_data", shown, UserError.reason(e)), e);
        }
    }

    private static Optional<DataFolder> locked(Path path) throws IOException {
        if (!CLAIMED.add(path)) {
            return Optional.empty();
        }
        FileLock held = null;
        try {
            FileChannel channel = FileChannel.open(
                    path.resolve("dogwatch.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            held = channel.tryLock();
            if (held == null) {
                channel.close();
                return Optional.empty();
            }
            return Optional.of(new DataFolder(path, channel));
        } finally {
            if (held == null) {
                CLAIMED.remove(path);
            }
        }
    }

    public Path path() {
        return path;
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            CLAIMED.remove(path);
        }
    }
}
