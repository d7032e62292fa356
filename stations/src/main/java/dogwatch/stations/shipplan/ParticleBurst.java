package dogwatch.stations.shipplan;

import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Circle;

/** A flash with flying particles, shown for a foam charge or a strike. */
final class ParticleBurst extends Group {
    private static final int BITS = 11;
    private static final double SECONDS = 1.1;
    private static final double REACH = 64;
    /** The angle between particles, in radians, which spreads any number of them evenly. */
    private static final double GOLDEN_ANGLE = 2.4;

    private final PlanScale planScale;
    private final Node heart;
    private final List<Circle> bits = new ArrayList<>();
    private double progress;

    ParticleBurst(PlanScale planScale, Node heart, Tone tone, double bitRadius) {
        this.planScale = planScale;
        this.heart = heart;
        for (int i = 0; i < BITS; i++) {
            bits.add(new Circle(
                    bitRadius * planScale.zoom() * (1 - 0.5 * i / BITS),
                    planScale.look().color(tone)));
        }
        getChildren().add(heart);
        getChildren().addAll(bits);
        setVisible(false);
    }

    void setOff(Point2D at) {
        planScale.move(this, at);
        progress = 0;
        bits.forEach(bit -> bit.setVisible(!planScale.look().reducedMotion()));
        setVisible(true);
        animate(0);
    }

    void animate(double seconds) {
        if (!isVisible()) {
            return;
        }
        progress += seconds / SECONDS;
        setVisible(progress < 1);
        double fading = Math.max(0, 1 - progress * progress);
        PlanScale.size(heart, 1 + Ease.out(progress));
        heart.setOpacity(fading);
        for (int i = 0; i < BITS; i++) {
            double distance = REACH * Ease.out(progress) * Math.sqrt((i + 1.0) / BITS);
            planScale.move(
                    bits.get(i),
                    new Point2D(Math.cos(i * GOLDEN_ANGLE), Math.sin(i * GOLDEN_ANGLE)).multiply(distance));
            bits.get(i).setOpacity(fading);
        }
    }
}
