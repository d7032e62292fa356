package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.games.liarsdice.LiarsDiceView;
import dogwatch.sim.offwatch.Party;
import dogwatch.styles.input.KeyControl;
import dogwatch.ui.ConsoleTest;
import dogwatch.ui.Nodes;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class LiarsDiceScreenTest extends ConsoleTest {
    private LiarsDiceView table() {
        return (LiarsDiceView) match().view(Seat.FIRST);
    }

    private String board() {
        Node board = node("board");
        return FxThread.call(() -> Nodes.visibleUnder(board)
                .filter(Text.class::isInstance)
                .map(text -> ((Text) text).getText())
                .collect(Collectors.joining("\n")));
    }

    /** A die is the only picture that is 40 wide across the table, or 50 at the near side. */
    private long diceShown(double width) {
        Node board = node("board");
        return FxThread.call(() -> Nodes.visibleUnder(board)
                .filter(node -> node instanceof ImageView image && image.getFitWidth() == width)
                .count());
    }

    private void clickBoard(double x) {
        hands.moveTo(onBoard(x, 632));
        hands.click();
    }

    private void awaitTurn() {
        stepUntil(() -> match().over() || table().toMove());
    }

    @Test
    void isPlayedByKeyboard() {
        practise("liars_dice", 3, 1);
        tap(KeyControl.UP);
        tap(KeyControl.ACTION);
        assertThat(board()).contains("Pot 8", "P1 opens");
        assertThat(diceShown(50)).isEqualTo(5);
        List.of(KeyControl.UP, KeyControl.UP, KeyControl.RIGHT, KeyControl.DOWN, KeyControl.ACTION)
                .forEach(this::tap);
        assertThat(board()).contains("The bid is 3 sixes");
        for (awaitTurn(); table().phase() != LiarsDiceView.Phase.ANTE; awaitTurn()) {
            if (table().standing().isPresent()) {
                tap(KeyControl.LEFT);
                tap(KeyControl.LEFT);
            }
            tap(KeyControl.ACTION);
        }
        tap(KeyControl.LEFT);
        tap(KeyControl.ACTION);
        showResult();
        assertThat(words("result")).contains("of 1. Challenges won");
    }

    @Test
    void isPlayedByMouse() {
        practise("liars_dice", 3, 2);
        clickBoard(570);
        clickBoard(700);
        clickBoard(190);
        clickBoard(700);
        assertThat(board()).contains("The bid is 2 ones", "Pot 9");
        for (awaitTurn(); !match().over(); awaitTurn()) {
            clickBoard(
                    table().phase() == LiarsDiceView.Phase.BIDDING
                                    && table().calls().isEmpty()
                            ? 700
                            : 1080);
        }
        assertThat(result().reason().key()).isEqualTo("result.down");
    }

    @Test
    void twoPeopleSeeTheirDiceOnlyWhileTheyLook() {
        practise("liars_dice", 3, 1, Party.RIVALS);
        tap(KeyControl.ACTION);
        assertThat(diceShown(40) + diceShown(50)).isZero();
        assertThat(board()).doesNotContain("By your dice");
        hands.press(key(KeyControl.SECOND_OPTION));
        assertThat(List.of(diceShown(40), diceShown(50))).containsExactly(5L, 0L);
        hands.release(key(KeyControl.SECOND_OPTION));
        assertThat(diceShown(40)).isZero();

        FxThread.run(() -> look.change(now -> now.withClickInsteadOfHold(true)));
        tap(KeyControl.OPTION);
        assertThat(diceShown(50)).isEqualTo(5);
        tap(KeyControl.OPTION);
        assertThat(diceShown(50)).isZero();

        tap(KeyControl.SECOND_ACTION);
        assertThat(table().calls()).isEmpty();
        tap(KeyControl.ACTION);
        tap(KeyControl.SECOND_ACTION);
        assertThat(table().calls()).extracting(LiarsDiceView.Call::seat).containsExactly(0, 1);
    }
}
