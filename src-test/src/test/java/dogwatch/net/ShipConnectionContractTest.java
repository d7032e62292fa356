package dogwatch.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.inject.Injector;
import dogwatch.Refusals;
import dogwatch.app.format.Json;
import dogwatch.app.format.ResultExport;
import dogwatch.app.format.recording.RecordingWriter;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.DeckConnection;
import dogwatch.app.host.DeckHost;
import dogwatch.app.host.LocalShipConnection;
import dogwatch.app.host.OpenAttempt;
import dogwatch.app.host.ResultOutbox;
import dogwatch.app.host.ShipConnection;
import dogwatch.app.http.client.JoinTarget;
import dogwatch.app.http.client.RemoteShipConnection;
import dogwatch.games.Registered;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.offwatch.model.Activity;
import dogwatch.sim.offwatch.model.Discovery;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.offwatch.rules.DeckCommand;
import dogwatch.sim.port.DeckView;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.HostCommand;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** What a console may rely on, whether its ship is in the same process or behind HTTP. */
@ParameterizedClass(name = "remote: {0}")
@ValueSource(booleans = {false, true})
class ShipConnectionContractTest {

    private final Hosted hosted = new Hosted(Hosted.OPEN);
    private final List<ShipView> seen = new CopyOnWriteArrayList<>();
    private final ShipConnection berth;
    private final Runnable stopWatching;

    ShipConnectionContractTest(boolean remote) {
        Injector injector = hosted.injector;
        berth = remote
                ? RemoteShipConnection.join(
                        new JoinTarget(List.of(hosted.server.localAddress()), null),
                        "Ana",
                        Registered.GAMES,
                        injector.getInstance(ResultOutbox.class))
                : injector.getInstance(LocalShipConnection.class);
        stopWatching = berth.watch(seen::add);
        Await.until("the present ship", () -> !seen.isEmpty());
    }

    @AfterEach
    void close() {
        if (berth instanceof RemoteShipConnection remote) {
            remote.close();
        }
        hosted.close();
    }

    private void awaitTheHostsShip() {
        ShipView wanted = hosted.host.view().join().seenFrom(null);
        Await.until(
                "the same ship as the host's",
                () -> seen.get(seen.size() - 1).seenFrom(null).equals(wanted));
    }

    @Test
    void aWatcherHasTheHostsShipThroughAWholeBusyStretchAndIntoTheNextWatch() {
        hosted.host
                .host(ScenarioReader.shipped("the-gauntlet", Registered.types()), 1, CrewSkills.USUAL, false)
                .join();
        for (int stretch = 0; stretch < 40; stretch++) {
            hosted.host.advance(9300).join();
            awaitTheHostsShip();
        }
        berth.send(new GameMasterCommand.SetHealth(SystemId.HULL, 3)).join();
        awaitTheHostsShip();

        stopWatching.run();
        List<ShipView> later = new CopyOnWriteArrayList<>();
        berth.watch(later::add);
        berth.send(HostCommand.UNDO).join();
        Await.until("the undo", () -> later.stream().anyMatch(view -> view.undoable() == null));
        assertThat(seen.get(seen.size() - 1).undoable()).isNotNull();
    }

    @Test
    void commandsArriveInOrder() {
        IntStream.rangeClosed(1, 60)
                .mapToObj(percent -> berth.send(new EngineeringCommand.SetPower(SystemId.COMMS, percent)))
                .toList()
                .forEach(CompletableFuture::join);
        berth.send(new GameMasterCommand.StartIncident(Incident.Type.FIRE, Incident.Severity.MINOR, null, false))
                .join();
        assertThat(hosted.ship().power().circuit(SystemId.COMMS).setting().power())
                .isEqualTo(60);
        assertThat(hosted.ship().activeIncidents()).hasSize(1);
    }

    @Test
    void aSlowedGameIsMarkedInTheResultsAndTheExport() {
        OpenAttempt slowed =
                berth.open("bus-a", "Ana", new Player.Unhurried(60)).join();
        berth.settle(slowed, Plays.won(slowed.match())).join();

        assertThat(hosted.api.get("/api/results").json().at("/0/speed").asInt()).isEqualTo(60);
        assertThat(Json.read(
                                berth.export(seen.get(0).watchId(), ResultExport.Format.JSON)
                                        .join(),
                                JsonNode.class)
                        .at("/0/speed")
                        .asInt())
                .isEqualTo(60);
    }

    @Test
    void aVisitToTheDeckCanBeJournalledResumedAndSettledOnce() {
        DeckConnection deck = berth.deck();
        DeckView first = deck.order(true, new DeckCommand.Buy(Item.CLIP)).join();
        assertThat(first.life().person(first.who(true)).orElseThrow().credits()).isEqualTo(15);
        assertThatThrownBy(deck.order(false, new DeckCommand.Buy(Item.RAIL_RIFLE))::join)
                .cause()
                .isInstanceOf(RefusedException.class)
                .satisfies(Refusals.saying("That costs 165 credits, and you have 20."));

        Activity pick = new Activity.Pick(
                first.life().finds(Discovery.Crate.class).get(0).id());
        deck.giveUp(deck.begin(new DeckConnection.ActivityRequest(false, pick, Party.ALONE, 100))
                        .join()
                        .visit()
                        .id())
                .join();
        DeckConnection.PlayableActivity open = deck.begin(
                        new DeckConnection.ActivityRequest(false, pick, Party.ALONE, 100))
                .join();
        int id = open.visit().id();
        Match<?, ?, ?> begun = open.soFar().start();
        IntStream.range(0, 70).forEach(tick -> begun.step());
        deck.journal(open, begun.recording()).join();
        Match<?, ?, ?> resumed = deck.resume(id).join().soFar().resume();
        assertThat(resumed.tick()).isEqualTo(70);
        assertThatThrownBy(hosted.injector.getInstance(DeckHost.class).of("Bo").giveUp(id)::join)
                .satisfies(Refusals.saying("no longer open"));

        String won = RecordingWriter.write(open.soFar().game(), Plays.won(resumed));
        assertThat(deck.settle(id, () -> won).join())
                .isEqualTo(deck.settle(id, () -> won).join());
        assertThat(deck.view().join().life().stores().count(Item.REPAIR_PART)).isEqualTo(1);
        Await.until(
                "the part on the task cards",
                () -> seen.get(seen.size() - 1).state().supplies().storeParts() == 1);
    }

    @Test
    void whoeverHeldAStationIsPaidWhenTheWatchEnds() {
        berth.send(new CrewCommand.TakeStation("Ana", Station.SENSORS)).join();
        berth.send(new CrewCommand.HandBack("Ana")).join();
        hosted.host.advance(120_000).join();
        berth.send(new GameMasterCommand.SetHealth(SystemId.HULL, 0)).join();
        assertThat(berth.deck().view().join().ledger())
                .filteredOn(entry -> entry.cause() == LedgerEntry.Cause.WAGES)
                .containsExactly(new LedgerEntry(
                        120_000, LedgerEntry.Cause.WAGES, new LedgerEntry.Credits(new PersonId("Ana", false)), 8));
    }

    @Test
    void aRefusalKeepsItsWordsAndItsReason() {
        assertThatThrownBy(berth.send(new EngineeringCommand.SetPower(SystemId.COMMS, 999))::join)
                .cause()
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refusal -> assertThat(refusal.reason()).isEqualTo(RefusedException.Reason.VALUE))
                .satisfies(Refusals.saying("Power must be from 0 to 200."));
        assertThatThrownBy(berth.open("nothing", "Ana", Player.HUMAN)::join)
                .cause()
                .isInstanceOf(RefusedException.class)
                .satisfies(Refusals.saying("There is no task 'nothing'."));
    }

    @Test
    void anAttemptCanBeReleasedJournalledResumedSettledOnceReplayedAndExported() {
        berth.release(berth.open("bus-a", "Ana", Player.HUMAN).join()).join();
        OpenAttempt first = berth.open("bus-a", "Ana", Player.HUMAN).join();
        Match<?, ?, ?> begun = first.match();
        IntStream.range(0, 70).forEach(tick -> begun.step());
        berth.journal(first, begun.recording()).join();

        OpenAttempt again = berth.open("bus-a", "Ana", Player.HUMAN).join();
        assertThat(again.match().tick()).isEqualTo(70);
        Recording<?, ?> won = Plays.won(again.match());
        List<ShipEvent> effects = berth.settle(again, won).join();
        assertThat(berth.settle(again, won).join())
                .isEqualTo(effects)
                .contains(new ShipEvent.HealthChanged(SystemId.POWER_GRID, 25, 55, Message.literal("Reroute bus A")));
        assertThat(hosted.power()).isEqualTo(55);

        String watchId = seen.get(0).watchId();
        assertThat(berth.recording(watchId, again.id()).join().recording()).isEqualTo(won);
        assertThat(berth.export(watchId, ResultExport.Format.CSV).join())
                .contains("\"Ana\"")
                .hasLineCount(2);
    }
}
