package dogwatch.app.ui;

import dogwatch.app.ui.window.FrameWaiter;
import dogwatch.app.ui.window.OpeningSize;
import dogwatch.styles.art.Sprites;
import java.time.Duration;
import javafx.geometry.Dimension2D;
import javafx.scene.Node;
import javafx.stage.Stage;

/** Shows a window so that its first visible frame is fully drawn and at its final size. */
final class WindowOpening {

    private final Stage stage;
    private final Node content;
    private final Sprites sprites;
    private boolean sized;
    private boolean drawn;

    /** The content must be a child of the scene's root. */
    WindowOpening(Stage stage, Node content, Sprites sprites) {
        this.stage = stage;
        this.content = content;
        this.sprites = sprites;
    }

    /** Shows the window. Where the platform allows, it stays transparent until it has been drawn. */
    void begin(Dimension2D likelyRoom, Duration longestSizing) {
        stage.setOpacity(0);
        if (!stage.isMaximized() && !stage.isFullScreen()) {
            OpeningSize.hold(stage);
        }
        holdUntilSized(likelyRoom, longestSizing);
        stage.show();
        FrameWaiter.onceDrawn(stage.getScene(), this::whole, () -> {
            stage.setOpacity(1);
            drawn = true;
        });
    }

    /** Runs the action once the window's current content is on screen, with all its art. */
    void onceSeen(Runnable then) {
        FrameWaiter.onceDrawn(stage.getScene(), this::whole, () -> FrameWaiter.when(() -> drawn, then));
    }

    /** Returns the size of the area inside the window's frame. */
    Dimension2D room() {
        return new Dimension2D(stage.getScene().getWidth(), stage.getScene().getHeight());
    }

    private boolean whole() {
        return sized && sprites.idle();
    }

    /** Hides the content until the window reaches its size, or the art would be baked for each size on the way. */
    private void holdUntilSized(Dimension2D likelyRoom, Duration longest) {
        // An invisible node loses the focus, but a transparent one keeps it.
        content.setOpacity(0);
        content.setManaged(false);
        long deadline = System.nanoTime() + longest.toNanos();
        FrameWaiter.when(() -> stage.isShowing() && (room().equals(likelyRoom) || System.nanoTime() > deadline), () -> {
            content.setOpacity(1);
            content.setManaged(true);
            sized = true;
        });
    }
}
