package dogwatch.sim.chores;

import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Section;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Verdict;
import java.util.List;
import java.util.stream.IntStream;

/** Wires to be cut in the order on a tag. The value is how many have been cut. */
final class WiresChore implements Chore {
    private static final int FEWEST = 4;

    private final List<Marking> marks;
    private final List<Integer> order;

    WiresChore(Rng rng, int difficulty) {
        marks = ChoreParts.marks(rng, FEWEST + difficulty / 2);
        order = ChoreParts.distinct(rng, marks.size() - 1, marks.size());
    }

    @Override
    public List<Integer> start() {
        return List.of(0);
    }

    @Override
    public ControlPanel panel(List<Integer> values) {
        List<Integer> cut = order.subList(0, values.get(0));
        List<Control.Wire> wires = IntStream.range(0, marks.size())
                .mapToObj(index ->
                        new Control.Wire(ChoreParts.numbered(index), marks.get(index), cut.contains(index), false))
                .toList();
        return ControlPanel.of(
                Section.of(ChoreParts.words("wires.loom"), wires).spanning(2),
                ChoreParts.section(
                        "card",
                        ChoreParts.card(
                                "wires.order", order.stream().map(marks::get).toList())));
    }

    @Override
    public Step use(List<Integer> values, ControlInput input) {
        int cut = values.get(0);
        return ChoreParts.indexOf(input) == order.get(cut)
                ? Step.right(List.of(cut + 1), cut + 1 == order.size())
                : new Step(values, Verdict.SLIP);
    }
}
