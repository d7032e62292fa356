package dogwatch.app.cli;

import java.util.Locale;
import java.util.Objects;

/** Detects whether a window can be opened, without loading JavaFX. */
final class Display {
    private Display() {}

    /** Returns whether there is a display. On Linux only {@code DISPLAY} counts, as JavaFX uses X even on Wayland. */
    static boolean present() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        return system.startsWith("windows")
                || system.startsWith("mac")
                || !Objects.requireNonNullElse(System.getenv("DISPLAY"), "").isBlank();
    }
}
