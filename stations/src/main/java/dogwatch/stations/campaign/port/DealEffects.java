package dogwatch.stations.campaign.port;

import dogwatch.stations.kit.Sparks;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;

/** Answers a deal with a note, sparks, and its price floating up from the button. */
final class DealEffects extends Pane {
    private static final double FLOAT_SECONDS = 0.9;
    private static final double RISE = 48;
    private static final int NOTES = 8;

    private final Look look;
    private final Sparks sparks;
    private final Label amount = Boxes.styled(Type.FIGURE.label("", Tone.YELLOW), "sign");
    private double age = FLOAT_SECONDS;
    private int deals;

    DealEffects(Look look, FrameClock clock) {
        this.look = look;
        sparks = new Sparks(look);
        amount.setVisible(false);
        getChildren().addAll(sparks, amount);
        setMouseTransparent(true);
        setManaged(false);
        clock.animate(this, this::animate);
    }

    Point2D middleOf(Node node) {
        Bounds bounds = sceneToLocal(node.localToScene(node.getLayoutBounds()));
        return new Point2D(bounds.getCenterX(), bounds.getCenterY());
    }

    void celebrate(Point2D at, int credits) {
        look.play(Sounds.progress(deals++ % NOTES));
        sparks.burst(at, Tone.YELLOW, Sparks.STEP);
        amount.setText(
                credits == 0 ? look.text("contracts.signed") : look.text(credits > 0 ? "cr.gained" : "cr", credits));
        amount.applyCss();
        amount.autosize();
        amount.relocate(at.getX() - amount.getWidth() / 2, at.getY() - RISE);
        age = 0;
    }

    private void animate(double seconds) {
        sparks.animate(seconds);
        age += seconds;
        amount.setVisible(age < FLOAT_SECONDS);
        if (amount.isVisible() && !look.reducedMotion()) {
            amount.setTranslateY(-RISE * Ease.out(age / FLOAT_SECONDS));
        }
    }
}
