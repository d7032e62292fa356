package dogwatch.app.ui;

import dogwatch.app.ui.menu.StartScreen;
import dogwatch.styles.art.PictureCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.geometry.Dimension2D;

/**
 * Data kept between launches, in a folder that the installed launcher names: the start screen's pictures, and the size
 * of the window's content area.
 */
record LaunchCache(Optional<Path> folder) {
    private static final String FOLDER = "dogwatch.launchCache";
    private static final int LONGEST_NOTE = 100;

    static LaunchCache ofLauncher() {
        return new LaunchCache(Optional.ofNullable(System.getProperty(FOLDER)).map(Path::of));
    }

    Optional<PictureCache> pictures() {
        return folder.map(path -> new PictureCache(path.resolve("pictures"), StartScreen.PICTURES));
    }

    /** Returns the content size that a window of this size had last time, or else the window's own size. */
    Dimension2D inside(Dimension2D window) {
        return note().flatMap(LaunchCache::read)
                .filter(text -> text.matches(words(window) + " [1-9]\\d{0,4} [1-9]\\d{0,4}"))
                .map(text -> text.split(" ", -1))
                .map(sizes -> new Dimension2D(Integer.parseInt(sizes[2]), Integer.parseInt(sizes[3])))
                .filter(room -> room.getWidth() <= window.getWidth() && room.getHeight() <= window.getHeight())
                .orElse(window);
    }

    void remember(Dimension2D window, Dimension2D inside) {
        try {
            if (note().isPresent()) {
                Files.writeString(note().get(), words(window) + " " + words(inside));
            }
        } catch (IOException e) {
            Logger.getLogger(LaunchCache.class.getName()).log(Level.INFO, "Could not note the window's size", e);
        }
    }

    private Optional<Path> note() {
        return folder.map(path -> path.resolve("window"));
    }

    private static Optional<String> read(Path note) {
        try {
            return Files.size(note) > LONGEST_NOTE ? Optional.empty() : Optional.of(Files.readString(note));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static String words(Dimension2D size) {
        return Math.round(size.getWidth()) + " " + Math.round(size.getHeight());
    }
}
