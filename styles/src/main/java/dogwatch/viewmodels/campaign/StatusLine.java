package dogwatch.viewmodels.campaign;

/** A sentence about the voyage, with how much it matters. */
public record StatusLine(Level level, String text) {
    /** Each level has its own icon as well as its own colour. */
    public enum Level {
        DANGER,
        WARNING,
        VOTE,
        STORY,
        GOOD,
        PLAIN
    }
}
