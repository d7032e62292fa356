package dogwatch.fx.board;

import dogwatch.sim.engine.TickAccumulator;
import dogwatch.sim.engine.Ticks;
import dogwatch.styles.motion.FrameClock;
import java.util.stream.IntStream;

/** Turns the display's frames into a match's ticks, and draws its board so that it moves evenly at any frame rate. */
public final class BoardClock {
    /** Above this many frames for each tick, enough frames have no tick for the board to judder. */
    private static final double MOST_FRAMES_A_TICK = 1.1;

    /** The weight of the latest frame in the mean length of a frame. */
    private static final double LATEST_WEIGHT = 0.1;

    /** Too short for any animation to advance. It is not 0, which boards take for a first frame, and skip their easing. */
    private static final double INSTANT = 1e-9;

    private final Board<?> board;
    private final FxglWorld world;
    private final TickSmoother smoother;
    private final TickAccumulator accumulator = new TickAccumulator();
    private double meanFrameSeconds = 1.0 / Ticks.PER_SECOND;

    public BoardClock(Board<?> board, FxglWorld world) {
        this.board = board;
        this.world = world;
        smoother = new TickSmoother(world.node(), world::entities);
    }

    /** Runs the ticks that fall in so much of the match's time, and then draws. Each tick must show the board its view. */
    public void run(long nanos, Runnable tick) {
        double seconds = nanos / FrameClock.NANOS_PER_SECOND;
        meanFrameSeconds += LATEST_WEIGHT * (seconds - meanFrameSeconds);
        int ticks = accumulator.ticksIn(nanos);
        Runnable allTicks = () -> IntStream.range(0, ticks).forEach(number -> tick.run());
        smoother.restore();
        if (meanFrameSeconds * Ticks.PER_SECOND * MOST_FRAMES_A_TICK > 1) {
            // Smoothing shows the board up to a tick late, which is not worth it when nearly every frame has a tick.
            smoother.forget();
            allTicks.run();
        } else if (ticks > 0) {
            // What the player's input has moved is drawn first, so that it is not taken for the tick's work and
            // delayed.
            board.frame(INSTANT);
            smoother.measure(ticks, () -> {
                allTicks.run();
                board.frame(INSTANT);
            });
        }
        draw(seconds);
        smoother.showAt(accumulator.shareOfNextTick());
    }

    /** Draws the board and its effects, with no tick. */
    public void draw(double seconds) {
        smoother.restore();
        board.frame(seconds);
        world.step(seconds);
    }
}
