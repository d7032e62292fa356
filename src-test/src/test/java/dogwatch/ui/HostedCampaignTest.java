package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.host.CampaignHost;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.SavedCampaigns;
import dogwatch.app.host.Session;
import dogwatch.app.http.wire.CampaignOrder;
import dogwatch.app.http.wire.Replies;
import dogwatch.app.ui.lobby.JoinController;
import dogwatch.app.ui.window.FxThread;
import dogwatch.games.Registered;
import dogwatch.net.Api;
import dogwatch.net.Await;
import dogwatch.net.Hosted;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.contract.Station;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.styles.input.KeyControl;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** A console on a hosted campaign, with a second player who uses the API. */
class HostedCampaignTest extends ConsoleTest {
    @Test
    void theCrewVoteAndThenGoStraightToTheSeatsThatTheyKept() {
        try (Hosted ship = hostACampaign()) {
            Api ben = ship.crew("Ben");
            ben.post("/api/commands", "{'command': 'take_station', 'player': 'Ben', 'station': 'engineering'}")
                    .json();
            join(ship);
            awaitWords("lobby", "To the chart");
            assertThat(words("lobby")).contains("Club").doesNotContain("Debrief", "Finished.");
            click("seat-sensors");
            await("campaign-opening");
            tap(KeyControl.CONFIRM);
            awaitWords("voting", "A choice needs 2 votes");

            String stop = firstStop(ben);
            click("stop-" + stop);
            tap(KeyControl.CONFIRM);
            awaitWords("chart-map", "1 of 2: Ana");
            assertThat(ship.ship().running()).isFalse();
            tap(KeyControl.OFF_WATCH);
            await("deck");
            setCourse(ben, stop);
            await("watch");
            assertThat(ship.ship().post(Station.SENSORS).player()).isEqualTo("Ana");

            ship.pass(1);
            ship.host.send(new GameMasterCommand.EndWatch(null)).join();
            Await.until("the debrief", () -> {
                step(1);
                return present("debrief");
            });
            ben.post("/api/commands", "{'command': 'take_station', 'player': 'Ben', 'station': 'command'}")
                    .json();
            setCourse(ben, firstStop(ben));
            await("watch");
            assertThat(ship.ship().post(Station.SENSORS).player()).isEqualTo("Ana");
        }
    }

    @Test
    void theViewscreenShowsTheChartBetweenLegsAndTheShipOnOne() {
        try (Hosted ship = hostACampaign()) {
            Api ben = ship.crew("Ben");
            ben.post("/api/commands", "{'command': 'take_station', 'player': 'Ben', 'station': 'command'}")
                    .json();
            join(ship);
            click("seat-viewscreen");
            awaitWords("campaign-viewscreen", "Ben holds Command");
            setCourse(ben, firstStop(ben));
            await("viewscreen");
            ship.host.send(new GameMasterCommand.EndWatch(null)).join();
            awaitWords("campaign-viewscreen", "We reached");
        }
    }

    private static Hosted hostACampaign() {
        return new Hosted(
                Session.throwaway(Registered.GAMES),
                Hosted.GUARDED,
                injector -> injector.getInstance(SavedCampaigns.class)
                        .create("Club", 1, WatchDifficulty.NORMAL, StartingFit.COURIER)
                        .thenComposeAsync(id ->
                                injector.getInstance(CampaignHost.class).openToHost(id, CrewSkills.USUAL, false)));
    }

    private void join(Hosted ship) {
        get(PlayerRecords.class).keepPlayerName("Ana").join();
        FxThread.run(() -> get(JoinController.class)
                .join(
                        ship.server.localAddress().getAuthority(),
                        ship.server.code(Replies.Role.CREW),
                        Optional.empty()));
        await("lobby");
    }

    private static String firstStop(Api player) {
        return player.get("/api/campaign").json().at("/ways/0/to").asText();
    }

    private static void setCourse(Api player, String stop) {
        player.post(CampaignOrder.PATH, "{'command': 'set_course', 'to': '" + stop + "'}")
                .json();
    }

    private void await(String id) {
        Await.until(id, () -> present(id));
        settle();
    }

    private void awaitWords(String id, String wanted) {
        Await.until(wanted, () -> present(id) && words(id).contains(wanted));
    }
}
