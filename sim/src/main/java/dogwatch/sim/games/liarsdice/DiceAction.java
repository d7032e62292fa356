package dogwatch.sim.games.liarsdice;

import dogwatch.sim.contract.StoredAs;

/** What a player can do. */
public sealed interface DiceAction {
    /** The first patron starts a round, and everyone puts this much into the pot. */
    @StoredAs("ante")
    record Ante(int credits) implements DiceAction {}

    /** Makes a higher bid, and puts the bet up by so many credits. */
    @StoredAs("raise")
    record Raise(Bid bid, int credits) implements DiceAction {}

    /** Matches the bet, and calls the last bidder a liar. */
    @StoredAs("challenge")
    record Challenge() implements DiceAction {}

    /** Leaves the round, and what has been paid. */
    @StoredAs("fold")
    record Fold() implements DiceAction {}

    /** Ends the evening between two rounds. */
    @StoredAs("leave")
    record Leave() implements DiceAction {}
}
