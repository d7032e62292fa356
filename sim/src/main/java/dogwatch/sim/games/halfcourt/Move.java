package dogwatch.sim.games.halfcourt;

/** What somebody's body is doing. Once begun, it takes all of its ticks, and that is what leaves them exposed. */
public enum Move {
    STAND(0),
    /** The meter runs. It ends sooner, with the release. */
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

    /** Until this tick a fake looks just like the real thing, and a shot cannot be let go. */
    public static final int TELL = 18;

    /** The best tick of a shot at which to let go. */
    public static final int SWEET = 36;

    /** A jump is in the air for so long, and the rest of it is the landing. */
    public static final int AIR = 40;

    /** A hand in the lane, a shove or a dodge has its effect from this tick to the next. */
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

    /** What it looks like until the tell. */
    public Move guise() {
        return switch (this) {
            case FAKE_SHOT -> SHOOT;
            case FAKE_PASS -> PASS;
            default -> this;
        };
    }

    /** Of the three moves away from the ball, the one that beats this. */
    Move counter() {
        return switch (this) {
            case REBOUND -> SHOVE;
            case SHOVE -> DODGE;
            default -> REBOUND;
        };
    }
}
