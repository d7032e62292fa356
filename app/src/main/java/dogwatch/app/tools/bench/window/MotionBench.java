package dogwatch.app.tools.bench.window;

import dogwatch.app.tools.ScriptedConsole;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.MatchRequest;
import dogwatch.fx.overlay.Overlay;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.styles.motion.SteppedClock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.Pane;

/** Measures how evenly a board moves on a display of any refresh rate, with a clock that is stepped at that rate. */
public final class MotionBench {
    public static final List<Integer> RATES = List.of(60, 75, 144);

    private static final double WARM_UP_SECONDS = 0.5;
    private static final double MEASURED_SECONDS = 4;
    private static final int SKIPPED_TICKS = Ticks.of(5);
    private static final int DIFFICULTY = 3;

    /** A node that goes further in one frame has jumped, as when scenery wraps round. */
    private static final double LONGEST_MOVE = 48;

    /** Slower motion, in units a second, is mostly rounding to whole pixels, and is left out. */
    private static final double LEAST_SPEED = 120;

    /** The time over which a node's speed is taken, which holds at least two ticks. */
    private static final double WINDOW_SECONDS = 1.0 / 24;

    private MotionBench() {}

    /** Reports each real-time game's judder at each of the {@link #RATES}. */
    public static void run(
            GameRegistry games, List<Game<?, ?, ?>> wanted, BiConsumer<String, List<OptionalDouble>> measured) {
        SteppedClock clock = new SteppedClock();
        try (ScriptedConsole console =
                new ScriptedConsole(games, () -> clock, BenchConsole.WIDTH, BenchConsole.HEIGHT)) {
            for (Game<?, ?, ?> game : wanted) {
                if (game.info().pacing() == GameInfo.Pacing.REAL_TIME) {
                    measured.accept(
                            game.info().type(),
                            RATES.stream()
                                    .map(hertz ->
                                            FxThread.call(() -> judder(console.get(Overlay.class), clock, game, hertz)))
                                    .toList());
                }
            }
        }
    }

    /**
     * Watches an expert bot play, and returns how far each frame's movement is from the mean of the frames around it,
     * as a share of all movement. Even motion gives 0. Motion in steps of 60 Hz gives about 0.4 at 75 Hz, and 1.2 at
     * 144 Hz. It is empty if nothing moves fast enough to judge. Call on the FX thread.
     */
    public static OptionalDouble judder(Overlay overlay, SteppedClock clock, Game<?, ?, ?> game, int hertz) {
        Match<?, ?, ?> match =
                Simulation.of(DIFFICULTY, List.of(), Skill.EXPERT, 1).match(game, 0);
        overlay.open(MatchRequest.of(match, MatchRequest.Purpose.WATCH, "", List.of(), exit -> {}), new Pane());
        while (overlay.phase().orElseThrow() == OverlayPhase.COUNTING_IN
                || (match.tick() < SKIPPED_TICKS && !match.over())) {
            clock.step(1);
        }
        IntStream.range(0, (int) (WARM_UP_SECONDS * hertz)).forEach(frame -> clock.stepAt(hertz));
        Node board = overlay.node().lookup("#board");
        Map<Node, List<Point2D>> paths = new HashMap<>();
        for (int frame = 0; frame < MEASURED_SECONDS * hertz && !match.over(); frame++) {
            clock.stepAt(hertz);
            follow(board, paths);
        }
        overlay.close();
        return unevenness(paths.values(), hertz);
    }

    private static void follow(Node node, Map<Node, List<Point2D>> paths) {
        if (!node.isVisible()) {
            return;
        }
        if (node instanceof Parent parent) {
            parent.getChildrenUnmodifiable().forEach(child -> follow(child, paths));
        } else {
            Bounds own = node.getLayoutBounds();
            paths.computeIfAbsent(node, first -> new ArrayList<>())
                    .add(node.localToScene(own.getCenterX(), own.getCenterY()));
        }
    }

    private static OptionalDouble unevenness(Collection<List<Point2D>> paths, int hertz) {
        int reach = Math.max(2, (int) Math.round(WINDOW_SECONDS * hertz / 2));
        double moved = 0;
        double uneven = 0;
        for (List<Point2D> path : paths) {
            double[] moves = IntStream.range(1, path.size())
                    .mapToDouble(frame -> path.get(frame).distance(path.get(frame - 1)))
                    .toArray();
            for (int frame = reach; frame < moves.length - reach; frame++) {
                DoubleSummaryStatistics around =
                        Arrays.stream(moves, frame - reach, frame + reach + 1).summaryStatistics();
                boolean underWay = Arrays.stream(moves, frame - reach, frame).sum() > 0
                        && Arrays.stream(moves, frame + 1, frame + reach + 1).sum() > 0;
                if (underWay && around.getMax() < LONGEST_MOVE && around.getAverage() * hertz >= LEAST_SPEED) {
                    moved += around.getAverage();
                    uneven += Math.abs(moves[frame] - around.getAverage());
                }
            }
        }
        return moved < LEAST_SPEED ? OptionalDouble.empty() : OptionalDouble.of(uneven / moved);
    }
}
