package dogwatch.net;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.host.Session;
import dogwatch.app.http.lan.Networks;
import dogwatch.app.http.server.HostOptions;
import dogwatch.app.http.wire.Replies;
import dogwatch.games.Registered;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.ship.model.ShipState;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AccessTest {
    private static final String PAUSE = "{'command': 'set_paused', 'paused': true}";

    @TempDir
    Path folder;

    @Test
    void anyAddressButLoopbackIsGuarded() {
        assertThat(new HostOptions(Networks.ANY, 0, false, false, false, CrewSkills.USUAL).guarded())
                .isTrue();
    }

    @Test
    void aGuardedShipWantsATokenOfItsOwnOnEveryRouteButThoseForJoining() {
        try (Hosted hosted = new Hosted(Hosted.GUARDED);
                Hosted other = new Hosted(Hosted.GUARDED)) {
            for (String route : hosted.server.servedRoutes()) {
                String path = route.substring(route.indexOf('/')).replaceAll("\\{\\w+}", "bus-a");
                if (!List.of("/api/join", "/api/openapi.json", "/", "/page/bus-a/bus-a", "/api/console/page/join")
                        .contains(path)) {
                    (route.startsWith("GET") ? hosted.api.get(path) : hosted.api.post(path, "{}"))
                            .assertRefused(401, "needs a token");
                }
            }
            hosted.api.with("Authorization", "Bearer a.b").get("/api/ship").assertRefused(401, "not this ship's");
            new Api(hosted.api.address(), other.crew("Ana").headers())
                    .get("/api/ship")
                    .assertRefused(401, "not this ship's");
            assertThat(hosted.crew("Ana").get("/api/ship").status()).isEqualTo(200);
        }
    }

    @Test
    void aCrewTokenIsNoGameMasterAndNobodyElse() {
        try (Hosted hosted = new Hosted(Hosted.GUARDED)) {
            Api ana = hosted.crew("Ana");
            Api bo = hosted.crew("Bo");
            ana.post("/api/commands", "{'command': 'take_station', 'player': 'Ana', 'station': 'sensors'}")
                    .json();
            ana.post("/api/tasks/bus-a/start-minigame", "").json();
            ShipState before = hosted.ship();

            bo.post("/api/commands", PAUSE).assertRefused(403, "game master");
            bo.post("/api/commands", "{'command': 'undo'}").assertRefused(403, "game master");
            bo.post("/api/tasks", "{'title': 'x'}").assertRefused(403, "game master");
            bo.post("/api/watch", "{'scenario': 'endless'}").assertRefused(403, "game master");
            bo.post("/api/commands", "{'command': 'hand_back', 'player': 'Ana'}")
                    .assertRefused(403, "cannot act as Ana");
            bo.post("/api/commands", "{'command': 'tune', 'frequency': 9}").assertRefused(403, "held by Ana");
            bo.post("/api/tasks/bus-a/complete-minigame", "{'outcome': 'abort', 'time_taken': 1}")
                    .assertRefused(403, "recording");
            assertThat(hosted.ship()).isEqualTo(before);
            assertThat(hosted.api
                            .joinedAs("Cy", hosted.server.code(Replies.Role.MASTER))
                            .post("/api/commands", PAUSE)
                            .json()
                            .get("paused")
                            .asBoolean())
                    .isTrue();
        }
    }

    @Test
    void guessesAtTheCodeAreRationed() {
        try (Hosted hosted = new Hosted(Hosted.GUARDED)) {
            String right = "{'code': '" + hosted.server.code(Replies.Role.CREW).toLowerCase(Locale.ROOT) + "'}";
            for (int guess = 0; guess < 5; guess++) {
                hosted.api.post("/api/join", right).json();
                hosted.api.post("/api/join", "{'code': 'nonsense'}").assertRefused(401, "not this ship's join code");
            }
            hosted.api.post("/api/join", right).assertRefused(429, "Wait a minute");
            assertThat(hosted.api
                            .exchange("POST", "/api/join", right.replace('\'', '"'))
                            .headers()
                            .allValues("Retry-After"))
                    .containsExactly("12");
            hosted.pass(12);
            assertThat(hosted.api.post("/api/join", right).json().get("role").asText())
                    .isEqualTo("crew");
        }
    }

    @Test
    void aFloodIsRefusedAndSlowsNoOtherClient() {
        try (Hosted hosted = new Hosted(Hosted.GUARDED)) {
            Api flooder = hosted.crew("Flood");
            assertThat(IntStream.range(0, 200)
                            .map(request -> flooder.get("/api/tasks/ping").status()))
                    .containsOnly(200);
            flooder.get("/api/ship").assertRefused(429, "100 a second");
            assertThat(hosted.crew("Ana").get("/api/ship").status()).isEqualTo(200);
            hosted.pass(1);
            assertThat(flooder.get("/api/ship").status()).isEqualTo(200);
        }
    }

    @Test
    void tokensOutlastARestartUntilTheCodesAreRenewed() {
        List<String> token;
        try (Hosted first = new Hosted(Session.open(folder, Registered.GAMES), Hosted.GUARDED)) {
            token = first.crew("Ana").headers();
        }
        for (boolean renewed : List.of(false, true)) {
            try (Hosted again =
                    new Hosted(Session.open(folder, Registered.GAMES), Hosted.GUARDED.withNewCodes(renewed))) {
                assertThat(new Api(again.api.address(), token).get("/api/ship").status())
                        .isEqualTo(renewed ? 401 : 200);
            }
        }
    }
}
