package dogwatch.app.ui.window;

import static java.util.Objects.requireNonNull;

import dogwatch.fx.overlay.MatchRequest;
import dogwatch.fx.overlay.Overlay;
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
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.beans.binding.BooleanExpression;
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

/** The window's content: one screen at a time, with questions, notices and the game overlay above it. */
@Singleton
public final class Console {

    private final Look look;
    private final Overlay overlay;
    private final StackPane screens = new StackPane();
    private final StackPane question = new StackPane();
    private final StackPane veil = Boxes.styled(new StackPane(), "ground");
    private final Notices notices;
    private final DoublePressGuard doublePresses;

    private Scene scene;
    private Node keyHolder = screens;
    private @Nullable Node focusBefore;
    private @Nullable WindowKeys keys;
    private final Deque<Prompt> announcements = new ArrayDeque<>();
    private Runnable escapeQuestion = () -> {};

    @Inject
    Console(Look look, Overlay overlay, PressClock presses) {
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

        screens.disableProperty().bind(hidden.or(question.visibleProperty()).or(veil.visibleProperty()));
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
        notices = new Notices(look, new StackPane(screens, question, veil, overlay.node()));
        scene = new Scene(
                new ScaledRoot(notices.node(), look.sprites()),
                ScaledRoot.WIDTH,
                ScaledRoot.HEIGHT,
                look.color(Tone.GROUND));
        Theme.apply(scene, look);
    }

    /** Moves into a scene that is already on show, beneath what it shows. Call before {@link #attach}. */
    public void moveInto(Pane layers) {
        Node root = scene.getRoot();
        scene.setRoot(new Pane());
        layers.getChildren().add(0, root);
        scene = layers.getScene();
        // The notices join their content to the scene only once their skin is made.
        root.applyCss();
    }

    /** Whether there is nothing to see yet. */
    public boolean blank() {
        return screens.getChildren().isEmpty() && !covered();
    }

    /** Makes the window this console's. Closing it runs the action, after a question if a game is being played. */
    public void attach(Stage stage, Runnable quit) {
        stage.setScene(scene);
        stage.setTitle(look.text("product"));

        stage.setOnCloseRequest(event -> {
            event.consume();
            overlay.beforeQuit(quit);
        });
        doublePresses.install(stage);
        keys = WindowKeys.install(stage, look.bindings(), doublePresses::drops);
    }

    /** Sends every press to the catcher alone, or with none gives the keys back. */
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
        showAnnouncement();
    }

    /** JavaFX keeps the styles of every id that it has met until the sheets change, and each task brings new ids. */
    public void forgetStyles() {
        scene.getStylesheets().setAll(List.copyOf(scene.getStylesheets()));
    }

    /** Names the part of the screen that takes the keys when no control has the focus. */
    public void giveKeysTo(Node part) {
        keyHolder = part;
        part.requestFocus();
    }

    public void open(MatchRequest<?, ?, ?> request, Node strip) {
        notices.hide();
        rememberFocus();
        overlay.open(request, strip);
    }

    /** Whether a game or a question covers the screen. */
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

    /** Lays a whole screen over the present one, until {@link #dismissQuestion}. */
    public void cover(Node screen, Node focus) {
        rememberFocus();
        escapeQuestion = () -> {};
        question.getChildren().setAll(screen);
        question.setVisible(true);
        screen.applyCss();
        focus.requestFocus();
    }

    /** Hides the screen wholly, for when what it shows is no longer true. A game in progress goes on above. */
    public void veil(Prompt why) {
        rememberFocus();
        veil.getChildren().setAll(ZoomPane.reflowing(look, new StackPane(why)));
        veil.setVisible(true);
        // Not its button, which a key meant for the panel would press.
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

    /** With no result. */
    public void closeGame() {
        overlay.close();
    }

    /** Says something that stays until it has been read. */
    public void showDialog(String caption, String title, String detail) {
        ask(
                new Prompt(caption, title, detail, Buttons.primary(look, "ok", look.text("ok"), this::dismissQuestion)),
                this::dismissQuestion);
    }

    /** Like {@link #showDialog}, but it waits its turn, and outlasts a change of screen. */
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

    /** A button for a question. It puts the question away, and then acts. */
    public Button answer(String id, String words, Runnable action) {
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

    /** Says something along the foot of the window, until the next key or click. */
    public void showError(String words) {
        notices.fault(words);
    }

    /** The same for what is no fault. */
    public void showNotice(String words) {
        notices.news(words);
    }

    public void showError(Throwable failure) {
        notices.fault(failure);
    }

    /** Carries on with the host's answer, or tells the player why there is none. */
    public <T> void whenDone(CompletableFuture<T> answer, Consumer<T> then) {
        whenDone(answer, then, this::showError);
    }

    /** Carries on with the host's answer, or with its failure. */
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

    /** Tells the player if a save fails, and takes that notice away when a later save by the same saver works. */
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

    /** What had the focus may be gone, as a task's button is once the task is done. The screen takes it then. */
    private void restoreFocus() {
        keyHolder.requestFocus();
        if (focusBefore != null && focusBefore.getScene() == scene) {
            focusBefore.requestFocus();
        }
        focusBefore = null;
    }
}
