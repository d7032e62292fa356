package dogwatch.sim.games.cooking;

import dogwatch.sim.engine.Vec;

/** Where things are in the galley. A unit is about a twelfth of its width, and y grows downwards. */
public final class StoveLayout {
    public static final double WIDTH = 12;
    public static final double LEFT_WALL = 0.6;
    public static final double RIGHT_WALL = 11.9;
    public static final double HOOD = 1;

    /** The x position of the counter, which holds the plate. The fire runs from the left wall to here. */
    public static final double COUNTER = 9.6;

    public static final double COUNTER_TOP = 4.7;
    public static final double PAN = 5.1;
    public static final double FIRE = 6;
    public static final Vec CHUTE = new Vec(1.05, 2.1);

    private StoveLayout() {}
}
