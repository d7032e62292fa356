package dogwatch.sim.games.fishing;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.offwatch.Item;

/**
 * One fish, as it is at a moment.
 *
 * @param drift its speed to the right
 */
public record Fish(int id, Item kind, int length, Vec at, double drift) {
    /** Half the length and height of the body that can take a hook, as shares of the length. The tail cannot. */
    static final double HALF_BODY = 0.42;

    static final double HALF_HEIGHT = 0.19;
    private static final int SHORTEST_BREAM = 80;
    private static final int SHORTEST_GROUPER = 120;
    private static final double GRAMS_PER_CUBIC_UNIT = 0.0018;

    static Item kindOf(int length) {
        if (length < SHORTEST_BREAM) {
            return Item.SPRAT;
        }
        return length < SHORTEST_GROUPER ? Item.BREAM : Item.GROUPER;
    }

    public boolean big() {
        return kind == Item.LEVIATHAN;
    }

    public int grams() {
        return (int) Math.round(GRAMS_PER_CUBIC_UNIT * length * length * length);
    }

    /** Returns the distance from a point to the fish's body, which is negative inside it. */
    double distanceTo(Vec point) {
        double radius = length * HALF_HEIGHT;
        double spine = length * HALF_BODY - radius;
        return new Vec(Numbers.clamp(point.x(), at.x() - spine, at.x() + spine), at.y()).distanceTo(point) - radius;
    }
}
