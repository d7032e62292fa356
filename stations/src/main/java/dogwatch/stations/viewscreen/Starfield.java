package dogwatch.stations.viewscreen;

import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;

/** Three layers of stars that move at the engines' speed, and stretch into streaks at high thrust. */
final class Starfield extends Group {
    private static final int LAYERS = 3;
    private static final int NEAREST_STARS = 14;
    private static final double SLOWEST = 14;
    private static final double FAINTEST = 1.4;
    private static final double SIZE_PER_LAYER = 0.3;
    private static final double STREAK_SECONDS = 0.09;
    private static final double SETTLE_SECONDS = 1.5;
    private static final long SEED = 7;

    /** One star, placed by fractions of the field's width and height. Nearer stars have a greater depth. */
    private record Star(Rectangle speck, double across, double down, int depth) {}

    private final Look look;
    private final List<Star> stars = new ArrayList<>();
    private double pace;
    private double travelled;

    Starfield(Look look) {
        this.look = look;
        Random scatter = new Random(SEED);
        for (int depth = 1; depth <= LAYERS; depth++) {
            for (int i = 0; i < NEAREST_STARS * (LAYERS + 1 - depth); i++) {
                Rectangle speck = new Rectangle(
                        0,
                        FAINTEST + (depth - 1) * SIZE_PER_LAYER,
                        look.color(Tone.TEXT, (1.0 + depth) / (LAYERS + 2)));
                stars.add(new Star(speck, scatter.nextDouble(), scatter.nextDouble(), depth));
                getChildren().add(speck);
            }
        }
        setId("stars");
        setManaged(false);
    }

    void animate(double seconds, double thrust, double width, double height) {
        pace = look.reducedMotion() ? 0 : Ease.follow(pace, thrust, seconds, SETTLE_SECONDS);
        travelled += SLOWEST * pace * seconds;
        for (Star star : stars) {
            int parallax = star.depth() * star.depth();
            double place = star.across() - travelled * parallax / Math.max(1, width);
            star.speck().setX(width * (place - Math.floor(place)));
            star.speck().setY(height * star.down());
            star.speck().setWidth(star.speck().getHeight() + SLOWEST * parallax * pace * pace * STREAK_SECONDS);
        }
    }
}
