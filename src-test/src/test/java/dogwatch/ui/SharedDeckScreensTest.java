package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.app.format.Json;
import dogwatch.app.host.matches.MatchCommand;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.net.Await;
import dogwatch.net.Hosted;
import dogwatch.net.MatchTable;
import dogwatch.net.Seated;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.games.basketball.BasketballAction;
import dogwatch.sim.games.basketball.BasketballView;
import dogwatch.sim.games.liarsdice.Bid;
import dogwatch.sim.games.liarsdice.LiarsDiceAction;
import dogwatch.sim.games.liarsdice.LiarsDiceView;
import dogwatch.sim.games.shove.ShoveAction;
import dogwatch.sim.games.shove.ShoveView;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.offwatch.model.Activity;
import dogwatch.sim.shared.MatchStage;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.styles.input.KeyControl;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.text.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The three off-watch games between consoles, as the player in the window sees and plays them. */
@Slow
class SharedDeckScreensTest extends JoinedConsoleTest {
    private Hosted hosted;
    private Seated ana;

    @BeforeEach
    void host() {
        hosted = new Hosted(Hosted.GUARDED);
        ana = new Seated(hosted, "Ana");
        comeAboard(hosted);
    }

    @AfterEach
    void stopHosting() {
        hosted.close();
        ana.close();
    }

    /** Ana challenges, and Bo accepts by keyboard and takes the second seat. */
    private MatchTable acceptChallenge(Activity activity) {
        ana.send(new MatchCommand.OpenOffWatch(activity, Party.RIVALS, Player.FULL_SPEED));
        String id = ana.await(MatchStage.GATHERING).id();
        ana.send(new MatchCommand.Ready(id));
        awaitWords("invitation", "Ana asks you to join");
        tap(KeyControl.JOIN);
        awaitPhase(OverlayPhase.BRIEFING);
        tap(KeyControl.CONFIRM);
        countIn(hosted);
        return new MatchTable(hosted, id, List.of(ana));
    }

    private <A> void anaPlays(MatchTable table, A action, Class<A> type) {
        ana.send(new MatchCommand.Act(table.id(), Json.treeOf(action, type)));
    }

    private <V> V anaSees(Class<V> type) {
        return Json.MAPPER.convertValue(ana.latest().view(), type);
    }

    private void awaitOnBoard(String wanted) {
        Await.until(wanted, () -> {
            step(1);
            return isOnBoard(wanted);
        });
    }

    private boolean isOnBoard(String wanted) {
        Node board = node("board");
        return FxThread.call(() -> Nodes.visibleUnder(board)
                .anyMatch(each -> each instanceof Text text && text.getText().contains(wanted)));
    }

    @Test
    void theSecondSeatOfDiceAndShoveTakesTheWagerByKeyboardAndSeesItsOwnResult() {
        MatchTable table = acceptChallenge(new Activity.Wager("dice_and_shove", 1, true));
        awaitOnBoard("Waiting for Ana");
        anaPlays(table, new ShoveAction.Wager(7), ShoveAction.class);
        awaitOnBoard("Ana offers 7");
        tap(KeyControl.ACTION);
        Await.until("the wager", () -> anaSees(ShoveView.class).stakes().wager() == 7);

        // Bo looks away, and a bot plays the seat to the end.
        tap(KeyControl.PAUSE);
        ana.await(MatchStage.WAITING);
        table.playToTheEnd();
        awaitPhase(OverlayPhase.RESULT);
        step(100);

        boolean anaWon = ana.await(MatchStage.OVER).result().result().outcome() == Outcome.SUCCESS;
        boolean drawn = anaSees(ShoveView.class).loser() == null;
        assertThat(words("result"))
                .contains(drawn ? "wager comes back" : anaWon ? "Credits lost: 7" : "Credits won: 7");
        tap(KeyControl.CONFIRM);
        assertThat(phase()).isEmpty();
    }

    @Test
    void theSecondSeatOfLiarsDiceBidsByMouse() {
        MatchTable table = acceptChallenge(new Activity.Wager("liars_dice", 1, true));
        awaitOnBoard("Ana sets the ante");
        anaPlays(table, new LiarsDiceAction.Ante(2), LiarsDiceAction.class);
        anaPlays(table, new LiarsDiceAction.Raise(new Bid(1, 2), 1), LiarsDiceAction.class);
        awaitOnBoard("Bo is next");
        step(60);
        hands.moveTo(onBoard(698, 632));
        hands.click();

        Await.until("the bid", () -> anaSees(LiarsDiceView.class).calls().size() == 2);
        assertThat(anaSees(LiarsDiceView.class).calls().get(1).seat()).isEqualTo(1);
    }

    @Test
    void theAwayTeamOfBasketballIsTheSecondSeats() {
        // A pointer that an earlier test left over the court would choose a square.
        hands.moveTo(new Point2D(stage.getX() + 1, stage.getY() + 1));
        MatchTable table = acceptChallenge(new Activity.Fixture("basketball", 1));
        anaPlays(table, new BasketballAction.Begin(11), BasketballAction.class);
        table.playUntil(() -> ((BasketballView) hosted.matches.updateFor("Ana").view()).awaits(new Seat(1)));
        int turns = ((BasketballView) hosted.matches.updateFor("Ana").view()).turnsPlayed();

        // The host's clock may have run ahead of the window's pings. The match then waits for Bo, and counts in again.
        Await.until("Bo's turn", () -> {
            ana.send(new MatchCommand.Attend(table.id(), true));
            hosted.passMillis(16);
            step(1);
            return table.status().stage() == MatchStage.PLAYING
                    && phase().equals(Optional.of(OverlayPhase.PLAYING))
                    && isOnBoard("Pick an outlined square");
        });
        hands.moveTo(onBoard(1080, 640));
        // The board takes no click while it is still showing Ana's moves.
        Await.until("the end of the turn", () -> {
            ana.send(new MatchCommand.Attend(table.id(), true));
            hosted.passMillis(16);
            step(10);
            hands.click();
            return anaSees(BasketballView.class).turnsPlayed() > turns;
        });
        assertThat(table.status().people().get(1).moves()).isPositive();
    }

    @Test
    void aChallengeIsMadeFromTheLoungeAndCalledOffForNothing() {
        hosted.host.send(new GameMasterCommand.SetHealth(SystemId.HULL, 0)).join();
        awaitWords("screens", "Off watch");
        click("lobby-deck");
        clickOnceThere("go-lounge");
        clickOnceThere("pastime-dice_and_shove");
        click("invite-rivals");
        awaitPhase(OverlayPhase.BRIEFING);
        click("begin");
        awaitWords("gathering", "invited");
        ana.send(new MatchCommand.Decline(ana.awaitInvitation().matchId()));
        awaitWords("gathering", "Nobody else is free");
        tap(KeyControl.BACK);

        assertThat(phase()).isEmpty();
        Await.until(
                "the seat to be given up", () -> hosted.matches.updateFor("Bo").status() == null);
    }
}
