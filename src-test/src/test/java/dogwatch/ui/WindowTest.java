package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.HostThread;
import dogwatch.app.host.Session;
import dogwatch.app.http.lan.Lan;
import dogwatch.app.store.SettingsFile;
import dogwatch.app.ui.ConsoleModule;
import dogwatch.app.ui.ScreenNavigator;
import dogwatch.app.ui.manual.Browser;
import dogwatch.app.ui.settings.SettingsSaver;
import dogwatch.app.ui.watch.ViewscreenWindow;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.FilePicker;
import dogwatch.app.ui.window.FxThread;
import dogwatch.app.ui.window.PressClock;
import dogwatch.fx.board.FxglWorld;
import dogwatch.fx.board.ViewRegistry;
import dogwatch.fx.overlay.Overlay;
import dogwatch.net.Await;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Player;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.SteppedClock;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.event.EventDispatcher;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.image.Image;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;

/** The whole console in a window, on its own data folder and a stepped clock, with the means to press and read it. */
public abstract class WindowTest {
    protected static final int WIDTH = 1366;
    protected static final int HEIGHT = 768;
    private static final int ROUNDS_OF_ANSWERS = 4;

    private static final Duration UNHURRIED_PRESS = Duration.ofSeconds(2);
    private static final Duration QUICK_PRESS = Duration.ofMillis(100);

    protected final FxRobot robot = new FxRobot();
    protected final HeardMixer heard = new HeardMixer();
    private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();

    @TempDir
    protected Path dataFolder;

    protected final PickedFile picked = new PickedFile();

    protected Hands hands;
    protected Stage stage;
    protected Look look;
    private volatile Duration betweenPresses = UNHURRIED_PRESS;
    private SteppedClock clock;
    private Session session;
    private Injector injector;

    @BeforeAll
    static void startToolkit() throws Exception {
        FxToolkit.registerPrimaryStage();
        Platform.setImplicitExit(false);
        FxglWorld.warmUp().get(1, TimeUnit.MINUTES);
    }

    /** Override both to plug in a game. */
    protected GameRegistry games() {
        return GameRegistry.load(getClass().getClassLoader());
    }

    /** Tests send nothing to a real network. */
    protected Lan lan() {
        return Lan.NONE;
    }

    protected ViewRegistry views() {
        return ViewRegistry.load(getClass().getClassLoader());
    }

    @BeforeEach
    protected final void openConsole() {
        EmptyDatabase.putIn(dataFolder);
        session = Session.open(dataFolder, games());
        clock = new SteppedClock();
        SettingsFile settings = new SettingsFile(dataFolder);
        SettingsFile.Found found = settings.open();
        look = Look.create(heard, SettingsSaver.first(found));
        look.sprites().useCache(SharedPictures.ALL);
        AtomicLong seeds = new AtomicLong();
        AtomicLong pressTime = new AtomicLong();
        FxThread.run(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> uncaught.add(failure));
            injector = Guice.createInjector(
                    session, new ConsoleModule(look, clock, views(), Player.HUMAN, seeds::incrementAndGet), binder -> {
                        binder.bind(FilePicker.class).toInstance(picked);
                        binder.bind(Browser.class).toInstance(file -> CompletableFuture.completedFuture(false));
                        binder.bind(PressClock.class).toInstance(() -> pressTime.addAndGet(betweenPresses.toNanos()));
                        binder.bind(Lan.class).toInstance(lan());
                    });
            stage = new Stage(StageStyle.UNDECORATED);
            get(Console.class).attach(stage, stage::hide);
            stage.setX(0);
            stage.setY(0);
            stage.setWidth(WIDTH);
            stage.setHeight(HEIGHT);
            stage.show();
            stage.requestFocus();
            get(ScreenNavigator.class)
                    .offer(ScenarioReader.open(ScenarioReader.FIRST_WATCH, games().types())
                            .scenario());
            get(SettingsSaver.class).keepIn(settings, found);
            get(ScreenNavigator.class).showStart();
        });
        hands = new Hands(stage);
        FxThread.await("the focus", stage::isFocused);
        settle();
    }

    @AfterEach
    protected final void closeConsole() {
        hands.liftAll();
        FxThread.run(() -> {
            // The FXGL world is shared, so a match that is left open must hand it back.
            get(Overlay.class).close();
            get(ViewscreenWindow.class).close();
            stage.hide();
        });
        session.close();
        assertThat(uncaught).isEmpty();
        assertThat(look.texts().missingKeys())
                .as("words missing from the bundles")
                .isEmpty();
    }

    /** Closes everything and opens it again on the same data folder. */
    protected final void restart() {
        closeConsole();
        openConsole();
    }

    final SteppedClock clock() {
        return clock;
    }

    protected final <T> T get(Class<T> type) {
        return injector.getInstance(type);
    }

    /** Each frame is one tick of a running match. */
    protected final void step(int frames) {
        FxThread.run(() -> clock.step(frames));
    }

    /** Waits for the host's answers, then lays the window out. */
    protected final void settle() {
        // Several times, because an answer may ask the host something more.
        for (int round = 0; round < ROUNDS_OF_ANSWERS; round++) {
            get(HostThread.class).run(() -> {}).join();
            FxThread.run(() -> {
                stage.getScene().getRoot().applyCss();
                stage.getScene().getRoot().layout();
            });
        }
    }

    protected final KeyCode key(KeyControl control) {
        return look.bindings().key(control);
    }

    protected final void tap(KeyControl control) {
        hands.tap(key(control));
    }

    /** A test's presses count as those of a player who reads each screen first, unless it asks for quick ones. */
    protected final void pressQuickly(boolean quickly) {
        betweenPresses = quickly ? QUICK_PRESS : UNHURRIED_PRESS;
    }

    /** The one node with that id. It is not found by a selector, as the ids of tasks hold colons. */
    protected final Node node(String id) {
        return FxThread.call(() -> robot.from(stage.getScene().getRoot())
                .lookup((Node node) -> id.equals(node.getId()))
                .query());
    }

    protected final boolean present(String id) {
        return FxThread.call(() -> robot.from(stage.getScene().getRoot())
                .lookup((Node node) -> id.equals(node.getId()))
                .tryQuery()
                .isPresent());
    }

    protected final void click(String id) {
        settle();
        hands.moveTo(node(id));
        hands.click();
        settle();
    }

    /** All the visible words inside a node, a label to a line. */
    protected final String words(String id) {
        settle();
        Node root = node(id);
        return FxThread.call(() -> Nodes.visibleUnder(root)
                .filter(Labeled.class::isInstance)
                .map(label -> String.valueOf(((Labeled) label).getText()).replace('\u00a0', ' '))
                .collect(Collectors.joining("\n")));
    }

    /** A notice slides in on the real clock, so it is not there in the frame that asked for it. */
    protected final void awaitNotice(String wanted) {
        Await.until(wanted, () -> words("notices").contains(wanted));
    }

    protected final void resize(int width, int height) {
        FxThread.run(() -> {
            stage.setWidth(width);
            stage.setHeight(height);
        });
        FxThread.await(
                "the new size",
                () -> stage.getScene().getWidth() == width && stage.getScene().getHeight() == height);
        settle();
    }

    /** Takes the focus away, then lifts whatever is held where the console cannot hear it. */
    protected final void loseFocus() {
        Desk.takeFocusFrom(stage);
        EventDispatcher usual = stage.getEventDispatcher();
        FxThread.run(() -> stage.setEventDispatcher(
                (event, tail) -> event instanceof InputEvent ? null : usual.dispatchEvent(event, tail)));
        hands.liftAll();
        FxThread.run(() -> stage.setEventDispatcher(usual));
    }

    /** The overlay starts its count-in; step until it is playing. */
    protected final void regainFocus() {
        Desk.giveFocusTo(stage);
    }

    /** What the window shows, once all its art is baked. */
    protected final Image picture() {
        settle();
        FxThread.await("the art", look.sprites()::idle);
        return FxThread.call(() -> stage.getScene().snapshot(null));
    }
}
