package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.games.races.Bet;
import dogwatch.sim.games.races.BetKind;
import dogwatch.sim.games.races.RacesView;
import dogwatch.sim.games.races.Runner;
import dogwatch.styles.input.KeyControl;
import dogwatch.ui.ConsoleTest;
import dogwatch.ui.Nodes;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class RaceScreenTest extends ConsoleTest {
    private RacesView meeting() {
        return (RacesView) match().view(Seat.FIRST);
    }

    private String board() {
        Node board = node("board");
        return FxThread.call(() -> Nodes.visibleUnder(board)
                .filter(Text.class::isInstance)
                .map(text -> ((Text) text).getText())
                .collect(Collectors.joining("\n")));
    }

    private void clickBoard(double x, double y) {
        hands.moveTo(onBoard(x, y));
        hands.click();
    }

    private void awaitResult() {
        stepUntil(() -> meeting().phase() == RacesView.Phase.RESULT);
    }

    @Test
    void isPlayedByKeyboardAndTheCertificateIsSaved() {
        practise("animal_races", 3, 1);
        for (int lane = 0; lane < Runner.FIELD; lane++) {
            List.of(KeyControl.ACTION, KeyControl.ACTION, KeyControl.ACTION, KeyControl.OPTION, KeyControl.DOWN)
                    .forEach(this::tap);
        }
        assertThat(board()).contains("Staked: 12");
        tap(KeyControl.ACTION);
        awaitResult();
        assertThat(board())
                .contains(
                        "The bearer backed the winner of race 1",
                        "1.  " + meeting().field().get(meeting().home().get(0)).name());
        tap(KeyControl.RIGHT);
        tap(KeyControl.ACTION);
        showResult();
        assertThat(words("result")).contains("You left");

        Path file = dataFolder.resolve("certificate.png");
        picked.willPick(file);
        picture();
        click("keepsake");
        awaitNotice(file.getFileName().toString());
        assertThat(new Image(file.toUri().toString()).getWidth()).isBetween(540.0, 542.0);
    }

    @Test
    void isPlayedByMouse() {
        practise("animal_races", 3, 2);
        clickBoard(740, 126);
        assertThat(board()).contains("You have no bet there");
        clickBoard(1140, 208);
        assertThat(meeting().bets()).containsExactly(new Bet(1, BetKind.PLACE, 1));
        clickBoard(810, 628);
        awaitResult();
        clickBoard(meeting().certificate() == null ? 430 : 154, 610);
        assertThat(board()).contains("race 2 of 4");
        clickBoard(900, 126);
        int before = meeting().balance();
        clickBoard(1050, 628);
        assertThat(match().over()).isTrue();
        assertThat(meeting().balance()).as("an unrun bet comes back").isEqualTo(before + 1);
    }
}
