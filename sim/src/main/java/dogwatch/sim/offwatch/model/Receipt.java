package dogwatch.sim.offwatch.model;

import java.util.List;

/**
 * What a game's result did to the deck.
 *
 * @param morale the change in morale
 * @param capped whether the break's cap reduced the gains
 * @param carcass whether the game left a carcass ashore
 */
public record Receipt(List<LedgerEntry> entries, int morale, boolean capped, boolean carcass, boolean trophy) {}
