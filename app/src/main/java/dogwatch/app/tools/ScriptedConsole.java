package dogwatch.app.tools;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.HostThread;
import dogwatch.app.host.Session;
import dogwatch.app.http.lan.Lan;
import dogwatch.app.plugins.PlayableGames;
import dogwatch.app.plugins.PluginProblem;
import dogwatch.app.ui.ConsoleModule;
import dogwatch.app.ui.GameWarmUp;
import dogwatch.app.ui.ScreenNavigator;
import dogwatch.app.ui.practice.PracticeRun;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.board.FxglWorld;
import dogwatch.fx.overlay.Overlay;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.scenario.Scenario;
import dogwatch.styles.Look;
import dogwatch.styles.Preferences;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.sound.LineMixer;
import dogwatch.styles.sound.SoundMixer;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import javafx.stage.StageStyle;

/**
 * A console that another thread drives by pressing its buttons. By default an expert bot plays, and nothing is saved.
 */
public final class ScriptedConsole implements AutoCloseable {
    private final Session session;
    private final Look look;
    private final PlayableGames playable;
    private final Injector injector;
    private final Stage stage;

    public ScriptedConsole(GameRegistry games, Supplier<FrameClock> clock, int width, int height) {
        this(Session.throwaway(games), new Player.Computer(Skill.EXPERT), clock, width, height);
    }

    /** Opens a console on the session, and closes the session when the console is closed. */
    public ScriptedConsole(Session session, Player player, Supplier<FrameClock> clock, int width, int height) {
        this(session, player, clock, width, height, LineMixer.silent());
    }

    /** Opens a console that can be heard through the mixer. */
    public ScriptedConsole(
            Session session, Player player, Supplier<FrameClock> clock, int width, int height, SoundMixer mixer) {
        look = Look.create(mixer, Preferences.DEFAULT);
        this.session = session;
        GameRegistry games = session.games();
        playable = FxThread.call(() -> PlayableGames.of(games, look));
        injector = FxThread.call(() -> Guice.createInjector(
                playable.over(session),
                new ConsoleModule(look, clock.get(), playable.views(), player, () -> 1),
                binder -> binder.bind(Lan.class).toInstance(Lan.NONE)));
        stage = FxThread.call(() -> new Stage(StageStyle.UNDECORATED));
        Scenario firstWatch =
                ScenarioReader.open(ScenarioReader.FIRST_WATCH, games.types()).scenario();
        FxThread.run(() -> {
            get(Console.class).attach(stage, stage::hide);
            stage.setX(0);
            stage.setY(0);
            stage.setWidth(width);
            stage.setHeight(height);
            stage.show();
            get(ScreenNavigator.class).offer(firstWatch);
            get(ScreenNavigator.class).showStart();
            get(GameWarmUp.class).begin();
        });
        FxglWorld.warmUp().join();
    }

    public <T> T get(Class<T> type) {
        return injector.getInstance(type);
    }

    /** Returns the plug-in games that were skipped because their views are unusable. */
    public List<PluginProblem> skipped() {
        return playable.skipped();
    }

    public boolean offers(PracticeRun practiceRun) {
        return playable.games().all().contains(practiceRun.game());
    }

    public Scene scene() {
        return stage.getScene();
    }

    public void press(String id) {
        FxThread.await(id, () -> scene().lookup("#" + id) != null);
        FxThread.run(() -> ((ButtonBase) scene().lookup("#" + id)).fire());
    }

    /** Starts the watch that is on offer, and dismisses its briefing if it has one. */
    public void startWatch() {
        press("start-watch");
        FxThread.await("the watch", () -> scene().lookup("#watch") != null);
        if (FxThread.call(() -> scene().lookup("#begin-watch") != null)) {
            press("begin-watch");
        }
    }

    public void tap(KeyControl control) {
        FxThread.run(() -> fireKey(KeyEvent.KEY_PRESSED, control));
    }

    /** Sends a key event to the focused node. Call on the FX thread. */
    public void fireKey(EventType<KeyEvent> type, KeyControl control) {
        scene().getFocusOwner()
                .fireEvent(new KeyEvent(type, "", "", look.bindings().key(control), false, false, false, false));
    }

    /** Sends a primary-button mouse event at a point in the scene. Call on the FX thread. */
    public void fireMouse(String id, EventType<MouseEvent> type, Point2D at) {
        boolean down = type.equals(MouseEvent.MOUSE_PRESSED) || type.equals(MouseEvent.MOUSE_DRAGGED);
        scene().lookup("#" + id)
                .fireEvent(new MouseEvent(
                        type,
                        at.getX(),
                        at.getY(),
                        at.getX(),
                        at.getY(),
                        MouseButton.PRIMARY,
                        1,
                        false,
                        false,
                        false,
                        false,
                        down,
                        false,
                        false,
                        false,
                        false,
                        false,
                        null));
    }

    /** Returns the overlay's phase, or empty while it is closed. Call on the FX thread. */
    public Optional<OverlayPhase> phase() {
        return get(Overlay.class).phase();
    }

    /** Waits until the host has answered and all art is baked. */
    public void settle() {
        get(HostThread.class).run(() -> {}).join();
        FxThread.await("the art", look.sprites()::idle);
    }

    @Override
    public void close() {
        FxThread.run(() -> {
            stage.hide();
            // Remove the root from the scene, so that its animations stop.
            scene().setRoot(new Pane());
        });
        session.close();
    }
}
