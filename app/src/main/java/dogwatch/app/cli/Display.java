package dogwatch.app.cli;

import java.util.Locale;
import java.util.Objects;

/** Whether a window can be opened, found out without loading JavaFX. */
public final class Display {
    private Display() {}

    /** Whether these arguments are sure to open a window, as far as can be told without parsing them. */
    public static boolean surelyWanted(String[] args) {
        return present() && (args.length == 0 || (args.length == 2 && args[0].equals("--data-dir")));
    }

    /** JavaFX reaches Wayland only through X, so {@code DISPLAY} is all that counts. */
    static boolean present() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        return system.startsWith("windows")
                || system.startsWith("mac")
                || !Objects.requireNonNullElse(System.getenv("DISPLAY"), "").isBlank();
    }
}
