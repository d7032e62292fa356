package dogwatch.sim.chores;

import dogwatch.sim.controls.Control;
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

/** A pattern of breaths to follow, for one who is down. The value is how many have been taken. A slip starts it again. */
final class BreathChore implements Chore {
    private static final int SHORTEST = 6;
    private static final List<Marking> BREATHS = List.of(
            ChoreParts.label("breath.in").with(Symbol.UP).in(Ink.INFO),
            ChoreParts.label("breath.hold").with(Symbol.RING).in(Ink.CAUTION),
            ChoreParts.label("breath.out").with(Symbol.DOWN).in(Ink.GOOD));

    private final List<Integer> pattern = new ArrayList<>();

    BreathChore(Rng rng, int difficulty) {
        int breath = rng.nextInt(BREATHS.size());
        while (pattern.size() < SHORTEST + difficulty / 2) {
            pattern.add(breath);
            breath = (breath + 1 + rng.nextInt(2)) % BREATHS.size();
        }
    }

    @Override
    public List<Integer> start() {
        return List.of(0);
    }

    @Override
    public ControlPanel panel(List<Integer> values) {
        List<Marking> shown = IntStream.range(0, pattern.size())
                .mapToObj(index -> index < values.get(0)
                        ? Marking.of(Symbol.TICK, Ink.MUTED)
                        : ChoreParts.with(BREATHS.get(pattern.get(index)), ""))
                .toList();
        Control keys = new Control.Keypad(
                ChoreParts.WORK,
                null,
                BREATHS.size(),
                IntStream.range(0, BREATHS.size())
                        .mapToObj(index -> Control.Keypad.Key.of(index, BREATHS.get(index)))
                        .toList());
        return ControlPanel.of(ChoreParts.section("breath.mask", ChoreParts.card("breath.pattern", shown), keys));
    }

    @Override
    public Step use(List<Integer> values, ControlInput input) {
        int taken = values.get(0);
        return input.value() == pattern.get(taken)
                ? Step.right(List.of(taken + 1), taken + 1 == pattern.size())
                : new Step(start(), Verdict.SLIP);
    }
}
