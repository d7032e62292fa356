package dogwatch.sim.games.races;

/** Credits on one animal. */
public record Bet(int lane, BetKind wager, int credits) {}
