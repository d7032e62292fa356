package dogwatch.sim.games.halfcourt;

/** What a player is doing. Once begun, a move takes all of its ticks, which leaves the player exposed. */
public enum Move {
    STAND(0),
    /** The shot meter is running. Releasing the shot ends this move early. */
    SHOOT(52),
    PASS(32),
    FAKE_SHOT(26),
    FAKE_PASS(26),
    BLOCK(72),
    LANE(66),
    REBOUND(50),
    SHOVE(44),
    DODGE(44),
    FOLLOW_THROUGH(20),
    STAGGER(54);

    /** Until this tick, a fake looks just like the real move and a shot cannot be released. */
    public static final int TELL = 18;

    /** The best tick at which to release a shot. */
    public static final int SWEET = 36;

    /** The ticks that a jump spends in the air. The rest of the move is the landing. */
    public static final int AIR = 40;

    /** A hand in the lane, a shove or a dodge is active from this tick to {@code LIVE_UNTIL}. */
    public static final int LIVE_FROM = 3;

    public static final int LIVE_UNTIL = 32;

    private final int ticks;

    Move(int ticks) {
        this.ticks = ticks;
    }

    public int ticks() {
        return ticks;
    }

    public boolean fake() {
        return this == FAKE_SHOT || this == FAKE_PASS;
    }

    /** Returns the move that this one looks like until the tell. */
    public Move apparentMove() {
        return switch (this) {
            case FAKE_SHOT -> SHOOT;
            case FAKE_PASS -> PASS;
            default -> this;
        };
    }

    /** Returns which of the three off-ball moves beats this one. */
    Move counter() {
        return switch (this) {
            case REBOUND -> SHOVE;
            case SHOVE -> DODGE;
            default -> REBOUND;
        };
    }
}
