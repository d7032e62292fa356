package dogwatch.sim.games.bargain.model;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;

/** The seven sins, each with the move by which the Sin Lord answers it. */
public enum Sin {
    WRATH(Tactic.NOVA),
    PRIDE(Tactic.LANCES),
    GREED(Tactic.COIN_RAIN),
    ENVY(Tactic.MIRROR),
    GLUTTONY(Tactic.DEVOUR),
    LUST(Tactic.BECKON),
    SLOTH(Tactic.TORPOR);

    private final Tactic answer;

    Sin(Tactic answer) {
        this.answer = answer;
    }

    public Tactic answer() {
        return answer;
    }

    public Message title() {
        return Message.of("bargain.sin." + Keys.of(this));
    }
}
