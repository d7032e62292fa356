package dogwatch.sim.games.tennis;

/** What a seat can do. */
public sealed interface TennisAction {
    /** The first seat begins the match. */
    record Begin(boolean doubles) implements TennisAction {}

    /** Held until the next. Each part is -1, 0 or 1: along is to the right, and across is downwards. */
    record Run(int along, int across) implements TennisAction {
        public static final Run STILL = new Run(0, 0);
    }

    /** Stops the serve's direction, and then its power. */
    record Serve() implements TennisAction {}

    /** With a full meter, makes the side's next return this shot. */
    record Ready(Shot shot) implements TennisAction {}
}
