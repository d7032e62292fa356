package dogwatch.sim.games.races;

/** Credits on one animal. */
public record Bet(int lane, Wager wager, int credits) {}
