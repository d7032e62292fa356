package dogwatch.app.ui;

import dogwatch.app.ui.window.FrameWaiter;
import dogwatch.app.ui.window.OpeningSize;
import dogwatch.styles.art.Sprites;
import java.time.Duration;
import javafx.geometry.Dimension2D;
import javafx.scene.Node;
import javafx.stage.Stage;

/** Brings a window on to the screen so that the first that is seen of it is whole, and at its true size. */
final class WindowOpening {

    private final Stage stage;
    private final Node content;
    private final Sprites sprites;
    private boolean sized;
    private boolean drawn;

    /** The content is a child of the scene's root. */
    WindowOpening(Stage stage, Node content, Sprites sprites) {
        this.stage = stage;
        this.content = content;
        this.sprites = sprites;
    }

    /** Where windows can be see-through, this one is until it has been drawn. */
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

    /** Runs the action once what the window now holds can be seen, with all its art. */
    void onceSeen(Runnable then) {
        FrameWaiter.onceDrawn(stage.getScene(), this::whole, () -> FrameWaiter.when(() -> drawn, then));
    }

    /** Inside the frame. */
    Dimension2D room() {
        return new Dimension2D(stage.getScene().getWidth(), stage.getScene().getHeight());
    }

    private boolean whole() {
        return sized && sprites.idle();
    }

    /** A window passes through other sizes as it comes up, and the art would be baked and drawn for each of them. */
    private void holdUntilSized(Dimension2D likelyRoom, Duration longest) {
        // What is made invisible loses the focus, and what is merely clear does not.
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
