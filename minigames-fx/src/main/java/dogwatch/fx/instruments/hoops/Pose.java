package dogwatch.fx.instruments.hoops;

import dogwatch.sim.engine.Vec;
import java.util.List;

/** The positions of a figure's parts, measured from the floor between its feet. It faces right and is 100 tall. */
public enum Pose {
    STAND(at(0, -41), at(1, -83), at(-10, -38), at(13, -39), at(-7, -3), at(7, -3)),
    DRIBBLE(at(-2, -36), at(3, -77), at(-16, -42), at(25, -46), at(-13, -3), at(11, -3)),
    GUARD(at(-2, -33), at(3, -74), at(-28, -52), at(30, -72), at(-17, -3), at(15, -3)),
    STRIDE(at(0, -39), at(5, -80), at(-22, -46), at(24, -56), at(19, -4), at(-21, -13)),
    RECOVER(at(0, -41), at(5, -82), at(16, -54), at(-8, -42), at(-21, -13), at(19, -4)),
    GATHER(at(-3, -29), at(1, -70), at(13, -52), at(22, -56), at(-8, -3), at(8, -3)),
    SHOOT(at(0, -43), at(-2, -85), at(4, -101), at(19, -103), at(-8, -7), at(3, -3)),
    LEAP(at(0, -43), at(0, -85), at(-13, -104), at(16, -105), at(-14, -14), at(6, -4)),
    WIND_UP(at(-5, -36), at(-7, -77), at(-24, -66), at(-12, -62), at(-16, -3), at(13, -3)),
    THROW(at(4, -37), at(11, -77), at(29, -63), at(44, -66), at(-18, -3), at(17, -3)),
    REACH(at(7, -27), at(15, -66), at(-22, -52), at(48, -48), at(-23, -3), at(25, -3)),
    SHOVE(at(7, -34), at(16, -73), at(33, -52), at(46, -60), at(-24, -3), at(17, -3)),
    DUCK(at(-9, -26), at(-15, -64), at(-34, -38), at(8, -56), at(-22, -3), at(20, -3)),
    REEL(at(-6, -33), at(-16, -72), at(-40, -74), at(16, -84), at(-14, -3), at(24, -20)),
    SLUMP(at(-1, -39), at(7, -74), at(-4, -33), at(10, -33), at(-6, -3), at(6, -3)),
    CHEER(at(0, -42), at(0, -84), at(-26, -97), at(28, -97), at(-10, -3), at(10, -3));

    @SuppressWarnings("ImmutableEnumChecker") // an unmodifiable list of records
    private final List<Vec> parts;

    Pose(Vec hip, Vec head, Vec farHand, Vec nearHand, Vec farFoot, Vec nearFoot) {
        parts = List.of(hip, head, farHand, nearHand, farFoot, nearFoot);
    }

    private static Vec at(double x, double y) {
        return new Vec(x, y);
    }

    /** Returns the positions of the hip, head, far hand, near hand, far foot and near foot. */
    List<Vec> parts() {
        return parts;
    }

    /** Returns one of the two running poses, which alternate with each stride. */
    public static Pose running(double strides) {
        return strides % 2 < 1 ? STRIDE : RECOVER;
    }
}
