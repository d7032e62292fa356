package dogwatch.sim.chores;

import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Section;
import dogwatch.sim.engine.Rng;
import java.util.List;

/** Two valves that together move a needle, which must end in a band. The values are the valves' positions. */
final class PressureChore implements Chore {
    private static final List<Integer> COARSE = List.of(0, 5, 10, 15, 20, 25);
    private static final List<Integer> FINE = List.of(0, 1, 2, 3, 4);
    private static final int TOP = 40;
    private static final int MOST_STANDING = 8;
    private static final int WIDEST_BAND = 3;
    private static final int MIXED_FROM = 3;

    private final List<List<Integer>> valves;
    private final int standing;
    private final Control.Slider.Band band;

    PressureChore(Rng rng, int difficulty) {
        valves = List.of(COARSE, difficulty >= MIXED_FROM ? rng.shuffled(FINE) : FINE);
        standing = 1 + rng.nextInt(MOST_STANDING);
        int target = needle(List.of(2 + rng.nextInt(COARSE.size() - 2), 2 + rng.nextInt(FINE.size() - 2)));
        band = new Control.Slider.Band(target, target + WIDEST_BAND - (difficulty + 1) / 2);
    }

    private int needle(List<Integer> values) {
        return standing + valves.get(0).get(values.get(0)) + valves.get(1).get(values.get(1));
    }

    @Override
    public List<Integer> start() {
        return List.of(0, 0);
    }

    @Override
    public ControlPanel panel(List<Integer> values) {
        Control gauge = new Control.Slider(
                ChoreParts.READING,
                ChoreParts.label("pressure.gauge", needle(values)),
                0,
                TOP,
                needle(values),
                band,
                true);
        return ControlPanel.of(new Section(
                ChoreParts.words("pressure.line"),
                Section.State.OPEN,
                1,
                List.of(
                        List.of(gauge),
                        List.of(
                                valve(0, "coarse", values),
                                valve(1, "fine", values),
                                ChoreParts.button("pressure.check")))));
    }

    private Control valve(int index, String name, List<Integer> values) {
        return new Control.Dial(
                ChoreParts.numbered(index),
                ChoreParts.label("pressure." + name),
                valves.get(index).stream().map(Marking::number).toList(),
                values.get(index));
    }

    @Override
    public Step use(List<Integer> values, ControlInput input) {
        return input.control().equals(ChoreParts.CHECK)
                ? Step.checked(values, needle(values) >= band.from() && needle(values) <= band.to())
                : Step.moved(values, ChoreParts.indexOf(input), input.value());
    }
}
