package dogwatch.sim.games.pool;

import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sets up the balls for a frame. */
final class Rack {
    private static final int ROWS = 5;
    private static final int EIGHTS_PLACE = 4;
    /** The random offset of each ball, because a perfect rack would break the same way every time. */
    private static final double SLACK = 0.0004;

    private static final double PITCH = 2 * Ball.RADIUS + 4 * SLACK;
    private static final double ROW_PITCH = PITCH * Math.sqrt(3) / 2;

    private Rack() {}

    static List<Ball> of(Rng rng) {
        List<Integer> numbers = rng.shuffled(IntStream.rangeClosed(1, Ball.HIGHEST)
                .filter(number -> number != Ball.EIGHT)
                .boxed()
                .toList());
        numbers.add(EIGHTS_PLACE, Ball.EIGHT);
        List<Ball> balls = new ArrayList<>(List.of(new Ball(Ball.CUE, TableShape.HEAD_SPOT)));
        for (int row = 0; row < ROWS; row++) {
            for (int place = 0; place <= row; place++) {
                Vec offset = new Vec(
                        row * ROW_PITCH + rng.between(-SLACK, SLACK),
                        (place - row / 2.0) * PITCH + rng.between(-SLACK, SLACK));
                balls.add(new Ball(numbers.get(balls.size() - 1), TableShape.FOOT_SPOT.plus(offset)));
            }
        }
        return List.copyOf(balls);
    }

    /** Returns the balls with the eight back on the foot spot, or as near to it along the table as there is room. */
    static List<Ball> withEightSpotted(List<Ball> balls) {
        Vec spot = Stream.iterate(TableShape.FOOT_SPOT, at -> at.minus(new Vec(Ball.RADIUS / 2, 0)))
                .filter(at -> balls.stream().allMatch(ball -> ball.at().distanceTo(at) >= PITCH))
                .findFirst()
                .orElseThrow();
        return Stream.concat(balls.stream(), Stream.of(new Ball(Ball.EIGHT, spot)))
                .toList();
    }
}
