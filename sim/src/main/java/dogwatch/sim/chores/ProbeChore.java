package dogwatch.sim.chores;

import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.Control.Grid.Floor;
import dogwatch.sim.controls.Control.Grid.Square;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Ink;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A probe to be steered through a cable tray, past the live spots. The value is the square that it is on. */
final class ProbeChore implements Chore {
    private static final int ROWS = 4;
    private static final int FEWEST_COLUMNS = 6;
    private static final double LIVE_SHARE = 0.45;
    private static final double LIVE_SHARE_PER_LEVEL = 0.08;

    private final int columns;
    private final int entry;
    private final int fault;
    private final List<Integer> live = new ArrayList<>();

    ProbeChore(Rng rng, int difficulty) {
        columns = FEWEST_COLUMNS + (difficulty + 1) / 2;
        int row = rng.nextInt(ROWS);
        entry = row * columns;
        List<Integer> way = new ArrayList<>();
        for (int column = 0; column < columns; column++) {
            way.add(row * columns + column);
            if (column % 2 == 1) {
                row += row == 0 || (row < ROWS - 1 && rng.chance(0.5)) ? 1 : -1;
                way.add(row * columns + column);
            }
        }
        fault = way.get(way.size() - 1);
        for (int square = 0; square < ROWS * columns; square++) {
            if (!way.contains(square) && rng.chance(LIVE_SHARE + LIVE_SHARE_PER_LEVEL * difficulty)) {
                live.add(square);
            }
        }
    }

    @Override
    public List<Integer> start() {
        return List.of(entry);
    }

    @Override
    public ControlPanel panel(List<Integer> values) {
        int at = values.get(0);
        List<Square> squares = IntStream.range(0, ROWS * columns)
                .mapToObj(index -> new Square(
                        index == at ? Floor.LIT : live.contains(index) ? Floor.DARK : Floor.OPEN,
                        markingOf(index, at),
                        List.of(),
                        Math.abs(index / columns - at / columns) + Math.abs(index % columns - at % columns) == 1))
                .toList();
        return ControlPanel.of(
                ChoreParts.section("probe.tray", new Control.Grid(ChoreParts.WORK, columns, squares, at, false)));
    }

    private Marking markingOf(int square, int at) {
        if (square == at) {
            return Marking.of(Symbol.RING, Ink.PLAIN);
        } else if (square == fault) {
            return Marking.of(Symbol.FLAG, Ink.GOOD);
        }
        return live.contains(square) ? Marking.of(Symbol.BOLT, Ink.DANGER) : Marking.BLANK;
    }

    @Override
    public Step use(List<Integer> values, ControlInput input) {
        return live.contains(input.value())
                ? new Step(values, Verdict.SLIP)
                : new Step(List.of(input.value()), input.value() == fault ? Verdict.DONE : Verdict.MOVED);
    }
}
