package dogwatch.fx.games.evasive;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.evasive.Burn;
import dogwatch.sim.games.evasive.Course;
import dogwatch.sim.games.evasive.EvasiveView;
import javafx.geometry.Rectangle2D;

/** Where things lie on the board. The rules measure in widths of the chart. */
final class EvasiveLayout {
    static final double WIDTH = 800;
    static final Rectangle2D CHART = new Rectangle2D(30, 44, WIDTH, WIDTH * EvasiveView.HEIGHT);
    static final Rectangle2D FUEL = new Rectangle2D(498, 613, 184, 56);
    static final Rectangle2D FLY = new Rectangle2D(690, 613, 140, 56);

    /** How far a burn's knob moves for one notch. */
    static final double NOTCH = 20;

    private static final Vec BADGE = new Vec(-14, 30);

    private static final double CARD_WIDTH = 148;
    private static final double CARD_PITCH = 156;
    private static final double EDGE = 40;

    private EvasiveLayout() {}

    static Vec toBoard(Vec place) {
        return new Vec(CHART.getMinX(), CHART.getMinY()).plus(place.times(WIDTH));
    }

    static Rectangle2D card(int burn) {
        return new Rectangle2D(CHART.getMinX() + burn * CARD_PITCH, FUEL.getMinY(), CARD_WIDTH, FUEL.getHeight());
    }

    /** Returns where a burn is marked. If the course has left the chart by then, it waits at the edge. */
    static Vec burnPoint(Course course, int burn) {
        Vec at = toBoard(course.legs().get(burn).from());
        return CHART.contains(at.x(), at.y())
                ? at
                : new Vec(at.x(), Numbers.clamp(at.y(), CHART.getMinY() + EDGE, CHART.getMaxY() - EDGE));
    }

    /** Returns where a burn's number lies, which is on the other side of the course from its arrow. */
    static Vec badge(Course course, int index) {
        boolean up = course.burns().get(index).across() < 0;
        return burnPoint(course, index).plus(new Vec(BADGE.x(), up ? BADGE.y() : -BADGE.y()));
    }

    static Vec knob(Course course, int index) {
        Burn burn = course.burns().get(index);
        return burnPoint(course, index).plus(new Vec(burn.along(), burn.across()).times(NOTCH));
    }
}
