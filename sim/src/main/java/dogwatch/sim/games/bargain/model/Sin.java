package dogwatch.sim.games.bargain.model;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;

/** The seven sins, each with the move by which the Sin Lord answers it. */
public enum Sin {
    WRATH(EnemyTactic.NOVA),
    PRIDE(EnemyTactic.LANCES),
    GREED(EnemyTactic.COIN_RAIN),
    ENVY(EnemyTactic.MIRROR),
    GLUTTONY(EnemyTactic.DEVOUR),
    LUST(EnemyTactic.BECKON),
    SLOTH(EnemyTactic.TORPOR);

    private final EnemyTactic answer;

    Sin(EnemyTactic answer) {
        this.answer = answer;
    }

    public EnemyTactic answer() {
        return answer;
    }

    public Message title() {
        return Message.of("bargain.sin." + Keys.of(this));
    }
}
