package dogwatch.sim.engine;

/**
 * A bot's physical limits.
 *
 * @param reactionSeconds how old the view is that it acts on
 * @param handSpeed pointer speed, in widths of the playing area a second
 * @param aimError standard deviation of its aim, in widths of the playing area
 * @param pressesPerSecond how fast it makes separate moves, such as key presses or steps on a grid
 * @param twoHanded whether it works two controls at once
 */
public record SkillProfile(
        double reactionSeconds, double handSpeed, double aimError, double pressesPerSecond, boolean twoHanded) {
    public int reactionTicks() {
        return Ticks.of(reactionSeconds);
    }

    public int pressTicks() {
        return Ticks.of(1 / pressesPerSecond);
    }
}
