package dogwatch.fx.games.evasive;

import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.evasive.Burn;
import dogwatch.sim.games.evasive.Course;
import dogwatch.sim.games.evasive.DriftingObject;
import dogwatch.sim.games.evasive.EvasiveView;
import dogwatch.sim.games.evasive.Helm;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** The plotted course, with its burns, the end of the alarm's reach, and a cross at each collision that it foresees. */
final class CoursePlot extends Group {
    private static final double BADGE_RADIUS = 11;
    private static final double KNOB_RADIUS = 9;
    private static final double POINT_RADIUS = 4;
    private static final double CROSS = 8;
    private static final double LIMIT_REACH = 10;
    private static final double CHOSEN_WIDTH = 11;

    /** All that the plot depends on, so that it is built again only when one of them changes. */
    private record Shown(Course course, int selected, List<DriftingObject> warnings, boolean plotting) {}

    private final Look look;
    private @Nullable Shown shown;

    CoursePlot(Look look) {
        this.look = look;
    }

    void draw(EvasiveView view) {
        boolean plotting = view.phase() == EvasiveView.Phase.PLOTTING;
        Shown next = new Shown(view.course(), view.selected(), view.warnings(), plotting);
        if (next.equals(shown)) {
            return;
        }
        shown = next;
        getChildren().clear();
        Course course = view.course();
        if (!plotting) {
            course.legs().forEach(leg -> line(leg.from(), leg.to(), look.color(Tone.VIOLET, 0.45), 1.5, 6.0, 6.0));
            return;
        }
        Course.Leg chosen = course.legs().get(view.selected());
        line(chosen.from(), chosen.to(), look.color(Tone.VIOLET, 0.25), CHOSEN_WIDTH);
        course.legs().forEach(leg -> drawLeg(course, leg, view.alarmSeconds()));
        drawEnd(view);
        if (view.alarmSeconds() < course.seconds()) {
            Vec limit = EvasiveLayout.toBoard(course.at(view.alarmSeconds()));
            add(EvasiveArt.stroked(new Line(0, -LIMIT_REACH, 0, LIMIT_REACH), look.color(Tone.VIOLET), 2.5), limit);
        }
        drawNotches(EvasiveLayout.burnPoint(course, view.selected()));
        for (int index = 0; index < Helm.BURNS; index++) {
            drawBurn(course, index, index == view.selected());
        }
        view.warnings().forEach(rock -> drawCollision(course, rock));
    }

    /** Draws a leg solid as far as the alarm can see, and dashed beyond. */
    private void drawLeg(Course course, Course.Leg leg, double alarmSeconds) {
        double split = Numbers.clamp(alarmSeconds, leg.startSeconds(), leg.endSeconds());
        if (split > leg.startSeconds()) {
            line(leg.from(), course.at(split), look.color(Tone.VIOLET), 3);
        }
        if (split < leg.endSeconds()) {
            line(course.at(split), leg.to(), look.color(Tone.VIOLET), 3, 9.0, 6.0);
        }
    }

    private void drawEnd(EvasiveView view) {
        Course.Leg last = view.course().lastLeg();
        Polygon head = EvasiveArt.arrowhead(CROSS, look.color(view.onTarget() ? Tone.GOOD : Tone.VIOLET));
        head.setRotate(Geometry.degreesOf(last.velocity()));
        add(head, EvasiveLayout.toBoard(last.to()));
    }

    /** Draws a dot at every setting that the chosen burn's knob can take. */
    private void drawNotches(Vec point) {
        for (int along = -Burn.MOST_ALONG; along <= Burn.MOST_ALONG; along++) {
            for (int across = -Burn.MOST_ACROSS; across <= Burn.MOST_ACROSS; across++) {
                add(
                        new Circle(1.5, look.color(Tone.INFO, 0.6)),
                        point.plus(new Vec(along, across).times(EvasiveLayout.NOTCH)));
            }
        }
    }

    private void drawBurn(Course course, int index, boolean chosen) {
        Vec point = EvasiveLayout.burnPoint(course, index);
        Vec knob = EvasiveLayout.knob(course, index);
        Color colour = look.color(Tone.INFO, chosen ? 1 : 0.7);
        if (course.burns().get(index).fuel() > 0) {
            Line shaft = EvasiveArt.stroked(new Line(), colour, chosen ? 3.5 : 2.5);
            EvasiveArt.join(shaft, point, knob);
            getChildren().add(shaft);
            Polygon head = EvasiveArt.arrowhead(KNOB_RADIUS - 2, colour);
            head.setRotate(Geometry.degreesOf(knob.minus(point)));
            add(head, knob);
        }
        add(new Circle(POINT_RADIUS, look.color(Tone.TEXT)), point);
        Circle grip =
                EvasiveArt.stroked(new Circle(KNOB_RADIUS + (chosen ? Boxes.TIGHT : 1)), colour, chosen ? 2.5 : 1.2);
        grip.setId("knob-" + index);
        add(grip, knob);
        Circle badge = EvasiveArt.stroked(new Circle(BADGE_RADIUS), colour, 1.5);
        badge.setFill(look.color(chosen ? Tone.INFO : Tone.GROUND));
        add(
                new Group(
                        badge,
                        EvasiveArt.mark(String.valueOf(index + 1), look.color(chosen ? Tone.GROUND : Tone.TEXT))),
                EvasiveLayout.badge(course, index));
    }

    private void drawCollision(Course course, DriftingObject rock) {
        Color colour = look.color(Tone.DANGER);
        Text letter = EvasiveArt.mark(rock.letter(), colour);
        letter.setTranslateY(CROSS + Boxes.WIDE - Boxes.TIGHT);
        add(
                new Group(
                        EvasiveArt.stroked(new Line(-CROSS, -CROSS, CROSS, CROSS), colour, 4),
                        EvasiveArt.stroked(new Line(-CROSS, CROSS, CROSS, -CROSS), colour, 4),
                        letter),
                EvasiveLayout.toBoard(course.at(course.nearestSeconds(rock))));
    }

    private void line(Vec from, Vec to, Color colour, double width, Double... dashes) {
        Line line = EvasiveArt.stroked(new Line(), colour, width, dashes);
        EvasiveArt.join(line, EvasiveLayout.toBoard(from), EvasiveLayout.toBoard(to));
        getChildren().add(line);
    }

    private void add(Node node, Vec at) {
        getChildren().add(Geometry.moved(node, at));
    }
}
