package dogwatch.sim.offwatch;

import dogwatch.sim.contract.Numbers;

/** What a person brings to the lounge: the credits that they can lose there, and their charisma, from 0 to 12. */
public record LoungePlayer(int purse, int charisma) {
    public static final int MOST_PURSE = 100;

    /** The purse and charisma that a player gets in practice. */
    public static final LoungePlayer LOANED = new LoungePlayer(MOST_PURSE, 0);

    private static final int MOST_CHARISMA = 12;

    public LoungePlayer {
        Numbers.require("purse", purse, 0, MOST_PURSE);
        Numbers.require("charisma", charisma, 0, MOST_CHARISMA);
    }
}
