package dogwatch.sim.games.fault;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Ink;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Section;
import dogwatch.sim.controls.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The device as a panel of controls: the maker's plate, and the modules side by side below it. */
final class DevicePanel {
    /** The ids of the wires and the switches are these, followed by their place. */
    static final String WIRE = "wire";

    static final String SWITCH = "switch";
    static final String TEST = "test";
    static final String KEYS = "keys";
    static final String DIAL = "dial";
    static final String SET = "set";
    static final int CLEAR = ModuleKind.KEYS;
    static final int SEND = CLEAR + 1;

    private DevicePanel() {}

    static ControlPanel of(FaultView.DeviceSide device, int repaired) {
        int count = device.modules().size();
        List<Section> sections = new ArrayList<>(List.of(plate(device.plate()).spanning(count)));
        for (int index = 0; index < count; index++) {
            DeviceModule module = device.modules().get(index);
            Section.State state = index < repaired
                    ? Section.State.DONE
                    : index == repaired && !device.locked() ? Section.State.OPEN : Section.State.WAITING;
            sections.add(new Section(
                    module.kind().title(),
                    state,
                    1,
                    switch (module.kind()) {
                        case WIRES -> wires(module);
                        case SWITCHES ->
                            switches(module, count == 2 ? module.marks().size() : 2);
                        case KEYPAD -> keypad(module);
                        case DIAL -> dial(module);
                    }));
        }
        return new ControlPanel(count, sections);
    }

    private static Section plate(MakersPlate plate) {
        Control serial = Control.Page.single(
                "serial",
                List.of(Control.Page.Line.of(
                        Control.Page.Style.READOUT,
                        Marking.of(Message.of("fault.plate.serial")).in(Ink.MUTED),
                        Marking.of(Message.literal(plate.stem() + plate.lastDigit()))
                                .in(Ink.YELLOW))));
        Control lamps = new Control.Keypad(
                "lamps",
                null,
                2,
                List.of(lamp(plate, MakersPlate.BOLT, Symbol.BOLT), lamp(plate, MakersPlate.FAN, Symbol.FAN)));
        return new Section(Marking.NO_WORDS, Section.State.OPEN, 1, List.of(List.of(serial, lamps)));
    }

    private static Control.Keypad.Key lamp(MakersPlate plate, int lamp, Symbol symbol) {
        boolean on = (plate.lamps() & lamp) != 0;
        Message words = Message.of("fault.plate." + Keys.of(symbol), Message.of(on ? "control.on" : "control.off"));
        return new Control.Keypad.Key(
                lamp, new Marking(words, symbol, on ? FaultWords.printed(symbol).ink() : Ink.MUTED), on, false);
    }

    private static Marking numbered(DeviceModule module, int place) {
        Marking mark = FaultWords.printed(module.kind(), module.marks().get(place));
        return Marking.number(place + 1).with(mark.symbol()).in(mark.ink());
    }

    private static List<List<Control>> wires(DeviceModule module) {
        return IntStream.range(0, module.marks().size())
                .mapToObj(place -> List.<Control>of(new Control.Wire(
                        WIRE + place, numbered(module, place), module.setting().contains(place), false)))
                .toList();
    }

    private static List<List<Control>> switches(DeviceModule module, int toARow) {
        List<List<Control>> rows = new ArrayList<>();
        for (int place = 0; place < module.marks().size(); place++) {
            if (place % toARow == 0) {
                rows.add(new ArrayList<>());
            }
            rows.get(rows.size() - 1)
                    .add(new Control.Switch(
                            SWITCH + place,
                            numbered(module, place),
                            module.setting().get(place) == 1));
        }
        return Lists.plus(rows, List.of(Control.Keypad.button(TEST, commit("test"))));
    }

    private static List<List<Control>> keypad(DeviceModule module) {
        int length = module.marks().size();
        List<Control.Keypad.Key> arrows = IntStream.range(0, length)
                .mapToObj(place -> new Control.Keypad.Key(
                        place, FaultWords.printed(module.kind(), module.marks().get(place)), false, false))
                .toList();
        List<Control.Keypad.Key> keys = new ArrayList<>();
        for (int key = 0; key < ModuleKind.KEYS; key++) {
            keys.add(Control.Keypad.Key.of(key, Marking.of(FaultWords.value(module.kind(), key))));
        }
        keys.add(Control.Keypad.Key.of(CLEAR, Marking.of(Message.of("fault.key.clear"))));
        boolean full = module.setting().size() == length;
        keys.add(new Control.Keypad.Key(
                SEND, full ? commit("send") : commit("send").in(Ink.MUTED), false, full));
        String typed = IntStream.range(0, length)
                .mapToObj(place -> place < module.setting().size()
                        ? FaultWords.KEY_LETTERS.get(module.setting().get(place))
                        : "_")
                .collect(Collectors.joining(" "));
        return List.of(
                List.of(new Control.Keypad("code", null, length, arrows)),
                List.of(new Control.Keypad(KEYS, Marking.of(Message.literal(typed)), 2, keys)));
    }

    private static List<List<Control>> dial(DeviceModule module) {
        Marking label = Marking.of(Message.of("fault.place.dial"));
        Control meter = module.legible()
                ? new Control.Slider(
                        "meter",
                        label,
                        1,
                        module.kind().markValues(),
                        module.marks().get(0) + 1,
                        null,
                        true)
                : new Control.Keypad(
                        "meter",
                        null,
                        1,
                        List.of(new Control.Keypad.Key(
                                0, label.with(Symbol.QUESTION).in(Ink.MUTED), false, false)));
        List<Marking> positions = IntStream.rangeClosed(1, ModuleKind.DIAL_POSITIONS)
                .mapToObj(Marking::number)
                .toList();
        return List.of(
                List.of(meter),
                List.of(new Control.Dial(
                        DIAL, Marking.BLANK, positions, module.setting().get(0))),
                List.of(Control.Keypad.button(SET, commit("set"))));
    }

    private static Marking commit(String name) {
        return Marking.of(Message.of("fault.key." + name)).in(Ink.CAUTION);
    }

    /** Returns the next input on the way to committing the answer. A dial is turned one position at a time. */
    static ControlInput stepTowards(Answer answer, DeviceModule module) {
        List<Integer> wanted = answer.values();
        List<Integer> now = module.setting();
        return switch (module.kind()) {
            case WIRES -> new ControlInput(WIRE + wanted.get(0), 1);
            case SWITCHES ->
                IntStream.range(0, now.size())
                        .filter(place -> !now.get(place).equals(wanted.get(place)))
                        .mapToObj(place -> new ControlInput(SWITCH + place, wanted.get(place)))
                        .findFirst()
                        .orElse(new ControlInput(TEST, 0));
            case KEYPAD ->
                new ControlInput(
                        KEYS,
                        now.equals(wanted)
                                ? SEND
                                : now.equals(wanted.subList(0, now.size())) ? wanted.get(now.size()) : CLEAR);
            case DIAL ->
                now.equals(wanted)
                        ? new ControlInput(SET, 0)
                        : new ControlInput(DIAL, now.get(0) + Integer.signum(wanted.get(0) - now.get(0)));
        };
    }
}
