package dogwatch.app.format;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Writes files that must not exist yet, and makes the folders that they need. Nothing is ever replaced. */
public final class NewFiles {

    private NewFiles() {}

    /** Refuses a path that is anything but new or an empty folder. */
    public static void requireEmptyFolder(Path folder) {
        if (!Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            return;
        } else if (!Files.isDirectory(folder)) {
            throw taken(folder);
        }
        try (Stream<Path> inside = Files.list(folder)) {
            if (inside.findAny().isPresent()) {
                throw new UserError(ErrorText.say("new_files.not_empty", folder));
            }
        } catch (IOException e) {
            throw cannotWrite(folder, e);
        }
    }

    public static void write(Path file, String text) {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    public static void copy(URL resource, Path file) {
        try (InputStream in = resource.openStream()) {
            write(file, in.readAllBytes());
        } catch (IOException e) {
            throw cannotWrite(file, e);
        }
    }

    private static void write(Path file, byte[] bytes) {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw taken(file);
        }
        try {
            Path folder = file.toAbsolutePath().getParent();
            // Java 17 refuses to create a folder that is there already as a link.
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            fill(Files.createFile(file), bytes);
        } catch (IOException e) {
            throw cannotWrite(file, e);
        }
    }

    /** A half-written file is deleted, or it would be in the way of the next try. */
    private static void fill(Path created, byte[] bytes) throws IOException {
        try {
            Files.write(created, bytes);
        } catch (IOException e) {
            Files.deleteIfExists(created);
            throw e;
        }
    }

    private static UserError taken(Path path) {
        return new UserError(ErrorText.say("new_files.exists", path));
    }

    private static UserError cannotWrite(Path path, IOException failure) {
        return new UserError(ErrorText.say("new_files.cannot_write", path, UserError.reason(failure)), failure);
    }
}
