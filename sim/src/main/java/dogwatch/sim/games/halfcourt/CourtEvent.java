package dogwatch.sim.games.halfcourt;

/** An event on the court, and the player who caused it. */
public record CourtEvent(Type type, Side side, CourtSpot post) {
    /** The kinds of event. */
    public enum Type {
        FAKE,
        RELEASE,
        BASKET,
        MISS,
        BLOCK,
        STEAL,
        CATCH,
        TAKEN_BACK,
        REBOUND,
        SHOVE,
        DODGE,
        SHOT_CLOCK
    }
}
