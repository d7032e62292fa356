package dogwatch.sim.games.races;

import dogwatch.sim.contract.StoredAs;

/** What a player can do at the races. */
public sealed interface RacesAction {
    /** Makes a bet, replacing any of the same kind on that animal. */
    @StoredAs("back")
    record Back(Bet bet) implements RacesAction {}

    /** Takes a bet back before the race. */
    @StoredAs("withdraw")
    record Withdraw(int lane, BetKind wager) implements RacesAction {}

    /** Starts the race, or goes on from its result. */
    @StoredAs("proceed")
    record Proceed() implements RacesAction {}

    /** Ends the match between two races. */
    @StoredAs("leave")
    record Leave() implements RacesAction {}
}
