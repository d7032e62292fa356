package dogwatch.app.starters;

import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills the paths into a line of a {@link Starter}'s advice, quoted for the shell where they need it. */
record Advice(Path written, Path dataFolder) {

    private static final Pattern SLOT = Pattern.compile("\\{(dogwatch|path|data)}(?:/(\\S+))?");
    private static final boolean WINDOWS = File.separatorChar == '\\';
    private static final Pattern NEEDS_NO_QUOTES = Pattern.compile(WINDOWS ? "[\\w.:\\\\-]+" : "[\\w./-]+");

    String fillIn(String line) {
        return SLOT.matcher(line).replaceAll(slot -> {
            Path base = switch (slot.group(1)) {
                case "path" -> written;
                case "data" -> dataFolder;
                default -> Path.of(program());
            };
            return Matcher.quoteReplacement(quoted(base.resolve(Objects.requireNonNullElse(slot.group(2), ""))));
        });
    }

    /** A portable copy and a checkout are not on the path, so the launcher is named in full wherever it is known. */
    private static String program() {
        return Objects.requireNonNullElse(
                System.getenv("DOGWATCH_LAUNCHER"), System.getProperty("jpackage.app-path", "dogwatch"));
    }

    private static String quoted(Path path) {
        // A name that starts with a dash would be read as an option.
        String text = (path.toString().startsWith("-") ? Path.of(".").resolve(path) : path).toString();
        if (NEEDS_NO_QUOTES.matcher(text).matches()) {
            return text;
        }
        return WINDOWS ? '"' + text + '"' : "'" + text.replace("'", "'\\''") + "'";
    }
}
