package dogwatch.sim.games.bargain.model;

import dogwatch.sim.contract.Keys;

/** The deals. Recordings hold their ids, so none is ever renamed, reordered or given to another sin. */
public enum DealId {
    WRATH_CLEAVE(Sin.WRATH),
    WRATH_FURY(Sin.WRATH),
    WRATH_PYRE(Sin.WRATH),
    PRIDE_FLAWLESS(Sin.PRIDE),
    PRIDE_DUEL(Sin.PRIDE),
    PRIDE_UNBOWED(Sin.PRIDE),
    GREED_MIDAS(Sin.GREED),
    GREED_LOAN(Sin.GREED),
    GREED_GILDED(Sin.GREED),
    ENVY_EYE(Sin.ENVY),
    ENVY_COVET(Sin.ENVY),
    ENVY_POPPIES(Sin.ENVY),
    GLUTTONY_FEAST(Sin.GLUTTONY),
    GLUTTONY_GIRTH(Sin.GLUTTONY),
    GLUTTONY_SWALLOW(Sin.GLUTTONY),
    LUST_CHARM(Sin.LUST),
    LUST_LASH(Sin.LUST),
    LUST_DANCE(Sin.LUST),
    SLOTH_NAP(Sin.SLOTH),
    SLOTH_PATIENCE(Sin.SLOTH),
    SLOTH_SHOVE(Sin.SLOTH);

    private final Sin sin;

    DealId(Sin sin) {
        this.sin = sin;
    }

    public Sin sin() {
        return sin;
    }

    public String id() {
        return Keys.of(this);
    }
}
