package dogwatch.styles.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Reads the resource files inside the jars. A missing one is a build error. */
public final class Resources {
    private Resources() {}

    public static java.net.URL find(Class<?> beside, String name) {
        return requireNonNull(beside.getResource(name), () -> name + " is missing beside " + beside.getName());
    }

    public static String read(Class<?> beside, String name) {
        try (InputStream in = find(beside, name).openStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
