package dogwatch.sim.chores;

import dogwatch.sim.contract.Lists;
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
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** A plate of rivets, of which those like a sample must be replaced. The values are the ones that have been. */
final class RivetsChore implements Chore {
    private static final int COLUMNS = 5;
    private static final int FEWEST = 3;
    private static final List<Symbol> HEADS =
            List.of(Symbol.CIRCLE, Symbol.RING, Symbol.HEXAGON, Symbol.GEAR, Symbol.DIAMOND, Symbol.SQUARE);

    private final Symbol worn;
    private final List<Symbol> rivets = new ArrayList<>();

    RivetsChore(Rng rng, int difficulty) {
        List<Symbol> heads = rng.shuffled(HEADS);
        worn = heads.get(0);
        int count = COLUMNS * (FEWEST + difficulty / 4);
        List<Integer> bad = ChoreParts.distinct(rng, FEWEST + (difficulty + 1) / 2, count);
        for (int index = 0; index < count; index++) {
            rivets.add(bad.contains(index) ? worn : heads.get(1 + rng.nextInt(difficulty)));
        }
    }

    @Override
    public List<Integer> start() {
        return List.of();
    }

    @Override
    public ControlPanel panel(List<Integer> values) {
        List<Square> squares = IntStream.range(0, rivets.size())
                .mapToObj(index -> values.contains(index)
                        ? new Square(Floor.SOLID, Marking.of(Symbol.TICK, Ink.GOOD), List.of(), false)
                        : new Square(Floor.OPEN, Marking.of(rivets.get(index), Ink.PLAIN), List.of(), true))
                .toList();
        Marking sample = ChoreParts.label("rivets.left", Collections.frequency(rivets, worn) - values.size())
                .with(worn)
                .in(Ink.CAUTION);
        return ControlPanel.of(
                ChoreParts.section("rivets.plate", new Control.Grid(ChoreParts.WORK, COLUMNS, squares, null, false))
                        .spanning(2),
                ChoreParts.section("card", ChoreParts.card("rivets.sample", List.of(sample))));
    }

    @Override
    public Step use(List<Integer> values, ControlInput input) {
        return rivets.get(input.value()) == worn
                ? Step.right(
                        Lists.plus(values, input.value()), values.size() + 1 == Collections.frequency(rivets, worn))
                : new Step(values, Verdict.SLIP);
    }
}
