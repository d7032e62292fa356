package dogwatch.sim.games.liarsdice;

/** What a player can do. */
public sealed interface DiceAction {
    /** The first patron starts a round, and everyone puts this much into the pot. */
    record Ante(int credits) implements DiceAction {}

    /** Makes a higher bid, and puts the bet up by so many credits. */
    record Raise(Bid bid, int credits) implements DiceAction {}

    /** Matches the bet, and calls the last bidder a liar. */
    record Challenge() implements DiceAction {}

    /** Leaves the round, and what has been paid. */
    record Fold() implements DiceAction {}

    /** Ends the evening between two rounds. */
    record Leave() implements DiceAction {}
}
