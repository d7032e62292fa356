package dogwatch.app.cli;

import java.util.Locale;
import java.util.Objects;

/** Whether a window can be opened, found out without loading JavaFX. */
final class Display {
    private Display() {}

    /** JavaFX reaches Wayland only through X, so {@code DISPLAY} is all that counts. */
    static boolean present() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        return system.startsWith("windows")
                || system.startsWith("mac")
                || !Objects.requireNonNullElse(System.getenv("DISPLAY"), "").isBlank();
    }
}
