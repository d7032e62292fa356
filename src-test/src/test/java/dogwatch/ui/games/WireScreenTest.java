package dogwatch.ui.games;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.store.StoredResult;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.wire.WireView;
import dogwatch.sim.games.wire.WireView.Terminal;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import dogwatch.ui.ConsoleTest;
import dogwatch.ui.Nodes;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WireScreenTest extends ConsoleTest {
    private static final long SEED = 1;
    private static final Map<Direction, KeyControl> ARROWS = Map.of(
            Direction.UP, KeyControl.UP,
            Direction.DOWN, KeyControl.DOWN,
            Direction.LEFT, KeyControl.LEFT,
            Direction.RIGHT, KeyControl.RIGHT);

    @Test
    void isWonByMouse() {
        start();
        winWith(route -> {
            drag(route);
            hands.mouseUp();
        });
    }

    @Test
    void theFirstFaultOfTheFirstWatchIsMendedAndItsResultOutlivesARestart() {
        click("start-watch");
        step(Ticks.of(8));
        assertThat(words("health-power_grid")).contains("62");
        click("play-bus-a");
        begin();
        winWith(route -> {
            drag(route);
            hands.mouseUp();
        });
        closeResult();
        assertThat(words("health-power_grid")).contains("92");

        restart();
        assertThat(stored()).extracting(StoredResult::taskTitle).containsExactly("Reroute bus A");
        click("continue");
        assertThat(words("health-power_grid")).contains("92");
    }

    @Test
    void isWonByKeyboardAlone() {
        start();
        winWith(route -> {
            carryByKeys(route);
            tap(KeyControl.ACTION);
        });
    }

    @Test
    void aFastDragFillsTheCellsThatItSkips() {
        start();
        List<Cell> run = straightRun();
        drag(List.of(run.get(0), last(run)));
        assertThat(heldWire()).isEqualTo(run);
    }

    @Test
    void aLiftedWireStaysAndAClickExtendsIt() {
        start();
        List<Cell> run = straightRun();
        drag(run.subList(0, 2));
        hands.mouseUp();
        assertThat(board().hold()).isNull();
        hands.moveTo(cell(last(run)));
        hands.click();
        assertThat(board().wires()).extracting(WireView.Wire::cells).contains(run);
    }

    @Test
    void aHeldArrowRepeatsAndBackspaceUndoes() {
        start();
        List<Cell> run = straightRun();
        carryByKeys(run.subList(0, 1));
        KeyCode arrow = key(arrow(run.get(0), run.get(1)));
        hands.press(arrow);
        step(14);
        assertThat(heldWire()).isEqualTo(run.subList(0, 2));
        step(1);
        hands.release(arrow);
        step(30);
        assertThat(heldWire()).isEqualTo(run);
        tap(KeyControl.UNDO);
        assertThat(heldWire()).isEqualTo(run.subList(0, 2));
    }

    @Test
    void aNudgedMouseLeavesAWireThatTheKeysHold() {
        start();
        List<Cell> run = straightRun();
        carryByKeys(run.subList(0, 2));
        hands.moveTo(cell(run.get(0)));
        hands.moveTo(cell(last(run)));
        assertThat(heldWire()).isEqualTo(run.subList(0, 2));
    }

    @Test
    void focusLostWithThePlugOnAWrongTerminalIsNoShortButALiftThereIs() {
        start();
        touchAWrongTerminal();
        loseAndRegainFocus();
        assertThat(board().hold()).isNull();
        assertThat(board().tally().shorts()).isZero();

        touchAWrongTerminal();
        heard.take();
        hands.mouseUp();
        assertThat(board().tally().shorts()).isOne();
        assertThat(heard.take()).contains(Sounds.ERROR);
    }

    @Test
    void focusLostWithAnArrowHeldLeavesNothingStuck() {
        start();
        List<Cell> run = straightRun();
        carryByKeys(run.subList(0, 1));
        hands.press(key(arrow(run.get(0), run.get(1))));
        loseAndRegainFocus();
        step(60);
        assertThat(board().cursor()).isEqualTo(run.get(1));
        assertThat(board().hold()).isNull();
        assertThat(board().wires()).extracting(WireView.Wire::cells).contains(run.subList(0, 2));
    }

    @ParameterizedTest
    @CsvSource({"1366, 768, 1", "1920, 1080, 5"})
    void aTerminalAnswersOnItsDrawnPlateAndNotBesideIt(int width, int height, int difficulty) {
        resize(width, height);
        practise("wire_reroute", difficulty, SEED);
        Terminal terminal = board().terminals().stream()
                .filter(each -> each.symbol() == each.colour())
                .findFirst()
                .orElseThrow();
        Node plate = node("terminal-" + name(terminal.cell()));
        Bounds drawn = Nodes.placed(plate);
        for (Direction side : Direction.values()) {
            for (int beyond : List.of(-2, 2)) {
                hands.moveTo(new Point2D(
                        drawn.getCenterX() + side.columns() * (drawn.getWidth() / 2 + beyond),
                        drawn.getCenterY() + side.rows() * (drawn.getHeight() / 2 + beyond)));
                hands.mouseDown();
                boolean grabbed = board().hold() != null && heldWire().equals(List.of(terminal.cell()));
                assertThat(grabbed).as("%s, %d px beyond", side, beyond).isEqualTo(beyond < 0);
                hands.mouseUp();
            }
        }
    }

    @Test
    void everyActionIsHeardAndTheHumRisesWithACircuit() {
        start();
        List<Cell> route = WireSolver.solve(board()).get(0);
        step(1);
        double idleHum = heard.drone().firstHertz();
        assertHeard(() -> tap(KeyControl.UNDO));
        assertHeard(() -> tap(KeyControl.NEXT));
        hands.moveTo(cell(route.get(0)));
        assertHeard(hands::mouseDown);
        route.stream().skip(1).forEach(next -> assertHeard(() -> hands.moveTo(cell(next))));
        hands.mouseUp();
        assertThat(heard.take()).contains(Sounds.progress(1));
        step(1);
        assertThat(heard.drone().firstHertz()).isGreaterThan(idleHum);
    }

    @Test
    void stressTakesTheWireOutOfTheHandAndTheLiftIsHarmless() {
        practise("wire_reroute", 1, SEED, Modifier.drill(ModifierType.STRESS, 1));
        drag(straightRun());
        Node plug = node("plug-" + requireNonNull(board().hold()).colour());
        step(1);
        assertThat(Nodes.visibleUnder(node("board"))).contains(plug);
        stepUntil(() -> board().hold() == null);
        step(30);
        hands.mouseUp();
        assertThat(board().tally().length()).isZero();
        assertThat(Nodes.visibleUnder(node("board"))).doesNotContain(plug);
    }

    private void start() {
        practise("wire_reroute", 1, SEED);
    }

    private void winWith(Consumer<List<Cell>> join) {
        while (!match().over()) {
            int playing = board().board();
            for (List<Cell> route : WireSolver.solve(board())) {
                join.accept(route);
                step(5);
            }
            stepUntil(() -> match().over() || board().board() > playing);
        }
        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(board().tally().shorts()).isZero();
        stepUntil(OverlayPhase.RESULT);
    }

    /** Leaves the button down. */
    private void drag(List<Cell> cells) {
        hands.moveTo(cell(cells.get(0)));
        hands.mouseDown();
        cells.forEach(next -> hands.moveTo(cell(next)));
    }

    /** Leaves the wire in hand. */
    private void carryByKeys(List<Cell> cells) {
        for (int tabs = 0;
                tabs < board().terminals().size() && !board().cursor().equals(cells.get(0));
                tabs++) {
            tap(KeyControl.NEXT);
        }
        assertThat(board().cursor()).isEqualTo(cells.get(0));
        tap(KeyControl.ACTION);
        for (int index = 1; index < cells.size(); index++) {
            tap(arrow(cells.get(index - 1), cells.get(index)));
        }
    }

    private void touchAWrongTerminal() {
        List<Terminal> terminals = board().terminals();
        List<Cell> closestStrangers = terminals.stream()
                .flatMap(from -> terminals.stream()
                        .filter(to -> to.colour() != from.colour())
                        .map(to -> List.of(from.cell(), to.cell())))
                .min(Comparator.comparingInt(pair -> pair.get(0).stepsTo(last(pair))))
                .orElseThrow();
        drag(closestStrangers);
        assertThat(requireNonNull(board().hold()).contact()).isEqualTo(last(closestStrangers));
    }

    /** A terminal on the left, and two free cells in a line from it. */
    private List<Cell> straightRun() {
        int side = board().side();
        List<Cell> terminals = board().terminals().stream().map(Terminal::cell).toList();
        return terminals.stream()
                .filter(start -> start.column() < side / 2)
                .flatMap(start -> Arrays.stream(Direction.values())
                        .map(way ->
                                List.of(start, start.step(way), start.step(way).step(way))))
                .filter(run -> last(run).within(side, side) && Collections.disjoint(run.subList(1, 3), terminals))
                .findFirst()
                .orElseThrow();
    }

    private void loseAndRegainFocus() {
        loseFocus();
        assertThat(phase()).contains(OverlayPhase.AWAY);
        regainFocus();
        stepUntil(OverlayPhase.PLAYING);
        settle();
    }

    private void assertHeard(Runnable input) {
        heard.take();
        input.run();
        assertThat(heard.take()).isNotEmpty();
    }

    private static KeyControl arrow(Cell from, Cell to) {
        return Arrays.stream(Direction.values())
                .filter(way -> from.step(way).equals(to))
                .map(ARROWS::get)
                .findFirst()
                .orElseThrow();
    }

    private List<Cell> heldWire() {
        return board().wires().get(requireNonNull(board().hold()).colour()).cells();
    }

    private Node cell(Cell cell) {
        return node("cell-" + name(cell));
    }

    private static String name(Cell cell) {
        return cell.column() + "-" + cell.row();
    }

    private static Cell last(List<Cell> cells) {
        return cells.get(cells.size() - 1);
    }

    private WireView board() {
        return view(WireView.class);
    }
}
