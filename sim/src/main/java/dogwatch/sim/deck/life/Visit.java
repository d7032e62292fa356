package dogwatch.sim.deck.life;

/**
 * A game that has been begun and not yet settled.
 *
 * @param by the person in the first seat
 * @param kit set aside from the stores
 * @param begunAt the voyage's time then, as of which the game was told what is rotten
 */
public record Visit(int id, Who by, Pursuit pursuit, int difficulty, Stock kit, long begunAt) {}
