package dogwatch.host;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.format.snapshot.Snapshots;
import dogwatch.app.host.Attempts;
import dogwatch.app.host.CampaignHost;
import dogwatch.app.host.DeckConnection;
import dogwatch.app.host.DeckHost;
import dogwatch.app.host.HostThread;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.SavedCampaigns;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.host.SuspendedRuns;
import dogwatch.app.store.Database;
import dogwatch.app.store.ResultTables;
import dogwatch.app.store.SettingsTable;
import dogwatch.app.store.StoredResult;
import dogwatch.app.store.WatchTable;
import dogwatch.cli.Run;
import dogwatch.games.Registered;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Player;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.cup.Club;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.Discovery;
import dogwatch.sim.offwatch.model.Gym;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.port.DeckView;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.hands.HandSeats;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.rules.story.StorySchedule;
import dogwatch.styles.files.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A database that a release has written must open, whole, for ever. The file is never regenerated. */
class GoldenDatabaseTest {
    @TempDir
    Path folder;

    private void copy(String name) throws IOException {
        try (InputStream golden = Resources.find(getClass(), "/golden/" + name).openStream()) {
            Files.copy(golden, folder.resolve("voyage.mv.db"));
        }
    }

    @Test
    void aShipOfVersionSevenOpensWithNobodyHoldingAHand() {
        ShipState ship = Snapshots.read(Resources.read(getClass(), "/golden/ship-v7.json"), null, id -> id);

        assertThat(ship.now()).isEqualTo(90_000);
        assertThat(ship.hands()).isEqualTo(HandSeats.FREE);
        assertThat(ShipSimulation.apply(ship, new CrewCommand.TakeHand("Bo", null))
                        .state()
                        .playerNames())
                .containsExactly("Ana", "Bo");
    }

    @Test
    void versionEightKeepsItsCampaignAndTheKindsOfItsRepairs() throws IOException {
        copy("voyage-v8.mv.db");
        try (Session session = Session.open(folder, Registered.GAMES)) {
            Injector injector = Guice.createInjector(session);
            String id = injector.getInstance(SavedCampaigns.class)
                    .find("Bots 5")
                    .join()
                    .orElseThrow();
            assertThat(injector.getInstance(CampaignHost.class)
                            .openAlone(id)
                            .join()
                            .campaign()
                            .history()
                            .legs())
                    .isEqualTo(1);
            ShipState leg = injector.getInstance(HostThread.class)
                    .ask(() -> injector.getInstance(Database.class).read(sql -> WatchTable.latestOfCampaign(sql, id)))
                    .join()
                    .orElseThrow()
                    .ship();
            assertThat(leg.tasks())
                    .filteredOn(task -> task.plan().minigameId() != null)
                    .isNotEmpty()
                    .allSatisfy(task -> assertThat(
                                    requireNonNull(task.plan().terms().repair()).system())
                            .isEqualTo(task.plan().system()));
        }
    }

    @Test
    void versionSevenKeepsItsWatchAndItsStoresBesideANewCampaign() throws IOException {
        copy("voyage-v7.mv.db");

        try (Session session = Session.open(folder, Registered.GAMES)) {
            Injector injector = Guice.createInjector(session);
            String id = injector.getInstance(SavedCampaigns.class)
                    .create("New", 1, WatchDifficulty.NORMAL, StartingFit.COURIER)
                    .join();
            injector.getInstance(CampaignHost.class).openAlone(id).join();

            ShipState ship =
                    injector.getInstance(ShipHost.class).resume().join().state();
            DeckView deck = injector.getInstance(DeckHost.class).home().view().join();

            assertThat(ship.now()).isEqualTo(100_000);
            assertThat(ship.supplies().pay()).isEqualTo(600);
            assertThat(ship.story().choices()).hasSize(1);
            assertThat(deck.life().ofACampaign()).isFalse();
            assertThat(deck.ledger()).isNotEmpty();
        }
    }

    @Test
    void versionSixOpensWithTheCupTheStandingsAndAWatchsClosedTasks() throws IOException {
        copy("voyage-v6.mv.db");
        try (Session session = Session.open(folder, Registered.GAMES)) {
            Injector injector = Guice.createInjector(session);
            Gym gym = injector.getInstance(DeckHost.class)
                    .home()
                    .view()
                    .join()
                    .life()
                    .gym();
            assertThat(gym.forms())
                    .containsExactly(
                            new Gym.Form(PersonId.FIRST, "hockey", 1, 0), new Gym.Form(PersonId.FIRST, "tennis", 1, 0));
            assertThat(gym.cup().statsOf(Club.WATCHDOGS).goals()).isEqualTo(12);
            assertThat(gym.cup().opponent()).isEqualTo(Club.IRONSIDES);
            ShipState ship =
                    injector.getInstance(ShipHost.class).resume().join().state();
            assertThat(ship.tasks()).hasSize(23);
            assertThat(ship.count(TaskStatus.SUCCEEDED)).isEqualTo(22);
        }
    }

    @Test
    void versionSixOpensInMidWatch() throws IOException {
        copy("voyage-v6-mid-watch.mv.db");
        try (Session session = Session.open(folder, Registered.GAMES)) {
            ShipHost host = Guice.createInjector(session).getInstance(ShipHost.class);
            ShipState hosted = host.unfinishedHosted().join().orElseThrow().ship();
            assertThat(hosted.tasks()).hasSize(26);
            assertThat(hosted.system(SystemId.HULL).value()).isEqualTo(81.85);

            // The same command line must find the watch that it began before the upgrade.
            assertThat(Stream.of(
                                    "scenario-v2",
                                    "scenarios-v2/cold-start",
                                    "scenarios-v2/mercy-run",
                                    "scenarios-v2/dark-water",
                                    "scenarios-v2/first-watch")
                            .map(name -> Resources.read(getClass(), "/golden/" + name + ".json"))
                            .map(text -> ScenarioReader.read(text, "golden", Registered.types())
                                    .scenario()))
                    .filteredOn(hosted.scenario()::playsLike)
                    .hasSize(1);
            assertThat(StorySchedule.of(hosted))
                    .extracting(StorySchedule.Item::id)
                    .doesNotHaveDuplicates();
            ShipState ship = host.resume().join().state();
            assertThat(ship.now()).isEqualTo(156_000);
            assertThat(ship.tasks()).hasSize(28);
            assertThat(ship.openTasks()).hasSize(9);
            assertThat(ship.repairGames()).isEqualTo(Registered.GAMES.repairGames());
            assertThat(ship.incident("incident~8").orElseThrow().name()).isEqualTo(Message.literal("Air plant fire"));
            assertThat(ship.post(Station.SENSORS).holder()).isEqualTo("You");
            host.advance(30_000).join();
            assertThat(host.view().join().state().now()).isEqualTo(186_000);
            ShipState going = host.change(view -> new CrewCommand.TakeStation("You", Station.COMMAND))
                    .join()
                    .state();
            assertThat(going.post(Station.COMMAND).holder()).isEqualTo("You");
            assertThat(going.course().fork()).isNull();
            assertThat(going.difficulty()).isEqualTo(WatchDifficulty.NORMAL);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"voyage-v6-mid-game.mv.db", "voyage-v6-turkish.mv.db"})
    void versionSixOpensInMidGameWhateverTheMachinesLanguageWas(String name) throws IOException {
        copy(name);
        assertThat(Run.of("export", "--format", "json", "--data-dir", folder.toString())
                        .json()
                        .findValuesAsText("type"))
                .containsExactly("low_power", "glitch", "damage");
        try (Session session = Session.open(folder, Registered.GAMES)) {
            Injector injector = Guice.createInjector(session);
            ShipState ship =
                    injector.getInstance(ShipHost.class).resume().join().state();
            assertThat(ship.task("bus").orElseThrow().status()).isEqualTo(TaskStatus.SUCCEEDED);
            assertThat(injector.getInstance(Attempts.class)
                            .open("relight", "You", Player.HUMAN)
                            .join()
                            .match()
                            .digest())
                    .isEqualTo("742afe44a1d4c3a0");
        }
    }

    @Test
    void versionSixOpensWithAUsedDeck() throws IOException {
        copy("voyage-v6-used-deck.mv.db");
        try (Session session = Session.open(folder, Registered.GAMES)) {
            Injector injector = Guice.createInjector(session);
            DeckConnection desk = injector.getInstance(DeckHost.class).home();
            DeckState life = desk.view().join().life();
            assertThat(life.person(PersonId.FIRST).orElseThrow().credits()).isEqualTo(234);
            assertThat(life.stores().count(Item.LEVIATHAN)).isEqualTo(1);
            assertThat(life.finds()).hasSize(8);
            assertThat(life.gym().forms()).containsExactly(new Gym.Form(PersonId.FIRST, "tennis", 1, 0));
            assertThat(desk.resume(16).join().soFar().resume().tick()).isEqualTo(120);
            assertThat(injector.getInstance(PlayerRecords.class)
                            .history(ResultTables.Source.ALL, 0, 100)
                            .join())
                    .hasSize(15);
        }
    }

    @Test
    void versionTwoOpensWithItsResultsAndAWatchThatGoesOn() throws IOException {
        copy("voyage-v2.mv.db");
        try (Session session = Session.open(folder, Registered.GAMES)) {
            Injector injector = Guice.createInjector(session);
            PlayerRecords logbook = injector.getInstance(PlayerRecords.class);
            List<StoredResult> results =
                    logbook.history(ResultTables.Source.ALL, 0, 100).join();
            assertThat(results).hasSize(17);
            assertThat(results)
                    .filteredOn(result -> "You".equals(result.playedBy()))
                    .extracting(result -> logbook.recording(result.id())
                            .join()
                            .verify()
                            .result()
                            .score())
                    .containsExactly(967);

            ShipHost host = injector.getInstance(ShipHost.class);
            ShipState ship = host.resume().join().state();
            assertThat(ship.now()).isEqualTo(65_000);
            assertThat(ship.openTasks()).extracting(Task::id).containsExactly("coolant-line", "faint-call");
            host.advance(600_000).join();
            assertThat(host.view().join().state().running()).isFalse();
        }
    }

    @Test
    void thereIsAFixtureForEveryVersionThatHasBeenReplaced() {
        try (Bridge bridge = new Bridge(folder)) {
            List<String> versions = bridge.select(
                    "SELECT \"version\" FROM \"flyway_schema_history\" WHERE \"version\" IS NOT NULL ORDER BY \"installed_rank\"");
            assertThat(versions.subList(0, versions.size() - 1))
                    .hasSizeGreaterThanOrEqualTo(6)
                    .allSatisfy(version -> assertThat(getClass().getResource("/golden/voyage-v" + version + ".mv.db"))
                            .isNotNull());
        }
    }

    @Test
    void versionFiveOpensWithAMealACarcassAndTwoWaitingGames() throws IOException {
        copy("voyage-v5.mv.db");
        try (Session session = Session.open(folder, Registered.GAMES)) {
            Injector injector = Guice.createInjector(session);
            DeckConnection desk = injector.getInstance(DeckHost.class).home();
            DeckState life = desk.view().join().life();
            assertThat(List.of(
                            life.watches(),
                            life.larder().size(),
                            life.people().size(),
                            life.finds(Discovery.Carcass.class).size()))
                    .containsExactly(1, 1, 2, 1);
            assertThat(life.person(PersonId.FIRST).orElseThrow().equipment()).containsExactly(Item.DART_GUN);
            assertThat(life.visits())
                    .extracting(visit ->
                            desk.resume(visit.id()).join().soFar().resume().tick())
                    .containsExactly(90, 90);
            assertThat(injector.getInstance(PlayerRecords.class)
                            .history(ResultTables.Source.DECK, 0, 10)
                            .join())
                    .extracting(StoredResult::minigameType)
                    .containsExactly("hunting", "cooking");
        }
    }

    @Test
    void versionFourOpensWithASlowedResultAndASuspendedRun() throws IOException {
        copy("voyage-v4.mv.db");
        try (Session session = Session.open(folder, Registered.GAMES)) {
            Injector injector = Guice.createInjector(session);
            PlayerRecords logbook = injector.getInstance(PlayerRecords.class);
            assertThat(logbook.history(ResultTables.Source.ALL, 0, 10).join())
                    .extracting(StoredResult::speed)
                    .containsExactly(70);
            assertThat(logbook.recording("slowed").join().recording().setup().speed())
                    .isEqualTo(70);
            assertThat(injector.getInstance(SuspendedRuns.class)
                            .of(Registered.game("wire_reroute"))
                            .join()
                            .orElseThrow()
                            .resume()
                            .tick())
                    .isEqualTo(90);
        }
    }

    @Test
    void versionThreeOpensWithASoloAndAHostedWatchInTheThickOfThings() throws IOException {
        copy("voyage-v3.mv.db");
        try (Session session = Session.open(folder, Registered.GAMES)) {
            Injector injector = Guice.createInjector(session);
            ShipHost host = injector.getInstance(ShipHost.class);
            assertThat(injector.getInstance(PlayerRecords.class).playerName().join())
                    .contains("Zoë");
            assertThat(host.unfinishedHosted()
                            .join()
                            .orElseThrow()
                            .ship()
                            .scenario()
                            .name())
                    .isEqualTo("Cold Start");

            ShipState ship = host.resume().join().state();
            assertThat(ship.now()).isEqualTo(330_000);
            assertThat(ship.post(Station.ENGINEERING).holder()).isEqualTo("Zoë");
            assertThat(ship.power().circuit(SystemId.SHIELDS).setting())
                    .isEqualTo(new CircuitSetting(SystemId.SHIELDS, 170, 5, false));
            assertThat(ship.interior().room(Compartment.CARGO_HOLD).burning()).isTrue();
            assertThat(ship.sensors().contact("rockfall").orElseThrow().kind()).isEqualTo(ContactKind.DEBRIS);
            assertThat(injector.getInstance(PlayerRecords.class)
                            .history(ResultTables.Source.WATCH, 0, 100)
                            .join())
                    .isNotEmpty()
                    .allMatch(StoredResult::verified)
                    .allMatch(result -> result.speed() == Player.FULL_SPEED);
            host.advance(30_000).join();
            assertThat(host.view().join().state().incident("rockfall")).isPresent();
        }
    }

    @Test
    void versionOneOpensWithItsResultsSettingsWatchAndOpenAttempt() throws IOException {
        copy("voyage-v1.mv.db");
        try (Session session = Session.open(folder, Registered.GAMES)) {
            Injector injector = Guice.createInjector(session);
            PlayerRecords logbook = injector.getInstance(PlayerRecords.class);
            assertThat(logbook.earlierSettings().join()).contains(new SettingsTable.Earlier(false, true, true));
            assertThat(logbook.history(ResultTables.Source.ALL, 0, 10).join())
                    .extracting(row ->
                            logbook.recording(row.id()).join().verify().result().score())
                    .containsExactly(1000, 948);

            ShipState ship =
                    injector.getInstance(ShipHost.class).resume().join().state();
            assertThat(ship.now()).isEqualTo(100_000);
            assertThat(ship.system(SystemId.POWER_GRID).value()).isEqualTo(92);
            assertThat(ship.task("filters").orElseThrow().claimedBy()).isEqualTo("Tanaka");
            assertThat(injector.getInstance(Attempts.class)
                            .open("cargo-hold", "You", Player.HUMAN)
                            .join()
                            .match()
                            .tick())
                    .isEqualTo(300);
            assertThat(logbook.history(ResultTables.Source.WATCH, 0, 10).join())
                    .extracting(StoredResult::playedBy)
                    .containsExactly("You");

            injector.getInstance(ShipHost.class).advance(120_000).join();
            assertThat(injector.getInstance(ShipHost.class)
                            .view()
                            .join()
                            .state()
                            .task("filters")
                            .orElseThrow()
                            .status())
                    .isEqualTo(TaskStatus.SUCCEEDED);
        }
    }

    @Test
    void anOlderWatchKeepsItsClosedTasksOnceItHasBeenSavedAgain() throws IOException {
        copy("voyage-v3.mv.db");
        ShipState saved;
        try (Session session = Session.open(folder, Registered.GAMES)) {
            ShipHost host = Guice.createInjector(session).getInstance(ShipHost.class);
            saved = host.resume().join().state();
            host.save().join();
        }
        assertThat(saved.tasks()).anyMatch(task -> !task.open());
        try (Session session = Session.open(folder, Registered.GAMES)) {
            assertThat(Guice.createInjector(session)
                            .getInstance(ShipHost.class)
                            .unfinished()
                            .join())
                    .contains(saved);
        }
    }
}
