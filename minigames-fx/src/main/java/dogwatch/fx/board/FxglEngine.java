package dogwatch.fx.board;

import com.almasb.fxgl.app.ApplicationMode;
import com.almasb.fxgl.app.GameApplication;
import com.almasb.fxgl.app.GameSettings;
import com.almasb.fxgl.app.scene.GameScene;
import com.almasb.fxgl.dsl.FXGL;
import dogwatch.styles.widgets.ScaledRoot;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;

/**
 * The one FXGL engine of the process, launched once and never shut down.
 *
 * <p>Its own loop stays paused, and each {@link FxglWorld} steps it from the application's frame clock. Only the game
 * scene's content joins a scene, and the engine's pane does not. As a result FXGL receives no keys, and a game's
 * exceptions reach the application.
 */
final class FxglEngine extends GameApplication {
    private static final CompletableFuture<GameScene> SCENE = new CompletableFuture<>();
    private static final AtomicBoolean LAUNCHED = new AtomicBoolean();

    private FxglEngine() {}

    /** Launches the engine if necessary, and returns its scene. The future completes on the FX thread. */
    static CompletableFuture<GameScene> scene() {
        if (!LAUNCHED.getAndSet(true)) {
            Thread launcher = new Thread(FxglEngine::launchEmbedded, "fxgl-launch");
            launcher.setDaemon(true);
            launcher.start();
        }
        return SCENE;
    }

    private static void launchEmbedded() {
        // FXGL installs its own handler, which freezes the engine at the first exception on any thread.
        Thread.UncaughtExceptionHandler ours = Thread.getDefaultUncaughtExceptionHandler();
        GameApplication.embeddedLaunch(new FxglEngine());
        Thread.setDefaultUncaughtExceptionHandler(ours);
    }

    @Override
    protected void initSettings(GameSettings settings) {
        settings.setWidth((int) ScaledRoot.WIDTH);
        settings.setHeight((int) ScaledRoot.HEIGHT);
        settings.setApplicationMode(ApplicationMode.RELEASE);
        settings.setFileSystemWriteAllowed(false);
        settings.setMainMenuEnabled(false);
        settings.setGameMenuEnabled(false);
        settings.setSingleStep(true);
    }

    @Override
    protected void onUpdate(double ignored) {
        FXGL.getGameController().pauseEngine();
        Platform.runLater(() -> SCENE.complete(FXGL.getGameScene()));
    }
}
