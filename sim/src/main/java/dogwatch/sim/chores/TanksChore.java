package dogwatch.sim.chores;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Ink;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Section;
import dogwatch.sim.engine.Rng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Tanks to be topped up to one level. The values are how much is to be added to each. */
final class TanksChore implements Chore {
    private static final int SCALE = 9;
    private static final int ROUND_LEVEL = 10;
    private static final List<Integer> AWKWARD_LEVELS = List.of(8, 9, 11);
    private static final int LEAST_ADDED = 2;
    private static final int AMOUNTS = 5;
    private static final int THREE_TANKS_FROM = 4;

    private final int level;
    private final List<Integer> lacking;

    TanksChore(Rng rng, int difficulty) {
        level = difficulty == Difficulty.MIN ? ROUND_LEVEL : rng.pick(AWKWARD_LEVELS);
        lacking = ChoreParts.distinct(rng, difficulty >= THREE_TANKS_FROM ? 3 : 2, AMOUNTS).stream()
                .map(amount -> amount + LEAST_ADDED)
                .toList();
    }

    @Override
    public List<Integer> start() {
        return Collections.nCopies(lacking.size(), 0);
    }

    @Override
    public ControlPanel panel(List<Integer> values) {
        List<List<Control>> rows = new ArrayList<>();
        for (int tank = 0; tank < lacking.size(); tank++) {
            int held = level - lacking.get(tank);
            rows.add(List.of(
                    new Control.Slider(
                            ChoreParts.READING + tank,
                            ChoreParts.label("tanks.holds", held),
                            0,
                            SCALE,
                            held,
                            null,
                            true),
                    Control.Slider.of(
                            ChoreParts.numbered(tank),
                            ChoreParts.label("tanks.add", values.get(tank)),
                            0,
                            SCALE,
                            values.get(tank))));
        }
        return ControlPanel.of(
                new Section(ChoreParts.words("tanks.rack"), Section.State.OPEN, 3, rows),
                ChoreParts.section(
                        "card",
                        ChoreParts.card(
                                "tanks.level", List.of(Marking.number(level).in(Ink.CAUTION))),
                        ChoreParts.button("tanks.check")));
    }

    @Override
    public Step use(List<Integer> values, ControlInput input) {
        return input.control().equals(ChoreParts.CHECK)
                ? Step.checked(values, values.equals(lacking))
                : Step.moved(values, ChoreParts.indexOf(input), input.value());
    }
}
