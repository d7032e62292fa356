package dogwatch.sim.games.fault;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.engine.Digest;
import java.util.Collections;
import java.util.List;

/**
 * The "if" of a rule in the manual.
 *
 * @param mark the wire symbol that it is about, for a check that needs one
 * @param place the wire that it is about, for a check that needs one
 */
public record Condition(Check check, int mark, int place) {
    /** What a condition looks at. */
    public enum Check {
        SERIAL_ODD,
        SERIAL_EVEN,
        SERIAL_HIGH,
        SERIAL_LOW,
        BOLT_ON,
        BOLT_OFF,
        FAN_ON,
        FAN_OFF,
        WIRE_IS,
        NO_WIRE_IS,
        SEVERAL_WIRES_ARE,
        ENDS_MATCH
    }

    boolean holds(Reading reading) {
        List<Integer> marks = reading.marks();
        reading.step();
        return switch (check) {
            case SERIAL_ODD -> reading.lastDigit() % 2 == 1;
            case SERIAL_EVEN -> reading.lastDigit() % 2 == 0;
            case SERIAL_HIGH -> reading.lastDigit() > MakersPlate.HIGHEST_DIGIT / 2;
            case SERIAL_LOW -> reading.lastDigit() <= MakersPlate.HIGHEST_DIGIT / 2;
            case BOLT_ON -> reading.lit(MakersPlate.BOLT);
            case BOLT_OFF -> !reading.lit(MakersPlate.BOLT);
            case FAN_ON -> reading.lit(MakersPlate.FAN);
            case FAN_OFF -> !reading.lit(MakersPlate.FAN);
            case WIRE_IS -> marks.get(place) == mark;
            case NO_WIRE_IS -> !marks.contains(mark);
            case SEVERAL_WIRES_ARE -> Collections.frequency(marks, mark) > 1;
            case ENDS_MATCH -> marks.get(0).equals(marks.get(marks.size() - 1));
        };
    }

    /** Returns the symbol that it names, if any. */
    Symbol symbol() {
        return switch (check) {
            case BOLT_ON, BOLT_OFF -> Symbol.BOLT;
            case FAN_ON, FAN_OFF -> Symbol.FAN;
            case WIRE_IS, NO_WIRE_IS, SEVERAL_WIRES_ARE ->
                ModuleKind.WIRES.symbols().get(mark);
            case SERIAL_ODD, SERIAL_EVEN, SERIAL_HIGH, SERIAL_LOW, ENDS_MATCH -> Symbol.NONE;
        };
    }

    Message words() {
        return Message.of("fault.if." + Keys.of(check), symbol().spoken(), place + 1);
    }

    void digest(Digest out) {
        out.add(check).add(mark).add(place);
    }
}
