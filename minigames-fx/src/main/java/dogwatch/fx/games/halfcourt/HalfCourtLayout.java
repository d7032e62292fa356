package dogwatch.fx.games.halfcourt;

import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.halfcourt.CourtSpot;
import dogwatch.sim.games.halfcourt.Side;
import dogwatch.styles.art.Art;

/** The positions and drawing layers of the half court. The attackers stand on the left, facing the hoop. */
final class HalfCourtLayout {
    static final int HANGAR = 0;
    static final int FIGURES = 1;
    static final int WORDS = 2;
    static final int CARD = 3;
    static final double ZOOM = 2.1;
    static final double HOOP_ZOOM = 2.45;
    static final Vec UNDER_THE_RIM = new Vec(992, 556);

    /** The offset from a player's feet to their floating text, and to the ball at the top of a jump. */
    static final Vec OVERHEAD = new Vec(0, -270);

    private static final Vec GUARDS = new Vec(300, 584);
    private static final Vec CENTRES = new Vec(800, 584);
    private static final Vec HALF_APART = new Vec(58, -6);

    private HalfCourtLayout() {}

    /** Returns the point midway between the two players at a spot. */
    static Vec of(CourtSpot courtSpot) {
        return courtSpot == CourtSpot.GUARD ? GUARDS : CENTRES;
    }

    static Vec of(Side side, CourtSpot courtSpot, Side attack) {
        return of(courtSpot).plus(HALF_APART.times(side == attack ? -1 : 1));
    }

    /** Returns where a loose ball is caught at a spot. */
    static Vec catchAt(CourtSpot courtSpot) {
        return of(courtSpot).plus(OVERHEAD);
    }

    static Art art(String name) {
        return Art.of(HalfCourtLayout.class, name);
    }
}
