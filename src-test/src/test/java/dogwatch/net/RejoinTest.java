package dogwatch.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Guice;
import dogwatch.app.host.OpenAttempt;
import dogwatch.app.host.ResultOutbox;
import dogwatch.app.host.Session;
import dogwatch.app.http.client.JoinTarget;
import dogwatch.app.http.client.LinkState;
import dogwatch.app.http.client.RemoteShipConnection;
import dogwatch.app.http.wire.Replies;
import dogwatch.games.Registered;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Player;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.SensorsCommand;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RejoinTest {
    private final List<LinkState> links = new CopyOnWriteArrayList<>();
    private final List<ShipView> seen = new CopyOnWriteArrayList<>();

    @TempDir
    Path folder;

    private RemoteShipConnection join(Hosted hosted, Session own, String name) {
        JoinTarget ship = new JoinTarget(List.of(hosted.server.localAddress()), hosted.server.code(Replies.Role.CREW));
        RemoteShipConnection berth = RemoteShipConnection.join(
                ship, name, Registered.GAMES, Guice.createInjector(own).getInstance(ResultOutbox.class));
        berth.watchLink(links::add);
        berth.watch(seen::add);
        awaitLink(LinkState.Up.class);
        return berth;
    }

    private void awaitLink(Class<? extends LinkState> wanted) {
        Await.until(wanted.getSimpleName(), () -> wanted.isInstance(links.get(links.size() - 1)));
    }

    private Hosted host(Integer port) {
        return new Hosted(Session.open(folder.resolve("host"), Registered.GAMES), Hosted.GUARDED.withPort(port));
    }

    @Test
    void aResultOutlastsBothTheHostAndTheConsoleThatFinishedIt() {
        int port;
        try (Session own = Session.open(folder.resolve("console"), Registered.GAMES)) {
            RemoteShipConnection berth;
            OpenAttempt attempt;
            try (Hosted first = host(0)) {
                port = first.server.port();
                berth = join(first, own, "Ana");
                attempt = berth.open("bus-a", "Ana", Player.HUMAN).join();
            }
            awaitLink(LinkState.Down.class);
            assertThatThrownBy(berth.settle(attempt, Plays.won(attempt.match()))::join)
                    .hasMessageContaining("This console keeps it");
            assertThatThrownBy(berth.send(new SensorsCommand.Tune(1))::join).hasMessageContaining("cannot be reached");
            List<ShipView> late = new ArrayList<>();
            berth.watch(late::add);
            assertThat(late).as("a stale ship").isEmpty();
            berth.close();
        }
        try (Hosted second = host(port);
                Session own = Session.open(folder.resolve("console"), Registered.GAMES);
                RemoteShipConnection berth = join(second, own, "Ana")) {
            Await.until("the kept result", () -> second.power() == 55);
            assertThat(second.ship().task("bus-a").orElseThrow().credit().to()).isEqualTo(berth.name());
            assertThat(second.ship().sensors().tuning()).isNotEqualTo(1);
        }
    }

    @Test
    void aNameIsAboardOnlyOnceAndLeavingHandsTheStationBack() {
        try (Hosted hosted = new Hosted(Hosted.GUARDED);
                Session own = Session.throwaway(Registered.GAMES)) {
            try (RemoteShipConnection berth = join(hosted, own, "Ana")) {
                berth.send(new CrewCommand.TakeStation("Ana", Station.SENSORS)).join();
                assertThatThrownBy(() -> join(hosted, own, " Ana ")).hasMessageContaining("already aboard");
            }
            assertThat(hosted.ship().players()).isZero();
        }
    }

    @Test
    void onlyTheConsoleAtSensorsIsSentAStrikeBeforeItIsRelayed() {
        try (Hosted hosted = new Hosted(Hosted.GUARDED);
                Session own = Session.throwaway(Registered.GAMES);
                RemoteShipConnection berth = join(hosted, own, "Ana")) {
            String id = "incident~1";
            Stream.of(
                            new CrewCommand.TakeStation("Ana", Station.ENGINEERING),
                            new CrewCommand.TakeStation("Bo", Station.LIFE_SUPPORT),
                            new GameMasterCommand.SetHealth(SystemId.POWER_GRID, 100),
                            new GameMasterCommand.StartIncident(
                                    Incident.Type.BREACH, Incident.Severity.MINOR, null, true))
                    .forEach(command -> hosted.host.send(command).join());
            hosted.host.advance(20_000).join();
            hosted.host.send(new SensorsCommand.Scan(id)).join();
            hosted.host.advance(3000).join();
            Stream.of(new SensorsCommand.Classify(id, ContactKind.DEBRIS), new SensorsCommand.SetLock(id, true))
                    .forEach(command -> hosted.host.send(command).join());
            Await.until(
                    "the warning",
                    () -> !seen.get(seen.size() - 1)
                            .state()
                            .sensors()
                            .warnings()
                            .isEmpty());
            assertThat(seen)
                    .flatMap(view -> view.state().sensors().contacts())
                    .allMatch(contact -> contact.strike() == null && contact.payload() == null);

            berth.send(new CrewCommand.TakeStation("Ana", Station.SENSORS)).join();
            Await.until(
                    "the strike",
                    () -> seen.get(seen.size() - 1)
                                    .state()
                                    .sensors()
                                    .warnings()
                                    .get(0)
                                    .strike()
                            != null);
        }
    }

    @Test
    void onNormalTheShipRunsOnDuringALoneConsolesGame() {
        try (Hosted hosted = new Hosted(Hosted.GUARDED);
                Session own = Session.throwaway(Registered.GAMES);
                RemoteShipConnection ana = join(hosted, own, "Ana")) {
            ana.open("bus-a", "Ana", Player.HUMAN).join();
            hosted.pass(1);
            assertThat(hosted.ship().now()).isEqualTo(1000);
        }
    }

    @Test
    void onEasyALoneConsolesGameStopsTheShipAndASecondConsoleSetsItGoing() {
        try (Hosted hosted = new Hosted(Hosted.GUARDED);
                Session own = Session.throwaway(Registered.GAMES);
                RemoteShipConnection ana = join(hosted, own, "Ana")) {
            hosted.host
                    .host(hosted.ship().scenario(), 1, WatchDifficulty.EASY, Hosted.GUARDED.roster(), false)
                    .join();
            ana.open("bus-a", "Ana", Player.HUMAN).join();
            hosted.pass(1);
            assertThat(hosted.ship().now()).isZero();
            try (RemoteShipConnection bo = join(hosted, own, "Bo")) {
                Await.until(
                        "both aboard",
                        () -> links.stream()
                                .anyMatch(link -> link instanceof LinkState.Up up
                                        && up.aboard().equals(List.of("Ana", bo.name()))));
                hosted.pass(1);
                assertThat(hosted.ship().now()).isEqualTo(1000);
            }
        }
    }
}
