package dogwatch.sim.games.bargain.model;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;

/** What a creature is. Recordings hold these names, so the list only grows. */
public enum CreatureKind {
    PLAYER,
    IMP,
    HARPY,
    BRUTE,
    ARCHER,
    RAM,
    BLOAT,
    HEXER,
    CANTOR,
    LANCER,
    MIMIC,
    SHADE,
    SIN_LORD;

    public boolean flies() {
        return this == HARPY;
    }

    /** A boss cannot be shoved, charmed, swallowed or burnt, nor hurt by its own side. */
    public boolean boss() {
        return this == SIN_LORD;
    }

    public Message title() {
        return Message.of("bargain.creature." + Keys.of(this) + ".name");
    }

    /** How it fights, in a line. */
    public Message lore() {
        return Message.of("bargain.creature." + Keys.of(this) + ".lore");
    }
}
