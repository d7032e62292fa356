package dogwatch.sim.games.fishing;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * A route from the surface to the bottom that is kept clear, and that the hook is fast enough to follow. Its bends are
 * listed from the top down.
 */
record ClearPath(List<Vec> bends) {
    double xAt(double depth) {
        Vec above = bends.get(0);
        if (depth <= above.y()) {
            return above.x();
        }
        for (Vec below : bends) {
            if (depth < below.y()) {
                return Numbers.lerp(above.x(), below.x(), (depth - above.y()) / (below.y() - above.y()));
            }
            above = below;
        }
        return above.x();
    }

    /** Returns the range of x that the path covers between two depths. */
    DoubleSummaryStatistics span(double from, double to) {
        DoubleStream within = bends.stream()
                .filter(bend -> Numbers.inRange(bend.y(), from, to))
                .mapToDouble(Vec::x);
        return DoubleStream.concat(within, DoubleStream.of(xAt(from), xAt(to))).summaryStatistics();
    }
}
