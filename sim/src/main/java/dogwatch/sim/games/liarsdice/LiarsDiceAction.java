package dogwatch.sim.games.liarsdice;

import dogwatch.sim.contract.StoredAs;

/** What a player can do in liar's dice. */
public sealed interface LiarsDiceAction {
    /** Starts a round, in which everyone puts this much into the pot. Only the first person may do it. */
    @StoredAs("ante")
    record Ante(int credits) implements LiarsDiceAction {}

    /** Makes a higher bid, and raises the bet by the given credits. */
    @StoredAs("raise")
    record Raise(Bid bid, int credits) implements LiarsDiceAction {}

    /** Matches the bet, and calls the last bidder a liar. */
    @StoredAs("challenge")
    record Challenge() implements LiarsDiceAction {}

    /** Leaves the round, forfeiting what has been paid. */
    @StoredAs("fold")
    record Fold() implements LiarsDiceAction {}

    /** Ends the match between two rounds. */
    @StoredAs("leave")
    record Leave() implements LiarsDiceAction {}
}
