package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Guice;
import dogwatch.Slow;
import dogwatch.app.format.TestMedia;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.ResultOutbox;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.http.client.JoinTarget;
import dogwatch.app.http.client.RemoteShipConnection;
import dogwatch.app.http.server.ShipServer;
import dogwatch.app.http.wire.Replies;
import dogwatch.app.ui.lobby.HostingController;
import dogwatch.app.ui.watch.ViewscreenWindow;
import dogwatch.app.ui.window.FxThread;
import dogwatch.net.Await;
import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.styles.input.KeyControl;
import dogwatch.viewmodels.watch.ShipAlarm;
import java.io.IOException;
import java.util.List;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;

/** What the crew see and hear of a story. */
@Slow
class StoryScreensTest extends StoryConsoleTest {
    private Node openViewscreen() {
        // The new window takes the focus, so the console never hears the key come up.
        hands.press(key(KeyControl.VIEWSCREEN));
        hands.liftAll();
        return FxThread.call(() ->
                get(ViewscreenWindow.class).window().orElseThrow().getScene().getRoot());
    }

    @Test
    void theShipWaitsForTheBriefingWhichCanBeReadAgainWithoutTheHiddenObjective() throws IOException {
        beginStory();
        step(60);
        assertThat(ship().now()).isZero();
        assertThat(drawn("briefing-prompt")).contains(BRIEFING, "Get home").doesNotContain("cargo");

        press(KeyControl.CONFIRM);
        step(60);
        assertThat(ship().now()).isPositive();
        press(KeyControl.OBJECTIVES);
        assertThat(drawn("briefing-prompt")).contains(BRIEFING).doesNotContain("cargo");
    }

    @Test
    void linesComeInTurnWithTheirFacesAndAPrivateOneStaysAtItsStation() throws IOException {
        beginStory();
        skipBriefing();
        Node viewscreen = openViewscreen();
        assertThat(drawn(viewscreen)).contains(BRIEFING);

        heard.take();
        pass(101);
        assertThat(heard.take()).contains(ShipAlarm.MESSAGE.sound());
        assertThat(drawn("banner")).contains(NAME, LONGEST_LINE);
        assertThat(drawn(viewscreen)).contains(NAME, LONGEST_LINE).doesNotContain(BRIEFING, "cargo");
        assertThat(pictureIn(node("banner")).getWidth()).isEqualTo(384);
        assertThat(pictureIn(viewscreen)).isSameAs(pictureIn(node("banner")));
        assertThat(words("log")).doesNotContain("lamps");

        master(new GameMasterCommand.Say("tanaka", "Trust nobody.", Station.ENGINEERING));
        pass(10);
        assertThat(drawn("banner")).isEqualTo("Silence.");
        pass(4);
        assertThat(drawn("banner")).contains("Tanaka", "Private: only Engineering hears", "Trust nobody.");
        assertThat(drawn(viewscreen)).doesNotContain("Trust nobody.");

        master(new GameMasterCommand.SetPaused(true));
        assertThat(drawn("banner")).contains("paused");
        assertThat(drawn("side-line")).contains("Trust nobody.");
        regainFocus();
        click("tab-sensors");
        assertThat(words("watch")).doesNotContain("Trust nobody.");
    }

    @Test
    void aCallHasTheAuthorsPortraitALockSaysWhatItNeedsAndAPropsTaskTakesNoHand() throws IOException {
        beginStory();
        skipBriefing();
        master(new GameMasterCommand.FireEvent("task:lever"));
        assertThat(words("hand-lever")).startsWith("Done at a prop");
        assertThat(node("hand-lever").isDisabled()).isTrue();
        assertThat(words("watch")).doesNotContain("1 task waiting", "1 waiting");

        master(new GameMasterCommand.OpenDecision("plea"));
        Node viewscreen = openViewscreen();
        assertThat(words("decision-plea"))
                .contains("That needs: Proof of her cargo.")
                .doesNotContain("found");
        assertThat(drawn(viewscreen)).contains("That needs: Proof of her cargo.", "To be done at a prop");
        assertThat(pictureIn(node("decision-plea"))).isSameAs(pictureIn(viewscreen));
    }

    @Test
    void aPictureIsShownBesideThePanelAndCanBeEnlargedAndADamagedOneSaysSo() throws IOException {
        beginStory();
        skipBriefing();
        master(new GameMasterCommand.FireEvent("map"));
        master(new GameMasterCommand.FireEvent("torn"));
        assertThat(pictureIn(node("side-picture")).getWidth()).isEqualTo(1600);

        click("enlarge-picture");
        assertThat(drawn("briefing-prompt")).contains("Her holds");
        assertThat(pictureIn(node("briefing-prompt")).getHeight()).isEqualTo(400);
        press(KeyControl.BACK);

        pass(11);
        Await.until("the note", () -> words("side-picture").contains("could not be loaded"));
        pass(30);
        assertThat(node("side-picture").isVisible()).isFalse();
    }

    @Test
    void aSoundIsPlayedOnceAndNotAgainWhenTheWatchIsContinued() throws IOException {
        beginStory();
        skipBriefing();
        master(new GameMasterCommand.FireEvent("bell"));
        Await.until("the sound", () -> !heard.clips().isEmpty());
        pass(1);
        assertThat(heard.clips()).hasSize(1);

        press(KeyControl.BACK);
        click("leave-watch");
        assertThat(heard.clips()).isEmpty();
        click("continue");
        assertThat(present("begin-watch")).isFalse();
        master(new GameMasterCommand.FireEvent("bell"));
        Await.until("the new sound", () -> !heard.clips().isEmpty());
        pass(1);
        assertThat(heard.clips()).hasSize(1);
    }

    @Test
    void aHostChangesToItsOwnFileAndItsCrewGetOnlyTheFilesThatHaveBeenShown() throws IOException {
        writeStory();
        click("open-host");
        click("host-single");
        click("begin-scenario");
        Await.until("the lobby", () -> present("lobby"));
        Await.until("the host's file", () -> {
            click("lobby-watch-previous");
            return words("lobby-watch").contains("Marigold");
        });
        click("lobby-change");
        Await.until("the briefing", () -> drawn("lobby").contains(BRIEFING));

        ShipServer server = get(HostingController.class).server().orElseThrow();
        String watchId = get(ShipHost.class).view().join().watchId();
        try (Session own = Session.throwaway(games());
                RemoteShipConnection guest = RemoteShipConnection.join(
                        new JoinTarget(List.of(server.localAddress()), server.code(Replies.Role.CREW)),
                        "Bo",
                        games(),
                        Guice.createInjector(own).getInstance(ResultOutbox.class))) {
            assertThatThrownBy(() -> guest.media(watchId, "a bell.ogg").join()).hasMessageContaining("a bell.ogg");
            master(new GameMasterCommand.FireEvent("bell"));
            assertThat(guest.media(watchId, "a bell.ogg").join().bytes()).isEqualTo(TestMedia.ogg("tone-mono"));

            Await.until(
                    "Bo's seat",
                    () -> guest.send(new CrewCommand.TakeStation("Bo", Station.SENSORS))
                            .handle((done, failure) -> failure == null)
                            .join());
            click("seat-engineering");
            master(new GameMasterCommand.OpenDecision("plea"));
            Await.until(
                    "the vote",
                    () -> present("decision-plea") && words("decision-plea").contains("0 of 2 so far"));
            click("answer-plea-pass");
            Await.until("the count", () -> words("decision-plea").contains("1 of 2 so far, with yours"));
        }
        Await.until("the sound", () -> heard.clips().size() == 1);

        press(KeyControl.GAME_MASTER);
        click("agenda-fire");
        Await.until("the line", () -> words("log").contains(LONGEST_LINE));
    }

    @Test
    void theLogbookShowsThePortraitsOfAWatchThatIsNoLongerTheLatest() throws IOException {
        beginStory();
        skipBriefing();
        master(new GameMasterCommand.OpenDecision("plea"));
        press(KeyControl.ANSWER_1);
        master(new GameMasterCommand.EndWatch("friends"));
        restart();
        get(ShipHost.class)
                .begin(ScenarioReader.shipped(ScenarioReader.FIRST_WATCH, games().types()), 1, true)
                .join();

        click("open-logbook");
        assertThat(words("watches")).contains("Marigold", "Two ships");
        click("logbook-open");
        assertThat(pictureIn(node("debrief")).getWidth()).isEqualTo(384);
    }
}
