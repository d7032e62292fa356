package dogwatch.styles;

/** The player's choices about how the product looks, sounds and handles. */
public record Preferences(boolean sound, boolean reducedMotion, boolean clickInsteadOfHold) {
    public static final Preferences DEFAULT = new Preferences(true, false, false);
}
