package dogwatch.app.ui.window;

import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import dogwatch.styles.art.Sprites;
import javafx.collections.ListChangeListener;
import javafx.scene.image.ImageView;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Gives every window the product's icon, from the same drawing that the installers use. */
public final class WindowIcon {
    private static final Art ICON = Art.of(WindowIcon.class, "icon").zoomed(0.5);

    private final ImageView picture;

    public WindowIcon(Look look) {
        // The icon has its own sprites, so that it does not follow a window's scale.
        picture = new Sprites(look.palette()).view(ICON);
    }

    public void install() {
        picture.imageProperty().addListener((property, before, image) -> giveToAll());
        Window.getWindows().addListener((ListChangeListener<Window>) change -> giveToAll());
    }

    private void giveToAll() {
        for (Window window : Window.getWindows()) {
            if (picture.getImage() != null
                    && window instanceof Stage stage
                    && stage.getIcons().isEmpty()) {
                stage.getIcons().add(picture.getImage());
            }
        }
    }
}
