package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Closer;
import dogwatch.SevereLog;
import dogwatch.Slow;
import dogwatch.Trials;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.HostThread;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.http.wire.Replies;
import dogwatch.app.ui.ScreenNavigator;
import dogwatch.app.ui.lobby.JoinController;
import dogwatch.app.ui.practice.PracticeGames;
import dogwatch.app.ui.practice.PracticeRun;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.games.Registered;
import dogwatch.net.Await;
import dogwatch.net.Hosted;
import dogwatch.net.Seated;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.talk.CrewGame;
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
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Random keys, clicks, resizes and losses of focus, from every screen and game. Nothing may throw, and there is always a way home. */
@Slow
class MonkeyTest extends JoinedConsoleTest {
    private static final int EVENTS = Trials.of(1200, 100_000);
    private static final int EVENTS_A_ROUND = Trials.of(100, 250);
    private static final int DEEP_ROUNDS = Trials.of(1, 3);
    private static final int DEEP_EVENTS_A_ROUND = Trials.of(15, 150);
    private static final long MILLIS_AN_EVENT = 50;
    private static final String BUSY_WATCH = """
            {version: 3, name: 'Busy', director: 0.9, decisions: {text: 'Well?', time_limit: 300, default: 'no',
             options: [{id: 'yes', text: 'Yes'}, {id: 'no', text: 'No'}]}}""";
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

    private final Robot paw = FxThread.call(Robot::new);
    private final Socket unheard = new Socket();
    private Runnable meanwhile = () -> {};
    private String deadAddress = "";

    @RegisterExtension
    final SevereLog severe = new SevereLog();

    /** Takes a port of this test's own, on which nobody listens. */
    @BeforeEach
    void takeAPort() throws IOException {
        unheard.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        deadAddress = "127.0.0.1:" + unheard.getLocalPort();
    }

    @AfterEach
    void freeThePort() throws IOException {
        unheard.close();
    }

    @Test
    void nothingThrowsAndNoScreenIsADeadEnd() {
        for (int round = 0; round * EVENTS_A_ROUND < EVENTS; round++) {
            playARound(enter(round), EVENTS_A_ROUND);
        }
    }

    /** Chance seldom leads to these screens, so the monkey is taken to each. */
    @Test
    void norAtASeatOnTheChartInPortInTheLobbyOrInTheManual() {
        for (int round = 0; round < DEEP_ROUNDS; round++) {
            for (String screen : List.of("hand", "command", "chart", "port", "lobby", "manual")) {
                resize(WIDTH, HEIGHT);
                goTo(screen);
                Await.until(screen, () -> present(screen));
                playARound("round " + round + ", from " + screen, DEEP_EVENTS_A_ROUND);
            }
        }
    }

    @Test
    void norInACrewGameWithAnotherConsole() throws IOException {
        List<String> types = Registered.GAMES.all().stream()
                .filter(CrewGame.class::isInstance)
                .map(game -> game.info().type())
                .toList();
        get(PlayerRecords.class).keepPlayerName("Bo").join();
        // Every host lasts to the end, since the console remembers its address and may go back there.
        try (Closer all = Closer.create()) {
            for (int round = 0; round < DEEP_ROUNDS; round++) {
                Hosted hosted = new Hosted(Hosted.GUARDED);
                all.register(hosted::close);
                Seated ana = new Seated(hosted, "Ana");
                all.register(ana::close);
                meanwhile = () -> hosted.passMillis(MILLIS_AN_EVENT);
                String type = types.get(round % types.size());
                resize(WIDTH, HEIGHT);
                startAMatch(hosted, ana, type);
                playARound("round " + round + ", from a shared " + type, DEEP_EVENTS_A_ROUND);
            }
        }
    }

    private void startAMatch(Hosted hosted, Seated ana, String type) {

        String scenario = "{name: 'Together', tasks: {id: 'job', station: 'engineering', minigame_id: '" + type + "'}}";
        hosted.host
                .host(
                        ScenarioReader.read(scenario, "test", games().types()).scenario(),
                        1,
                        Hosted.GUARDED.roster(),
                        false)
                .join();
        hosted.passMillis(MILLIS_AN_EVENT);
        FxThread.run(() -> get(JoinController.class)
                .join(
                        hosted.server.localAddress().getAuthority(),
                        hosted.server.code(Replies.Role.CREW),
                        Optional.empty()));
        ana.at(Station.SENSORS);
        Await.until("a seat", () -> pressAny(List.of("seat-engineering")));
        Await.until("the task", () -> pressAny(List.of("play-job")));
        awaitPhase(OverlayPhase.BRIEFING);
        tap(KeyControl.CONFIRM);
        ana.joinWhenInvited();
        countIn(hosted);
    }

    private void goTo(String screen) {
        switch (screen) {
            case "hand", "command" -> {
                FxThread.run(() -> get(ScreenNavigator.class)
                        .offer(ScenarioReader.read(BUSY_WATCH, "test", games().types())
                                .scenario()));
                pressAny(List.of("start-watch"));
                Await.until("the watch", () -> !pressAny(List.of("replace-watch", "begin-watch")) && present("watch"));
                tap(screen.equals("hand") ? KeyControl.HAND : KeyControl.COMMAND);
                pass(1 + rng.nextInt(90));
            }
            case "chart", "port" -> {
                pressAny(List.of("open-campaigns"));
                Await.until(
                        "a new campaign",
                        () -> pressAny(List.of("begin-alone", "create-campaign")) && present("campaign-opening"));
                if (screen.equals("port")) {
                    pressAny(List.of("opening-dock"));
                } else {
                    tap(KeyControl.CONFIRM);
                }
            }
            case "lobby" -> {
                pressAny(List.of("open-host"));
                Stream.of("host-single", "begin-scenario").forEach(id -> Await.until(id, () -> pressAny(List.of(id))));
            }
            default -> tap(KeyControl.MANUAL);
        }
    }

    private void playARound(String where, int events) {
        for (int event = 0; event < events; event++) {
            doSomething();
            meanwhile.run();
        }
        goHome(where);
        assertThat(severe.lines()).as(where).isEmpty();
        assertThat(crashLogs()).as(where).isEmpty();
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
}
