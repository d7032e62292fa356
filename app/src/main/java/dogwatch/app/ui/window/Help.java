package dogwatch.app.ui.window;

import javafx.scene.Scene;

/** Opens the manual in the console's window. */
public interface Help {

    /** Opens it at the page for whatever a scene shows, which is the console's own or the viewscreen's. */
    void explain(Scene scene);
}
