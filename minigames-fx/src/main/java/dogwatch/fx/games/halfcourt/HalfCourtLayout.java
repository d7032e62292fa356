package dogwatch.fx.games.halfcourt;

import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.halfcourt.CourtSpot;
import dogwatch.sim.games.halfcourt.Side;
import dogwatch.styles.art.Art;

/** Where things are in the picture, and what is drawn over what. The attack stands on the left, facing the hoop. */
final class HalfCourtLayout {
    static final int HANGAR = 0;
    static final int FIGURES = 1;
    static final int WORDS = 2;
    static final int CARD = 3;
    static final double ZOOM = 2.1;
    static final double HOOP_ZOOM = 2.45;
    static final Vec UNDER_THE_RIM = new Vec(992, 556);

    /** From the feet to where words about somebody appear, and to the ball at the top of a jump. */
    static final Vec OVERHEAD = new Vec(0, -270);

    private static final Vec GUARDS = new Vec(300, 584);
    private static final Vec CENTRES = new Vec(800, 584);
    private static final Vec HALF_APART = new Vec(58, -6);

    private HalfCourtLayout() {}

    /** Between the two who are there. */
    static Vec of(CourtSpot post) {
        return post == CourtSpot.GUARD ? GUARDS : CENTRES;
    }

    static Vec of(Side side, CourtSpot post, Side attack) {
        return of(post).plus(HALF_APART.times(side == attack ? -1 : 1));
    }

    /** Where a loose ball is met. */
    static Vec catchAt(CourtSpot post) {
        return of(post).plus(OVERHEAD);
    }

    static Art art(String name) {
        return Art.of(HalfCourtLayout.class, name);
    }
}
