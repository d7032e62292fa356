package dogwatch.ui.stations;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.host.ShipHost;
import dogwatch.app.ui.watch.ViewscreenWindow;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.ship.model.commands.CaptainCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.ship.rules.outcomes.Scoring;
import dogwatch.styles.input.KeyControl;
import dogwatch.ui.ConsoleTest;
import dogwatch.ui.Nodes;
import java.util.stream.Collectors;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import org.junit.jupiter.api.Test;

/** Follows a watch on the viewscreen, from its key to its outcome. */
class ViewscreenTest extends ConsoleTest {
    private static final String SHORT_WATCH = """
        {"version": 2, "name": "Short run", "duration": 40,
         "epilogue": {"won": "Home at last.", "lost": "Never heard of again."},
         "objectives": [{"id": "run", "title": "Run five kilometres", "judged": "once",
                         "when": [{"gauge": "distance", "at_least": 5}]}],
         "incidents": [{"type": "fire", "room": "cargo_hold", "severity": "minor", "cause": "a stray spark", "at": 1},
                       {"type": "breach", "room": "pump_room", "warning": 30}]}""";

    private static final String FORK = """
        {"version": 3, "name": "Fork",
         "course": {"forks": [{"after": 20, "lanes": [{"lane": "debris_field", "holds": "freighter"}, "nebula"]}]}}""";

    private Node onScreen(String id) {
        settle();
        return FxThread.call(() -> {
            Parent root = get(ViewscreenWindow.class)
                    .window()
                    .orElseThrow()
                    .getScene()
                    .getRoot();
            root.applyCss();
            root.layout();
            return root.lookup("#" + id);
        });
    }

    private String read(String id) {
        Node node = onScreen(id);
        return FxThread.call(() -> Nodes.visibleUnder(node)
                .filter(Labeled.class::isInstance)
                .map(label -> ((Labeled) label).getText())
                .collect(Collectors.joining("\n")));
    }

    private void order(ShipCommand command) {
        get(ShipHost.class).send(command).join();
    }

    @Test
    void followsAWatchToItsEnd() {
        beginWatch(SHORT_WATCH);
        tap(KeyControl.LIFE_SUPPORT);
        openViewscreen();
        pass(2);
        assertThat(read("masthead")).contains("Short run", "0:02 / 0:40");
        assertThat(read("incidents")).contains("Cargo hold fire", "minor: a stray spark");
        assertThat(read("post-life_support"))
                .contains(ship().post(Station.LIFE_SUPPORT).holder(), "Cargo hold fire", "has an order");
        assertThat(read("objectives")).contains("Run five kilometres").doesNotContain("\nmet");

        order(new GameMasterCommand.Announce("Steady as she goes."));
        order(new GameMasterCommand.SetOnline(SystemId.SHIELDS, false));
        order(new GameMasterCommand.SetPaused(true));
        assertThat(read("caption")).isEqualTo("Steady as she goes.");
        assertThat(read("system-shields")).contains("off");
        assertThat(onScreen("shield").getOpacity()).isZero();
        assertThat(read("paused")).isEqualTo("PAUSED");
        order(new GameMasterCommand.SetPaused(false));
        assertThat(read("paused")).isEmpty();

        pass(25);
        assertThat(read("alarms")).contains("Debris will hit: Pump room, in 0:03");
        assertThat(onScreen("strike-burst").isVisible()).isFalse();
        pass(3);
        assertThat(read("alarms")).contains("Debris has hit: Pump room");
        assertThat(onScreen("strike-burst").isVisible()).isTrue();
        assertThat(read("ending")).isEmpty();

        passUntilTheWatchEnds();
        assertThat(read("objectives")).contains("\nmet");
        assertThat(read("ending"))
                .contains("WATCH WON", "Home at last.", Scoring.of(ship()).total() + " points");
    }

    @Test
    void showsTheForkAndThenWhoeverCallsFromTheLane() {
        beginWatch(FORK);
        openViewscreen();
        pass(2);
        assertThat(read("fork")).contains("Debris field", "Nebula", "Unless we choose");
        assertThat(onScreen("people").isVisible())
                .as("Command has not been told who is where")
                .isFalse();

        order(new CaptainCommand.ChooseLane(Lane.DEBRIS_FIELD));
        assertThat(read("sign-debris_field")).contains("Our choice");
        assertThat(read("caller")).isEmpty();
        pass(19);
        assertThat(read("whereabouts")).startsWith("Debris field");
        DecisionPlan call = ship().decisions().get(0).plan();
        assertThat(read("caller"))
                .contains(look.texts().get(call.speaker().name()), look.texts().get(call.text()));
        assertThat(read("answers"))
                .contains(call.options().stream()
                        .map(option -> look.texts().get(option.text()))
                        .toList());
    }

    @Test
    void goesOnWhileThePlayerIsInAGame() {
        beginWatch(FORK);
        order(new GameMasterCommand.RaiseTask(
                "Mend", Station.ENGINEERING, SystemId.HULL, games().types().get(0), 1));
        openViewscreen();
        FxThread.run(stage::requestFocus);
        settle();
        FxThread.run(((Button) node("play-" + ship().openTasks().get(0).id()))::fire);
        settle();
        begin();
        Bounds stars = FxThread.call(onScreen("stars")::getLayoutBounds);

        String header = read("masthead");
        for (int half = 0; half < 4; half++) {
            step(Ticks.of(0.5));
            settle();
        }
        order(new GameMasterCommand.Announce("Still here."));

        assertThat(phase()).contains(OverlayPhase.PLAYING);
        assertThat(FxThread.call(onScreen("stars")::getLayoutBounds)).isNotEqualTo(stars);
        assertThat(read("masthead")).as("the clock runs").isNotEqualTo(header);
        assertThat(read("viewscreen")).contains("Still here.", "playing the game");
    }

    @Test
    void keepsItsPictureUnderASignWhileTheLinkIsDown() {
        beginWatch(FORK);
        openViewscreen();

        FxThread.run(() -> get(ViewscreenWindow.class).showLink(false));
        assertThat(read("viewscreen")).contains("DISCONNECTED", "Debris field");
        FxThread.run(() -> get(ViewscreenWindow.class).showLink(true));
        assertThat(read("viewscreen")).doesNotContain("DISCONNECTED");
    }

    private void openViewscreen() {
        // The new window takes the focus, so the console never hears the key come up.
        hands.press(key(KeyControl.VIEWSCREEN));
        hands.liftAll();
    }

    /** A game that the crew have begun is played out after the time is up. */
    private void passUntilTheWatchEnds() {
        for (int round = 0; round < 20 && ship().running(); round++) {
            pass(10);
        }
    }
}
