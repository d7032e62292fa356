package dogwatch.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.format.snapshot.Snapshots;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.store.ResultTables;
import dogwatch.games.Registered;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.LifeSupportCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A watch that is left and continued goes on exactly as one that never was. */
class ResumeTest {
    /** Odd, so that the breaks fall in the middle of games, scans and walks. */
    private static final long STRETCH_MILLIS = 47_300;

    private static final List<ShipCommand> COMMANDS = List.of(
            new CrewCommand.TakeStation("You", Station.ENGINEERING),
            new EngineeringCommand.SetPower(SystemId.SHIELDS, 130),
            new CrewCommand.TakeStation("You", Station.LIFE_SUPPORT),
            new GameMasterCommand.StartIncident(Incident.Type.FIRE, Incident.Severity.MAJOR, null, false),
            new LifeSupportCommand.SetDoors(Compartment.BRIDGE, false),
            new CrewCommand.HandBack("You"));

    @TempDir
    Path folder;

    private static ShipHost host(Session session) {
        return Guice.createInjector(session).getInstance(ShipHost.class);
    }

    private static Scenario gauntlet() {
        return ScenarioReader.shipped("the-gauntlet", Registered.types());
    }

    private static String unbroken(long seed, List<ShipCommand> commands) {
        try (Session session = Session.throwaway(Registered.GAMES)) {
            ShipHost host = host(session);
            host.begin(gauntlet(), seed, true).join();
            commands.forEach(command -> obeyAndRun(host, command));
            return Snapshots.digest(host.view().join().state());
        }
    }

    private static void obeyAndRun(ShipHost host, ShipCommand command) {
        host.send(command).join();
        host.advance(STRETCH_MILLIS).join();
    }

    @Test
    void theSameSeedAndCommandsGiveTheSameDigestAcrossAnyNumberOfSaves() {
        String digest = "";
        for (ShipCommand command : COMMANDS) {
            try (Session session = Session.open(folder, Registered.GAMES)) {
                ShipHost host = host(session);
                (digest.isEmpty() ? host.begin(gauntlet(), 7, true) : host.resume()).join();
                obeyAndRun(host, command);
                digest = Snapshots.digest(host.view().join().state());
            }
        }
        assertThat(digest).isEqualTo(unbroken(7, COMMANDS)).isNotEqualTo(unbroken(8, COMMANDS));
    }

    @Test
    void withNoSaveAtAllAWatchIsNeverMoreThanFiveSecondsBackAndHasEveryResult() {
        try (Session session = Session.open(folder, Registered.GAMES)) {
            Injector injector = Guice.createInjector(session);
            ShipHost host = injector.getInstance(ShipHost.class);
            host.begin(gauntlet(), 1, true).join();
            long games = 0;
            for (int stretch = 0; stretch < 200; stretch++) {
                host.advance(700).join();
                ShipState live = host.view().join().state();
                ShipState stored = host.unfinished().join().orElseThrow();
                games = gamesIn(live);
                assertThat(live.now() - stored.now()).isBetween(0L, 5000L);
                assertThat(gamesIn(stored)).isEqualTo(games);
            }
            assertThat(injector.getInstance(PlayerRecords.class)
                            .history(ResultTables.Source.WATCH, 0, 100)
                            .join())
                    .isNotEmpty()
                    .hasSize((int) games);
        }
    }

    private static long gamesIn(ShipState ship) {
        return ship.tasks().stream()
                .filter(task -> task.credit() != null && task.credit().game() != null)
                .count();
    }
}
