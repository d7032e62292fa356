package dogwatch.sim.chores;

import static dogwatch.sim.chores.ChoreParts.button;
import static dogwatch.sim.chores.ChoreParts.card;
import static dogwatch.sim.chores.ChoreParts.section;

import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Section;
import dogwatch.sim.engine.Rng;
import java.util.List;
import java.util.stream.IntStream;

/** Switches to be set as a card lists them. The values are the switches. */
final class BreakersChore implements Chore {
    private static final int FEWEST = 4;
    private static final int IN_A_ROW = 3;

    private final List<Marking> marks;
    private final List<Integer> listed;
    private final List<Integer> wrongAtFirst;

    BreakersChore(Rng rng, int difficulty) {
        int count = FEWEST + difficulty / 2;
        marks = ChoreParts.marks(rng, count);
        listed = ChoreParts.distinct(rng, 2 + rng.nextInt(count - IN_A_ROW), count);
        wrongAtFirst = ChoreParts.distinct(rng, count - 1, count);
    }

    @Override
    public List<Integer> start() {
        return IntStream.range(0, marks.size())
                .mapToObj(index -> listed.contains(index) != wrongAtFirst.contains(index) ? 1 : 0)
                .toList();
    }

    @Override
    public ControlPanel panel(List<Integer> values) {
        List<Control> switches = IntStream.range(0, marks.size())
                .<Control>mapToObj(index ->
                        new Control.Switch(ChoreParts.numbered(index), marks.get(index), values.get(index) == 1))
                .toList();
        int half = (switches.size() + 1) / 2;
        return ControlPanel.of(
                new Section(
                        ChoreParts.words("breakers.board"),
                        Section.State.OPEN,
                        2,
                        List.of(switches.subList(0, half), switches.subList(half, switches.size()))),
                section(
                        "card",
                        card("breakers.on", listed.stream().map(marks::get).toList()),
                        button("breakers.check")));
    }

    @Override
    public Step use(List<Integer> values, ControlInput input) {
        return input.control().equals(ChoreParts.CHECK)
                ? Step.checked(
                        values,
                        IntStream.range(0, marks.size())
                                .allMatch(index -> listed.contains(index) == (values.get(index) == 1)))
                : Step.moved(values, ChoreParts.indexOf(input), input.value());
    }
}
