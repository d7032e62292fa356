package dogwatch.sim.chores;

import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Verdict;
import java.util.ArrayList;
import java.util.List;

/** Numbered bolts to be tightened from the lowest number up. The value is how many are tight. */
final class BoltsChore implements Chore {
    private static final int FEWEST = 4;
    private static final int NUMBERS_PER_LEVEL = 18;

    private final List<Integer> numbers;
    private final List<Integer> order;

    BoltsChore(Rng rng, int difficulty) {
        numbers = ChoreParts.distinct(rng, FEWEST + (difficulty + 2) / 2, NUMBERS_PER_LEVEL * difficulty).stream()
                .map(number -> number + 1)
                .toList();
        order = numbers.stream().sorted().toList();
    }

    @Override
    public List<Integer> start() {
        return List.of(0);
    }

    @Override
    public ControlPanel panel(List<Integer> values) {
        List<Control.Keypad.Key> keys = new ArrayList<>();
        for (int number : numbers) {
            boolean tight = order.indexOf(number) < values.get(0);
            keys.add(new Control.Keypad.Key(
                    keys.size(), Marking.number(number).with(tight ? Symbol.TICK : Symbol.HEXAGON), tight, !tight));
        }
        Marking count = ChoreParts.label("bolts.tight", values.get(0), numbers.size());
        return ControlPanel.of(ChoreParts.section("bolts.flange", new Control.Keypad(ChoreParts.WORK, count, 3, keys)));
    }

    @Override
    public Step use(List<Integer> values, ControlInput input) {
        int tight = values.get(0);
        return numbers.get(input.value()).equals(order.get(tight))
                ? Step.right(List.of(tight + 1), tight + 1 == order.size())
                : new Step(values, Verdict.SLIP);
    }
}
