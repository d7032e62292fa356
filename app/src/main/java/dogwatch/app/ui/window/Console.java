package dogwatch.app.ui.window;

import static java.util.Objects.requireNonNull;

import com.google.inject.Provider;
import dogwatch.fx.overlay.MatchRequest;
import dogwatch.fx.overlay.Overlay;
import dogwatch.fx.overlay.SharedMatchRequest;
import dogwatch.styles.Look;
import dogwatch.styles.Theme;
import dogwatch.styles.Tone;
import dogwatch.styles.input.Input;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.FxCallbacks;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Prompt;
import dogwatch.styles.widgets.ScaledRoot;
import dogwatch.styles.widgets.ZoomPane;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanExpression;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/** The window's content: one screen at a time, with questions, the game overlay, the manual and notices above it. */
@Singleton
public final class Console {

    private final Look look;
    private final Overlay overlay;
    private final StackPane screens = new StackPane();
    private final StackPane question = new StackPane();
    private final StackPane aside = new StackPane();
    private final StackPane veil = Boxes.styled(new StackPane(), "ground");
    private final StackPane reading = new StackPane();
    private final Provider<Help> help;
    private final Notices notices;
    private final DoublePressGuard doublePresses;

    private Scene scene;
    private Node keyHolder = screens;
    private @Nullable Node focusBefore;
    private @Nullable WindowKeys keys;
    private final Deque<Prompt> announcements = new ArrayDeque<>();
    private Runnable escapeQuestion = () -> {};

    @Inject
    Console(Look look, Overlay overlay, PressClock presses, Provider<Help> help) {
        this.help = help;
        doublePresses = new DoublePressGuard(look.bindings(), presses);
        this.look = look;
        this.overlay = overlay;
        screens.setId("screens");
        screens.setMinSize(0, 0);
        question.setVisible(false);
        question.setOnKeyPressed(event -> {
            if (look.bindings().is(event, KeyControl.BACK)) {
                escapeQuestion.run();
            }
        });
        // Hidden as well as disabled, so that a game is not slowed by drawing what it covers.
        BooleanExpression hidden =
                overlay.openProperty().and(overlay.halfProperty().not());
        screens.visibleProperty().bind(hidden.not());

        screens.disableProperty()
                .bind(hidden.or(question.visibleProperty())
                        .or(veil.visibleProperty())
                        .or(reading.visibleProperty()));
        aside.setPickOnBounds(false);
        aside.setAlignment(Pos.BOTTOM_RIGHT);
        aside.visibleProperty()
                .bind(screens.disableProperty().or(overlay.openProperty()).not());
        question.disableProperty().bind(veil.visibleProperty());
        veil.setId("veil");
        veil.setVisible(false);
        veil.disableProperty().bind(overlay.openProperty());
        overlay.openProperty().addListener((property, was, open) -> {
            if (!open) {
                restoreFocus();
                showAnnouncement();
            }
        });
        StackPane underTheManual = new StackPane(screens, aside, question, veil, overlay.node());
        reading.setVisible(false);
        // It is not drawn, but it stays visible, so that a question or a game's card keeps the focus.
        underTheManual.opacityProperty().bind(reading.visibleProperty().map(open -> open ? 0 : 1));
        notices = new Notices(look, new StackPane(underTheManual, reading));
        scene = new Scene(
                new ScaledRoot(notices.node(), look.sprites()),
                ScaledRoot.WIDTH,
                ScaledRoot.HEIGHT,
                look.color(Tone.GROUND));
        Theme.apply(scene, look);
    }

    /** Moves the console into a scene that is already shown, behind its content. Call before {@link #attach}. */
    public void moveInto(Pane layers) {
        Node root = scene.getRoot();
        scene.setRoot(new Pane());
        layers.getChildren().add(0, root);
        scene = layers.getScene();
        // The notification pane adds its content to the scene only once its skin exists.
        root.applyCss();
    }

    /** Returns whether the console has nothing to show yet. */
    public boolean blank() {
        return screens.getChildren().isEmpty() && !covered();
    }

    /** Attaches the console to the window. Closing it runs {@code quit}, after asking if a game is being played. */
    public void attach(Stage stage, Runnable quit) {
        stage.setScene(scene);
        stage.setTitle(look.text("product"));

        stage.setOnCloseRequest(event -> {
            event.consume();
            stopReading();
            overlay.beforeQuit(quit);
        });
        doublePresses.install(stage);
        keys = WindowKeys.install(stage, look.bindings(), doublePresses::drops, () -> openManual(scene));
    }

    /** Sends every key press to the catcher only. Null restores normal key handling. */
    public void divertKeysTo(@Nullable Consumer<Input> catcher) {
        requireNonNull(keys).divertTo(catcher);
    }

    public void requestQuit() {
        Window window = scene.getWindow();
        window.fireEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSE_REQUEST));
    }

    public Scene scene() {
        return scene;
    }

    public void show(Node screen, Node focus) {
        question.setVisible(false);
        question.getChildren().clear();
        screens.getChildren().setAll(screen);
        keyHolder = screen;
        // A control inside a scroll pane joins the scene only once its skin is made.
        screen.applyCss();
        focus.requestFocus();
        if (reading.isVisible()) {
            focusBefore = focus;
        }
        showAnnouncement();
    }

    /** Clears JavaFX's style cache, which keeps an entry for every node id, and so grows with each task. */
    public void clearStyleCache() {
        scene.getStylesheets().setAll(List.copyOf(scene.getStylesheets()));
    }

    /**
     * Gives back the memory of the watch that has just ended. It stops the program for about a tenth of a second, so call it
     * only when a still screen has been shown. Left to itself, the collector would let the heap treble first.
     */
    public void releaseMemory() {
        look.sprites().releaseUnshown();
        clearStyleCache();
        FrameWaiter.onceDrawn(scene, look.sprites()::idle, System::gc);
    }

    /** Sets the part of the screen that receives keys when no control has the focus. */
    public void giveKeysTo(Node part) {
        keyHolder = part;
        part.requestFocus();
    }

    public void open(MatchRequest<?, ?, ?> request, Node strip) {
        notices.hide();
        rememberFocus();
        overlay.open(request, strip);
    }

    /** Opens one seat of a match that the host runs. */
    public <V> Optional<SharedMatchRequest.Display<V>> open(SharedMatchRequest<?, V> request, Node strip) {
        notices.hide();
        rememberFocus();
        return overlay.open(request, strip);
    }

    /** Shows a card in the corner of whatever screen is in view, without taking its keys. Null removes it. */
    public void showAside(@Nullable Node card) {
        aside.getChildren().setAll(Stream.ofNullable(card).toList());
    }

    /** Returns whether a game, a question, the veil or the manual covers the screen. */
    public boolean covered() {
        return screens.isDisabled() || overlay.openProperty().get();
    }

    public void ask(Prompt prompt, Runnable onEscape) {
        rememberFocus();
        escapeQuestion = onEscape;
        question.getChildren()
                .setAll(Boxes.styled(new Region(), "scrim"), ZoomPane.reflowing(look, new StackPane(prompt)));
        question.setVisible(true);
        prompt.focusSafeChoice();
    }

    /** Shows a full screen above the current one, until {@link #dismissQuestion} is called. */
    public void cover(Node screen, Node focus) {
        rememberFocus();
        escapeQuestion = () -> {};
        question.getChildren().setAll(screen);
        question.setVisible(true);
        screen.applyCss();
        focus.requestFocus();
    }

    /** Hides an out-of-date screen behind a prompt that says why. A game in progress continues above it. */
    public void veil(Prompt why) {
        rememberFocus();
        veil.getChildren().setAll(ZoomPane.reflowing(look, new StackPane(why)));
        veil.setVisible(true);
        // The prompt takes the focus instead of its button, which a key meant for the panel would press.
        why.requestFocus();
    }

    public void unveil() {
        if (veil.isVisible()) {
            veil.setVisible(false);
            question.setVisible(false);
            if (!covered()) {
                restoreFocus();
            }
        }
    }

    /** Opens the manual at the page for what a scene shows. */
    public void openManual(Scene about) {
        if (!reading.isVisible()) {
            help.get().explain(about);
        }
    }

    /** Covers everything with the manual, which takes every key. The screen is disabled, so a solo ship waits. */
    public void read(Node manual, Consumer<List<KeyControl>> reader) {
        notices.hide();
        rememberFocus();
        reading.getChildren().setAll(manual);
        reading.setVisible(true);
        requireNonNull(keys).readWith(controls -> {
            notices.hide();
            reader.accept(controls);
        });
    }

    public void stopReading() {
        if (reading.isVisible()) {
            requireNonNull(keys).readWith(null);
            reading.setVisible(false);
            reading.getChildren().clear();
            if (!covered()) {
                restoreFocus();
                showAnnouncement();
            }
        }
    }

    /** Closes the overlay without submitting a result. */
    public void closeGame() {
        overlay.close();
    }

    /** Shows a message that stays until the player dismisses it. */
    public void showDialog(String caption, String title, String detail) {
        ask(
                new Prompt(caption, title, detail, Buttons.primary(look, "ok", look.text("ok"), this::dismissQuestion)),
                this::dismissQuestion);
    }

    /** Like {@link #showDialog}, but waits until nothing covers the screen, and survives a change of screen. */
    public void queueDialog(String caption, String title, String detail) {
        announcements.add(new Prompt(
                caption, title, detail, Buttons.primary(look, "ok", look.text("ok"), this::dismissAnnouncement)));
        showAnnouncement();
    }

    private void showAnnouncement() {
        if (!announcements.isEmpty() && !screens.getChildren().isEmpty() && !covered()) {
            ask(announcements.getFirst(), this::dismissAnnouncement);
        }
    }

    private void dismissAnnouncement() {
        announcements.removeFirst();
        dismissQuestion();
    }

    /** Returns a button that dismisses the question and then runs the action. */
    public Button answerButton(String id, String words, Runnable action) {
        return Buttons.plain(look, id, words, () -> {
            dismissQuestion();
            action.run();
        });
    }

    public void dismissQuestion() {
        question.setVisible(false);
        question.getChildren().clear();
        restoreFocus();
        showAnnouncement();
    }

    /** Shows an error at the bottom of the window, until the next key or click. */
    public void showError(String words) {
        notices.showError(words);
    }

    public void showNotice(String words) {
        notices.showNotice(words);
    }

    public void showError(Throwable failure) {
        notices.showError(failure);
    }

    /** Passes the future's result to the callback on the FX thread, or shows its error. */
    public <T> void whenDone(CompletableFuture<T> answer, Consumer<T> then) {
        whenDone(answer, then, this::showError);
    }

    /** Passes the future's result or its failure to the matching callback on the FX thread. */
    public <T> void whenDone(CompletableFuture<T> answer, Consumer<T> then, Consumer<Throwable> failed) {
        doublePresses.beginWaiting();
        FxCallbacks.onFx(
                answer,
                value -> {
                    doublePresses.endWaiting();
                    then.accept(value);
                },
                failure -> {
                    doublePresses.endWaiting();
                    failed.accept(failure);
                });
    }

    /** Shows an error if the save fails, and hides it when a later save by the same saver succeeds. */
    public void expectSave(Object saver, CompletableFuture<?> save) {
        FxCallbacks.onFx(save, done -> notices.saveWorked(saver), failure -> notices.saveFailed(saver, failure));
    }

    public void showErrorIfItFails(CompletableFuture<?> answer) {
        FxCallbacks.onFx(answer, ignored -> {}, this::showError);
    }

    private void rememberFocus() {
        if (!covered()) {
            focusBefore = scene.getFocusOwner();
        }
    }

    /** Restores the focus. It goes to the screen if its last owner is gone, such as a finished task's button. */
    private void restoreFocus() {
        keyHolder.requestFocus();
        if (focusBefore != null && focusBefore.getScene() == scene) {
            focusBefore.requestFocus();
        }
        focusBefore = null;
    }
}
