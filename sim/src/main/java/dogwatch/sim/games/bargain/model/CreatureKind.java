package dogwatch.sim.games.bargain.model;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;

/** The kinds of creature. Recordings store these names, so none may be renamed or removed. */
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

    /** Returns whether this is a boss, which cannot be shoved, charmed, swallowed, burnt or hurt by its own side. */
    public boolean boss() {
        return this == SIN_LORD;
    }

    public Message title() {
        return Message.of("bargain.creature." + Keys.of(this) + ".name");
    }

    /** Returns a one-line description of how the creature fights. */
    public Message lore() {
        return Message.of("bargain.creature." + Keys.of(this) + ".lore");
    }
}
