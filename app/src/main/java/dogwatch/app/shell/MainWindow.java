package dogwatch.app.shell;

import dogwatch.styles.Look;
import dogwatch.styles.Placement;
import dogwatch.styles.Theme;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Lens;
import dogwatch.styles.widgets.Prompt;
import dogwatch.styles.widgets.ScaledRoot;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import javafx.animation.AnimationTimer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.stage.Stage;

/**
 * The console's real window. It opens before the voyage does, with a curtain that is the start screen less its menu.
 * The console is then built behind that.
 */
final class MainWindow {
    private static final int SETTLING_PULSES = 30;

    private final Look look;
    private final Stage stage = new Stage();
    private final StackPane curtain = Boxes.styled(new StackPane(), "ground");
    private final StackPane layers = new StackPane();
    private final CompletableFuture<Void> closed = new CompletableFuture<>();
    private final ScaledRoot front;
    private ImageView sky = new ImageView();
    private boolean failed;

    private MainWindow(Look look) {
        this.look = look;
        // The sky takes longest, so it is baked while the rest is built.
        look.sprites().setScale(likelyScale(look.preferences().get().placement()));
        look.sprite(StartScreen.ROUGH_SKY);
        curtain.getChildren().add(StartScreen.withoutMenu(look));
        front = new ScaledRoot(curtain, look.sprites());
        layers.getChildren().add(front);
        layers.setMinSize(0, 0);
    }

    /** Returns once the first frame is on the screen, which the voyage would otherwise compete with. Call it off the FX thread. */
    static MainWindow open(Look look) {
        MainWindow window = FxThread.call(() -> new MainWindow(look.withTextsOf(MainWindow.class)));
        FxThread.run(window::prepare);
        FxThread.await("the sky", look.sprites()::idle);
        FxThread.call(window::show).join();
        FxThread.run(() -> {
            window.sky = look.sprite(StartScreen.SKY);
            new WindowIcon(look).install();
        });
        return window;
    }

    /** The true scale is known only when the window has its frame, and the art is then baked again. */
    private static double likelyScale(Placement placement) {
        List<Screen> monitors = WindowPlacer.monitors();
        Screen monitor = monitors.get(placement.monitor() <= monitors.size() ? placement.monitor() - 1 : 0);
        Rectangle2D area = switch (placement.mode()) {
            case WINDOWED -> WindowPlacer.bounds(placement, List.of(monitor.getVisualBounds()));
            case MAXIMISED -> monitor.getVisualBounds();
            case FULL_SCREEN -> monitor.getBounds();
        };
        return monitor.getOutputScaleX()
                * Math.min(area.getWidth() / ScaledRoot.WIDTH, area.getHeight() / ScaledRoot.HEIGHT);
    }

    private void prepare() {
        Scene scene = new Scene(layers, ScaledRoot.WIDTH, ScaledRoot.HEIGHT, look.color(Tone.GROUND));
        Theme.apply(scene, look);
        stage.setScene(scene);
        stage.setTitle(look.text("product"));
        stage.setOnCloseRequest(event -> close());
        WindowPlacer.manage(stage, look);
        // Styles, fonts and drawing are slow the first time, and are done before there is a window to stand empty.
        layers.applyCss();
        curtain.resize(ScaledRoot.WIDTH, ScaledRoot.HEIGHT);
        curtain.layout();
        curtain.lookup(".type-logo").snapshot(null, null);
    }

    /** Where windows can be see-through, this one is until it has been drawn. */
    private CompletableFuture<Void> show() {
        CompletableFuture<Void> drawn = new CompletableFuture<>();
        stage.setOpacity(0);
        if (look.preferences().get().placement().mode() == Placement.Mode.WINDOWED) {
            insistOnSize(stage.getWidth(), stage.getHeight());
        }
        stage.show();
        AtomicInteger pulses = new AtomicInteger();
        when(() -> pulses.incrementAndGet() > 1, () -> {
            Frames.awaitTheRenderer();
            Platform.runLater(() -> {
                stage.setOpacity(1);
                drawn.complete(null);
            });
        });
        return drawn;
    }

    /** Under GTK, a process's first window can lose its size while JavaFX learns how thick a frame is. */
    private void insistOnSize(double width, double height) {
        AtomicInteger pulses = new AtomicInteger();
        new AnimationTimer() {
            @Override
            public void handle(long now) {
                if (pulses.incrementAndGet() > SETTLING_PULSES || stage.isMaximized() || stage.isFullScreen()) {
                    stop();
                } else {
                    stage.setWidth(width);
                    stage.setHeight(height);
                }
            }
        }.start();
    }

    /** The curtain goes as soon as the console has something to show, and the true sky is baked. */
    void handTo(Console console, Runnable onceShown, Runnable beforeClosing) {
        console.moveInto(layers);
        console.attach(stage, () -> {
            beforeClosing.run();
            close();
        });
        when(() -> !failed && !console.blank() && sky.getImage() != null, () -> {
            front.setVisible(false);
            curtain.getChildren().clear();
            onceShown.run();
        });
    }

    /** Whatever there is of a console is put out of reach, as its voyage is closed. */
    void explain(String why, Optional<Duration> atMost) {
        failed = true;
        Prompt prompt = new Prompt(
                look.text("product"),
                look.text("start.failed"),
                why,
                Buttons.primary(look, "close", look.text("start.quit"), this::close));
        layers.getChildren().forEach(layer -> layer.setVisible(layer.equals(front)));
        curtain.getChildren().addAll(Boxes.styled(new Region(), "scrim"), Lens.reflowing(look, new StackPane(prompt)));
        stage.setOnCloseRequest(event -> close());
        prompt.focusSafeChoice();
        atMost.ifPresent(time -> {
            PauseTransition wait = new PauseTransition(javafx.util.Duration.millis((double) time.toMillis()));
            wait.setOnFinished(event -> close());
            wait.play();
        });
    }

    void close() {
        stage.hide();
        closed.complete(null);
    }

    CompletableFuture<Void> closed() {
        return closed;
    }

    private static void when(BooleanSupplier condition, Runnable then) {
        new AnimationTimer() {
            @Override
            public void handle(long now) {
                if (condition.getAsBoolean()) {
                    stop();
                    then.run();
                }
            }
        }.start();
    }
}
