package dogwatch.stations.controls;

import dogwatch.sim.contract.Numbers;
import dogwatch.styles.Look;
import dogwatch.styles.motion.Ease;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;

/** A ring that closes on a control and beats for a few seconds, to say "this one". */
public final class Spotlight extends Group {
    private static final double SECONDS = 4;
    private static final double BEAT_SECONDS = 0.8;
    private static final double FAINTEST = 0.35;
    private static final double STROKE = 3;
    private static final double GAP = 4;
    private static final double CLOSES_FROM = 24;

    private final Look look;
    private final Rectangle ring;
    private Bounds around = new BoundingBox(0, 0, 0, 0);
    private double age = SECONDS;

    public Spotlight(Look look) {
        this.look = look;
        ring = Shapes.outlined(Shapes.rounded(new Rectangle()), look.color(OrderTag.OPEN), STROKE);
        getChildren().add(ring);
        setId("spotlight");
        setVisible(false);
    }

    public void shineOn(Node control) {
        around = sceneToLocal(control.localToScene(control.getLayoutBounds()));
        age = 0;
        animate(0);
    }

    public void animate(double seconds) {
        age += seconds;
        setVisible(age < SECONDS);
        if (isVisible()) {
            double gap = GAP + (look.reducedMotion() ? 0 : CLOSES_FROM * (1 - Ease.out(age / Ease.PANEL)));
            ring.setX(around.getMinX() - gap);
            ring.setY(around.getMinY() - gap);
            ring.setWidth(around.getWidth() + 2 * gap);
            ring.setHeight(around.getHeight() + 2 * gap);
            ring.setOpacity(Numbers.lerp(1, FAINTEST, Ease.wave(age, BEAT_SECONDS)));
        }
    }
}
