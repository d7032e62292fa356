package dogwatch.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.format.UserError;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.Attempts;
import dogwatch.app.host.OpenAttempt;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.ResultOutbox;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.http.client.JoinTarget;
import dogwatch.app.http.client.RemoteShipConnection;
import dogwatch.app.http.server.HostOptions;
import dogwatch.app.plugins.PluginReports;
import dogwatch.app.plugins.Plugins;
import dogwatch.app.store.ResultTables;
import dogwatch.app.store.StoredResult;
import dogwatch.cli.Run;
import dogwatch.games.Registered;
import dogwatch.net.Await;
import dogwatch.net.Hosted;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.CrewCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A plug-in that loads and then throws, or is taken away. */
class FaultsTest {
    static final String SCENARIO = """
            {"name": "Trial", "duration": 120, "tasks": [
              {"id": "one", "title": "First job", "station": "sensors", "minigame_id": "sample"},
              {"id": "two", "title": "Second job", "station": "sensors", "minigame_id": "sample"}]}""";
    private static final String NAMED = "The plug-in game sample in faulty.jar failed: ";

    @TempDir
    Path data;

    private GameRegistry games() {
        return Plugins.ofDataFolder(data, PluginReports.UNHEARD).games();
    }

    private Scenario scenario() {
        return ScenarioReader.read(SCENARIO, "test", games().types()).scenario();
    }

    private Run standWatch() throws IOException {
        Path file = Files.writeString(data.resolve("watch.json"), SCENARIO);
        Run run = Run.of("scenario", "run", file.toString(), "--log", "--data-dir", data.toString());
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(run.err()).contains("Done: First job", "Done: Second job", "The watch is over");
        return run;
    }

    private static Recording<?, ?> playedOut(OpenAttempt attempt) {
        Match<?, ?, ?> match = attempt.match();
        match.runToEnd();
        return match.recording();
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                Arguments.of(
                        Sample.of("sample").at("tick", Sample.THROW), "tick() threw AssertionError (the lamp blew)"),
                Arguments.of(Sample.of("sample").at("tick", "tick();"), "tick() threw StackOverflowError"),
                Arguments.of(Sample.of("sample").at("bot", "if (true) { return null; }"), "bot() returned null"),
                Arguments.of(
                        Sample.of("sample")
                                .replacing(
                                        "Optional.of(won)",
                                        "Optional.of(won.with(SideEffect.glitch(Double.NaN, \"\")))"),
                        "its result has a side effect that the ship cannot apply"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("faults")
    void whenItFailsTheCrewItIsNamedAndTheWatchGoesOn(Sample sample, String cause) throws IOException {
        sample.dropIn(data, "faulty.jar");
        assertThat(standWatch().err()).contains("dogwatch: " + NAMED + cause, "by hand: " + NAMED + cause);
        Run.of("simulate", "sample", "--bot", "expert", "--data-dir", data.toString())
                .assertRefused(1, NAMED + cause);
    }

    @Test
    void movesThatCannotBeWrittenDownDoNotStopTheWatch() throws IOException {
        Sample.of("sample")
                .replacing(
                        "Press(int force) implements Action {}",
                        "Press(int force) implements Action { public Object getHand() { return new Object(); } }")
                .dropIn(data, "faulty.jar");
        standWatch();
        try (Session session = Session.open(data, games())) {
            assertThat(Guice.createInjector(session)
                            .getInstance(PlayerRecords.class)
                            .history(ResultTables.Source.WATCH, 0, 10)
                            .join())
                    .hasSize(2)
                    .noneMatch(StoredResult::verified);
        }
    }

    @Test
    void whenItFailsTheHostsReplayItIsNamedAndTheTaskIsFreed() {
        // Its second match that ticks is the host's replay.
        Sample.of("sample")
                .at("static", "static int matches;")
                .at("tick", "if (ticks == 0 && ++matches == 2) {" + Sample.THROW + "}")
                .dropIn(data, "faulty.jar");
        try (Session session = Session.open(data, games())) {
            Injector injector = Guice.createInjector(session);
            ShipHost host = injector.getInstance(ShipHost.class);
            Attempts attempts = injector.getInstance(Attempts.class);
            host.begin(scenario(), 1, true).join();
            OpenAttempt attempt = attempts.open("one", "You", Player.HUMAN).join();

            assertThatThrownBy(attempts.settle(attempt.id(), playedOut(attempt))::join)
                    .cause()
                    .isInstanceOf(RefusedException.class)
                    .hasMessageContaining(NAMED + "tick() threw");
            assertThat(host.view().join().state().task("one").orElseThrow().status())
                    .isEqualTo(TaskStatus.PENDING);
            host.advance(ShipTime.millis(120)).join();
            assertThat(host.view().join().state().running()).isFalse();
        }
    }

    @Test
    void aVoyageAndItsHistoryOutliveTheJar() throws IOException {
        Path jar = Sample.of("sample").dropIn(data, "gone.jar");
        try (Session session = Session.open(data, games())) {
            Injector injector = Guice.createInjector(session);
            Attempts attempts = injector.getInstance(Attempts.class);
            injector.getInstance(ShipHost.class).begin(scenario(), 1, true).join();
            OpenAttempt first = attempts.open("one", "You", Player.HUMAN).join();
            attempts.settle(first.id(), playedOut(first)).join();
            attempts.open("two", "You", Player.HUMAN).join();
        }
        Files.delete(jar);
        try (Session session = Session.open(data, games())) {
            Injector injector = Guice.createInjector(session);
            ShipHost host = injector.getInstance(ShipHost.class);
            ShipView resumed = host.resume().join();
            Task second = resumed.state().task("two").orElseThrow();
            assertThat(second.status()).isEqualTo(TaskStatus.PENDING);
            assertThat(resumed.canPlay(second)).isFalse();
            host.advance(ShipTime.millis(120)).join();
            assertThat(host.view().join().state().task("two").orElseThrow().status())
                    .isEqualTo(TaskStatus.SUCCEEDED);

            PlayerRecords logbook = injector.getInstance(PlayerRecords.class);
            List<StoredResult> history =
                    logbook.history(ResultTables.Source.ALL, 0, 10).join();
            assertThat(history).extracting(StoredResult::minigameType).containsExactly("sample");
            assertThatThrownBy(logbook.recording(history.get(0).id())::join)
                    .cause()
                    .isInstanceOf(UserError.class)
                    .hasMessageContaining("'sample'");
        }
    }

    @Test
    void aConsoleThatLacksTheHostsGameIsToldSoAndLeavesTheTaskOpen() {
        Sample.of("sample").dropIn(data, "hosts.jar");
        Session session = Session.throwaway(games());
        try (Hosted hosted = new Hosted(session, HostOptions.local(CrewSkills.of(Skill.IDLE)))) {
            hosted.host.host(scenario(), 1, CrewSkills.of(Skill.IDLE), false).join();
            JoinTarget ship = new JoinTarget(List.of(hosted.server.localAddress()), null);
            try (RemoteShipConnection berth = RemoteShipConnection.join(
                    ship, "Ana", Registered.GAMES, Guice.createInjector(session).getInstance(ResultOutbox.class))) {
                List<ShipView> seen = new CopyOnWriteArrayList<>();
                berth.watch(seen::add);
                Await.until("the ship", () -> !seen.isEmpty());
                assertThat(seen.get(0).playable()).contains("sample");
                assertThatThrownBy(berth.open("one", "Ana", Player.HUMAN)::join)
                        .hasMessageContaining("This console does not have the game 'sample'");
                berth.send(new CrewCommand.DoByHand("one")).join();
                assertThat(hosted.ship().task("one").orElseThrow().work()).isInstanceOf(Task.ByHand.class);
            }
        }
    }
}
