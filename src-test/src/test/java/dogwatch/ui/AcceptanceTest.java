package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.app.host.HostThread;
import dogwatch.app.host.ShipHost;
import dogwatch.app.store.Database;
import dogwatch.app.ui.window.FxThread;
import dogwatch.games.Registered;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.styles.input.KeyControl;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a task's game must do from start to finish, each checked through the running console. */
class AcceptanceTest extends BeaconConsoleTest {
    @Test
    void newMinigamesCanBeAddedWithoutChangingTheTaskSystem() {
        assertThat(Registered.types()).doesNotContain(BeaconGame.TYPE);
        playLamp();
        winLamp();

        assertThat(lampTask()).isEqualTo(TaskStatus.SUCCEEDED);
        assertThat(select("SELECT minigame_type || ' ' || outcome FROM minigame_results"))
                .containsExactly("beacon success");
        assertThat(select("SELECT name FROM minigame_defs")).contains("Beacon");
    }

    @Test
    void minigamesAreOptionalAndTasksStillFunctionWithoutThem() {
        onDatabase(sql -> sql.execute("UPDATE minigame_defs SET enabled = 0 WHERE type = 'beacon'"));
        restart();
        startWatch();
        assertThat(node("play-lamp").isVisible()).isFalse();
        assertThat(node("play-sweep").isVisible()).isFalse();
        click("hand-lamp");
        click("hand-sweep");
        // The 70 s of work take about 44 s at red alert.
        step(Ticks.of(43));
        assertThat(words("task-lamp")).contains("Okafor is on it: 0:02 to go");

        step(Ticks.of(2.2));
        assertThat(lampTask()).isEqualTo(TaskStatus.SUCCEEDED);
        assertThat(power()).isEqualTo(42 + 30 + 5);
        assertThat(stored()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"SUCCESS, succeeded, 72", "PARTIAL, succeeded, 57", "FAILURE, failed, 32", "ABORT, failed, 32"})
    void outcomesMapToTaskSuccessAndFailure(Outcome outcome, String status, int power) {
        playLamp();
        if (outcome == Outcome.ABORT) {
            click("abort");
            click("confirm-abort");
        } else {
            FxThread.run(() -> lampMatch().act(Seat.FIRST, new BeaconGame.Declare(outcome, List.of())));
        }
        closeResult();

        assertThat(select("SELECT status FROM tasks WHERE title = 'Light the lamp'"))
                .containsExactly(status);
        assertThat(words("health-power_grid")).contains(String.valueOf(power));
        assertThat(words("log")).contains("Power grid 42 → " + power);
        assertThat(words("strip-power_grid")).isEqualTo("GRID\n" + power);
    }

    @SuppressWarnings("unchecked")
    private Match<?, BeaconGame.Action, ?> lampMatch() {
        return (Match<?, BeaconGame.Action, ?>) match();
    }

    /** The ship gives the modifiers; then each one alone must change how every game of a watch plays or looks. */
    @Test
    void modifiersAffectMinigameDifficultyAndVisuals() {
        playLamp();
        assertThat(match().setup().intensity(ModifierType.STRESS)).isEqualTo(0.5);
        assertThat(match().setup().intensity(ModifierType.LOW_POWER)).isCloseTo(0.16, within(1e-9));

        for (String watchType : Registered.watchTypes()) {
            Game<?, ?, ?> game = Registered.game(watchType);
            List<Object> plain = seen(game, List.of());
            for (ModifierType type : ModifierType.values()) {
                boolean felt = !seen(game, List.of(Modifier.drill(type, 1))).equals(plain);
                assertThat(felt)
                        .as("%s is felt in %s", type, game.info().type())
                        .isTrue();
            }
        }
    }

    private static List<Object> seen(Game<?, ?, ?> game, List<Modifier> modifiers) {
        Match<?, ?, ?> match = Simulation.of(3, modifiers, Skill.NOVICE, 1).match(game, 0);
        List<Object> views = new ArrayList<>();
        while (!match.over()) {
            match.step();
            views.add(match.view(Seat.FIRST));
        }
        return views;
    }

    @Test
    void resultsPersistAndEmitEvents() {
        List<ShipEvent> events = new CopyOnWriteArrayList<>();
        get(ShipHost.class).onEvent(entry -> events.add(entry.event()));
        playLamp();
        step(30);
        winLamp();
        closeResult();
        assertThat(events).containsOnlyOnce(new ShipEvent.MinigameCompleted("lamp", "beacon", Outcome.SUCCESS, 1000));

        restart();
        assertThat(
                        select(
                                "SELECT CONCAT_WS(' ', outcome, score, time_taken, time_taken_ms, modifiers) FROM minigame_results"))
                .singleElement()
                .asString()
                .startsWith("success 1000 2 1500 [{\"type\":\"stress\",\"intensity\":0.5");
        click("open-logbook");
        click("logbook-results");
        assertThat(words("history")).contains("Beacon", "Light the lamp", "Power grid 42 → 72");
    }

    @Test
    void theOverlayDoesNotBreakPanelLayout() {
        startWatch();
        hands.moveTo(new Point2D(5, 5));
        tap(KeyControl.NEXT);
        Node focused = stage.getScene().getFocusOwner();
        assertThat(focused.getId()).isEqualTo("play-lamp");
        List<String> before = layout();

        tap(KeyControl.CONFIRM);
        settle();
        step(5);
        assertThat(node("overlay").getLayoutBounds()).isEqualTo(node("screens").getLayoutBounds());
        resize(1920, 1080);
        resize(WIDTH, HEIGHT);
        tap(KeyControl.BACK);

        assertThat(layout()).isEqualTo(before);
        assertThat(stage.getScene().getFocusOwner()).isSameAs(focused);
    }

    /** Every label and button on the panel, with its words and its place. */
    private List<String> layout() {
        settle();
        Node screens = node("screens");
        return FxThread.call(() -> Nodes.visibleUnder(screens)
                .filter(Labeled.class::isInstance)
                .map(Labeled.class::cast)
                .map(label -> label.getText() + " " + label.getLayoutX() + " " + label.getLayoutY() + " "
                        + label.getLayoutBounds() + " "
                        + label.getParent().localToScene(0, 0).getY())
                .toList());
    }

    private List<String> select(String query) {
        return onDatabase(sql -> sql.createQuery(query).mapTo(String.class).list());
    }

    private <T> T onDatabase(Function<Handle, T> work) {
        settle();
        return get(HostThread.class).ask(() -> get(Database.class).read(work)).join();
    }
}
