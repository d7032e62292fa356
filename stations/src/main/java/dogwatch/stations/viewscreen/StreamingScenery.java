package dogwatch.stations.viewscreen;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.scenario.Lane;
import dogwatch.stations.space.SpaceArt;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Line;

/** The stars and the lane's own small things, which stream out of the point ahead at the ship's speed. */
final class StreamingScenery extends Group {
    private static final int STARS = 48;
    private static final int MOTES = 10;
    /** The depth at which a thing has passed the ship. It sets out from a depth of 1. */
    private static final double PASSED = 0.08;
    /** The share of the way from the distance to the ship that is covered in each kilometre. */
    private static final double APPROACH = 0.11;

    private static final double STREAK = 0.014;
    private static final double STAR_WIDTH = 1.6;
    private static final double NEAREST_SPREAD = 50;
    private static final double WIDEST_SPREAD = 230;
    /** The picture is wider than it is high, so the spread is flattened. */
    private static final double FLATTENING = 0.55;
    /** The depth at which a mote has the size of its art. */
    private static final double FULL_SIZE_DEPTH = 0.16;
    /** Where a patrolled route's beacons stand at a depth of 1, to starboard. It matches the lines in the sky's art. */
    private static final Point2D BEACON = new Point2D(80, 41);

    private static final double FADE_IN = 4;
    private static final long SEED = 7;

    /** One thing, with its place from the middle at a depth of 1, and its share of the way at the start. */
    private record Speck<N extends Node>(N node, Point2D spread, double head) {}

    private final Look look;
    private final Random scatter = new Random(SEED);
    private final List<Speck<Line>> stars = new ArrayList<>();
    private final List<Speck<Node>> motes = new ArrayList<>();
    private final Group moteLayer = new Group();
    private double pace;
    private double travelled;

    StreamingScenery(Look look) {
        this.look = look;
        for (int i = 0; i < STARS; i++) {
            Line streak = new Line();
            streak.setStroke(look.color(Tone.TEXT));
            streak.setStrokeWidth(STAR_WIDTH);
            stars.add(new Speck<>(streak, anywhere(), scatter.nextDouble()));
            getChildren().add(streak);
        }
        getChildren().add(moteLayer);
        setId("stars");
    }

    private Point2D anywhere() {
        double angle = scatter.nextDouble(2 * Math.PI);
        return new Point2D(Math.cos(angle), FLATTENING * Math.sin(angle))
                .multiply(scatter.nextDouble(NEAREST_SPREAD, WIDEST_SPREAD));
    }

    void enter(Lane lane) {
        List<Art> pictures = SpaceArt.motes(lane);
        motes.clear();
        for (int i = 0; i < MOTES && !pictures.isEmpty(); i++) {
            Node mote = look.sprites().centred(pictures.get(i % pictures.size()));
            Point2D beacon = new Point2D(i % 2 == 0 ? BEACON.getX() : -BEACON.getX(), BEACON.getY());
            motes.add(new Speck<>(mote, lane == Lane.PATROLLED ? beacon : anywhere(), (double) i / MOTES));
        }
        moteLayer.getChildren().setAll(motes.stream().map(Speck::node).toList());
        draw();
    }

    /** Moves everything on, at a speed in kilometres a second. */
    void animate(double seconds, double speed) {
        pace = look.reducedMotion() ? 0 : speed;
        travelled += APPROACH * pace * seconds;
        draw();
    }

    private void draw() {
        for (Speck<Line> star : stars) {
            double depth = fadeIn(star);
            Point2D head = star.spread().multiply(1 / depth);
            Point2D tail = star.spread().multiply(1 / (depth + STREAK * pace * pace));
            star.node().setStartX(tail.getX());
            star.node().setStartY(tail.getY());
            star.node().setEndX(head.getX());
            star.node().setEndY(head.getY());
        }
        for (Speck<Node> mote : motes) {
            double depth = fadeIn(mote);
            mote.node().setTranslateX(mote.spread().getX() / depth);
            mote.node().setTranslateY(mote.spread().getY() / depth);
            mote.node().setScaleX(FULL_SIZE_DEPTH / depth);
            mote.node().setScaleY(FULL_SIZE_DEPTH / depth);
        }
    }

    /** Fades a thing in as it leaves the distance, and returns its depth. */
    private double fadeIn(Speck<?> speck) {
        double share = (speck.head() + travelled) % 1;
        speck.node().setOpacity(Math.min(1, share * FADE_IN));
        return Numbers.lerp(1, PASSED, share);
    }
}
