package dogwatch.ui.games;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.games.basketball.BasketballAction;
import dogwatch.sim.games.basketball.BasketballGame;
import dogwatch.sim.games.basketball.BasketballView;
import dogwatch.sim.games.basketball.Court;
import dogwatch.sim.games.basketball.SkillChecks;
import dogwatch.sim.games.basketball.Team;
import dogwatch.sim.offwatch.Party;
import dogwatch.styles.input.KeyControl;
import dogwatch.ui.ConsoleTest;
import dogwatch.ui.Nodes;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class BasketballScreenTest extends ConsoleTest {
    private static final String TYPE = "basketball";
    private static final int SHOOT = 0;
    private static final int PASS = 1;
    private static final int STEAL = 2;
    private static final int END = 4;

    private final Bot<BasketballView, BasketballAction> adviser = new BasketballGame().bot(Skill.EXPERT, new Rng(1));

    private BasketballView court() {
        return view(BasketballView.class);
    }

    private String board() {
        Node board = node("board");
        return FxThread.call(() -> Nodes.visibleUnder(board)
                .filter(Text.class::isInstance)
                .map(text -> ((Text) text).getText())
                .collect(Collectors.joining("\n")));
    }

    /** Beside its middle, which a figure on the next row may hide. */
    private void clickSquare(Cell square) {
        double width = 72 + 12 * (square.row() + 0.5) / Court.ROWS;
        clickBoard(603 + (square.column() - 6) * width + 28, 252 + 52.0 * square.row());
    }

    private void clickOrder(int place) {
        clickBoard(130 + 237.0 * place, 646);
    }

    private void clickBoard(double x, double y) {
        hands.moveTo(onBoard(x, y));
        hands.click();
    }

    private Cell square(int athlete) {
        return court().court().athletes().get(athlete).at();
    }

    private void awaitOrders() {
        stepUntil(() -> match().over() || (court().event() == null && court().turn() == Team.HOME));
    }

    /** Passes over what is only watched, without drawing it. */
    private void skipToOrders() {
        while (!match().over() && !court().awaits(Seat.FIRST)) {
            match().step();
        }
        step(1);
    }

    @Test
    void aMatchIsPlayedToItsEndByKeysWithEachChanceShownFirst() {
        practise(TYPE, 5, 1);
        tap(KeyControl.RIGHT);
        tap(KeyControl.ACTION);
        awaitOrders();
        assertThat(court().score().target()).isEqualTo(11);
        Cell start = square(0);
        tap(KeyControl.RIGHT);
        tap(KeyControl.ACTION);
        awaitOrders();
        assertThat(court().court().ball()).isEqualTo(start.step(Direction.RIGHT));
        tap(KeyControl.ACTION);
        assertThat(board()).contains("passes to Quartermaster");
        tap(KeyControl.ACTION);
        awaitOrders();
        SkillChecks.Odds odds = court().chances()
                .shot(court().court(), court().court().athletes().get(2), square(2));
        assertThat(board()).contains("For 3: " + odds.in() + "% in, " + odds.blocked() + "% blocked");
        tap(KeyControl.OPTION);
        tap(KeyControl.ACTION);
        assertThat(requireNonNull(court().event()).actor().number()).isEqualTo(2);
        for (skipToOrders(); !match().over(); skipToOrders()) {
            // The orders open on the first that can be given, and they wrap round.
            Court now = court().court();
            boolean onBall =
                    now.side(Team.HOME).stream().anyMatch(one -> now.canPlayBall(one) || now.canSteal(one, one.at()));
            if (!board().contains("gives this order")) {
                tap(KeyControl.OPTION);
                if (!onBall) {
                    tap(KeyControl.RIGHT);
                }
            }
            tap(KeyControl.ACTION);
        }
        showResult();
        assertThat(words("result")).contains("Crew beat Bridge");
    }

    @Test
    void aBasketIsScoredAndTheMatchPlayedOutByMouse() {
        practise(TYPE, 3, 1);
        clickBoard(720, 350);
        for (skipToOrders(); court().score().home() == 0; skipToOrders()) {
            int moves = match().recording().entries().size();
            BasketballAction advice = Stream.generate(() -> adviser.decide(court()))
                    .flatMap(List::stream)
                    .findFirst()
                    .orElseThrow();
            if (advice instanceof BasketballAction.Run run) {
                clickSquare(square(run.athlete()));
                clickSquare(run.to());
            } else if (advice instanceof BasketballAction.Pass pass) {
                clickOrder(PASS);
                clickSquare(pass.to());
            } else if (advice instanceof BasketballAction.Steal steal) {
                clickSquare(square(steal.athlete()));
                clickOrder(STEAL);
            } else {
                clickOrder(advice instanceof BasketballAction.Shoot ? SHOOT : END);
            }
            assertThat(match().recording().entries().get(moves))
                    .isEqualTo(new Recording.Move<>(match().tick(), Seat.FIRST, advice));
        }
        for (; !match().over(); skipToOrders()) {
            clickOrder(END);
        }
        assertThat(result().reason().key()).isEqualTo("result.lost");
    }

    @Test
    void partnersHoldKeysAtOnceAndLosingTheFocusLetsGoOfThem() {
        practise(TYPE, 3, 1, Party.PAIR);
        tap(KeyControl.ACTION);
        awaitOrders();
        List<Cell> starts = List.of(square(0), square(1));
        hands.press(key(KeyControl.RIGHT));
        hands.press(key(KeyControl.SECOND_LEFT));
        step(20);
        loseFocus();
        assertThat(phase()).contains(OverlayPhase.AWAY);
        regainFocus();
        stepUntil(OverlayPhase.PLAYING);
        step(30);
        tap(KeyControl.ACTION);
        awaitOrders();
        tap(KeyControl.SECOND_ACTION);
        awaitOrders();
        assertThat(square(0)).isEqualTo(starts.get(0).step(Direction.RIGHT).step(Direction.RIGHT));
        assertThat(square(1)).isEqualTo(starts.get(1).step(Direction.LEFT).step(Direction.LEFT));
    }
}
