package dogwatch.sim.games.restart;

import dogwatch.sim.engine.Rng;

/** The kinds of control on a panel. The values of each count from 0. */
public enum ControlKind {
    SWITCH(2),
    DIAL(6),
    SLIDER(5),
    KEYPAD(4);

    private final int valueCount;

    ControlKind(int valueCount) {
        this.valueCount = valueCount;
    }

    int valueCount() {
        return valueCount;
    }

    /** Returns whether it passes through other values on the way to one, and so counts only when it has come to rest. */
    boolean travels() {
        return this == DIAL || this == SLIDER;
    }

    int otherThan(int value, Rng rng) {
        return (value + 1 + rng.nextInt(valueCount - 1)) % valueCount;
    }
}
