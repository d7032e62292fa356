package dogwatch.sim.engine;

/** A place in a match. The players' seats come first, then their opponents'. */
public record Seat(int index) {
    public static final Seat FIRST = new Seat(0);
}
