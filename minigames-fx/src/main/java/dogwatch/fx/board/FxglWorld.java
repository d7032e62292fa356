package dogwatch.fx.board;

import com.almasb.fxgl.app.scene.GameScene;
import com.almasb.fxgl.entity.Entity;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.SnapshotParameters;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** The FXGL world, lent to one match at a time. */
public final class FxglWorld {
    private final GameScene scene;
    private final Pane node;
    private final Pieces pieces;
    private final Effects effects;

    private FxglWorld(GameScene scene, Look look, Dimension2D size) {
        this.scene = scene;
        Group content = new Group(scene.getContentRoot());
        content.setManaged(false);
        content.setMouseTransparent(true);
        node = new Pane(content);
        node.setMinSize(size.getWidth(), size.getHeight());
        node.setMaxSize(size.getWidth(), size.getHeight());
        pieces = new Pieces(scene.getGameWorld(), look);
        effects = new Effects(pieces, look, content);
    }

    /** Starts the engine in the background, so that the first match need not wait for it. */
    public static CompletableFuture<?> warmUp() {
        return FxglEngine.scene();
    }

    public static boolean ready() {
        return FxglEngine.scene().isDone();
    }

    /** Opens the world for a match. Call it only once {@link #ready()} is true. */
    public static FxglWorld open(Look look, Dimension2D size) {
        return new FxglWorld(FxglEngine.scene().join(), look, size);
    }

    /** Returns the pane that holds the board. Its local coordinates are the board's units. */
    public Pane node() {
        return node;
    }

    public Pieces pieces() {
        return pieces;
    }

    List<Entity> entities() {
        return scene.getGameWorld().getEntities();
    }

    public Effects effects() {
        return effects;
    }

    /** Celebrates a success, and shakes the board at a failure. */
    public void showOutcome(Outcome outcome) {
        if (outcome == Outcome.SUCCESS) {
            effects.celebrate(new Vec(node.getMinWidth() / 2, node.getMinHeight() / 2), Tone.GOOD);
        } else if (outcome == Outcome.FAILURE) {
            effects.shake();
        }
    }

    public void step(double seconds) {
        effects.step(seconds);
        scene.step(seconds);
    }

    public void close() {
        for (Entity entity : scene.getGameWorld().getEntitiesCopy()) {
            entity.removeFromWorld();
        }
        // FXGL does not release removed entities until its next step.
        scene.step(0);
        node.getChildren().clear();
        forgetWhatWasDrawn();
    }

    /**
     * JavaFX updates its renderer's copy of a node only when the node is drawn. Until then the copy of FXGL's root would
     * hold on to the closed board and the overlay around it, with all their pictures.
     */
    private void forgetWhatWasDrawn() {
        // The last frame may still be drawing those copies. An empty snapshot waits behind it on the render thread.
        new Region().snapshot(null, null);
        SnapshotParameters onePixel = new SnapshotParameters();
        onePixel.setViewport(new Rectangle2D(0, 0, 1, 1));
        new Group(scene.getContentRoot()).snapshot(onePixel, null);
    }
}
