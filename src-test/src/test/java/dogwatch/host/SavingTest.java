package dogwatch.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.net.Await;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.HostCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How often the ship is saved, and how much each save holds. */
class SavingTest {
    @TempDir
    Path folder;

    private static void turnDial(Bridge bridge, double value) {
        bridge.host
                .send(new GameMasterCommand.SetHealth(SystemId.POWER_GRID, value))
                .join();
    }

    @Test
    void aMinuteOfADialAtTwentyCommandsASecondWritesUnderAMegabyte() throws IOException {
        try (Bridge bridge = new Bridge(folder).begin()) {
            long before = Files.size(folder.resolve("voyage.mv.db"));
            for (int step = 0; step < 600; step++) {
                turnDial(bridge, 60 + step % 20);
                turnDial(bridge, 80 + step % 20);
                bridge.host.advance(100).join();
            }
            assertThat(Files.size(folder.resolve("voyage.mv.db")) - before).isLessThan(1_000_000);
        }
    }

    @Test
    void theLastCommandsOfABurstAreSavedThoughNoTimePassesOnTheShip() {
        try (Bridge bridge = new Bridge(folder).begin()) {
            turnDial(bridge, 61);
            turnDial(bridge, 62);
            Await.until(
                    "the batch to be saved",
                    () -> bridge.host.unfinished().join().orElseThrow().equals(bridge.ship()));
        }
    }

    @Test
    void commandsThatAreWaitingAreSavedOnClosingAndKeptOnResuming() {
        try (Bridge bridge = new Bridge(folder).begin()) {
            turnDial(bridge, 61);
            turnDial(bridge, 62);
            bridge.host.resume().join();
            assertThat(bridge.power()).isEqualTo(62);
            turnDial(bridge, 63);
            turnDial(bridge, 64);
        }
        try (Bridge bridge = new Bridge(folder)) {
            bridge.host.resume().join();
            assertThat(bridge.power()).isEqualTo(64);
        }
    }

    @Test
    void undoGoesBackAHundredSteps() {
        try (Bridge bridge = new Bridge(folder).begin()) {
            for (int step = 1; step <= 120; step++) {
                turnDial(bridge, 30 + step * 0.5);
            }
            for (int step = 0; step < 100; step++) {
                bridge.host.send(HostCommand.UNDO).join();
            }
            assertThat(bridge.power()).isEqualTo(40);
            assertThatThrownBy(() -> bridge.host.send(HostCommand.UNDO).join())
                    .hasCauseInstanceOf(RefusedException.class);
        }
    }

    @Test
    void aScenarioIsStoredOnceForAllItsWatchesAndInNoSnapshot() {
        Scenario scenario = ScenarioReader.read(
                        "{name: 'Long', duration: 60, events: [{at: 59, outcomes: [{type: 'emit_event', value: 'Only the scenario says this.'}]}]}",
                        "test",
                        Bridge.GAMES.types())
                .scenario();
        try (Bridge bridge = new Bridge(folder)) {
            for (int seed = 0; seed < 2; seed++) {
                bridge.host.begin(scenario, seed, true).join();
                bridge.host.advance(10_000).join();
            }
            assertThat(bridge.select("SELECT snapshot FROM watches"))
                    .hasSize(2)
                    .noneMatch(snapshot -> snapshot.contains("Only the scenario"));
            assertThat(bridge.select("SELECT scenario FROM scenarios"))
                    .singleElement()
                    .asString()
                    .contains("Only the scenario");
            assertThat(bridge.host.unfinished().join()).contains(bridge.ship());
        }
    }
}
