package dogwatch.styles.controls;

import dogwatch.styles.widgets.Boxes;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** The frame that shows which part of a panel the keys will work. */
final class PanelCursor extends Rectangle {
    /** How much more a step to the side counts than a step in the direction of the key. */
    private static final double SIDEWAYS_COST = 3;

    /** A target, with the control and the section that it belongs to. */
    record Stop(int section, String control, ControlFace.Target target) {
        Point2D middle() {
            return ControlPainter.middleOf(target.place());
        }
    }

    private List<Stop> stops = List.of();
    private @Nullable Stop at;

    PanelCursor(Color color) {
        setFill(null);
        setStroke(color);
        setStrokeWidth(Boxes.TIGHT - 1);
        setArcWidth(Boxes.WIDE);
        setArcHeight(Boxes.WIDE);
    }

    Optional<Stop> at() {
        return Optional.ofNullable(at);
    }

    /** Takes the panel's new stops. If its own has gone, it goes to the nearest in the same section, or else to the first. */
    void use(List<Stop> next) {
        stops = next;
        Stop was = at;
        moveTo(
                was == null
                        ? next.stream().findFirst()
                        : next.stream()
                                .filter(stop -> stop.control().equals(was.control())
                                        && stop.target().slot() == was.target().slot())
                                .findFirst()
                                .or(() -> next.stream()
                                        .filter(stop -> stop.section() == was.section())
                                        .min(Comparator.comparingDouble(
                                                stop -> stop.middle().distance(was.middle()))))
                                .or(() -> next.stream().findFirst()));
    }

    Optional<Stop> under(Point2D point) {
        return stops.stream()
                .filter(stop -> stop.target().place().contains(point))
                .findFirst();
    }

    /** Goes to the nearest stop in a direction, if there is one. */
    void step(int right, int down) {
        at().flatMap(from -> stops.stream()
                        .filter(stop -> stop.middle().subtract(from.middle()).dotProduct(right, down) > Boxes.WIDE)
                        .min(Comparator.comparingDouble(
                                stop -> cost(stop.middle().subtract(from.middle()), right, down))))
                .ifPresent(this::moveTo);
    }

    private static double cost(Point2D way, int right, int down) {
        return way.dotProduct(right, down) + SIDEWAYS_COST * Math.abs(way.dotProduct(down, right));
    }

    /** Goes to the first stop of the next control, and from the last control to the first. */
    void nextControl() {
        at().ifPresent(from -> moveTo(stops.stream()
                .skip(stops.indexOf(from))
                .filter(stop -> !stop.control().equals(from.control()))
                .findFirst()
                .orElse(stops.get(0))));
    }

    private void moveTo(Optional<Stop> stop) {
        at = null;
        stop.ifPresent(this::moveTo);
    }

    void moveTo(Stop stop) {
        at = stop;
        Rectangle2D place = stop.target().place();
        setX(place.getMinX());
        setY(place.getMinY());
        setWidth(place.getWidth());
        setHeight(place.getHeight());
    }
}
