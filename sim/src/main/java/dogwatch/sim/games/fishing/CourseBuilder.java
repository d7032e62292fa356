package dogwatch.sim.games.fishing;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.fishing.Course.Hazard;
import dogwatch.sim.games.fishing.Course.Swimmer;
import dogwatch.sim.offwatch.Item;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Lays out a course: first a clear path, then rows of obstacles on both sides of it, then fish between the rows. */
final class CourseBuilder {
    private static final double FIRST_ROW = 640;
    private static final double ROW_PITCH = 380;
    /** No row is this near the floor, so the view at the bottom holds only the big fish. */
    private static final double OPEN_BOTTOM = 860;
    /** The clear path runs straight for this far above and below a row. */
    private static final double APPROACH = 24;

    private static final double FAIRWAY_MARGIN = 190;
    private static final double LEAST_SWERVE = 0.45;
    private static final double WIDEST_GAP = 1.3;
    private static final double SHORTEST_LEDGE = 130;
    private static final double LONGEST_LEDGE = 740;
    private static final double LEDGE_CHANCE = 0.6;
    private static final double JELLY_CHANCE = 0.5;
    private static final double JELLY_BEAT = 110;
    private static final double JELLY_PACE = 0.5;
    private static final double CLOSEST_FLOATERS = 150;
    private static final double FARTHEST_FLOATERS = 260;

    /** The least distance between the clear path and a fish, as a share of the gap. */
    private static final double FISH_BERTH = 0.3;

    private static final double SHORTEST_BEAT = 120;
    private static final double LONGEST_BEAT = 420;
    private static final double LENGTH_SPREAD = 0.12;
    private static final int LENGTH_STEP = 10;
    private static final double PACE_SPREAD = 0.3;
    private static final double GIANT_ABOVE_FLOOR = 70;
    private static final double GIANT_TIER = 150;
    private static final double GIANT_PACE = 2.6;

    private final FishingOptions options;
    private final Rng rng;
    private final List<Hazard> hazards = new ArrayList<>();
    private final List<Swimmer> swimmers = new ArrayList<>();
    private int nextId;

    private CourseBuilder(FishingOptions options, Rng rng) {
        this.options = options;
        this.rng = rng;
    }

    static Course lay(FishingOptions options, int anglers, Rng rng) {
        return new CourseBuilder(options, rng.split("course")).course(anglers);
    }

    private Course course(int anglers) {
        List<Double> rows = DoubleStream.iterate(
                        FIRST_ROW, depth -> depth <= options.site().floor() - OPEN_BOTTOM, depth -> depth + ROW_PITCH)
                .boxed()
                .toList();
        ClearPath clearPath = fairwayThrough(rows);
        for (double depth : rows) {
            double halfGap = options.current().gap() / 2 * rng.between(1, WIDEST_GAP);
            fillSide(new Vec(clearPath.xAt(depth) - halfGap, depth), -1);
            fillSide(new Vec(clearPath.xAt(depth) + halfGap, depth), 1);
            stockAbove(depth, clearPath);
        }
        return new Course(
                clearPath,
                hazards,
                swimmers,
                IntStream.range(0, anglers).mapToObj(this::giant).toList());
    }

    private ClearPath fairwayThrough(List<Double> rows) {
        Vec last = new Vec(FishingView.WIDTH / 2, FIRST_ROW - ROW_PITCH + Obstacle.BELOW + APPROACH);
        List<Vec> bends = new ArrayList<>(List.of(last));
        for (double depth : rows) {
            double entry = depth - Obstacle.ABOVE - APPROACH;
            // The water is at its fastest for a hook that is held at the top of the view.
            double seconds = (entry - last.y()) / options.speedAt(depth + FishingView.HEIGHT / 2);
            double swerve =
                    seconds * options.tackle().speed() * options.current().weave() * rng.between(LEAST_SWERVE, 1);
            double x = swerved(last.x(), swerve);
            last = new Vec(x, depth + Obstacle.BELOW + APPROACH);
            bends.addAll(List.of(new Vec(x, entry), last));
        }
        return new ClearPath(List.copyOf(bends));
    }

    private double swerved(double x, double by) {
        double one = rng.pick(List.of(-by, by));
        double farthest = FishingView.WIDTH - FAIRWAY_MARGIN;
        return Numbers.clamp(
                Numbers.inRange(x + one, FAIRWAY_MARGIN, farthest) ? x + one : x - one, FAIRWAY_MARGIN, farthest);
    }

    /** Fills a row from the edge of its gap to a wall. {@code way} is -1 for the left wall and 1 for the right. */
    private void fillSide(Vec edge, int way) {
        double room = roomBeside(edge.x(), way);
        if (Numbers.inRange(room, SHORTEST_LEDGE, LONGEST_LEDGE) && rng.chance(LEDGE_CHANCE)) {
            add(way < 0 ? Obstacle.Kind.LEFT_LEDGE : Obstacle.Kind.RIGHT_LEDGE, SwimPath.still(edge));
            return;
        }
        boolean jellies = rng.chance(JELLY_CHANCE);
        double out = jellies ? Obstacle.JELLY_RADIUS : Obstacle.FLOTSAM_RADIUS;
        while (out < room) {
            double x = edge.x() + way * out;
            if (jellies) {
                add(Obstacle.Kind.JELLY, SwimPath.between(x, x + way * JELLY_BEAT, edge.y(), pace() * JELLY_PACE, rng));
                out += JELLY_BEAT / 2;
            } else {
                add(
                        Obstacle.Kind.FLOTSAM,
                        SwimPath.still(
                                new Vec(x, edge.y() + rng.between(0, Obstacle.BELOW - Obstacle.FLOTSAM_RADIUS))));
            }
            out += rng.between(CLOSEST_FLOATERS, FARTHEST_FLOATERS);
        }
    }

    private static double roomBeside(double x, int way) {
        return way < 0 ? x : FishingView.WIDTH - x;
    }

    private void add(Obstacle.Kind kind, SwimPath swimPath) {
        hazards.add(new Hazard(nextId++, kind, swimPath));
    }

    private void stockAbove(double row, ClearPath clearPath) {
        int count = (int) (options.site().fishPerRow() + rng.nextDouble());
        int way = rng.pick(List.of(-1, 1));
        for (int index = 0; index < count; index++) {
            int length = lengthAt(row);
            double halfHeight = length * Fish.HALF_HEIGHT;
            double depth =
                    rng.between(row - ROW_PITCH + Obstacle.BELOW + halfHeight, row - Obstacle.ABOVE - halfHeight);
            double berth =
                    FishingView.HOOK_RADIUS + FISH_BERTH * options.current().gap();
            double reach = halfHeight + FishingView.HOOK_RADIUS;
            DoubleSummaryStatistics span = clearPath.span(depth - reach, depth + reach);
            double clearance = berth + length * Fish.HALF_BODY;
            double left = span.getMin() - clearance;
            double right = span.getMax() + clearance;
            way = roomBeside(way < 0 ? right : left, -way) < SHORTEST_BEAT ? way : -way;
            double nearest = way < 0 ? left : right;
            double beat =
                    Numbers.clamp(roomBeside(nearest, way), SHORTEST_BEAT, rng.between(SHORTEST_BEAT, LONGEST_BEAT));
            swimmers.add(new Swimmer(
                    nextId++,
                    Fish.kindOf(length),
                    length,
                    SwimPath.between(nearest, nearest + way * beat, depth, pace(), rng)));
        }
    }

    /** Picks a fish's length for a row. It is rounded to steps, so that a screen needs few sizes of each picture. */
    private int lengthAt(double row) {
        FishingOptions.Site site = options.site();
        double share = (row - FIRST_ROW) / (site.floor() - OPEN_BOTTOM - FIRST_ROW);
        double length = Numbers.lerp(site.shallowLength(), site.deepLength(), share)
                * rng.between(1 - LENGTH_SPREAD, 1 + LENGTH_SPREAD);
        return LENGTH_STEP * (int) Math.round(length / LENGTH_STEP);
    }

    private double pace() {
        return options.current().swimSpeed() * rng.between(1 - PACE_SPREAD, 1 + PACE_SPREAD);
    }

    private Swimmer giant(int tier) {
        int length = (int) options.site().bigLength();
        double depth = options.site().floor() - GIANT_ABOVE_FLOOR - tier * GIANT_TIER;
        return new Swimmer(
                nextId++,
                Item.LEVIATHAN,
                length,
                SwimPath.between(length / 2.0, FishingView.WIDTH - length / 2.0, depth, pace() * GIANT_PACE, rng));
    }
}
