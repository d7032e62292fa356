package dogwatch.sim.deck;

import dogwatch.sim.engine.Game;

/**
 * A game that takes from the stores and gives to them. Its usual options hold a loaned kit, for practice and for tasks.
 * Every seat is a player's, and the rules take their number from the setup.
 */
public interface DeckGame<O, A, V> extends Game<O, A, V> {
    /** For a visit from the deck. The outing is always of this game's own kind. */
    O options(int difficulty, Outing outing);

    /** As of this view, which is the first seat's. It never uses more than the kit held. */
    Haul haul(V view);

    /** How many can play together. */
    default int mostPlayers() {
        return 1;
    }
}
