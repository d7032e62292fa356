package dogwatch.app.ui;

import dogwatch.app.format.ErrorText;
import dogwatch.app.store.DataFolder;
import dogwatch.app.ui.menu.StartScreen;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.FrameWaiter;
import dogwatch.app.ui.window.FxThread;
import dogwatch.app.ui.window.WindowIcon;
import dogwatch.app.ui.window.WindowPlacer;
import dogwatch.styles.Look;
import dogwatch.styles.Placement;
import dogwatch.styles.Theme;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Prompt;
import dogwatch.styles.widgets.ScaledRoot;
import dogwatch.styles.widgets.ZoomPane;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import javafx.geometry.Dimension2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.stage.Stage;

/**
 * The console's window. If the session is slow to open, the window first shows a curtain (the start screen without its
 * menu), and the console is built behind it.
 */
final class MainWindow {

    private static final Duration CURTAIN_AFTER = Duration.ofMillis(150);
    private static final Duration LONGEST_UNSEEN = Duration.ofMillis(600);
    private static final Duration LONGEST_SIZING = Duration.ofMillis(120);

    private final Look look;
    private final Stage stage = new Stage();
    private final StackPane curtain = Boxes.styled(new StackPane(), "ground");
    private final StackPane layers = new StackPane();
    private final CompletableFuture<Void> closed = new CompletableFuture<>();
    private final ScaledRoot front;

    private final LaunchCache cache = new LaunchCache(DataFolder.usualCache());
    private final Dimension2D outside;
    private final Dimension2D inside;
    private final WindowOpening windowOpening;
    private boolean failed;

    private MainWindow(Look look) {
        this.look = look;
        Placement placement = look.preferences().get().placement();
        Screen monitor = WindowPlacer.monitor(placement);
        outside = WindowPlacer.size(placement, monitor);
        // The content size is a guess until the window has its frame. If it is wrong, the art is baked again.
        inside = cache.inside(outside);
        look.sprites().useCache(cache.pictures());
        look.sprites()
                .setScale(monitor.getOutputScaleX()
                        * Math.min(inside.getWidth() / ScaledRoot.WIDTH, inside.getHeight() / ScaledRoot.HEIGHT));
        // The sky takes longest, so it is baked while the rest is built.
        look.sprite(StartScreen.SKY);
        curtain.getChildren().add(StartScreen.withoutMenu(look));
        front = new ScaledRoot(curtain, look.sprites());
        layers.getChildren().add(front);
        layers.setMinSize(0, 0);
        windowOpening = new WindowOpening(stage, layers, look.sprites());
    }

    /**
     * Creates the window. Call it off the FX thread. The curtain is shown only if the session is slow to open, because
     * drawing it would delay the start screen.
     */
    static MainWindow prepare(Look look, BooleanSupplier voyageOpen) {
        MainWindow window = FxThread.call(() -> new MainWindow(look.withTextsOf(Console.class)));
        FxThread.run(window::prepare);
        FxThread.await("the sky", look.sprites()::idle);
        after(CURTAIN_AFTER, () -> {
            if (!voyageOpen.getAsBoolean()) {
                window.show();
            }
        });
        return window;
    }

    private void prepare() {
        Scene scene = new Scene(new StackPane(layers), inside.getWidth(), inside.getHeight(), look.color(Tone.GROUND));
        Theme.apply(scene, look);
        stage.setScene(scene);
        stage.setTitle(look.text("product"));
        stage.setOnCloseRequest(event -> close());
        WindowPlacer.manage(stage, look);
        // Styles and fonts are slow to load, so they are loaded before the window is shown.
        scene.getRoot().applyCss();
        curtain.resize(ScaledRoot.WIDTH, ScaledRoot.HEIGHT);
        curtain.layout();
    }

    private void show() {
        if (!stage.isShowing() && !closed.isDone()) {
            windowOpening.begin(inside, LONGEST_SIZING);
        }
    }

    /** Puts the console in this window, and removes the curtain as soon as the console has something to show. */
    void handTo(Console console, Runnable onceShown, Runnable beforeClosing) {
        // The first screen may be slow to come, for example when it waits for another machine.
        after(LONGEST_UNSEEN, this::show);
        console.moveInto(layers);
        console.attach(stage, () -> {
            beforeClosing.run();
            close();
        });
        FrameWaiter.when(() -> !failed && !console.blank(), () -> {
            front.setVisible(false);
            curtain.getChildren().clear();
            show();
            windowOpening.onceSeen(() -> {
                settle();
                onceShown.run();
            });
        });
    }

    /** Stops caching pictures, so that resizing does not fill the cache, and stores the true content size. */
    private void settle() {
        look.sprites().useCache(null);
        Dimension2D found = windowOpening.room();
        if (!found.equals(inside)) {
            ForkJoinPool.commonPool().execute(() -> cache.remember(outside, found));
        }
    }

    /** Shows why start-up failed. Any console in the window is hidden, because its session is closed. */
    void explain(String why, Optional<Duration> atMost) {
        failed = true;
        layers.getChildren().forEach(layer -> layer.setVisible(layer.equals(front)));
        stage.setOnCloseRequest(event -> close());
        showPrompt(new Prompt(
                look.text("product"),
                look.text("start.failed"),
                why,
                Buttons.primary(look, "close", look.text("start.quit"), this::close)));
        atMost.ifPresent(time -> after(time, this::close));
    }

    /** Completes with true if the player wants the backup restored. A refusal or a timeout closes the window. */
    CompletableFuture<Boolean> offerBackup(String offer, Optional<Duration> atMost) {
        CompletableFuture<Boolean> accepted = new CompletableFuture<>();
        Node shown = showPrompt(new Prompt(
                look.text("product"),
                ErrorText.say("recovery.title"),
                offer,
                Buttons.primary(look, "restore", ErrorText.say("recovery.restore"), () -> accepted.complete(true)),
                Buttons.plain(look, "close", look.text("start.quit"), this::close)));
        atMost.ifPresent(time -> after(time, () -> {
            if (!accepted.isDone()) {
                close();
            }
        }));
        return accepted.applyToEither(closed.thenApply(nothing -> false), restore -> {
            curtain.getChildren().remove(shown);
            return restore;
        });
    }

    private Node showPrompt(Prompt prompt) {
        new WindowIcon(look).install();
        Node shown =
                new StackPane(Boxes.styled(new Region(), "scrim"), ZoomPane.reflowing(look, new StackPane(prompt)));
        curtain.getChildren().add(shown);
        show();
        prompt.focusSafeChoice();
        return shown;
    }

    void close() {
        stage.hide();
        closed.complete(null);
    }

    CompletableFuture<Void> closed() {
        return closed;
    }

    private static void after(Duration time, Runnable then) {
        CompletableFuture.delayedExecutor(time.toMillis(), TimeUnit.MILLISECONDS, Platform::runLater)
                .execute(then);
    }
}
