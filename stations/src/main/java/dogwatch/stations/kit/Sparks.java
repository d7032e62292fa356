package dogwatch.stations.kit;

import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.shape.Circle;

/** Sparks that fly and fall, and steam that rises. There are none under reduced motion. */
public final class Sparks extends Group {
    /** The number of sparks that marks one step of progress. */
    public static final int STEP = 12;

    private static final int MOST = 40;
    private static final double SPARK_RADIUS = 2;
    private static final double SPARK_SECONDS = 0.5;
    private static final double SLOWEST = 40;
    private static final double FASTEST = 130;
    private static final double GRAVITY = 220;
    private static final double PUFF_RADIUS = 6;
    private static final double PUFF_SECONDS = 1.1;
    private static final double PUFF_OPACITY = 0.4;
    private static final double PUFF_RISE = 40;
    private static final double PUFF_DRIFT = 12;

    private record Mote(Circle dot, Point2D speed, double gravity, double bornAt, double life) {}

    private final Look look;
    private final Random scatter = new Random(1);
    private final List<Mote> motes = new ArrayList<>();
    private double now;

    public Sparks(Look look) {
        this.look = look;
        setMouseTransparent(true);
    }

    public void burst(Point2D from, Tone tone, int count) {
        for (int i = 0; i < count; i++) {
            double angle = scatter.nextDouble(2 * Math.PI);
            Point2D speed =
                    new Point2D(Math.cos(angle), Math.sin(angle)).multiply(scatter.nextDouble(SLOWEST, FASTEST));
            Circle dot = new Circle(from.getX(), from.getY(), SPARK_RADIUS, look.color(tone));
            release(new Mote(dot, speed, GRAVITY, now, SPARK_SECONDS));
        }
    }

    public void puff(Point2D from) {
        Circle dot = new Circle(from.getX(), from.getY(), PUFF_RADIUS, look.color(Tone.STEEL, PUFF_OPACITY));
        release(new Mote(
                dot, new Point2D(scatter.nextDouble(-PUFF_DRIFT, PUFF_DRIFT), -PUFF_RISE), 0, now, PUFF_SECONDS));
    }

    public void animate(double seconds) {
        now += seconds;
        for (Iterator<Mote> each = motes.iterator(); each.hasNext(); ) {
            Mote mote = each.next();
            double age = now - mote.bornAt();
            if (age >= mote.life()) {
                getChildren().remove(mote.dot());
                each.remove();
            } else {
                mote.dot().setTranslateX(mote.speed().getX() * age);
                mote.dot().setTranslateY((mote.speed().getY() + mote.gravity() * age / 2) * age);
                mote.dot().setOpacity(1 - age / mote.life());
            }
        }
    }

    private void release(Mote mote) {
        if (!look.reducedMotion() && motes.size() < MOST) {
            motes.add(mote);
            getChildren().add(mote.dot());
        }
    }
}
