package dogwatch.sim.games.tennis;

import dogwatch.sim.contract.StoredAs;

/** What a seat can do. */
public sealed interface TennisAction {
    /** The first seat begins the match. */
    @StoredAs("begin")
    record Begin(boolean doubles) implements TennisAction {}

    /** Held until the next. Each part is -1, 0 or 1: along is to the right, and across is downwards. */
    @StoredAs("run")
    record Run(int along, int across) implements TennisAction {
        public static final Run STILL = new Run(0, 0);
    }

    /** Stops the serve's direction, and then its power. */
    @StoredAs("serve")
    record Serve() implements TennisAction {}

    /** With a full meter, makes the side's next return this shot. */
    @StoredAs("ready")
    record Ready(Shot shot) implements TennisAction {}
}
