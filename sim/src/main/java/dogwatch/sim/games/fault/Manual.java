package dogwatch.sim.games.fault;

import dogwatch.sim.engine.Digest;

/** The service manual, which settles what to do with any module of any device. */
public record Manual(WiresPage wires, SwitchesPage switches, KeypadPage keypad, DialPage dial) {
    Answer answer(ModuleKind kind, Reading reading) {
        return switch (kind) {
            case WIRES -> wires.answer(reading);
            case SWITCHES -> switches.answer(reading);
            case KEYPAD -> keypad.answer(reading);
            case DIAL -> dial.answer(reading);
        };
    }

    Answer answerFor(DeviceModule module, MakersPlate plate) {
        return answer(module.kind(), new Reading(Notes.of(module, plate)));
    }

    void digest(Digest out) {
        wires.digest(out);
        switches.digest(out);
        keypad.digest(out);
        dial.digest(out);
    }
}
