package dogwatch.fx.games.coolant;

import dogwatch.fx.instruments.LinearScale;
import dogwatch.sim.engine.Vec;
import javafx.scene.shape.Rectangle;

/**
 * A straight scale on the board, either upright or level, along which a lever or a thermometer's marker moves.
 *
 * @param middle the x of an upright track, or the y of a level one
 */
record Track(LinearScale scale, double middle, boolean upright) {
    Vec at(double value) {
        return beside(value, 0);
    }

    /** Returns a point to the right of an upright track, or below a level one. */
    Vec beside(double value, double offset) {
        double place = scale.placeOf(value);
        return upright ? new Vec(middle + offset, place) : new Vec(place, middle + offset);
    }

    /** Returns how far to turn a shape that was drawn for an upright track, in degrees. */
    double turn() {
        return upright ? 0 : 90;
    }

    /** Lays a bar along the track between two values. */
    Rectangle lay(Rectangle bar, double from, double to, double width) {
        Vec one = beside(from, -width / 2);
        Vec other = beside(to, width / 2);
        bar.setX(Math.min(one.x(), other.x()));
        bar.setY(Math.min(one.y(), other.y()));
        bar.setWidth(Math.abs(one.x() - other.x()));
        bar.setHeight(Math.abs(one.y() - other.y()));
        return bar;
    }
}
