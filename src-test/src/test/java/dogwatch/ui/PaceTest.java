package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.ShipHost;
import dogwatch.app.ui.ScreenNavigator;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.styles.input.KeyControl;
import org.junit.jupiter.api.Test;

/** How a lone player's ship keeps time: in games, in the tactical pause and in fast-forward. */
class PaceTest extends BeaconConsoleTest {
    /** Steps the clock for that long, and returns the milliseconds that passed aboard. */
    private long shipTimeIn(double seconds) {
        settle();
        long before = ship().now();
        step(Ticks.of(seconds));
        settle();
        return ship().now() - before;
    }

    private void assertRunsAt(int factor) {
        assertThat(shipTimeIn(1)).isBetween(factor * 1000L - 100, factor * 1000L + 100);
    }

    private void send(ShipCommand command) {
        get(ShipHost.class).send(command).join();
        settle();
    }

    @Test
    void theShipRunsOnlyWhileTheGameItselfIsPlayed() {
        startWatch();
        click("play-lamp");
        assertThat(words("briefing")).contains("The ship keeps running while you play");
        assertThat(shipTimeIn(1)).isZero();

        begin();
        assertThat(ship().now()).as("after the count-in").isZero();
        assertRunsAt(1);

        tap(KeyControl.PAUSE);
        assertThat(shipTimeIn(1)).isZero();

        tap(KeyControl.PAUSE);
        stepUntil(OverlayPhase.PLAYING);
        winLamp();
        showResult();
        assertThat(shipTimeIn(1)).isZero();
    }

    @Test
    void onEasyTheShipWaitsForTheGame() {
        FxThread.run(() -> get(ScreenNavigator.class)
                .offer(ScenarioReader.read(SCENARIO, "test", games().types()).scenario()));
        click("open-scenarios");
        click("difficulty-easy");
        assertThat(words("difficulty-detail")).contains("the ship pauses");
        click("begin-scenario");
        skipBriefing();
        click("play-lamp");
        assertThat(words("briefing")).contains("The ship pauses while you play");

        begin();

        assertThat(ship().difficulty()).isEqualTo(WatchDifficulty.EASY);
        assertThat(shipTimeIn(1)).isZero();

        send(new GameMasterCommand.SetHealth(SystemId.HULL, 0));
        step(1);
        assertThat(words("debrief-verdict")).contains("Easy, seed");
    }

    @Test
    void theStripTellsOfACallDuringAGameAndALostShipEndsTheGame() {
        playLamp();

        send(new GameMasterCommand.StartIncident(Incident.Type.DISTRESS_CALL, Incident.Severity.MINOR, null, false));
        assertThat(words("overlay")).contains("is calling");

        send(new GameMasterCommand.SetHealth(SystemId.HULL, 0));
        step(1);
        assertThat(phase()).isEmpty();
        assertThat(words("debrief")).contains("Ship lost");
    }

    @Test
    void aGameClosesWhenItsTaskEndsWithoutIt() {
        playLamp();

        send(new GameMasterCommand.ForceOutcome("lamp", Outcome.SUCCESS));

        assertThat(phase()).isEmpty();
        awaitNotice("Light the lamp: the task ended before you finished.");
        assertRunsAt(1);
    }

    @Test
    void theTacticalPauseStopsTheShipButNotThePanel() {
        startWatch();
        tap(KeyControl.PAUSE);
        tap(KeyControl.UP);

        assertThat(words("pace-sign")).isEqualTo("PAUSED");
        assertThat(shipTimeIn(1)).isZero();
        assertThat(ship().power().circuit(Power.CONSUMERS.get(0)).setting().power())
                .isEqualTo(110);

        tap(KeyControl.BACK);
        click("resume-watch");
        assertThat(shipTimeIn(1)).as("after the menu").isZero();

        click("watch-pause");
        assertRunsAt(1);
    }

    @Test
    void fastForwardRunsUntilSomethingNeedsThePlayerAndSaysWhat() {
        startWatch();
        tap(KeyControl.SKIP_AHEAD);
        assertRunsAt(4);

        send(new GameMasterCommand.RaiseTask("Elsewhere", Station.SENSORS, SystemId.COMMS, null, 1));
        assertRunsAt(4);

        send(new GameMasterCommand.RaiseTask("Here", Station.ENGINEERING, SystemId.REACTOR, null, 1));
        assertThat(words("pace-sign")).isEqualTo("Slowed for a new task");
        assertRunsAt(1);

        click("watch-fast");
        assertRunsAt(4);
        click("watch-fast");
        assertRunsAt(1);
    }
}
