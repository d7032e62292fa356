package dogwatch.sim.games.tennis;

import dogwatch.sim.contract.StoredAs;

/** What a player can do in tennis. */
public sealed interface TennisAction {
    /** Begins the match. Only the first seat may do it. */
    @StoredAs("begin")
    record Begin(boolean doubles) implements TennisAction {}

    /**
     * Runs until the next such action. Each component is -1, 0 or 1: along is to the right, and across is downwards.
     */
    @StoredAs("run")
    record Run(int along, int across) implements TennisAction {
        public static final Run STILL = new Run(0, 0);
    }

    /** Fixes the serve's direction on the first press, and its power on the second. */
    @StoredAs("serve")
    record Serve() implements TennisAction {}

    /** With a full meter, makes the side's next return this shot. */
    @StoredAs("ready")
    record Ready(Shot shot) implements TennisAction {}
}
