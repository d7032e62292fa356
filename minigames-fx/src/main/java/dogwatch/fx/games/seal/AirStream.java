package dogwatch.fx.games.seal;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Line;

/** Streaks of air that spiral into a hole at the origin. A worse leak draws more of them, from farther away. */
final class AirStream extends Group {
    private static final int FEWEST_STREAKS = 7;
    private static final double STREAKS_PER_DRAIN = 8;
    private static final double SHORTEST_REACH = 50;
    private static final double REACH_PER_DRAIN = 24;
    private static final double THROAT = 8;
    private static final double TRIPS_PER_SECOND = 1.3;
    private static final double STREAK_SHARE = 0.24;
    private static final double STREAK_WIDTH = 2;
    private static final double SWIRL_RADIANS = 0.6;
    private static final double BRIGHTEST = 0.85;

    /** Steps of the golden angle spread any number of streaks evenly. */
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    private final Color colour;
    private final List<Line> streaks = new ArrayList<>();
    private double reach;
    private double trips;

    AirStream(Look look, int leak) {
        colour = look.color(Tone.TEXT);
        trips = leak * GOLDEN_ANGLE;
    }

    void setDrain(double perSecond) {
        reach = SHORTEST_REACH + REACH_PER_DRAIN * perSecond;
        int count = perSecond > 0 ? FEWEST_STREAKS + (int) (STREAKS_PER_DRAIN * perSecond) : 0;
        streaks.clear();
        for (int index = 0; index < count; index++) {
            streaks.add(SealArt.outlined(new Line(), colour, STREAK_WIDTH));
        }
        getChildren().setAll(streaks);
    }

    void flow(double openShare, double seconds) {
        trips += TRIPS_PER_SECOND * seconds;
        for (int index = 0; index < streaks.size(); index++) {
            double trip = trips + (double) index / streaks.size();
            double along = trip % 1;
            double bearing = GOLDEN_ANGLE * (index - streaks.size() * Math.floor(trip));
            Vec tail = place(bearing, along * (1 - STREAK_SHARE));
            Vec head = place(bearing, along * (1 - STREAK_SHARE) + STREAK_SHARE);
            Line streak = streaks.get(index);
            streak.setStartX(tail.x());
            streak.setStartY(tail.y());
            streak.setEndX(head.x());
            streak.setEndY(head.y());
            streak.setStroke(colour.deriveColor(0, 1, 1, BRIGHTEST * openShare * Math.sin(Math.PI * along)));
        }
    }

    private Vec place(double bearing, double along) {
        return SealArt.polar(Numbers.lerp(reach, THROAT, along), bearing + SWIRL_RADIANS * along * along);
    }
}
