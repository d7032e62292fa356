package dogwatch.sim.games.pool;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import java.util.List;
import java.util.stream.Stream;

/** The table's shape, and the path on which the players walk round it. */
public final class TableShape {
    public static final double LENGTH = 2;
    public static final double WIDTH = 1;
    public static final List<Vec> POCKETS = List.of(
            Vec.ZERO,
            new Vec(LENGTH / 2, 0),
            new Vec(LENGTH, 0),
            new Vec(0, WIDTH),
            new Vec(LENGTH / 2, WIDTH),
            new Vec(LENGTH, WIDTH));

    static final Vec HEAD_SPOT = new Vec(LENGTH / 4, WIDTH / 2);
    static final Vec FOOT_SPOT = new Vec(LENGTH * 3 / 4, WIDTH / 2);

    private static final double CORNER_GAP = 0.105;
    private static final double SIDE_GAP = 0.08;
    private static final double STAND_OFF = 0.19;
    private static final double PATH_LENGTH = LENGTH + 2 * STAND_OFF;
    private static final double PATH_WIDTH = WIDTH + 2 * STAND_OFF;

    /** The length of the path, which runs clockwise from its top left corner. */
    public static final double ROUND = 2 * (PATH_LENGTH + PATH_WIDTH);

    /** The ends of the six cushions. */
    static final List<Vec> JAWS = Stream.concat(
                    Stream.of(CORNER_GAP, LENGTH / 2 - SIDE_GAP, LENGTH / 2 + SIDE_GAP, LENGTH - CORNER_GAP)
                            .flatMap(x -> Stream.of(new Vec(x, 0), new Vec(x, WIDTH))),
                    Stream.of(CORNER_GAP, WIDTH - CORNER_GAP)
                            .flatMap(y -> Stream.of(new Vec(0, y), new Vec(LENGTH, y))))
            .toList();

    private TableShape() {}

    static boolean longCushionAt(double x) {
        return Numbers.inRange(Math.abs(x - LENGTH / 2), SIDE_GAP, LENGTH / 2 - CORNER_GAP);
    }

    static boolean shortCushionAt(double y) {
        return Numbers.inRange(y, CORNER_GAP, WIDTH - CORNER_GAP);
    }

    /** Returns whether the cue ball could be placed at the position. */
    public static boolean free(Vec at, List<Ball> balls) {
        return Numbers.inRange(at.x(), Ball.RADIUS, LENGTH - Ball.RADIUS)
                && Numbers.inRange(at.y(), Ball.RADIUS, WIDTH - Ball.RADIUS)
                && balls.stream()
                        .noneMatch(
                                ball -> ball.number() != Ball.CUE && ball.at().distanceTo(at) < 2 * Ball.RADIUS);
    }

    public static Vec standing(double place) {
        double along = wrapped(place);
        boolean back = along >= ROUND / 2;
        double part = back ? along - ROUND / 2 : along;
        Vec outward = new Vec(Math.min(part, PATH_LENGTH), Math.max(0, part - PATH_LENGTH));
        return (back ? new Vec(PATH_LENGTH, PATH_WIDTH).minus(outward) : outward).minus(new Vec(STAND_OFF, STAND_OFF));
    }

    /** Returns where on the path to stand in order to send the cue ball in a direction. */
    public static double placeBehind(Vec cue, Vec way) {
        Vec from = cue.plus(new Vec(STAND_OFF, STAND_OFF));
        double across = Math.abs((way.x() > 0 ? from.x() : PATH_LENGTH - from.x()) / way.x());
        double down = Math.abs((way.y() > 0 ? from.y() : PATH_WIDTH - from.y()) / way.y());
        Vec edge = from.minus(way.times(Math.min(across, down)));
        boolean outward = across < down ? way.x() < 0 : way.y() > 0;
        return wrapped(outward ? edge.x() + edge.y() : ROUND - edge.x() - edge.y());
    }

    /** Returns the unit vector along which a player at that place on the path sends the cue ball. */
    public static Vec aim(Vec cue, double place) {
        return unit(cue.minus(standing(place)));
    }

    static double wrapped(double place) {
        return place - ROUND * Math.floor(place / ROUND);
    }

    static Vec unit(Vec way) {
        return way.times(1 / way.length());
    }

    static double dot(Vec one, Vec other) {
        return one.x() * other.x() + one.y() * other.y();
    }
}
