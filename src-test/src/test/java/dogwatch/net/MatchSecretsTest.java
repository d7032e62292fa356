package dogwatch.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.Slow;
import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.host.matches.MatchCommand;
import dogwatch.app.host.matches.SecretSeeds;
import dogwatch.app.http.client.RemoteMatches;
import dogwatch.app.http.wire.MatchCalls;
import dogwatch.app.http.wire.Replies;
import dogwatch.app.store.ResultTables;
import dogwatch.games.Registered;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.SharedGame;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.offwatch.model.Activity;
import dogwatch.sim.shared.MatchStage;
import dogwatch.sim.talk.CrewGame;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Reads every byte that a host sends to one seat during a shared match, and looks for what that seat must not know. */
@Timeout(120)
public class MatchSecretsTest {
    static String scenarioWith(String type) {
        return "{name: 'Together', duration: 3600, tasks: [{id: 'job', title: 'Work together', station: 'engineering', minigame_id: '"
                + type
                + "', minigame_difficulty: 1, on_success: {type: 'adjust_value', target: 'hull', value: -1}, on_failure: {type: 'adjust_value', target: 'hull', value: -10}}]}";
    }

    public static Hosted hostWith(Session session, String type) {
        return new Hosted(session, Hosted.GUARDED, injector -> {
            ShipHost host = injector.getInstance(ShipHost.class);
            return host.unfinishedHosted()
                    .join()
                    .map(watch -> host.hostAgain(watch, Hosted.GUARDED.roster()))
                    .orElseGet(() -> host.host(
                            ScenarioReader.read(scenarioWith(type), "test", Registered.types())
                                    .scenario(),
                            1,
                            Hosted.GUARDED.roster(),
                            false));
        });
    }

    static List<String> gamesWithSecrets() {
        return Registered.types().stream()
                .filter(type -> Registered.game(type) instanceof CrewGame || type.equals("liars_dice"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("gamesWithSecrets")
    @Slow
    void aSeatIsSentOnlyItsOwnViewsAndNeverTheSeed(String type) throws IOException {
        boolean onWatch = Registered.game(type) instanceof CrewGame;
        try (Hosted hosted = hostWith(Session.throwaway(Registered.GAMES), type);
                Cable anasCable = new Cable(hosted.server.port());
                Cable bosCable = new Cable(hosted.server.port());
                Seated ana = new Seated(anasCable.address(), hosted.server.code(Replies.Role.CREW), "Ana")
                        .at(Station.ENGINEERING);
                Seated bo = new Seated(bosCable.address(), hosted.server.code(Replies.Role.CREW), "Bo")) {
            if (onWatch) {
                bo.at(Station.SENSORS);
            }
            MatchTable table = MatchTable.begin(
                    hosted,
                    onWatch
                            ? new MatchCommand.OpenTask("job", Player.FULL_SPEED)
                            : new MatchCommand.OpenOffWatch(
                                    new Activity.Wager(type, 1, true), Party.RIVALS, Player.FULL_SPEED),
                    ana,
                    bo);
            Api master = hosted.master();
            String publicApi = Stream.of("/api/ship", "/api/tasks", "/api/results")
                    .map(path -> master.get(path).text())
                    .collect(Collectors.joining());
            ana.connection.deck().view().join();
            if (onWatch) {
                assertThatThrownBy(() ->
                                ana.connection.open("job", "Ana", Player.HUMAN).join())
                        .hasCauseInstanceOf(RefusedException.class);
            }
            table.playToTheEnd();
            Stream.of(ana, bo).forEach(console -> console.await(MatchStage.OVER));

            PlayerRecords records = hosted.injector.getInstance(PlayerRecords.class);
            RecordedMatch<?, ?, ?> played = records.recording(records.history(ResultTables.Source.ALL, 0, 1)
                            .join()
                            .get(0)
                            .id())
                    .join();
            String seed = Long.toString(played.recording().setup().seed());
            assertThat(List.of(anasCable.sentToConsole(), bosCable.sentToConsole(), publicApi))
                    .allSatisfy(text -> assertThat(text.contains(seed))
                            .as("the seed was sent")
                            .isFalse());
            assertThat(anasCable.sentToConsole()).contains(MatchCalls.EVENT);
            assertOnlyOwnViews(played, 0, ana);
            assertOnlyOwnViews(played, 1, bo);
        }
    }

    /** The conformance suite shows that a seat's view holds no secret. This shows that the seat was sent no other. */
    private static <O, A, V> void assertOnlyOwnViews(RecordedMatch<O, A, V> played, int seat, Seated console) {
        Match<O, A, V> match = played.replay().match();
        Set<V> own = new HashSet<>(List.of(match.view(new Seat(seat))));
        for (Recording.Entry<A> entry : Lists.plus(
                played.recording().entries(),
                new Recording.Checkpoint<>(played.recording().ticks() + 1, ""))) {
            while (match.tick() < entry.tick() && !match.over()) {
                match.step();
                own.add(match.view(new Seat(seat)));
            }
            if (entry instanceof Recording.Move<A> move) {
                match.act(move.seat(), move.action());
                own.add(match.view(new Seat(seat)));
            }
        }
        List<V> sent = console.updates.stream()
                .filter(update -> update.view() != null)
                .map(update -> RemoteMatches.viewIn(update, (SharedGame<O, A, V>) played.game()))
                .toList();
        assertThat(sent).hasSizeGreaterThan(10).allMatch(own::contains);
    }

    @Test
    void theBoardDoesNotFollowFromAnythingThatTheConsolesKnow() {
        assertThat(seedOfAnAbortedMatch()).isEqualTo(Hosted.SECRET_SEED);
        assertThat(Stream.generate(() -> new SecretSeeds().next()).limit(20).toList())
                .doesNotHaveDuplicates();
    }

    private static long seedOfAnAbortedMatch() {
        try (Hosted hosted = hostWith(Session.throwaway(Registered.GAMES), "fault_isolation");
                Seated ana = new Seated(hosted, "Ana").at(Station.ENGINEERING);
                Seated bo = new Seated(hosted, "Bo").at(Station.SENSORS)) {
            String id = MatchTable.begin(hosted, new MatchCommand.OpenTask("job", Player.FULL_SPEED), ana, bo)
                    .id();
            Stream.of(ana, bo).forEach(console -> console.send(new MatchCommand.Leave(id)));
            return hosted.master().get("/api/results").json().get(0).get("seed").asLong();
        }
    }
}
