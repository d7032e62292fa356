package dogwatch.app.store;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.SettingsText;
import dogwatch.app.format.TextFiles;
import dogwatch.app.format.UserError;
import dogwatch.styles.Preferences;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;

/** The file {@code settings.json}. It is apart from the database so that a window can be placed before that is open. */
public final class SettingsFile {
    private static final String NAME = "settings.json";
    private static final int MOST_MEGABYTES = 1;

    /** What was found there. */
    public sealed interface Found {
        /** Nothing has been chosen yet. */
        record Nothing() implements Found {}

        /** A file that could be read. */
        record Chosen(Preferences preferences) implements Found {}

        /** A file that could not, and has been given another name. */
        record SetAside(String why, Path keptAs) implements Found {}

        /** A file that is left as it is, so that nothing chosen now can be kept. */
        record LeftAlone(String why) implements Found {}
    }

    private final Path file;

    public SettingsFile(Path dataFolder) {
        file = dataFolder.resolve(NAME);
    }

    public Found open() {
        if (Files.notExists(file, LinkOption.NOFOLLOW_LINKS)) {
            return new Found.Nothing();
        }
        try {
            String text = TextFiles.read(file, MOST_MEGABYTES);
            return SettingsText.fromNewerRelease(text, NAME)
                    ? new Found.LeftAlone(ErrorText.say("settings_file.comes_from_newer", file))
                    : new Found.Chosen(SettingsText.read(text, NAME));
        } catch (UserError damage) {
            if (TextFiles.isEncodingError(damage)) {
                // The file stays where it is, so that saving it as UTF-8 brings every setting back.
                return new Found.LeftAlone(String.valueOf(damage.getMessage()));
            }
            return setAside(
                    String.valueOf(damage.getMessage()).lines().findFirst().orElse(""));
        }
    }

    /** For a process that does not hold the folder, so it changes nothing. What cannot be read gives the defaults. */
    public Preferences peek() {
        try {
            return SettingsText.read(TextFiles.read(file, MOST_MEGABYTES), NAME);
        } catch (UserError unreadable) {
            return Preferences.DEFAULT;
        }
    }

    private Found setAside(String why) {
        Path aside = Stream.iterate(1, number -> number + 1)
                .map(number -> file.resolveSibling("settings.damaged-" + number + ".json"))
                .filter(name -> !Files.exists(name, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
        try {
            return new Found.SetAside(why, Files.move(file, aside));
        } catch (IOException e) {
            return new Found.LeftAlone(ErrorText.say("settings_file.could_not_set", why, UserError.reason(e)));
        }
    }

    /** Whole or not at all, so that a kill or a full disk leaves the last settings in place. */
    public void write(Preferences chosen) {
        Path draft = file.resolveSibling(NAME + ".new");
        try {
            Files.writeString(
                    draft,
                    SettingsText.write(chosen),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.SYNC);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UserError(ErrorText.say("settings_file.cannot_save_settings", file, UserError.reason(e)), e);
        }
    }
}
