package dogwatch.sim.games.bargain.model;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;

/** What an enemy will do on its next turn. */
public enum EnemyTactic {
    SLEEP,
    ADVANCE,
    RETREAT,
    /** It is off balance, and loses the turn. */
    RECOVER,
    /** It hits the player on any of its cells, and otherwise advances. Every later tactic lands where it was aimed. */
    STRIKE,
    SMASH,
    SHOOT,
    CHARGE,
    BURST,
    HEX,
    SUMMON,
    NOVA,
    LANCES,
    COIN_RAIN,
    MIRROR,
    DEVOUR,
    BECKON,
    TORPOR;

    /** Returns whether a hit on an enemy with this tactic does extra damage. */
    public boolean opening() {
        return this == SLEEP || this == RECOVER;
    }

    public Message title() {
        return Message.of("bargain.tactic." + Keys.of(this));
    }
}
