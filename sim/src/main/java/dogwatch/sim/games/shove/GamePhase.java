package dogwatch.sim.games.shove;

/** The phases of a game. After the wager, each turn goes through the next four. */
public enum GamePhase {
    WAGER,
    ROLL,
    TUMBLE,
    PLAN,
    SLIDE,
    OVER;

    public static final int TUMBLE_TICKS = 42;
    public static final int TICKS_PER_STEP = 8;
    public static final int TICKS_PER_SQUARE_SLID = 7;
    public static final int FALL_TICKS = 48;
    private static final int REST_TICKS = 14;

    /** Returns how many ticks a move takes to play out. */
    static int slideTicks(Move move) {
        return move.steps().size() * TICKS_PER_STEP
                + move.slid() * TICKS_PER_SQUARE_SLID
                + (move.after().won() ? FALL_TICKS : REST_TICKS);
    }
}
