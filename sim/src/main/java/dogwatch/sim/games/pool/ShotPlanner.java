package dogwatch.sim.games.pool;

import dogwatch.sim.engine.Vec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Picks a bot's shot by lining up every ball with every pocket, and simulating the easiest. */
final class ShotPlanner {
    private static final double LEAST_COSINE = 0.2;
    private static final int ESCAPES = 36;
    private static final double ESCAPE_POWER = 0.6;
    private static final double IN_HAND_DISTANCE = 0.2;
    private static final double FOR_A_POT = 4;
    private static final double FOR_A_FOUL = -3;
    private static final double FOR_THE_FRAME = 20;
    private static final double EASE_WEIGHT = 3;
    private static final int EXPERT_LINES = 4;
    private static final int NOVICE_LINES = 2;
    private static final List<Double> EXPERT_POWERS = List.of(0.45, 0.6, 0.8);
    private static final List<Double> NOVICE_POWERS = List.of(0.62);

    /** A direction in which to send the cue ball, and how hard. */
    record Shot(Vec way, double power) {}

    private record Line(Vec way, double ease) {}

    private final List<Ball> balls;
    private final Ball.@Nullable Group group;
    private final List<Ball> targets;
    private final int linesTried;
    private final List<Double> powers;
    private final boolean thinksAhead;

    /** Creates a planner. An expert tries more shots, and considers where each leaves the cue ball. */
    ShotPlanner(PoolView view, boolean expert) {
        balls = view.balls();
        group = view.groupOf(view.seat());
        targets = ShotResult.targets(balls, group);
        linesTried = expert ? EXPERT_LINES : NOVICE_LINES;
        powers = expert ? EXPERT_POWERS : NOVICE_POWERS;
        thinksAhead = expert;
    }

    Shot shot(Vec cue) {
        Map<Shot, Double> worth = new LinkedHashMap<>();
        for (Line line : lines(cue, balls, targets).stream().limit(linesTried).toList()) {
            powers.stream()
                    .map(power -> new Shot(line.way(), power))
                    .forEach(shot -> worth.put(shot, worth(shot) + EASE_WEIGHT * line.ease()));
        }
        // If no pot is on, try hitting straight at a ball, and then playing off the cushions.
        Stream<Vec> direct =
                targets.stream().map(ball -> TableShape.unit(ball.at().minus(cue)));
        Stream<Vec> round =
                IntStream.range(0, ESCAPES).mapToObj(step -> turned(new Vec(1, 0), 2 * Math.PI * step / ESCAPES));
        for (Vec way : Stream.concat(direct, round).toList()) {
            if (worth.values().stream().anyMatch(value -> value >= 0)) {
                break;
            }
            Shot shot = new Shot(way, ESCAPE_POWER);
            worth.put(shot, worth(shot));
        }
        return Collections.max(worth.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** Picks where to place the cue ball: straight behind the ball that is easiest to pot. */
    Vec spot() {
        Stream<Vec> behind = targets.stream()
                .flatMap(ball -> TableShape.POCKETS.stream()
                        .map(pocket -> ball.at()
                                .plus(TableShape.unit(ball.at().minus(pocket)).times(IN_HAND_DISTANCE))));
        Stream<Vec> alongTheMiddle = Stream.iterate(Ball.RADIUS, x -> x < TableShape.LENGTH, x -> x + Ball.RADIUS)
                .map(x -> new Vec(x, TableShape.WIDTH / 2));
        return Stream.concat(behind, alongTheMiddle)
                .filter(at -> TableShape.free(at, balls))
                .max(Comparator.comparingDouble(at -> bestEase(at, balls, targets)))
                .orElse(TableShape.HEAD_SPOT);
    }

    private double worth(Shot shot) {
        ShotResult shotResult = new BallPhysics(balls, shot.way(), shot.power(), BallPhysics.Listener.NONE).toRest();
        List<Integer> numbers = targets.stream().map(Ball::number).toList();
        if (shotResult.potted().contains(Ball.EIGHT)) {
            return shotResult.loses(numbers) ? -FOR_THE_FRAME : FOR_THE_FRAME;
        } else if (shotResult.foul(numbers).isPresent()) {
            return FOR_A_FOUL - EASE_WEIGHT;
        } else if (!shotResult.keepsTheTable(numbers)) {
            return 0;
        }
        Vec cue = shotResult.left().stream()
                .filter(ball -> ball.number() == Ball.CUE)
                .findFirst()
                .orElseThrow()
                .at();
        return FOR_A_POT
                + (thinksAhead ? bestEase(cue, shotResult.left(), ShotResult.targets(shotResult.left(), group)) : 0);
    }

    private static double bestEase(Vec cue, List<Ball> balls, List<Ball> targets) {
        return lines(cue, balls, targets).stream()
                .mapToDouble(Line::ease)
                .findFirst()
                .orElse(0);
    }

    /** Returns the potting lines that have nothing in the way, easiest first. */
    private static List<Line> lines(Vec cue, List<Ball> balls, List<Ball> targets) {
        List<Line> lines = new ArrayList<>();
        for (Ball target : targets) {
            for (Vec pocket : TableShape.POCKETS) {
                Vec onward = TableShape.unit(pocket.minus(target.at()));
                Vec ghost = target.at().minus(onward.times(2 * Ball.RADIUS));
                Vec way = TableShape.unit(ghost.minus(cue));
                double cosine = TableShape.dot(way, onward);
                if (cosine >= LEAST_COSINE
                        && target.equals(FirstContact.along(cue, way, balls).object())
                        && FirstContact.along(target.at(), onward, balls).object() == null) {
                    lines.add(new Line(
                            way,
                            cosine
                                    * cosine
                                    / ((1 + cue.distanceTo(ghost))
                                            * (1 + target.at().distanceTo(pocket)))));
                }
            }
        }
        lines.sort(Comparator.comparingDouble(line -> -line.ease()));
        return lines;
    }

    static Vec turned(Vec way, double radians) {
        double cosine = StrictMath.cos(radians);
        double sine = StrictMath.sin(radians);
        return new Vec(way.x() * cosine - way.y() * sine, way.x() * sine + way.y() * cosine);
    }
}
