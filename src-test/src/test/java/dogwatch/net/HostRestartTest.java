package dogwatch.net;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import dogwatch.Slow;
import dogwatch.app.format.Json;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.http.wire.Replies;
import dogwatch.app.http.wire.ShipUpdate;
import dogwatch.app.store.BackupAndRestore;
import dogwatch.app.store.DataFolder;
import dogwatch.app.store.WatchTable;
import dogwatch.games.Registered;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What a host remembers, and what it must forget, from one run to the next. */
@Timeout(120)
@Slow
class HostRestartTest {
    @TempDir
    Path folder;

    private Hosted host() {
        return new Hosted(Session.open(folder, Registered.GAMES), Hosted.GUARDED);
    }

    private static Api on(Hosted hosted, Api earlier) {
        return new Api(hosted.api.address(), earlier.headers());
    }

    private static Api.Reply join(Hosted hosted, String code) {
        return hosted.api.post("/api/join", Json.object().put("code", code));
    }

    private static void takeStation(Api player, String name, String station) {
        player.post(
                        "/api/commands",
                        "{'command': 'take_station', 'player': '" + name + "', 'station': '" + station + "'}")
                .json();
    }

    @Test
    void aResumedHostingKeepsItsCodesAndANewOneDoesNot() {
        String code;
        Api master;
        try (Hosted first = host()) {
            code = first.server.code(Replies.Role.MASTER);
            master = first.master();
            master.post("/api/watch", "{'scenario': 'endless'}").json();
        }
        try (Hosted resumed = host()) {
            assertThat(join(resumed, code).json().get("role").asText()).isEqualTo("master");
            resumed.host.send(new GameMasterCommand.SetHealth(SystemId.HULL, 0)).join();
            resumed.pass(1);
        }
        try (Hosted nextWeek = host()) {
            join(nextWeek, code).assertRefused(401, "not this ship's join code");
            on(nextWeek, master).get("/api/ship").assertRefused(401, "has expired");
        }
    }

    @Test
    void aShipThatTheGameMasterPausedIsStillPausedAfterARestart() throws IOException {
        try (Hosted first = host()) {
            first.host.send(new GameMasterCommand.SetPaused(true)).join();
        }
        try (Running again = Running.host(folder, "--port", "0")) {
            again.next("listening on ");
        }
        try (Session session = Session.open(folder, Registered.GAMES)) {
            assertThat(Guice.createInjector(session)
                            .getInstance(ShipHost.class)
                            .unfinishedHosted()
                            .join())
                    .hasValueSatisfying(watch ->
                            assertThat(watch.ship().moderation().paused()).isTrue());
        }
    }

    @Test
    void newCodesKeepThoseAboardAndEndEverythingElse() {
        Api absent;
        Api aboard;
        String oldCode;
        String newCode;
        try (Hosted first = host()) {
            absent = first.crew("Absent");
            oldCode = first.server.code(Replies.Role.MASTER);
        }
        try (Hosted second = host()) {
            aboard = second.crew("Lights");
            second.server.renewCodes();
            newCode = second.server.code(Replies.Role.MASTER);
        }
        try (Hosted third = host()) {
            join(third, oldCode).assertRefused(401, "not this ship's join code");
            on(third, absent).get("/api/ship").assertRefused(401, "new codes");
            assertThat(on(third, aboard).get("/api/ship").status()).isEqualTo(200);
            assertThat(join(third, newCode).status()).isEqualTo(200);
        }
    }

    @Test
    void aRemovedPlayerLosesTheirWorkAndEveryTokenForGood() {
        Api spare;
        Api bo;
        try (Hosted first = host()) {
            spare = first.crew("Bo");
        }
        try (Hosted second = host()) {
            bo = second.crew("Bo");
            takeStation(bo, "Bo", "engineering");
            bo.post("/api/tasks/bus-a/start-minigame", "").json();
            bo.post("/api/tasks/bus-b/claim", "").json();
            try (Stream<String> events = bo.lines("/api/events")) {
                second.server.remove("Bo");
                Await.until("the end of the stream", () -> second.server.listeners() == 0);
                assertThat(events.findFirst()).as("the stream was a real one").contains(": still here");
            }
            assertThat(second.ship().players()).isZero();
            assertThat(second.ship().tasks()).allMatch(task -> task.claimedBy() == null);
            assertThat(second.server.participants()).isEmpty();
        }
        try (Hosted third = host()) {
            on(third, bo).get("/api/ship").assertRefused(403, "removed you");
            on(third, spare).get("/api/ship").assertRefused(403, "removed you");
            on(third, bo)
                    .with(ShipUpdate.VERSION_HEADER, ShipUpdate.VERSION)
                    .post("/api/console/rejoin", "{'name': 'Cy'}")
                    .assertRefused(403, "removed you");
            assertThat(third.crew("Bo").get("/api/ship").status())
                    .as("someone who is given the code again")
                    .isEqualTo(200);
        }
    }

    @Test
    void aStationTakenOverTheApiIsKeptWhileAMissingConsoleLosesIts() {
        try (Hosted first = host()) {
            takeStation(first.crew("Dial"), "Dial", "engineering");
            Api console = first.crew("Ana").with(ShipUpdate.VERSION_HEADER, ShipUpdate.VERSION);
            takeStation(console, "Ana", "sensors");
            console.post("/api/console/ping", "");
        }
        try (Hosted second = host()) {
            second.pass(7);
            assertThat(second.ship().posts()).map(CrewPost::player).containsExactly("Dial", null, null, null);
        }
    }

    @Test
    void eventsThatAKilledHostLostAreAGapAndTheirIdsAreNotUsedAgain() {
        Api master;
        WatchTable.Saved lastSave;
        long kept;
        long lost;
        try (Hosted first = host()) {
            master = first.master();
            kept = announce(first, master, "kept");
            first.host.save().join();
            lastSave = first.host.unfinishedHosted().join().orElseThrow();
            announce(first, master, "lost one");
            lost = announce(first, master, "lost two");
        }
        try (Session session = Session.open(folder, Registered.GAMES)) {
            // This leaves the folder as a kill does: with the ship of the last save.
            ShipHost host = Guice.createInjector(session).getInstance(ShipHost.class);
            host.hostAgain(lastSave, Hosted.GUARDED.roster()).join();
            host.save().join();
        }
        try (Hosted second = host()) {
            Api again = on(second, master);
            assertThat(announce(second, again, "new one")).isGreaterThan(lost);
            announce(second, again, "new two");
            assertThat(kindsAfter(again, lost, "new two")).containsExactly("gap", "announced", "announced");
            assertThat(kindsAfter(again, kept, "new two")).containsExactly("announced", "announced");
        }
    }

    @Test
    void aRestoredBackupBringsBackNeitherWithdrawnTokensNorUsedEventIds(@TempDir Path elsewhere) {
        Path backup = elsewhere.resolve("backup.zip");
        Api bo;
        long lost;
        try (Hosted first = host()) {
            bo = first.crew("Bo");
        }
        try (DataFolder data = DataFolder.claim(folder)) {
            BackupAndRestore.backUp(data, backup);
        }
        try (Hosted second = host()) {
            second.server.remove("Bo");
            lost = announce(second, second.master(), "lost");
        }
        try (DataFolder data = DataFolder.claim(folder)) {
            BackupAndRestore.restore(data, backup);
        }
        Api master;
        try (Hosted restored = host()) {
            on(restored, bo).get("/api/ship").assertRefused(401, "has expired");
            master = restored.master();
            assertThat(announce(restored, master, "new one")).isGreaterThan(lost);
            assertThat(kindsAfter(master, lost, "new one")).startsWith("gap").endsWith("announced");
        }
        try (Hosted later = host()) {
            assertThat(on(later, master).get("/api/ship").status()).isEqualTo(200);
        }
    }

    /** Returns the id of the announcement's event. */
    private static long announce(Hosted hosted, Api listener, String text) {
        hosted.host.send(new GameMasterCommand.Announce(text)).join();
        List<String> ids = valuesAfter(listener, 0, text, "id: ");
        return Long.parseLong(ids.get(ids.size() - 1));
    }

    private static List<String> kindsAfter(Api listener, long id, String lastText) {
        return valuesAfter(listener, id, lastText, "event: ");
    }

    private static List<String> valuesAfter(Api listener, long id, String lastText, String field) {
        try (Stream<String> lines =
                listener.with("Last-Event-ID", Long.toString(id)).lines("/api/events")) {
            return lines.takeWhile(line -> !line.contains(lastText))
                    .filter(line -> line.startsWith(field))
                    .map(line -> line.substring(field.length()))
                    .toList();
        }
    }
}
