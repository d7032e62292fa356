package dogwatch.sim.games.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Setup;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleDealerTest {
    @Test
    void noBoardLacksASolutionOrIsSolvedAtTheStart() {
        for (int seed = 0; seed < 50 * Integer.getInteger("balance.seeds", 20); seed++) {
            int difficulty = 1 + seed % 5;
            double intensity = seed / 5 % 4 / 3.0;
            WireTable table = new WireTable(difficulty, seed, Modifier.allAt(intensity));
            WireOptions.Layout layout = table.match.setup().options().layout();
            int extra = (int) Math.ceil(3 * intensity);
            WireView start = table.view();
            assertThat(start.tally().joined()).isZero();
            assertThat(start.burnt()).hasSize(extra);
            assertThat(start.terminals()).hasSize(2 * layout.pairs() + layout.decoys() + extra);
            if (layout.tangled()) {
                assertThat(nearestFirstSolves(start))
                        .as("seed %d is no tangle", seed)
                        .isFalse();
            }
            assertThat(table.solve().outcome()).as("seed %d", seed).isEqualTo(Outcome.SUCCESS);
        }
    }

    /** Written apart from the dealer's own check, and from the view alone. */
    private static boolean nearestFirstSolves(WireView view) {
        Set<Cell> taken = new HashSet<>(view.burnt());
        view.terminals().forEach(terminal -> taken.add(terminal.cell()));
        List<List<Cell>> pairs = view.wires().stream()
                .map(wire -> view.terminals().stream()
                        .filter(terminal -> terminal.symbol() == wire.colour())
                        .map(WireView.Terminal::cell)
                        .sorted(Comparator.comparingInt(Cell::column))
                        .toList())
                .sorted(Comparator.comparingInt(pair -> pair.get(0).stepsTo(pair.get(1))))
                .toList();
        for (List<Cell> pair : pairs) {
            Map<Cell, Cell> cameFrom = new HashMap<>();
            Deque<Cell> frontier = new ArrayDeque<>(List.of(pair.get(0)));
            while (!frontier.isEmpty()) {
                Cell cell = frontier.removeFirst();
                for (Direction direction : Direction.values()) {
                    Cell next = cell.step(direction);
                    boolean open = next.within(view.side(), view.side())
                            && (next.equals(pair.get(1)) || !taken.contains(next));
                    if (open && cameFrom.putIfAbsent(next, cell) == null) {
                        frontier.add(next);
                    }
                }
            }
            if (!cameFrom.containsKey(pair.get(1))) {
                return false;
            }
            for (Cell cell = pair.get(1); cell != null; cell = cameFrom.get(cell)) {
                taken.add(cell);
            }
        }
        return true;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void theSolutionIsNotTheSameEveryTime(int difficulty) {
        Set<Set<List<Cell>>> solutions = new HashSet<>();
        for (int seed = 0; seed < 100; seed++) {
            solutions.add(new HashSet<>(
                    new WireTable(difficulty, seed, List.of()).board().solution()));
        }
        assertThat(solutions).hasSizeGreaterThan(90);
    }

    @Property(tries = 60, seed = "1")
    void anyValidLayoutIsDealtSolvableWithATerminalInEachHalf(
            @ForAll long seed,
            @ForAll @IntRange(min = 4, max = 9) int side,
            @ForAll @IntRange(min = 1, max = 6) int wanted,
            @ForAll @DoubleRange(min = 0.3, max = 1) double fill) {
        int pairs = Math.min(wanted, side - 1);
        Setup<WireOptions> usual = Setup.practice(WireTable.GAME, 5, Modifier.allAt(1), seed, Player.HUMAN);
        WireOptions options = new WireOptions(
                new WireOptions.Layout(side, pairs, pairs, fill, true),
                1,
                1,
                1,
                0.6,
                usual.options().scoring(),
                usual.options().handicaps());
        WireTable table = new WireTable(new Setup<>(usual.context(), seed, 1, usual.seats(), options));
        for (int colour = 0; colour < pairs; colour++) {
            assertThat(table.board().left(colour).centre().x()).isLessThan(side / 2.0);
            assertThat(table.board().right(colour).centre().x()).isGreaterThan(side / 2.0);
        }
        assertThat(table.solve().outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void layoutsOutOfRangeAreRefusedByName() {
        assertThatThrownBy(() -> new WireOptions.Layout(5, 5, 0, 0.7, false)).hasMessageContaining("pairs");
        assertThatThrownBy(() -> new WireOptions.Layout(5, 3, 0, Double.NaN, false))
                .hasMessageContaining("fill");
    }
}
