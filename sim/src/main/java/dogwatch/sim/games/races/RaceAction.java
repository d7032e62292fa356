package dogwatch.sim.games.races;

import dogwatch.sim.contract.StoredAs;

/** What a punter can do. */
public sealed interface RaceAction {
    /** Makes a bet, in the place of any of the same kind on that animal. */
    @StoredAs("back")
    record Back(Bet bet) implements RaceAction {}

    /** Takes a bet back before the race. */
    @StoredAs("withdraw")
    record Withdraw(int lane, Wager wager) implements RaceAction {}

    /** Starts the race, or goes on from its result. */
    @StoredAs("proceed")
    record Proceed() implements RaceAction {}

    /** Ends the meeting between two races. */
    @StoredAs("leave")
    record Leave() implements RaceAction {}
}
