package dogwatch.stations.shipplan;

import dogwatch.sim.contract.Numbers;
import dogwatch.styles.Tone;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.shape.Line;

/** Streaks of air that converge on an opening and fan out into space. */
final class EscapingAir extends Group {
    private static final int STREAKS = 10;
    private static final double FROM_INSIDE = 84;
    private static final double TO_OUTSIDE = 34;
    private static final double STREAK_LENGTH = 13;
    private static final double SPREAD = 0.45;
    private static final double PACE = 1.5;
    private static final double FAINTEST = 0.02;
    /** The golden ratio's fraction, which staggers the streaks evenly without random numbers. */
    private static final double GOLDEN = 0.618;

    private final PlanScale planScale;
    private final int outward;
    private final List<Line> streaks = new ArrayList<>();
    private double strength;

    EscapingAir(PlanScale planScale, PlanLayout.Opening opening) {
        this.planScale = planScale;
        outward = opening.outward();
        for (int i = 0; i < STREAKS; i++) {
            Line streak = new Line();
            streak.setStroke(planScale.look().color(Tone.STEEL));
            streak.setStrokeWidth(2 * planScale.zoom());
            streaks.add(streak);
        }
        getChildren().addAll(streaks);
        planScale.move(this, opening.at());
        setVisible(false);
    }

    /** Sets the strength of the flow, from 0 to 1. */
    void blow(double share) {
        strength = share;
        setVisible(share > FAINTEST && !planScale.look().reducedMotion());
    }

    void animate(double age) {
        for (int i = 0; isVisible() && i < STREAKS; i++) {
            double phase = (age * PACE + i * GOLDEN) % 1;
            double distance = Numbers.lerp(-FROM_INSIDE, TO_OUTSIDE - STREAK_LENGTH, phase * phase) * planScale.zoom();
            double tip = distance + STREAK_LENGTH * planScale.zoom();
            double slant = SPREAD * (2.0 * i / (STREAKS - 1) - 1);
            Line streak = streaks.get(i);
            streak.setStartX(slant * Math.abs(distance));
            streak.setStartY(outward * distance);
            streak.setEndX(slant * Math.abs(tip));
            streak.setEndY(outward * tip);
            streak.setOpacity(Math.sqrt(strength * phase));
        }
    }
}
