package dogwatch.fx.overlay;

import dogwatch.fx.board.GameView;
import dogwatch.fx.board.ViewRegistry;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Match;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.motion.SteppedClock;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.ScaledRoot;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The layer that covers the console while a game is played. It holds one match at a time. */
public final class Overlay {
    private final Look look;
    private final FrameClock clock;
    private final ViewRegistry views;
    private final StackPane node = Boxes.styled(new StackPane(), "ground");
    private final ReadOnlyBooleanWrapper open = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper half = new ReadOnlyBooleanWrapper();
    private @Nullable OverlayContent content;

    public Overlay(Look look, FrameClock clock, ViewRegistry views) {
        this.look = look.withTextsOf(Overlay.class);
        this.clock = clock;
        this.views = views;
        node.setId("overlay");
        node.visibleProperty().bind(open);
        node.maxWidthProperty().bind(half.map(narrow -> narrow ? ScaledRoot.WIDTH / 2 : Double.MAX_VALUE));
        StackPane.setAlignment(node, Pos.CENTER_RIGHT);
    }

    /** Returns the layer. Put it on top, and disable what is below while {@link #openProperty()} is true. */
    public Region node() {
        return node;
    }

    public ReadOnlyBooleanProperty openProperty() {
        return open.getReadOnlyProperty();
    }

    /** Whether the open match leaves the left half of the screen free. */
    public ReadOnlyBooleanProperty halfProperty() {
        return half.getReadOnlyProperty();
    }

    public Optional<OverlayPhase> phase() {
        return Optional.ofNullable(content).map(OverlayContent::phase);
    }

    public Optional<Game<?, ?, ?>> game() {
        return Optional.ofNullable(content).map(OverlayContent::game);
    }

    /** Returns the open match, unless the host runs it. */
    public Optional<Match<?, ?, ?>> match() {
        return content instanceof MatchFlow<?, ?> flow ? Optional.of(flow.match()) : Optional.empty();
    }

    /**
     * Opens a match. However it ends, its {@link ResultHandler} is told exactly once.
     *
     * @param strip the strip that stays in view along the top
     */
    public <O, A, V> void open(MatchRequest<O, A, V> request, Node strip) {
        open(request.referee(), request.placing().half(), close -> {
            GameView<A, V> view = views.find(request.match().game()).orElseThrow();
            Look read =
                    request.placing().half() ? look.forPlayer(request.placing().lead()) : look;
            return new MatchFlow<>(read.withTextsOf(view.getClass()), request, view, strip, close);
        });
    }

    /** Opens one seat of a match that the host runs. It is empty if the game's screen has failed, which the handler is told. */
    public <A, V> Optional<SharedMatchRequest.Display<V>> open(SharedMatchRequest<A, V> request, Node strip) {
        return open(request.handler(), false, close -> {
                    GameView<A, V> view = views.find(request.game()).orElseThrow();
                    return new SharedMatchFlow<>(look.withTextsOf(view.getClass()), request, view, strip, close);
                })
                .map(flow -> flow);
    }

    private <C extends OverlayContent> Optional<C> open(
            ResultHandler handler, boolean onHalf, Function<Consumer<ResultHandler.Exit>, C> build) {
        if (content != null) {
            throw new IllegalStateException("a match is already open");
        }
        Consumer<ResultHandler.Exit> close = exit -> close(handler, exit);
        C opened;
        try {
            opened = build.apply(close);
        } catch (RuntimeException | LinkageError e) {
            close.accept(new ResultHandler.Exit.Crashed(e));
            return Optional.empty();
        }
        content = opened;
        node.getChildren().setAll(opened.node());
        half.set(onHalf);
        open.set(true);
        opened.start(clock);
        // Styling and layout are done at once, to use the wait for the next frame.
        node.applyCss();
        node.getParent().layout();
        return Optional.of(opened);
    }

    /** Styles a briefing without showing it, and may draw it too, which loads the classes, art and glyphs that a real one needs. */
    public <O, A, V> void warmUp(Match<O, A, V> match, Node strip, boolean drawn) {
        if (content != null) {
            return;
        }
        GameView<A, V> view = views.find(match.game()).orElseThrow();
        Look own = look.withTextsOf(view.getClass());
        List<MatchRequest.Stake> stakes = List.of(new MatchRequest.Stake("", Tone.GOOD, ""));
        MatchRequest<O, A, V> pretence =
                MatchRequest.of(match, MatchRequest.Purpose.TASK, own.text("briefing"), stakes, exit -> {});
        MatchFlow<A, V> unseen = new MatchFlow<>(own, pretence, view, strip, exit -> {});
        node.getChildren().setAll(unseen.node());
        unseen.start(new SteppedClock());
        node.applyCss();
        node.layout();
        if (drawn) {
            SnapshotParameters atScreenScale = new SnapshotParameters();
            atScreenScale.setTransform(node.getLocalToSceneTransform());
            unseen.node().snapshot(atScreenScale, null);
        }
        unseen.close(new ResultHandler.Exit.Declined());
        node.getChildren().clear();
    }

    /** Pauses a running match, for example when its gamepad is unplugged. */
    public void pause() {
        if (content != null) {
            content.interrupt();
        }
    }

    /** Keeps the open match from running until this is called again with null. */
    public void setShipPause(@Nullable ShipPause pause) {
        if (content != null) {
            content.setShipPause(pause);
        }
    }

    /** Runs the action at once unless a match is being played, in which case the player is asked first. */
    public void beforeQuit(Runnable quit) {
        if (content == null) {
            quit.run();
        } else {
            content.beforeQuit(quit);
        }
    }

    /** Suspends the match and closes, as at red alert. Returns whether there is a match to resume. */
    public boolean suspendAndClose() {
        return content != null && content.setAside();
    }

    /** Closes without submitting a result. A task's attempt stays open, so that it can be resumed. */
    public void close() {
        if (content != null) {
            content.close(new ResultHandler.Exit.Done());
        }
    }

    private void close(ResultHandler resultHandler, ResultHandler.Exit exit) {
        content = null;
        node.getChildren().clear();
        open.set(false);
        half.set(false);
        look.sprites().trim();
        resultHandler.closed(exit);
    }
}
