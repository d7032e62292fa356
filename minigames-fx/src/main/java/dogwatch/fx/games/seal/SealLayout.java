package dogwatch.fx.games.seal;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.seal.SealView;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;

/** Where the wall lies on the board. The rules measure in widths of the wall. */
final class SealLayout {
    static final double WIDTH = 800;
    private static final Vec CORNER = new Vec(30, 20);

    private SealLayout() {}

    static Vec toBoard(Vec place) {
        return CORNER.plus(place.times(WIDTH));
    }

    static Vec fromBoard(Vec point) {
        return point.minus(CORNER).times(1 / WIDTH);
    }

    /** Returns the nearest position that is on the wall. */
    static Vec clamp(Vec place) {
        return new Vec(Numbers.clamp(place.x(), 0, 1), Numbers.clamp(place.y(), 0, SealView.HEIGHT));
    }

    static Rectangle area() {
        return new Rectangle(CORNER.x(), CORNER.y(), WIDTH, WIDTH * SealView.HEIGHT);
    }

    /** Groups nodes that are positioned in the board's units, and clips them to the wall. */
    static Group cropped(Node... nodes) {
        Group group = new Group(nodes);
        group.setClip(area());
        return group;
    }
}
