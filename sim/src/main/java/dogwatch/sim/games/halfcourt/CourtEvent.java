package dogwatch.sim.games.halfcourt;

/** Something that has happened, and who made it happen. */
public record CourtEvent(Type type, Side side, CourtSpot post) {
    /** What it was. */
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
