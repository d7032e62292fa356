package dogwatch.sim.games.bargain.model;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;

/** What did some harm: a creature of one of the kinds, the ground, the dark, or a deal. */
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

    /** How it ended a run. */
    public Message epitaph(int floor) {
        return Message.of("bargain.cause." + Keys.of(this), floor);
    }
}
