package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.Trials;
import dogwatch.app.host.HostThread;
import dogwatch.app.ui.practice.PracticeGames;
import dogwatch.app.ui.practice.PracticeRun;
import dogwatch.app.ui.window.FxThread;
import dogwatch.games.Registered;
import dogwatch.net.Await;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.offwatch.Party;
import dogwatch.styles.Preferences;
import dogwatch.styles.input.KeyControl;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.junit.jupiter.api.Test;

/** Random keys, clicks, resizes and losses of focus, from every screen and game. Nothing may throw, and there is always a way home. */
@Slow
class MonkeyTest extends ConsoleTest {
    private static final int EVENTS = Trials.of(1200, 100_000);
    private static final int EVENTS_A_ROUND = Trials.of(100, 250);
    private static final int MOST_FRAMES_BETWEEN = 12;
    private static final int MOST_STEPS_HOME = 60;
    private static final int LEAST_SIDE = 320;
    private static final List<String> DOORS = List.of(
            "start-watch",
            "open-deck",
            "open-practice",
            "open-settings",
            "open-scenarios",
            "open-campaigns",
            "open-logbook",
            "open-host",
            "open-join");
    /** What a person who wants out would press, first things first. */
    private static final List<String> WAYS_OUT =
            List.of("done", "ok", "confirm-abort", "leave", "leave-watch", "stop-hosting", "leave-ship");

    private static final List<KeyCode> PLAYING_KEYS = List.of(
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.SPACE,
            KeyCode.ENTER,
            KeyCode.TAB,
            KeyCode.W,
            KeyCode.A,
            KeyCode.S,
            KeyCode.D,
            KeyCode.E,
            KeyCode.M,
            KeyCode.Q);
    private static final List<KeyCode> ALL_KEYS = Stream.concat(
                    Stream.of(
                            KeyCode.ESCAPE,
                            KeyCode.BACK_SPACE,
                            KeyCode.DELETE,
                            KeyCode.SHIFT,
                            KeyCode.HOME,
                            KeyCode.END,
                            KeyCode.PAGE_UP,
                            KeyCode.PAGE_DOWN),
                    Stream.of(KeyCode.values()).filter(key -> key.name().matches("[A-Z]|DIGIT\\d|F(\\d|1[012])")))
            .toList();

    private final Rng rng = new Rng(Long.getLong("monkey.seed", 1));
    private final List<KeyCode> held = new ArrayList<>();
    private final List<String> logged = new CopyOnWriteArrayList<>();
    private final Robot paw = FxThread.call(Robot::new);
    private String deadAddress = "";

    @Test
    void nothingThrowsAndNoScreenIsADeadEnd() throws IOException {
        Handler listener = new SevereOnly();
        Logger.getLogger("").addHandler(listener);
        try (Socket unheard = new Socket()) {
            // A port of this test's own, on which nobody listens.
            unheard.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            deadAddress = "127.0.0.1:" + unheard.getLocalPort();
            for (int round = 0; round * EVENTS_A_ROUND < EVENTS; round++) {
                String where = enter(round);
                for (int event = 0; event < EVENTS_A_ROUND; event++) {
                    doSomething();
                }
                goHome(where);
                assertThat(logged).as(where).isEmpty();
                assertThat(crashLogs()).as(where).isEmpty();
            }
        } finally {
            Logger.getLogger("").removeHandler(listener);
        }
    }

    /** Two rounds in three begin at a screen of the console, and the third in a game. */
    private String enter(int round) {
        if (round % 3 == 2) {
            String type = Registered.types().get(round / 3 % Registered.types().size());
            PracticeRun drill = new PracticeRun(
                    Registered.game(type),
                    1 + rng.nextInt(5),
                    List.of(),
                    OptionalLong.of(round),
                    anyOf(Party.of(Registered.game(type))));
            FxThread.run(() -> get(PracticeGames.class).practise(drill));
            settle();
            pressAny(List.of("new-run", "begin"));
            pressAny(List.of("begin"));
            return "round " + round + ", from " + type;
        }
        String door = DOORS.get((round - round / 3) % DOORS.size());
        pressAny(List.of(door));
        return "round " + round + ", from " + door;
    }

    private void doSomething() {
        FxThread.run(this::pinTheAddress);
        int die = rng.nextInt(100);
        if (die < 45) {
            toggle(anyOf(PLAYING_KEYS));
        } else if (die < 60) {
            strike(anyOf(ALL_KEYS));
        } else if (die < 78) {
            clickAt(new Point2D(rng.nextDouble() * stage.getWidth(), rng.nextDouble() * stage.getHeight()));
        } else if (die < 98) {
            FxThread.call(this::anyButton).ifPresent(this::clickAt);
        } else if (die < 99) {
            FxThread.run(() -> {
                stage.setWidth(LEAST_SIDE + rng.nextInt(1920 - LEAST_SIDE));
                stage.setHeight(LEAST_SIDE + rng.nextInt(1080 - LEAST_SIDE));
            });
        } else {
            Desk.takeFocusFrom(stage);
            step(2);
            regainFocus();
        }
        step(rng.nextInt(MOST_FRAMES_BETWEEN));
        get(HostThread.class).run(() -> {}).join();
        if (!FxThread.call(stage::isShowing)) {
            restart();
        }
    }

    /** Whatever the monkey types, it can only ever try to join the test's own port. */
    private void pinTheAddress() {
        if (stage.getScene().lookup("#join-address") instanceof TextField box
                && !box.getText().equals(deadAddress)) {
            box.setText(deadAddress);
            box.setTextFormatter(new TextFormatter<>(change -> change.isContentChange() ? null : change));
        }
    }

    private void toggle(KeyCode key) {
        if (held.remove(key)) {
            FxThread.run(() -> paw.keyRelease(key));
        } else if (rng.chance(0.5)) {
            held.add(key);
            FxThread.run(() -> paw.keyPress(key));
        } else {
            strike(key);
        }
    }

    private void strike(KeyCode key) {
        FxThread.run(() -> paw.keyType(key));
    }

    private void clickAt(Point2D point) {
        FxThread.run(() -> {
            paw.mouseMove(point);
            paw.mousePress(MouseButton.PRIMARY);
            if (rng.chance(0.2)) {
                paw.mouseMove(point.add(rng.gaussian() * 100, rng.gaussian() * 100));
            }
            paw.mouseRelease(MouseButton.PRIMARY);
        });
    }

    private Stream<ButtonBase> buttons() {
        return Nodes.visibleUnder(stage.getScene().getRoot())
                .filter(node -> node instanceof ButtonBase && !node.isDisabled())
                .map(ButtonBase.class::cast);
    }

    private Optional<Point2D> anyButton() {
        List<ButtonBase> all = buttons().toList();
        return Optional.ofNullable(all.isEmpty() ? null : anyOf(all))
                .map(button -> button.localToScreen(button.getLayoutBounds()))
                .map(drawn -> new Point2D(drawn.getCenterX(), drawn.getCenterY()));
    }

    private boolean pressAny(List<String> ids) {
        boolean found = FxThread.call(() -> {
            Optional<ButtonBase> first = ids.stream()
                    .flatMap(id -> buttons().filter(button -> id.equals(button.getId())))
                    .findFirst();
            first.ifPresent(ButtonBase::fire);
            return first.isPresent();
        });
        settle();
        return found;
    }

    private void goHome(String where) {
        held.forEach(key -> FxThread.run(() -> paw.keyRelease(key)));
        held.clear();
        regainFocus();
        for (int steps = 0; steps < MOST_STEPS_HOME && !atHome(); steps++) {
            if (!pressAny(WAYS_OUT)) {
                strike(key(KeyControl.BACK));
            }
            step(Ticks.PER_SECOND);
            settle();
        }
        assertThat(atHome())
                .as(() -> where + " came home, and not to "
                        + FxThread.call(() -> buttons().map(Node::getId).toList() + ", with the focus on "
                                + stage.getScene().getFocusOwner()))
                .isTrue();
        FxThread.run(() -> look.preferences().set(Preferences.DEFAULT));
    }

    private boolean atHome() {
        settle();
        Await.until("the ship to be left", () -> !node("veil").isVisible() || present("leave-ship"));
        return FxThread.call(() -> buttons().anyMatch(button -> "open-practice".equals(button.getId())));
    }

    private <T> T anyOf(List<T> choices) {
        return choices.get(rng.nextInt(choices.size()));
    }

    /** The console catches what it can, and logs it. */
    private final class SevereOnly extends Handler {
        @Override
        public void publish(LogRecord entry) {
            if (entry.getLevel().equals(Level.SEVERE)) {
                logged.add(entry.getMessage()
                        + (entry.getThrown() == null ? "" : ExceptionUtils.getStackTrace(entry.getThrown())));
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}
