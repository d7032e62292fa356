package dogwatch.sim.controls;

import dogwatch.sim.contract.Message;

/** A small picture on a control. Each has a name that a player can say aloud, under the text key {@code symbol.NAME}. */
public enum Symbol {
    NONE,
    TRIANGLE,
    SQUARE,
    CIRCLE,
    DIAMOND,
    STAR,
    CROSS,
    HEART,
    MOON,
    RING,
    HEXAGON,
    BOLT,
    DROP,
    FLAME,
    FAN,
    KEY,
    GEAR,
    FLAG,
    PERSON,
    SHUTTER,
    TICK,
    WARNING,
    QUESTION,
    UP,
    RIGHT,
    DOWN,
    LEFT;

    public Message spoken() {
        return Message.name("symbol", this);
    }
}
