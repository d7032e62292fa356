package dogwatch.sim.games.wire;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.games.wire.WireView.Happening;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * How a wire handles, on this board (A and B are pairs, d is a decoy, x is burnt).
 *
 * <pre>
 * . . . . .
 * A . . A .
 * . . . . .
 * B . . . B
 * . x . d .
 * </pre>
 */
class LaidWiresTest {
    private static final Cell DECOY = at(3, 4);
    private static final Cell BURNT = at(1, 4);

    private final RecentEvents<WireView.Event> events = new RecentEvents<>();
    private final LaidWires harness = new LaidWires(
            new WirePuzzle(5, List.of(row(1, 3), row(3, 4)), List.of(new WirePuzzle.Decoy(DECOY, 1)), List.of(BURNT)),
            events,
            0);

    private static Cell at(int column, int row) {
        return new Cell(column, row);
    }

    private static List<Cell> row(int row, int lastColumn) {
        return IntStream.rangeClosed(0, lastColumn)
                .mapToObj(column -> at(column, row))
                .toList();
    }

    private List<Cell> wire(int colour) {
        return harness.intact(harness.strands().get(colour));
    }

    private void drag(Cell from, Cell... through) {
        assertThat(harness.grab(from).accepted()).isTrue();
        Stream.of(through).forEach(harness::dragTo);
    }

    @Test
    void aFastDragFillsSkippedCellsAndReleaseJoins() {
        drag(at(0, 1), at(3, 1));
        assertThat(harness.live(0)).isFalse();
        assertThat(harness.putDown(true)).isFalse();
        assertThat(wire(0)).isEqualTo(row(1, 3));
        assertThat(harness.live(0)).isTrue();
    }

    @Test
    void overshootingTheTwinStillJoins() {
        drag(at(0, 1), at(3, 1), at(4, 1), at(4, 2));
        harness.putDown(true);
        assertThat(harness.live(0)).isTrue();
    }

    @Test
    void aWireCanStartFromEitherEnd() {
        drag(at(3, 1), at(0, 1));
        harness.putDown(true);
        assertThat(harness.live(0)).isTrue();
    }

    @Test
    void draggingBackUndoes() {
        drag(at(0, 3), at(3, 3), at(1, 3));
        assertThat(wire(1)).isEqualTo(row(3, 1));
    }

    @Test
    void undoTakesOffOneCellAndUnplugs() {
        drag(at(0, 1), at(3, 1));
        harness.putDown(true);
        assertThat(harness.undo()).contains(at(2, 1));
        assertThat(harness.live(0)).isFalse();
    }

    @Test
    void crossingAWireCutsIt() {
        drag(at(0, 1), at(3, 1));
        harness.putDown(true);
        drag(at(0, 3), at(2, 3), at(2, 0));
        harness.putDown(true);
        harness.grab(at(0, 3));
        assertThat(wire(0)).isEqualTo(row(1, 1));
        assertThat(events.recent()).extracting(report -> report.event().what()).containsOnlyOnce(Happening.CUT);
    }

    @Test
    void aCutHealsIfTheSameDragBacksOff() {
        drag(at(0, 1), at(3, 1));
        harness.putDown(true);
        drag(at(0, 3), at(2, 3), at(2, 1));
        assertThat(harness.live(0)).isFalse();
        harness.dragTo(at(2, 2));
        assertThat(harness.live(0)).isTrue();
    }

    @Test
    void liftingKeepsTheWireAndClicksExtendIt() {
        for (Cell click : List.of(at(0, 3), at(2, 3), at(4, 3))) {
            drag(click);
            harness.putDown(true);
        }
        assertThat(wire(1)).isEqualTo(row(3, 4));
    }

    @Test
    void aClickOnAnotherPairPicksItUpWithNoShort() {
        drag(at(0, 1));
        harness.putDown(true);
        drag(at(0, 3));
        assertThat(harness.hold()).isEqualTo(new WireView.Hold(1, null));
    }

    @Test
    void releasingOnADecoyOrAnotherPairIsAShort() {
        drag(at(0, 3), at(3, 3), DECOY);
        assertThat(harness.putDown(true)).isTrue();
        drag(at(0, 3), at(0, 1));
        assertThat(harness.putDown(true)).isTrue();
    }

    @Test
    void passingOverAWrongTerminalIsNoShort() {
        drag(at(0, 3), at(0, 1), at(0, 0));
        assertThat(harness.putDown(true)).isFalse();
    }

    @Test
    void burntCellsTakeNoWireAndDecoysGiveNone() {
        assertThat(harness.grab(DECOY)).isEqualTo(Verdict.refuse("wire_reroute.refused.decoy"));
        drag(at(0, 3), at(1, 3), BURNT);
        assertThat(wire(1)).isEqualTo(row(3, 1));
        assertThat(harness.step(BURNT).accepted()).isFalse();
    }
}
