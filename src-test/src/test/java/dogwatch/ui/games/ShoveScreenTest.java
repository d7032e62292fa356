package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.app.format.UserError;
import dogwatch.app.format.recording.RecordingReader;
import dogwatch.app.format.recording.RecordingWriter;
import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.games.shove.GamePhase;
import dogwatch.sim.games.shove.Move;
import dogwatch.sim.games.shove.ShoveAction;
import dogwatch.sim.games.shove.ShoveGame;
import dogwatch.sim.games.shove.ShoveView;
import dogwatch.sim.offwatch.Party;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.ui.ConsoleTest;
import dogwatch.ui.Nodes;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class ShoveScreenTest extends ConsoleTest {
    private static final String TYPE = "dice_and_shove";
    private static final ShoveGame GAME = new ShoveGame();

    private String board() {
        Node board = node("board");
        return FxThread.call(() -> Nodes.visibleUnder(board)
                .filter(Text.class::isInstance)
                .map(text -> ((Text) text).getText())
                .collect(Collectors.joining("\n")));
    }

    private ShoveView table() {
        return view(ShoveView.class);
    }

    private void clickBoard(double x, double y) {
        hands.moveTo(onBoard(x, y));
        hands.click();
    }

    private void clickSquare(Cell square) {
        clickBoard(243 + 80.0 * square.column(), 290 + 68.0 * square.row());
    }

    /** What an expert would do with this roll. */
    private Move advice() {
        Bot<ShoveView, ShoveAction> bot = GAME.bot(Skill.EXPERT, new Rng(1));
        ShoveView view = (ShoveView) match().view(table().turn());
        ShoveAction action = Stream.generate(() -> bot.decide(view))
                .filter(actions -> !actions.isEmpty())
                .findFirst()
                .orElseThrow()
                .get(0);
        return Move.none(view.position()).then(((ShoveAction.Go) action).steps());
    }

    private boolean awaitTurn() {
        stepUntil(() -> match().over() || table().awaits(Seat.FIRST));
        return !match().over();
    }

    private void moveByKeys(LocalPlayer player, List<Direction> steps) {
        steps.forEach(step -> tap(player.own(KeyControl.valueOf(step.name()))));
        if (steps.isEmpty()) {
            tap(player.own(KeyControl.ACTION));
        }
    }

    @Test
    void isWonByKeyboardWithEachShoveShownFirst() {
        practise(TYPE, 1, 1);
        tap(KeyControl.RIGHT);
        assertThat(board()).contains("Your opponent plays for 10 at most");
        tap(KeyControl.DOWN);
        tap(KeyControl.LEFT);
        assertThat(board()).contains("A wager must be at least 1 credit");
        tap(KeyControl.RIGHT);
        tap(KeyControl.ACTION);
        String preview = "";
        while (awaitTurn()) {
            if (table().stage() == GamePhase.PLAN) {
                moveByKeys(LocalPlayer.FIRST, advice().steps());
                preview = board();
            }
            tap(KeyControl.ACTION);
        }
        assertThat(preview).contains("shoves their O off the board!");
        showResult();
        assertThat(words("result")).contains("You shoved their O off", "Credits won: 2");
    }

    @Test
    void isWonByMouse() {
        practise(TYPE, 1, 1);
        clickBoard(490, 406);
        clickBoard(603, 500);
        assertThat(table().stakes().wager()).isEqualTo(9);
        while (awaitTurn()) {
            if (table().stage() == GamePhase.ROLL) {
                clickBoard(80, 544);
                continue;
            }
            Move move = advice();
            // A click on their O finds a winning run by itself.
            List<Cell> squares = move.after().won() || move.steps().isEmpty()
                    ? List.of(move.end())
                    : move.squares().subList(1, move.squares().size());
            squares.forEach(this::clickSquare);
            clickSquare(move.end());
            assertThat(table().stage()).isEqualTo(GamePhase.SLIDE);
        }
        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void aKeyLaysThePathUnderThePointerBeforeItGoes() {
        practise(TYPE, 1, 1);
        tap(KeyControl.ACTION);
        awaitTurn();
        tap(KeyControl.ACTION);
        awaitTurn();
        tap(KeyControl.UP);
        hands.moveTo(onBoard(323, 426));
        tap(KeyControl.ACTION);
        assertThat(table().stage()).isEqualTo(GamePhase.PLAN);
        tap(KeyControl.ACTION);
        assertThat(table().side(Seat.FIRST).x()).isEqualTo(new Cell(1, 2));
    }

    @Test
    void twoPeopleAgreeAWagerAndPlayItOut() {
        practise(TYPE, 3, 1, Party.RIVALS);
        tap(KeyControl.ACTION);
        assertThat(board()).contains("P1 offers 10");
        tap(KeyControl.SECOND_UP);
        tap(KeyControl.SECOND_ACTION);
        tap(KeyControl.ACTION);
        while (!match().over()) {
            LocalPlayer player = table().turn().equals(Seat.FIRST) ? LocalPlayer.FIRST : LocalPlayer.SECOND;
            if (table().stage() == GamePhase.PLAN && player == LocalPlayer.FIRST) {
                tap(KeyControl.UP);
                tap(KeyControl.OPTION);
                moveByKeys(player, List.of());
            } else if (table().stage() == GamePhase.PLAN) {
                moveByKeys(player, advice().steps());
            }
            tap(player.own(KeyControl.ACTION));
            stepUntil(() -> match().over() || table().awaits(table().turn()));
        }
        assertThat(table().side(Seat.FIRST).x()).isEqualTo(new Cell(0, 2));
        assertThat(GAME.yieldOf(table()).credits()).containsExactly(-20, 20);
    }

    @Test
    void aRecordedWagerThatIsNoNumberIsRefused() {
        var match = Simulation.of(3, List.of(), Skill.NOVICE, 1).match(GAME, 0);
        match.runToEnd();
        String spoilt =
                RecordingWriter.write(GAME, match.recording()).replace("\"credits\":10", "\"credits\":\"lots\"");
        assertThatThrownBy(() -> RecordingReader.read(spoilt, "a recording", games()))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("line 2", "damaged", "'credits' must be a whole number, not \"lots\"");
    }
}
