package dogwatch.app.ui.play;

import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.FilePicker;
import dogwatch.app.ui.window.PngWriter;
import dogwatch.styles.Look;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.scene.image.Image;

/** Saves a picture that a game has given the player. */
public final class PictureSaver {
    private static final String PNG = "png";

    private final Console console;
    private final Look look;
    private final FilePicker files;

    @Inject
    PictureSaver(Console console, Look look, FilePicker files) {
        this.console = console;
        this.look = look;
        this.files = files;
    }

    public void save(Image picture) {
        String name = "dogwatch-certificate-" + LocalDate.now(ZoneId.systemDefault()) + "." + PNG;
        files.toSave(look.text("keepsake.title"), name, List.of(new FilePicker.Kind(look.text("keepsake.kind"), PNG)))
                .ifPresent(file -> console.whenDone(
                        CompletableFuture.runAsync(() -> PngWriter.save(picture, file)),
                        done -> console.showNotice(look.text("keepsake.saved", file))));
    }
}
