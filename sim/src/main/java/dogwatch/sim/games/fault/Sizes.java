package dogwatch.sim.games.fault;

import dogwatch.sim.contract.Numbers;

/** How large the modules are. Both seats know this. */
public record Sizes(int wires, int switches, int arrows) {
    public Sizes {
        Numbers.require("wires", wires, 4, 5);
        Numbers.require("switches", switches, 3, 4);
        Numbers.require("arrows", arrows, 2, 3);
    }

    /** Returns how many marks a module has. */
    int marks(ModuleKind kind) {
        return switch (kind) {
            case WIRES -> wires;
            case SWITCHES -> switches;
            case KEYPAD -> arrows;
            case DIAL -> 1;
        };
    }

    /** Returns how many numbers make up a module's answer. */
    int answerLength(ModuleKind kind) {
        return kind == ModuleKind.WIRES ? 1 : marks(kind);
    }

    /** Returns how many values each number of a module's answer can have. */
    int answerValues(ModuleKind kind) {
        return switch (kind) {
            case WIRES -> wires;
            case SWITCHES -> 2;
            case KEYPAD -> ModuleKind.KEYS;
            case DIAL -> ModuleKind.DIAL_POSITIONS;
        };
    }
}
