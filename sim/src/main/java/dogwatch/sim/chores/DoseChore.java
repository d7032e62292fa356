package dogwatch.sim.chores;

import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Ink;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.engine.Rng;
import java.util.List;
import java.util.stream.IntStream;

/** A dose to be read off a chart by the patient's pulse. The value is the dose that is drawn up. */
final class DoseChore implements Chore {
    private static final int SLOWEST = 40;
    private static final int BAND = 20;
    private static final int MOST = 8;

    private final List<Integer> doses;
    private final int pulse;

    DoseChore(Rng rng, int difficulty) {
        doses = ChoreParts.distinct(rng, 3 + difficulty / 2, MOST - 1).stream()
                .map(dose -> dose + 2)
                .toList();
        pulse = SLOWEST + rng.nextInt(BAND * doses.size());
    }

    @Override
    public List<Integer> start() {
        return List.of(0);
    }

    @Override
    public ControlPanel panel(List<Integer> values) {
        Control chart = Control.Page.single(
                ChoreParts.CARD,
                IntStream.range(0, doses.size())
                        .mapToObj(line -> Control.Page.Line.plain(ChoreParts.words(
                                "dose.line", SLOWEST + line * BAND, SLOWEST + (line + 1) * BAND - 1, doses.get(line))))
                        .toList());
        return ControlPanel.of(
                ChoreParts.section(
                                "dose.patient",
                                new Control.Slider(
                                        ChoreParts.READING,
                                        ChoreParts.label("dose.pulse", pulse)
                                                .with(Symbol.HEART)
                                                .in(Ink.PINK),
                                        SLOWEST,
                                        SLOWEST + BAND * doses.size(),
                                        pulse,
                                        null,
                                        true),
                                Control.Slider.of(
                                        ChoreParts.WORK,
                                        ChoreParts.label("dose.drawn", values.get(0)),
                                        0,
                                        MOST,
                                        values.get(0)),
                                ChoreParts.button("dose.check"))
                        .spanning(2),
                ChoreParts.section("dose.chart", chart));
    }

    @Override
    public Step use(List<Integer> values, ControlInput input) {
        return input.control().equals(ChoreParts.CHECK)
                ? Step.checked(values, values.get(0).equals(doses.get((pulse - SLOWEST) / BAND)))
                : Step.moved(values, 0, input.value());
    }
}
