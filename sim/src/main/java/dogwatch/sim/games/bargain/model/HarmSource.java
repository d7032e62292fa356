package dogwatch.sim.games.bargain.model;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;

/** A source of damage: a kind of creature, the terrain, the dark or a deal. */
public enum HarmSource {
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
    SIN_LORD,
    FIRE,
    SPIKES,
    PIT,
    DARK,
    DEAL;

    public static HarmSource of(CreatureKind kind) {
        return valueOf(kind.name());
    }

    /** Returns the message for a run that this ended on the given floor. */
    public Message epitaph(int floor) {
        return Message.of("bargain.cause." + Keys.of(this), floor);
    }
}
