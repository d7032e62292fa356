package dogwatch.fx.games.evasive;

import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.evasive.Burn;
import dogwatch.sim.games.evasive.Course;
import dogwatch.sim.games.evasive.EvasiveView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;

/** The ship with its exhaust and its wake, and while plotting its ghost on the chosen leg. */
final class ShipPiece extends Group {
    private static final double PLUME_SECONDS = 0.55;
    private static final double WAKE_SECONDS = 0.9;
    private static final int WAKE_STEPS = 9;
    private static final double TURN_SECONDS = 0.25;

    private final Node hull;
    private final Node wreck;
    private final Node plume;
    private final Group ghost;
    private final List<Line> wake = new ArrayList<>();

    ShipPiece(Look look) {
        hull = look.sprites().centred(EvasiveArt.named("ship"));
        wreck = look.sprites().centred(EvasiveArt.named("blast"));
        plume = look.sprites().centred(EvasiveArt.named("plume"));
        Circle outline =
                EvasiveArt.stroked(new Circle(Course.SHIP_RADIUS * EvasiveLayout.WIDTH), look.color(Tone.TEXT), 2);
        outline.setFill(look.color(Tone.VIOLET, 0.55));
        ghost = new Group(outline, EvasiveArt.arrowhead(5, look.color(Tone.TEXT)));
        for (int step = 0; step < WAKE_STEPS; step++) {
            double strength = 1 - (double) step / WAKE_STEPS;
            wake.add(EvasiveArt.stroked(new Line(), look.color(Tone.INFO, 0.7 * strength), 1 + 5 * strength));
        }
        getChildren().addAll(wake);
        getChildren().addAll(ghost, plume, wreck, hull);
    }

    void draw(EvasiveView view, double ghostSeconds) {
        Course course = view.course();
        boolean plotting = view.phase() == EvasiveView.Phase.PLOTTING;
        double now = view.flownSeconds();
        Vec at = EvasiveLayout.toBoard(course.at(now));
        int index = course.legAt(now);
        Course.Leg leg = course.legs().get(index);
        double sinceBurn = now - leg.startSeconds();
        Vec before = index == 0
                ? view.chart().helm().velocity()
                : course.legs().get(index - 1).velocity();
        Geometry.moved(hull, at)
                .setRotate(Numbers.lerp(
                        Geometry.degreesOf(before),
                        Geometry.degreesOf(leg.velocity()),
                        Ease.out(sinceBurn / TURN_SECONDS)));
        Geometry.moved(wreck, at).setVisible(view.tally().crippled());

        Burn burn = course.burns().get(index);
        plume.setVisible(!plotting && burn.fuel() > 0 && sinceBurn < PLUME_SECONDS);
        plume.setOpacity(Ease.out(1 - sinceBurn / PLUME_SECONDS));
        Geometry.moved(plume, at).setRotate(Geometry.degreesOf(new Vec(burn.along(), burn.across())));

        ghost.setVisible(plotting);
        Geometry.moved(ghost, EvasiveLayout.toBoard(course.at(ghostSeconds)))
                .setRotate(Geometry.degreesOf(course.legs().get(view.selected()).velocity()));
        for (int step = 0; step < WAKE_STEPS; step++) {
            wake.get(step).setVisible(!plotting);
            EvasiveArt.join(wake.get(step), wakePoint(course, now, step), wakePoint(course, now, step + 1));
        }
    }

    private static Vec wakePoint(Course course, double now, int step) {
        return EvasiveLayout.toBoard(course.at(Math.max(0, now - step * WAKE_SECONDS / WAKE_STEPS)));
    }
}
