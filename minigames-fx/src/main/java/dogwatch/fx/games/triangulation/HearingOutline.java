package dogwatch.fx.games.triangulation;

import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.triangulation.SearchArea;
import java.util.ArrayList;
import java.util.List;

/** The outline of the beam in which a probe hears the cloud, with the rocks' shadows cut out. */
final class HearingOutline {

    private static final int RAYS = 120;

    private HearingOutline() {}

    static List<Double> outline(SearchArea area, Vec probe) {
        Vec toCloud = area.cloud().at().minus(probe);
        double radius = area.cloud().radius();
        double middle = Math.atan2(toCloud.y(), toCloud.x());
        double halfWidth = Math.asin(Math.min(1, radius / toCloud.length()));
        Vec start = TriangulationLayout.toBoard(probe);
        List<Double> points = new ArrayList<>(List.of(start.x(), start.y()));
        for (int ray = 0; ray <= RAYS; ray++) {
            double turn = halfWidth * (2.0 * ray / RAYS - 1);
            double aside = toCloud.length() * Math.sin(turn);
            double farEdge =
                    toCloud.length() * Math.cos(turn) + Math.sqrt(Math.max(0, radius * radius - aside * aside));
            Vec direction = SearchArea.direction(middle + turn);
            Vec end = TriangulationLayout.toBoard(
                    probe.plus(direction.times(Math.min(farEdge, area.reachAlong(probe, direction)))));
            points.add(end.x());
            points.add(end.y());
        }
        return points;
    }
}
