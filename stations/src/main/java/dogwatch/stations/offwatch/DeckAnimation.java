package dogwatch.stations.offwatch;

import dogwatch.sim.ship.model.interior.CrewMember;
import dogwatch.stations.kit.Sparks;
import dogwatch.stations.shipplan.CrewFigure;
import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;

/** The deck's ambient animation: steam, the hologram, a leaping fish, the quartermaster and off-watch crew. */
final class DeckAnimation {
    private static final Point2D POT = new Point2D(150, 44);
    private static final Point2D HOLOGRAM = new Point2D(1140, 410);
    private static final Point2D LEAP = new Point2D(190, 704);
    private static final Point2D QUARTERMASTER = new Point2D(436, 390);
    private static final Point2D COUNTER = new Point2D(372, 388);
    private static final List<Point2D> HAUNTS = List.of(
            new Point2D(1160, 142),
            new Point2D(780, 470),
            new Point2D(220, 150),
            new Point2D(900, 200),
            new Point2D(600, 640),
            new Point2D(890, 410),
            new Point2D(420, 280),
            new Point2D(1160, 490));
    private static final double STROLL_SPEED = 70;
    private static final double LONGEST_REST = 9;
    private static final double PUFF_SECONDS = 0.7;
    private static final double BOB = 5;
    private static final double BOB_SECONDS = 3;
    private static final double LEAP_EVERY = 4;
    private static final double LEAP_SECONDS = 0.7;
    private static final double LEAP_HEIGHT = 26;
    private static final double LEAP_LENGTH = 50;

    private final Look look;
    private final Sparks sparks;
    private final Node hologram;
    private final Node fish;
    private final CrewFigure quartermaster;
    private final List<WalkingFigure> crew = new ArrayList<>();
    private final Random whim = new Random(1);
    private double age;

    /** {@code crewAbout} is false during a watch, when the crew are at their stations. */
    DeckAnimation(Look look, Group figures, Sparks sparks, boolean crewAbout) {
        this.look = look;
        this.sparks = sparks;
        hologram = look.sprites().centred(Art.of(DeckAnimation.class, "hologram"));
        hologram.setLayoutX(HOLOGRAM.getX());
        hologram.setLayoutY(HOLOGRAM.getY());
        fish = look.sprites().centred(Art.of(DeckAnimation.class, "fish"));
        fish.setVisible(false);
        quartermaster = WalkingFigure.quartermaster(look);
        quartermaster.setLayoutX(QUARTERMASTER.getX());
        quartermaster.setLayoutY(QUARTERMASTER.getY());
        Node counter = look.sprite(Art.of(DeckAnimation.class, "counter"));
        counter.relocate(COUNTER.getX(), COUNTER.getY());
        figures.getChildren().addAll(hologram, fish, quartermaster, counter);
        for (CrewMember member : crewAbout ? CrewMember.ALL : List.<CrewMember>of()) {
            WalkingFigure walkingFigure = WalkingFigure.of(look, member);
            walkingFigure.place(HAUNTS.get(crew.size()));
            crew.add(walkingFigure);
        }
        figures.getChildren().addAll(crew);
    }

    void animate(double seconds, Predicate<Point2D> free) {
        if (look.reducedMotion()) {
            return;
        }
        if ((int) ((age + seconds) / PUFF_SECONDS) > (int) (age / PUFF_SECONDS)) {
            sparks.puff(POT);
        }
        age += seconds;
        hologram.setTranslateY(Math.rint(BOB * Ease.wave(age, BOB_SECONDS)));
        quartermaster.stroll(false, age);
        double leap = age % LEAP_EVERY / LEAP_SECONDS;
        fish.setVisible(leap < 1);
        fish.setTranslateX(LEAP.getX() - LEAP_LENGTH * Math.min(1, leap));
        fish.setTranslateY(LEAP.getY() - LEAP_HEIGHT * Math.sin(Math.PI * Math.min(1, leap)));
        for (WalkingFigure walkingFigure : crew) {
            if (walkingFigure.idle() && whim.nextDouble() < seconds / LONGEST_REST) {
                walkingFigure.follow(
                        WalkableArea.findPath(walkingFigure.at(), HAUNTS.get(whim.nextInt(HAUNTS.size())), free),
                        () -> {});
            }
            walkingFigure.advance(seconds, STROLL_SPEED, free);
        }
    }
}
