package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.app.format.Json;
import dogwatch.app.host.Attempts;
import dogwatch.app.host.Session;
import dogwatch.app.host.matches.MatchCommand;
import dogwatch.app.http.wire.Replies;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.games.Registered;
import dogwatch.net.Await;
import dogwatch.net.Cable;
import dogwatch.net.Hosted;
import dogwatch.net.MatchSecretsTest;
import dogwatch.net.MatchTable;
import dogwatch.net.Seated;
import dogwatch.sim.contract.Station;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.shared.MatchStage;
import dogwatch.sim.shared.Presence;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.styles.controls.ControlPanelPane;
import dogwatch.styles.input.KeyControl;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A task's crew game between this window and another console. */
@Slow
class SharedCrewScreenTest extends JoinedConsoleTest {
    private Hosted hosted;
    private Cable cable;
    private Seated ana;

    @BeforeEach
    void host() throws IOException {
        hosted = MatchSecretsTest.hostWith(Session.throwaway(Registered.GAMES), "fault_isolation");
        cable = new Cable(hosted.server.port());
        ana = new Seated(hosted, "Ana").at(Station.SENSORS);
        comeAboard(cable.address().getAuthority(), hosted.server.code(Replies.Role.MASTER));
        clickOnceThere("seat-engineering");
        Await.until("the station", () -> present("play-job"));
    }

    @AfterEach
    void stopHosting() throws IOException {
        hosted.close();
        cable.close();
        ana.close();
    }

    private MatchTable playWithAna() {
        clickOnceThere("play-job");
        awaitPhase(OverlayPhase.BRIEFING);
        tap(KeyControl.CONFIRM);
        awaitWords("gathering", "Ana\ninvited");
        String id = ana.joinWhenInvited();
        countIn(hosted);
        return new MatchTable(hosted, id, List.of(ana));
    }

    private Presence bosPresence() {
        return ana.latest().status().people().get(0).presence();
    }

    @Test
    void whatOnePicksFromTheListTheOtherHears() {
        MatchTable table = playWithAna();
        ControlPanelPane talk = (ControlPanelPane) node("talk");
        ControlPanel before = FxThread.call(talk::panel);
        for (int depth = 0; depth < 4 && table.status().people().get(0).moves() == 0; depth++) {
            tap(KeyControl.PICK_1);
            Await.until("the list to answer", () -> !FxThread.call(talk::panel).equals(before));
        }
        ana.await("Bo's move", status -> status.people().get(0).moves() > 0);
        hosted.passMillis(1000);
        table.pass(1);

        Await.until("the line", () -> {
            table.pass(1);
            return !Json.treeOf(ana.latest().view()).at("/talk/lines").isEmpty();
        });
    }

    @Test
    void losingTheFocusPausesItForTheOtherAndComingBackCountsBothIn() {
        playWithAna();
        loseFocus();
        ana.await(MatchStage.WAITING);
        assertThat(bosPresence()).isEqualTo(Presence.AWAITED);
        hosted.passMillis(100);

        regainFocus();
        ana.await(MatchStage.COUNTING_IN);
        countIn(hosted);
    }

    @Test
    void aGameMasterWhoIsInTheGameCanStartThePausedShipFromIt() {
        playWithAna();
        hosted.host.send(new GameMasterCommand.SetPaused(true)).join();
        hosted.passMillis(50);
        clickOnceThere("run-ship");

        Await.until("the ship to run", () -> !hosted.ship().moderation().paused());
    }

    @Test
    void aPulledCableKeepsTheSeatAndThePlayerComesBackToIt() throws IOException {
        MatchTable table = playWithAna();
        cable.pull();
        awaitWords("overlay", "The connection to the ship is lost");
        table.pass(15);
        ana.await(
                "the stand-in", status -> status.namesOf(Presence.STOOD_IN_FOR).contains("Bo"));

        cable.plugIn();
        awaitPhase(OverlayPhase.PLAYING);
        Await.until("Bo's return", () -> bosPresence() == Presence.HERE);
    }

    @Test
    void thePartnersAbortIsShownAndTheLastToAbortSeesTheResult() {
        MatchTable table = playWithAna();
        ana.send(new MatchCommand.Attend(table.id(), false));
        awaitWords("overlay", "Waiting for Ana");
        ana.send(new MatchCommand.Leave(table.id()));
        awaitWords("players", "AI for Ana");
        tap(KeyControl.BACK);
        click("confirm-abort");
        awaitPhase(OverlayPhase.RESULT);
        step(100);

        assertThat(words("result")).contains("ABORT", "Hull 100 → 90");
    }

    @Test
    void anInvitationLeavesTheStationWorkingAndIsDeclinedByItsKey() {
        clickOnceThere("tab-command");
        Await.until("the station", () -> hosted.ship().post(Station.ENGINEERING).player() == null);
        ana.send(new MatchCommand.OpenTask("job", Player.FULL_SPEED));
        awaitWords("invitation", "Ana asks you to join Fault Isolation");
        tap(KeyControl.LIFE_SUPPORT);
        Await.until(
                "the next station",
                () -> "Bo".equals(hosted.ship().post(Station.LIFE_SUPPORT).player()));
        tap(KeyControl.DECLINE);

        ana.await("the answer", status -> status.declined().contains("Bo"));
        Await.until("the card to go", () -> !present("invitation"));
    }

    @Test
    void aHandOpensAGameAtTheAiCrewsStationByKeyboardAndCanPlayItWithTheAi() {
        tap(KeyControl.HAND);
        awaitWords("cards", "Needs two players");

        tap(KeyControl.PLAY);
        awaitPhase(OverlayPhase.BRIEFING);
        tap(KeyControl.CONFIRM);
        awaitWords("gathering", "Play with an AI partner");
        tap(KeyControl.NEXT);
        tap(KeyControl.CONFIRM);
        countIn(hosted);

        assertThat(hosted.matches.updateFor("Bo").status().names()).containsExactly("Bo");
        Await.until("the invitation to go", () -> ana.latest().invitations().isEmpty());
    }

    @Test
    void aGameThatWasBegunAloneIsResumedAloneAfterAnotherPlayerHasSatDown() {
        hosted.injector
                .getInstance(Attempts.class)
                .open("job", "Bo", Player.HUMAN)
                .join();
        awaitWords("cards", "Resume");
        tap(KeyControl.PLAY);
        awaitPhase(OverlayPhase.BRIEFING);

        assertThat(match().setup().seats()).containsExactly(Player.HUMAN, new Player.Computer(Skill.EXPERT));
    }
}
