package dogwatch.sim.games.races;

/** What a punter can do. */
public sealed interface RaceAction {
    /** Makes a bet, in the place of any of the same kind on that animal. */
    record Back(Bet bet) implements RaceAction {}

    /** Takes a bet back before the race. */
    record Withdraw(int lane, Wager wager) implements RaceAction {}

    /** Starts the race, or goes on from its result. */
    record Proceed() implements RaceAction {}

    /** Ends the meeting between two races. */
    record Leave() implements RaceAction {}
}
