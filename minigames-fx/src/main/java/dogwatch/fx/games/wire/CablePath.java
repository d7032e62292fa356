package dogwatch.fx.games.wire;

import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.engine.Vec;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.QuadCurveTo;

/** The line that a cable follows: straight runs between points, with the corners rounded off. */
record CablePath(List<Vec> points) {
    /** How far before a corner the bend starts, as a share of the shorter run beside it. */
    private static final double BEND_SHARE = 0.35;

    /** Returns the part of the path from its start to a fractional index into its points. */
    CablePath upTo(double place) {
        List<Vec> part = new ArrayList<>(points.subList(0, (int) Math.ceil(place)));
        part.add(between(place));
        return new CablePath(part);
    }

    CablePath endingAt(Vec end) {
        List<Vec> bent = new ArrayList<>(points.subList(0, Math.max(1, points.size() - 1)));
        bent.add(end);
        return new CablePath(bent);
    }

    Vec end() {
        return points.get(points.size() - 1);
    }

    /** Returns the direction in which the path's end points, in degrees. */
    double heading() {
        Vec run = end().minus(points.get(Math.max(0, points.size() - 2)));
        return Geometry.degreesOf(run);
    }

    /** Returns the position on the rounded line at a fractional index. The points must be evenly spaced. */
    Vec at(double place) {
        int corner = (int) Math.round(place);
        if (corner == 0 || corner == points.size() - 1 || Math.abs(place - corner) >= BEND_SHARE) {
            return between(place);
        }
        double round = (place - corner + BEND_SHARE) / (2 * BEND_SHARE);
        Vec middle = points.get(corner);
        return mix(
                mix(between(corner - BEND_SHARE), middle, round),
                mix(middle, between(corner + BEND_SHARE), round),
                round);
    }

    List<PathElement> outline() {
        List<PathElement> outline = new ArrayList<>();
        outline.add(new MoveTo(points.get(0).x(), points.get(0).y()));
        for (int index = 1; index < points.size() - 1; index++) {
            Vec before = points.get(index - 1);
            Vec corner = points.get(index);
            Vec after = points.get(index + 1);
            double bend = BEND_SHARE * Math.min(corner.distanceTo(before), corner.distanceTo(after));
            Vec in = corner.towards(before, bend);
            Vec out = corner.towards(after, bend);
            outline.add(new LineTo(in.x(), in.y()));
            outline.add(new QuadCurveTo(corner.x(), corner.y(), out.x(), out.y()));
        }
        outline.add(new LineTo(end().x(), end().y()));
        return outline;
    }

    private Vec between(double place) {
        int index = (int) place;
        return mix(points.get(index), points.get(Math.min(index + 1, points.size() - 1)), place - index);
    }

    private static Vec mix(Vec from, Vec to, double share) {
        return from.plus(to.minus(from).times(share));
    }
}
