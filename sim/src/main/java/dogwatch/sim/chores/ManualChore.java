package dogwatch.sim.chores;

import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.engine.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A fault lamp to be looked up in a manual, which gives a setting. The values are the open page and the dial. */
final class ManualChore implements Chore {
    private static final int LINES = 3;
    private static final int FEWEST_SETTINGS = 5;
    private static final int THREE_PAGES_FROM = 3;

    private final List<Marking> faults;
    private final List<Integer> settings = new ArrayList<>();
    private final int positions;
    private final int lit;

    ManualChore(Rng rng, int difficulty) {
        faults = ChoreParts.marks(rng, LINES * (difficulty >= THREE_PAGES_FROM ? 3 : 2));
        positions = FEWEST_SETTINGS + (difficulty + 1) / 2;
        faults.forEach(fault -> settings.add(1 + rng.nextInt(positions - 1)));
        // The answer is never on the page at which the manual lies open.
        lit = LINES + rng.nextInt(faults.size() - LINES);
    }

    @Override
    public List<Integer> start() {
        return List.of(0, 0);
    }

    @Override
    public ControlPanel panel(List<Integer> values) {
        int page = values.get(0);
        Control manual = new Control.Page(
                ChoreParts.CARD,
                IntStream.range(page * LINES, (page + 1) * LINES)
                        .mapToObj(line -> Control.Page.Line.of(
                                Control.Page.Style.READOUT,
                                faults.get(line),
                                ChoreParts.label("manual.set", settings.get(line))))
                        .toList(),
                IntStream.rangeClosed(1, faults.size() / LINES)
                        .mapToObj(number -> ChoreParts.label("manual.page", number))
                        .toList(),
                page);
        Marking lamp = new Marking(
                ChoreParts.words("manual.lamp"),
                faults.get(lit).symbol(),
                faults.get(lit).ink());
        return ControlPanel.of(
                ChoreParts.section("manual.book", manual),
                ChoreParts.section(
                        "manual.unit",
                        Control.Page.single(
                                ChoreParts.READING, List.of(Control.Page.Line.of(Control.Page.Style.READOUT, lamp))),
                        new Control.Dial(
                                ChoreParts.WORK,
                                Marking.BLANK,
                                IntStream.range(0, positions)
                                        .mapToObj(Marking::number)
                                        .toList(),
                                values.get(1)),
                        ChoreParts.button("manual.check")));
    }

    @Override
    public Step use(List<Integer> values, ControlInput input) {
        return input.control().equals(ChoreParts.CHECK)
                ? Step.checked(values, values.get(1).equals(settings.get(lit)))
                : Step.moved(values, input.control().equals(ChoreParts.CARD) ? 0 : 1, input.value());
    }
}
