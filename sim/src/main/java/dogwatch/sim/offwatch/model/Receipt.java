package dogwatch.sim.offwatch.model;

import java.util.List;

/**
 * What a game's result did to the deck.
 *
 * @param morale how far it moved
 * @param capped whether the break's cap cut the haul short
 * @param carcass whether one now lies ashore
 */
public record Receipt(List<LedgerEntry> entries, int morale, boolean capped, boolean carcass, boolean trophy) {}
