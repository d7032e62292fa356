package dogwatch.net;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.Slow;
import dogwatch.app.format.Json;
import dogwatch.app.host.matches.MatchCommand;
import dogwatch.cli.Child;
import dogwatch.sim.games.shove.ShoveAction;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.offwatch.model.Shipmate;
import dogwatch.sim.shared.MatchStage;
import dogwatch.sim.shared.Presence;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A host and two consoles, each a process of its own. */
@EnabledOnOs(OS.LINUX)
@Slow
class EndToEndTest {
    @TempDir
    Path folder;

    private Running console(String name, String code, String station) throws IOException {
        return new Running(
                Child.java(List.of(), ConsoleProcess.class, folder.resolve(name).toString(), name, code, station));
    }

    private Running host(String port) throws IOException {
        return host(port, Hosted.SCENARIO);
    }

    private Running host(String port, String watch) throws IOException {
        Path scenario = Files.writeString(folder.resolve("watch.json"), watch);
        return Running.host(
                folder.resolve("host"),
                "--guarded",
                "--crew",
                "none",
                "--scenario",
                scenario.toString(),
                "--port",
                port);
    }

    private static void tell(Running console, String... lines) throws IOException {
        for (String line : lines) {
            console.tell(line);
            console.next("done " + line);
        }
    }

    @Test
    void twoConsolesShareAShipThroughAKilledHostAndAKilledConsole() throws IOException {
        try (Running host = host("0")) {
            URI address = URI.create(host.next("listening on "));
            String code = host.next("join code ");
            try (Running ana = console("Ana", code, "engineering");
                    Running bo = console("Bo", code, "sensors")) {
                tell(ana, "see Bo", "press preset-brace", "press play-bus-a", "press begin");
                tell(bo, "see Ana", "tap sensor_mode", "see Done: ping");
                Api api = new Api(address).joinedAs("Prop", code);
                assertThat(api.get("/api/ship").json().at("/circuits/1/power").asInt())
                        .isEqualTo(170);

                host.kill();
                tell(bo, "see Reconnecting to the ship");
                tell(ana, "see Connection lost", "win it", "see This console keeps it");

                try (Running again = host(Integer.toString(address.getPort()))) {
                    assertThat(again.next("join code ")).isEqualTo(code);
                    tell(bo, "see Power grid 25 → 55");
                    JsonNode results = api.get("/api/results").json();
                    assertThat(results)
                            .singleElement()
                            .matches(result -> result.get("verified").asBoolean()
                                    && result.get("played_by").asText().equals("Ana"));

                    ana.kill();
                    tell(bo, "see Okafor");
                    assertThat(api.get("/api/ship").json().get("stations").findValuesAsText("player"))
                            .containsExactly("null", "Bo", "null", "null");
                }
            }
        }
    }

    @Test
    void aSharedRepairOutlastsAKilledConsoleAndAKilledHostAndEndsOnceWhenBothAbort() throws IOException {
        String watch = MatchSecretsTest.scenarioWith("fault_isolation");
        try (Running host = host("0", watch)) {
            URI address = URI.create(host.next("listening on "));
            String code = host.next("join code ");
            Api api = new Api(address).joinedAs("Prop", code);
            try (Running ana = console("Ana", code, "engineering");
                    Running bo = console("Bo", code, "sensors")) {
                tell(ana, "read Bo", "press play-job", "press begin");
                tell(bo, "press join-match", "press begin", "reach playing");
                bo.kill();
                tell(ana, "see Waiting for Bo");
                // Ana pauses too, so that a slow start of Bo's console does not use up the game's time.
                tell(ana, "tap back", "see Abort this attempt?");

                try (Running boAgain = console("Bo", "", "sensors")) {
                    tell(boAgain, "press rejoin-ship", "see Waiting for Ana");
                    tell(ana, "press keep-playing", "reach playing");
                    tell(boAgain, "reach playing");
                    host.kill();
                    tell(ana, "see The connection to the ship is lost");

                    try (Running hostAgain = host(Integer.toString(address.getPort()), watch)) {
                        hostAgain.next("listening on ");
                        tell(ana, "reach playing");
                        tell(boAgain, "reach playing", "tap back", "press confirm-abort");
                        tell(
                                ana,
                                "see AI for Bo",
                                "tap back",
                                "press confirm-abort",
                                "reach result",
                                "see Hull 100 → 90");
                        assertThat(api.get("/api/results").json())
                                .singleElement()
                                .matches(result -> result.get("outcome")
                                                .asText()
                                                .equals("abort")
                                        && result.get("played_by").asText().equals("Ana + Bo"));
                    }
                }
            }
        }
    }

    @Test
    void aWagerOutlastsAKilledHostAndComesBackOnceWhenBothLeave() throws IOException {
        try (Running host = host("0")) {
            URI address = URI.create(host.next("listening on "));
            String code = host.next("join code ");
            try (Running ana = console("Ana", code, "engineering");
                    Seated bo = new Seated(address, code, "Bo")) {
                tell(ana, "see Engineering", "challenge dice_and_shove", "press begin");
                String id = bo.joinWhenInvited();
                tell(ana, "reach playing", "tap action");
                bo.await("the offer", status -> status.people().get(0).moves() > 0);
                bo.send(new MatchCommand.Act(id, Json.treeOf(new ShoveAction.Wager(10), ShoveAction.class)));
                int second = bo.latest().status().seconds();
                bo.await("the journal to be saved", status -> status.seconds() > second + 1);
                host.kill();

                try (Running hostAgain = host(Integer.toString(address.getPort()))) {
                    hostAgain.next("listening on ");
                    String resumed = bo.await(MatchStage.WAITING).id();
                    assertThat(Json.treeOf(bo.latest().view())
                                    .at("/stakes/wager")
                                    .asInt())
                            .isEqualTo(10);
                    assertThat(pursesSeenBy(bo)).containsOnly(0);
                    bo.send(new MatchCommand.Attend(resumed, true));
                    tell(ana, "reach playing", "tap back", "press confirm-abort");
                    bo.await(
                            "the abort", status -> status.namesOf(Presence.LEFT).contains("Ana"));
                    bo.send(new MatchCommand.Leave(resumed));

                    bo.await(MatchStage.OVER);
                    assertThat(pursesSeenBy(bo)).containsExactly(Shipmate.FIRST_CREDITS, Shipmate.FIRST_CREDITS);
                }
            }
        }
    }

    private static List<Integer> pursesSeenBy(Seated console) {
        DeckState deck = console.connection.deck().view().join().life();
        return Stream.of("Ana", "Bo")
                .map(name ->
                        deck.person(new PersonId(name, false)).orElseThrow().credits())
                .toList();
    }
}
