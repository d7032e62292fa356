package dogwatch.sim.games.liarsdice;

import dogwatch.sim.contract.StoredAs;

/** What a player can do. */
public sealed interface LiarsDiceAction {
    /** The first patron starts a round, and everyone puts this much into the pot. */
    @StoredAs("ante")
    record Ante(int credits) implements LiarsDiceAction {}

    /** Makes a higher bid, and puts the bet up by so many credits. */
    @StoredAs("raise")
    record Raise(Bid bid, int credits) implements LiarsDiceAction {}

    /** Matches the bet, and calls the last bidder a liar. */
    @StoredAs("challenge")
    record Challenge() implements LiarsDiceAction {}

    /** Leaves the round, and what has been paid. */
    @StoredAs("fold")
    record Fold() implements LiarsDiceAction {}

    /** Ends the evening between two rounds. */
    @StoredAs("leave")
    record Leave() implements LiarsDiceAction {}
}
