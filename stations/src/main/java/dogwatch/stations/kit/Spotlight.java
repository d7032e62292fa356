package dogwatch.stations.kit;

import dogwatch.sim.contract.Numbers;
import dogwatch.styles.Look;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.widgets.ZoomPane;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;

/** Rings that close in on controls and pulse for a few seconds, to point them out. */
public final class Spotlight extends Group {
    private static final double SECONDS = 4;
    private static final double BEAT_SECONDS = 0.8;
    private static final double FAINTEST = 0.35;
    private static final double STROKE = 3;
    private static final double GAP = 4;
    private static final double CLOSES_FROM = 24;

    private record Ring(Rectangle shape, Bounds around) {}

    private final Look look;
    private List<Ring> rings = List.of();
    private double age = SECONDS;

    public Spotlight(Look look) {
        this.look = look;
        setManaged(false);
        setId("spotlight");
        setVisible(false);
        // A panel that is out of view is not animated, and on its return the ring would point at an order that is long
        // over.
        sceneProperty().addListener((property, before, scene) -> {
            if (scene == null) {
                animate(SECONDS);
            }
        });
    }

    public void shineOn(Node... controls) {
        rings = Stream.of(controls).map(this::ringFor).toList();
        getChildren().setAll(rings.stream().map(Ring::shape).toList());
        age = 0;
        animate(0);
        ZoomPane.reveal(controls[0]);
    }

    public void animate(double seconds) {
        age += seconds;
        setVisible(age < SECONDS);
        if (isVisible()) {
            double gap = GAP + (look.reducedMotion() ? 0 : CLOSES_FROM * (1 - Ease.out(age / Ease.PANEL)));
            rings.forEach(ring -> draw(ring, gap));
        }
    }

    private Ring ringFor(Node control) {
        return new Ring(
                Shapes.outlined(Shapes.rounded(new Rectangle()), look.color(OrderTag.OPEN), STROKE),
                sceneToLocal(control.localToScene(control.getLayoutBounds())));
    }

    private void draw(Ring ring, double gap) {
        Rectangle shape = ring.shape();
        Bounds around = ring.around();
        shape.setX(around.getMinX() - gap);
        shape.setY(around.getMinY() - gap);
        shape.setWidth(around.getWidth() + 2 * gap);
        shape.setHeight(around.getHeight() + 2 * gap);
        shape.setOpacity(Numbers.lerp(1, FAINTEST, Ease.wave(age, BEAT_SECONDS)));
    }
}
