package dogwatch.app.ui;

import dogwatch.app.ui.menu.StartScreen;
import dogwatch.styles.art.PictureFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.geometry.Dimension2D;

/** Data kept between launches: the start screen's pictures, and the size of the window's content area. */
record LaunchCache(Path folder) {
    private static final int LONGEST_NOTE = 100;

    PictureFiles pictures() {
        return new PictureFiles(folder.resolve("pictures"), StartScreen.PICTURES);
    }

    /** Returns the content size that a window of this size had last time, or else the window's own size. */
    Dimension2D inside(Dimension2D window) {
        return read(note())
                .filter(text -> text.matches(words(window) + " [1-9]\\d{0,4} [1-9]\\d{0,4}"))
                .map(text -> text.split(" ", -1))
                .map(sizes -> new Dimension2D(Integer.parseInt(sizes[2]), Integer.parseInt(sizes[3])))
                .filter(room -> room.getWidth() <= window.getWidth() && room.getHeight() <= window.getHeight())
                .orElse(window);
    }

    void remember(Dimension2D window, Dimension2D inside) {
        try {
            Files.createDirectories(folder);
            Files.writeString(note(), words(window) + " " + words(inside));
        } catch (IOException e) {
            Logger.getLogger(LaunchCache.class.getName()).log(Level.INFO, "Could not note the window's size", e);
        }
    }

    private Path note() {
        return folder.resolve("window");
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
