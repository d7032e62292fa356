package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.games.lockpicking.ClipShape;
import dogwatch.sim.games.lockpicking.LockpickingAction;
import dogwatch.sim.games.lockpicking.LockpickingView;
import dogwatch.styles.input.KeyControl;
import dogwatch.ui.ConsoleTest;
import dogwatch.ui.Nodes;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class LockScreenTest extends ConsoleTest {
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

    @Test
    void isWonByKeyboard() {
        practise("lockpicking", 3, 1);
        LockPlayer.finish(match(), this::tap);
        assertThat(board()).contains("Open!", "1 × Repair part");
        showResult();
        assertThat(words("result")).contains("It opened at try");
    }

    @Test
    void isWonByMouse() {
        practise("lockpicking", 2, 1);
        while (!match().over()) {
            if (LockPlayer.next(match()) instanceof LockpickingAction.Try attempt) {
                List<Integer> values = attempt.bend().values();
                IntStream.range(0, values.size())
                        .forEach(pin -> clickBoard(300 + 76.0 * pin, 208 - 19.0 * values.get(pin)));
                clickBoard(460, 348);
            } else {
                clickBoard(640, 348);
            }
        }
        assertThat(result().outcome().succeedsTask()).isTrue();
    }

    @Test
    void theCostIsShownFirstAndASnapIsForetold() {
        practise("lockpicking", 5, 1);
        for (KeyControl way : List.of(KeyControl.UP, KeyControl.DOWN)) {
            for (int pin = 0; pin < 6; pin++) {
                tap(way);
                tap(way);
                tap(KeyControl.RIGHT);
            }
            assertThat(board()).contains("This try costs 12");
            tap(KeyControl.ACTION);
        }
        tap(KeyControl.ACTION);
        assertThat(board()).contains("0 of 24 points left", "You have tried that shape");
        tap(KeyControl.UP);
        assertThat(board()).contains("This costs 1, and snaps the clip");
        tap(KeyControl.ACTION);
        assertThat(board()).contains("Snap!", "24 of 24 points left", "1 spare");
        assertThat(view(LockpickingView.class).tries()).hasSize(2);
    }

    @Test
    void aTwoPinLockWarnsOfEachCarelessTryAndThenJams() {
        practise("lockpicking", 1, 1);
        tap(KeyControl.ACTION);
        for (int careless = 1; careless <= 3; careless++) {
            LockpickingView lock = view(LockpickingView.class);
            List<Integer> ruledOut = IntStream.range(0, 25)
                    .mapToObj(shape -> new ClipShape(List.of(shape / 5 - 2, shape % 5 - 2)))
                    .filter(shape -> lock.wouldBeCareless(shape) && !lock.tried(shape))
                    .findFirst()
                    .orElseThrow()
                    .values();
            IntStream.range(0, 2).forEach(pin -> clickBoard(338 + 76.0 * pin, 208 - 19.0 * ruledOut.get(pin)));
            assertThat(board()).contains(careless < 3 ? "Careless: your notes rule it out" : "this jams the lock");
            tap(KeyControl.ACTION);
        }
        showResult();
        assertThat(words("result")).contains("The lock jammed");
    }
}
