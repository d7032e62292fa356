package dogwatch.ui.stations;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.host.ShipHost;
import dogwatch.app.ui.watch.ViewscreenWindow;
import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.ship.rules.outcomes.Scoring;
import dogwatch.styles.input.KeyControl;
import dogwatch.ui.ConsoleTest;
import dogwatch.ui.Nodes;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.Parent;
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
        // The new window takes the focus, so the console never hears the key come up.
        hands.press(key(KeyControl.VIEWSCREEN));
        hands.liftAll();
        pass(2);
        assertThat(read("masthead")).contains("Short run", "0:02 / 0:40");
        assertThat(read("incidents")).contains("Cargo hold fire", "minor: a stray spark");
        assertThat(read("post-life_support"))
                .contains(ship().post(Station.LIFE_SUPPORT).holder(), "Put out the fire", "an order to meet");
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

    /** A game that the crew have begun is played out after the time is up. */
    private void passUntilTheWatchEnds() {
        for (int round = 0; round < 20 && ship().running(); round++) {
            pass(10);
        }
    }
}
