package dogwatch.sim.games.races;

/** A bet on one animal. */
public record Bet(int lane, BetKind wager, int credits) {}
