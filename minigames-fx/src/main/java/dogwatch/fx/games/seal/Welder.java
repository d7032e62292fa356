package dogwatch.fx.games.seal;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.seal.SealAction;
import dogwatch.sim.games.seal.SealView;
import dogwatch.sim.games.seal.SealView.Leak;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Circle;
import javafx.scene.transform.Rotate;
import org.jspecify.annotations.Nullable;

/** The welder in a gloved hand. It follows the aim, circles the seam while welding, and droops when jammed. */
final class Welder {
    /** Where the nozzle's tip is in the sprite. */
    private static final Vec TIP = new Vec(4, 4);

    private static final double SWING_SECONDS = 0.1;
    private static final double SEAM_SHARE = 0.55;
    private static final double JAM_DROOP_DEGREES = 24;
    private static final double FLARE_DEGREES_PER_SECOND = 140;
    private static final int SPARKS = 8;
    private static final double SPARK_FLIGHTS_PER_SECOND = 2.6;
    private static final double SPARK_REACH = 62;
    private static final double SPARK_FALL = 30;
    private static final double SPARK_RADIUS = 2;
    private static final double SPARK_SCATTER = 2.4;

    private final Look look;
    private final Node ready;
    private final Node jammed;
    private final Node flare;
    private final Group sparks = new Group();
    private final Group tool;
    private final Rotate droop = new Rotate();
    private Vec at;
    private double age;

    Welder(BoardContext<SealAction> context, SealView first) {
        look = context.look();
        ready = body(Tone.GOOD);
        jammed = body(Tone.DANGER);
        flare = look.sprites().centred(SealArt.named("flare"));
        for (int index = 0; index < SPARKS; index++) {
            sparks.getChildren().add(new Circle(SPARK_RADIUS, look.color(index % 2 == 0 ? Tone.YELLOW : Tone.EMBER)));
        }
        tool = new Group(ready, jammed, flare, sparks);
        tool.getTransforms().add(droop);
        at = first.torch().at();
        context.pieces().add(SealLayers.WELDER, SealLayout.cropped(tool));
    }

    /** Draws the welder. {@code hand} is where the player points, and is followed with no smoothing. */
    void draw(SealView view, @Nullable Leak held, @Nullable Vec hand, double seconds) {
        if (held != null) {
            double round = 2 * Math.PI * held.progress() - Math.PI / 2;
            swingTo(held.at().plus(SealArt.polar(SEAM_SHARE * view.targetRadius(), round)), seconds);
        } else if (hand != null) {
            at = hand;
        } else {
            swingTo(view.torch().at(), seconds);
        }
        Geometry.moved(tool, SealLayout.toBoard(at));
        jammed.setVisible(view.fumbleShare() > 0);
        ready.setVisible(!jammed.isVisible());
        droop.setAngle(JAM_DROOP_DEGREES * view.fumbleShare());
        flare.setVisible(held != null);
        sparks.setVisible(held != null && !look.reducedMotion());
        if (sparks.isVisible()) {
            spit(seconds);
        }
    }

    private void swingTo(Vec goal, double seconds) {
        at = look.reducedMotion()
                ? goal
                : new Vec(
                        Ease.follow(at.x(), goal.x(), seconds, SWING_SECONDS),
                        Ease.follow(at.y(), goal.y(), seconds, SWING_SECONDS));
    }

    private void spit(double seconds) {
        age += seconds;
        flare.setRotate(age * FLARE_DEGREES_PER_SECOND);
        for (int index = 0; index < SPARKS; index++) {
            double flight = age * SPARK_FLIGHTS_PER_SECOND + (double) index / SPARKS;
            double along = flight % 1;
            Vec thrown = SealArt.polar(SPARK_REACH * along, SPARK_SCATTER * (index + Math.floor(flight)));
            Geometry.moved(sparks.getChildren().get(index), thrown.plus(new Vec(0, SPARK_FALL * along * along)))
                    .setOpacity(1 - along * along);
        }
    }

    private Node body(Tone lamp) {
        return Geometry.moved(look.sprite(SealArt.named("welder").tinted(lamp)), TIP.times(-1));
    }
}
