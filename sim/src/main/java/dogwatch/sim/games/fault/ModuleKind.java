package dogwatch.sim.games.fault;

import dogwatch.sim.contract.Message;
import dogwatch.sim.controls.Symbol;
import java.util.List;

/** A kind of module. Each has a page in every manual, whether or not the device has one. */
public enum ModuleKind {
    /** Its marks are the symbols on its wires, and its answer is the wire to cut. */
    WIRES,
    /** Its marks are the symbols over its switches, and its answer is 1 or 0 for each switch. */
    SWITCHES,
    /** Its marks are the arrows of its fault code, and its answer is a key for each arrow. */
    KEYPAD,
    /** Its one mark is the reading of its meter, and its answer is a position of the dial. */
    DIAL;

    static final int KEYS = 4;
    static final int DIAL_POSITIONS = 7;
    private static final int METER_READINGS = 5;

    /** Returns the symbols for which its marks stand. A meter has numbers instead. */
    List<Symbol> symbols() {
        return switch (this) {
            case WIRES -> List.of(Symbol.TRIANGLE, Symbol.SQUARE, Symbol.CIRCLE, Symbol.DIAMOND);
            case SWITCHES -> List.of(Symbol.STAR, Symbol.HEART, Symbol.MOON, Symbol.DROP, Symbol.FLAG);
            case KEYPAD -> List.of(Symbol.UP, Symbol.RIGHT, Symbol.DOWN, Symbol.LEFT);
            case DIAL -> List.of();
        };
    }

    /** Returns how many values one of its marks can have. */
    int markValues() {
        return this == DIAL ? METER_READINGS : symbols().size();
    }

    Message title() {
        return Message.name("fault.module", this);
    }
}
