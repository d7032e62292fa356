package dogwatch.stations.offwatch;

import dogwatch.stations.kit.Sparks;
import dogwatch.stations.shipplan.CrewFigure;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.motion.FrameClock;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** The quartermaster behind the counter, who nods at every deal. */
final class ShopCounter extends Pane {
    private static final double HEIGHT = 300;
    private static final double FIGURE_ZOOM = 5;
    private static final Point2D BELT = new Point2D(160, 184);
    private static final double COUNTER_ZOOM = 2.3;
    private static final Point2D COUNTER = new Point2D(14, 180);
    private static final double NOD = 10;
    private static final double NOD_SECONDS = 0.35;
    private static final Point2D TILL = new Point2D(264, 190);

    private final Look look;
    private final CrewFigure figure;
    private final Sparks sparks;
    private double age;
    private double sinceDeal = NOD_SECONDS;

    ShopCounter(Look look, FrameClock clock) {
        this.look = look;
        figure = new CrewFigure(look, "quartermaster", Tone.VIOLET, FIGURE_ZOOM);
        figure.setLayoutX(BELT.getX());
        figure.setLayoutY(BELT.getY());
        Node counter = look.sprite(Art.of(ShopCounter.class, "counter").zoomed(COUNTER_ZOOM));
        counter.relocate(COUNTER.getX(), COUNTER.getY());
        sparks = new Sparks(look);
        getChildren().addAll(look.sprite(Art.of(ShopCounter.class, "shop")), figure, counter, sparks);
        setMinSize(SideColumn.WIDTH, HEIGHT);
        setMaxSize(SideColumn.WIDTH, HEIGHT);
        clock.animate(this, this::animate);
    }

    void deal() {
        sinceDeal = 0;
        sparks.burst(TILL, Tone.YELLOW, Sparks.STEP);
    }

    private void animate(double seconds) {
        if (!look.reducedMotion()) {
            age += seconds;
            sinceDeal = Math.min(NOD_SECONDS, sinceDeal + seconds);
            figure.stroll(false, age);
            figure.setTranslateY(Math.rint(NOD * Ease.wave(sinceDeal, NOD_SECONDS)));
            sparks.animate(seconds);
        }
    }
}
