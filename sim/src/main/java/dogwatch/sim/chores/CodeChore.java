package dogwatch.sim.chores;

import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A lock whose code is one of several on a card. The value is how many digits are in. A slip clears them. */
final class CodeChore implements Chore {
    private static final int SHORTEST = 4;

    /** As many as there are number keys to type them with. */
    private static final int DIGITS = 8;

    private static final int COLUMNS = 4;

    private final List<Marking> marks;
    private final List<String> codes = new ArrayList<>();
    private final int lock;

    CodeChore(Rng rng, int difficulty) {
        marks = ChoreParts.marks(rng, 2 + (difficulty + 1) / 2);
        while (codes.size() < marks.size()) {
            codes.add(ChoreParts.distinct(rng, SHORTEST + difficulty / 2, DIGITS).stream()
                    .map(digit -> Integer.toString(digit + 1))
                    .collect(Collectors.joining()));
        }
        lock = rng.nextInt(marks.size());
    }

    @Override
    public List<Integer> start() {
        return List.of(0);
    }

    @Override
    public ControlPanel panel(List<Integer> values) {
        String code = codes.get(lock);
        String typed = code.substring(0, values.get(0)) + "-".repeat(code.length() - values.get(0));
        Control keypad = new Control.Keypad(
                ChoreParts.WORK,
                ChoreParts.with(marks.get(lock), typed),
                COLUMNS,
                IntStream.rangeClosed(1, DIGITS)
                        .mapToObj(digit -> Control.Keypad.Key.of(digit, Marking.number(digit)))
                        .toList());
        Control list = Control.Page.single(
                ChoreParts.CARD,
                IntStream.range(0, marks.size())
                        .mapToObj(index -> Control.Page.Line.of(
                                Control.Page.Style.READOUT, ChoreParts.with(marks.get(index), codes.get(index))))
                        .toList());
        return ControlPanel.of(
                ChoreParts.section("code.lock", keypad).spanning(2), ChoreParts.section("code.list", list));
    }

    @Override
    public Step use(List<Integer> values, ControlInput input) {
        String code = codes.get(lock);
        int typed = values.get(0);
        return input.value() == code.charAt(typed) - '0'
                ? Step.right(List.of(typed + 1), typed + 1 == code.length())
                : new Step(start(), Verdict.SLIP);
    }
}
