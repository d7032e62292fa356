package dogwatch.sim.games.restart;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Ink;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Section;
import dogwatch.sim.controls.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Turns a seat's controls and its instruction into what the screen draws. */
final class RestartPanel {
    /** The faces of the keys, which are the same on every keypad and on the starter. */
    private static final List<Marking> KEYS = List.of(
            key(Symbol.STAR, Ink.YELLOW),
            key(Symbol.MOON, Ink.INFO),
            key(Symbol.HEART, Ink.PINK),
            key(Symbol.DIAMOND, Ink.VIOLET));

    /** A row of two or of three controls fills this many columns evenly. */
    private static final int COLUMNS = 6;

    private RestartPanel() {}

    private static Marking key(Symbol symbol, Ink ink) {
        return new Marking(symbol.spoken(), symbol, ink);
    }

    static Marking faceOf(ControlKind kind, int value) {
        return switch (kind) {
            case SWITCH -> Marking.of(Message.of(value == 1 ? "control.on" : "control.off"));
            case DIAL, SLIDER -> Marking.number(value);
            case KEYPAD -> KEYS.get(value);
        };
    }

    static Marking instruction(RestartView.Prompt prompt) {
        Marking status = Marking.of(Message.name("restart.status", prompt.status()));
        return switch (prompt.status()) {
            case WAITING, HIDDEN -> status.in(Ink.MUTED);
            case DONE -> status.with(Symbol.TICK).in(Ink.GOOD);
            case MISSED -> status.with(Symbol.WARNING).in(Ink.DANGER);
            case LIVE ->
                Marking.of(wordsOf("restart.do.", requireNonNull(prompt.setting())))
                        .in(Ink.YELLOW);
        };
    }

    /** Words the setting with the text whose key is the prefix and the kind of control. */
    static Message wordsOf(String prefix, Setting setting) {
        return Message.of(
                prefix + Keys.of(setting.kind()),
                setting.name().words(),
                faceOf(setting.kind(), setting.value()).words());
    }

    static ControlPanel of(List<RestartView.PanelControl> controls) {
        int topRow = (controls.size() + 1) / 2;
        List<Section> sections = new ArrayList<>();
        for (RestartView.PanelControl control : controls) {
            int inRow = sections.size() < topRow ? topRow : controls.size() - topRow;
            sections.add(Section.of(Marking.NO_WORDS, List.of(drawn(control))).spanning(COLUMNS / inRow));
        }
        return new ControlPanel(COLUMNS, sections);
    }

    private static Control drawn(RestartView.PanelControl control) {
        ControlKind kind = control.kind();
        Marking label = labelOf(control);
        return switch (kind) {
            case SWITCH -> new Control.Switch(control.id(), label, control.value() == 1);
            case DIAL ->
                new Control.Dial(
                        control.id(),
                        label,
                        IntStream.range(0, kind.valueCount())
                                .mapToObj(Marking::number)
                                .toList(),
                        control.value());
            case SLIDER -> Control.Slider.of(control.id(), label, 0, kind.valueCount() - 1, control.value());
            case KEYPAD ->
                new Control.Keypad(
                        control.id(),
                        label,
                        2,
                        IntStream.range(0, kind.valueCount())
                                .mapToObj(key -> Control.Keypad.Key.of(key, KEYS.get(key)))
                                .toList());
        };
    }

    private static Marking labelOf(RestartView.PanelControl control) {
        Marking name = Marking.of(control.name().words());
        return switch (control.mark()) {
            case NONE -> name;
            case RIGHT -> name.with(Symbol.TICK).in(Ink.GOOD);
            case WRONG -> name.with(Symbol.WARNING).in(Ink.DANGER);
        };
    }
}
