package dogwatch.net;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.Session;
import dogwatch.app.http.lan.Lan;
import dogwatch.app.ui.ConsoleModule;
import dogwatch.app.ui.lobby.JoinController;
import dogwatch.app.ui.shared.SharedGames;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.board.ViewRegistry;
import dogwatch.fx.overlay.Overlay;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.games.Registered;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Player;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.offwatch.model.Activity;
import dogwatch.sim.port.CrewSeat;
import dogwatch.styles.Look;
import dogwatch.styles.Preferences;
import dogwatch.styles.input.KeyBindings;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.KeyPreset;
import dogwatch.styles.input.Keymap;
import dogwatch.styles.motion.SteppedClock;
import dogwatch.styles.sound.LineMixer;
import dogwatch.ui.Nodes;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import javafx.stage.StageStyle;

/** A whole console in a process of its own, drawn in memory, that does what each line of its input says. */
final class ConsoleProcess {
    private static final int WIDTH = 1366;
    private static final int HEIGHT = 768;

    private final SteppedClock clock = new SteppedClock();
    private final Injector injector;

    private ConsoleProcess(Session session) {
        Look look = Look.create(LineMixer.silent(), Preferences.DEFAULT);
        ViewRegistry views = ViewRegistry.load(getClass().getClassLoader());
        injector = FxThread.call(() -> Guice.createInjector(
                session,
                new ConsoleModule(look, clock, views, Player.HUMAN, () -> 1),
                binder -> binder.bind(Lan.class).toInstance(Lan.NONE)));
    }

    /** The data folder, the name, the code and the station. With no code, it stops at the join screen. */
    public static void main(String[] args) throws IOException {
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            System.out.println(failure);
            System.exit(1);
        });
        FxThread.startHeadless(WIDTH, HEIGHT);
        ConsoleProcess process = new ConsoleProcess(Session.open(Path.of(args[0]), Registered.GAMES));
        process.injector
                .getInstance(PlayerRecords.class)
                .keepPlayerName(args[1])
                .join();
        FxThread.run(() -> {
            Stage stage = new Stage(StageStyle.UNDECORATED);
            process.injector.getInstance(Console.class).attach(stage, stage::hide);
            // Monocle throws at every frame of a window that is larger than its screen.
            stage.setX(0);
            stage.setY(0);
            stage.setWidth(WIDTH);
            stage.setHeight(HEIGHT);
            stage.show();
            JoinController joining = process.injector.getInstance(JoinController.class);
            if (args[2].isEmpty()) {
                joining.showJoinScreen();
            } else {
                joining.join(args[2], "", CrewSeat.parse(args[3]));
            }
        });
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            String[] words = line.split(" ", 2);
            try {
                process.obey(words[0], words[1]);
            } catch (AssertionError gaveUp) {
                System.out.println(FxThread.call(process::words));
                throw gaveUp;
            }
            System.out.println("done " + line);
        }
        System.exit(0);
    }

    private void obey(String verb, String what) {
        switch (verb) {
            case "see" ->
                Await.until(
                        what,
                        () -> FxThread.call(() -> shown().anyMatch(node -> node instanceof Labeled label
                                && String.valueOf(label.getText()).contains(what))));
            case "read" -> Await.until(what, () -> FxThread.call(this::words).contains(what));
            case "press" -> press(what);
            case "tap" -> tap(Keys.parse(KeyControl.class, what).orElseThrow());
            case "reach" ->
                stepUntil(
                        injector.getInstance(Overlay.class),
                        Keys.parse(OverlayPhase.class, what).orElseThrow());
            case "challenge" ->
                FxThread.run(() -> injector.getInstance(SharedGames.class)
                        .inviteTo(new Activity.Wager(what, 1, true), Party.RIVALS));
            default -> win();
        }
    }

    private List<String> words() {
        return Nodes.visibleUnder(injector.getInstance(Console.class).scene().getRoot())
                .flatMap(node -> node instanceof Labeled label ? Stream.ofNullable(label.getText()) : Stream.empty())
                .toList();
    }

    private Stream<Node> shown() {
        Parent root = injector.getInstance(Console.class).scene().getRoot();
        root.applyCss();
        return Nodes.visibleUnder(root).filter(node -> !node.isDisabled());
    }

    private void press(String id) {
        Await.until(
                id,
                () -> FxThread.call(() -> {
                    Optional<Node> button =
                            shown().filter(node -> id.equals(node.getId())).findFirst();
                    button.ifPresent(found -> ((ButtonBase) found).fire());
                    return button.isPresent();
                }));
    }

    private void tap(KeyControl control) {
        KeyCode code = new KeyBindings(Keymap.of(KeyPreset.STANDARD)).key(control);
        for (EventType<KeyEvent> type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
            KeyEvent key = new KeyEvent(type, "", "", code, false, false, false, false);
            FxThread.run(() ->
                    injector.getInstance(Console.class).scene().getFocusOwner().fireEvent(key));
        }
    }

    private void win() {
        Overlay overlay = injector.getInstance(Overlay.class);
        stepUntil(overlay, OverlayPhase.PLAYING);
        FxThread.run(() -> Plays.toTheEnd(overlay.match().orElseThrow(), () -> clock.step(1)));
        stepUntil(overlay, OverlayPhase.RESULT);
    }

    private void stepUntil(Overlay overlay, OverlayPhase phase) {
        Await.until(
                phase.name(),
                () -> FxThread.call(() -> {
                    clock.step(6);
                    return overlay.phase().equals(Optional.of(phase));
                }));
    }
}
