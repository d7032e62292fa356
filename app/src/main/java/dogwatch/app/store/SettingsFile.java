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

/**
 * The file {@code settings.json}. It is separate from the database so that a window can be placed before that opens.
 */
public final class SettingsFile {
    private static final String NAME = "settings.json";
    private static final int MOST_MEGABYTES = 1;

    /** The result of opening the settings file. */
    public sealed interface Found {
        /** There is no settings file yet. */
        record Nothing() implements Found {}

        /** The file was read successfully. */
        record Chosen(Preferences preferences) implements Found {}

        /** The file could not be read, and has been renamed. */
        record SetAside(String why, Path keptAs) implements Found {}

        /** The file could not be used and is left untouched, so changes to the settings cannot be saved. */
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

    /**
     * Reads the settings without changing any file, for a process that has not locked the folder. An unreadable file
     * gives the defaults.
     */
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

    /** Saves the settings atomically, so that a kill or a full disk leaves the previous ones in place. */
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
