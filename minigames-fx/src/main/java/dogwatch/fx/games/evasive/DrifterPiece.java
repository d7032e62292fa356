package dogwatch.fx.games.evasive;

import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.evasive.Course;
import dogwatch.sim.games.evasive.DriftingObject;
import dogwatch.sim.games.evasive.EvasiveView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.text.Text;

/** A rock or a pod, with the arrow of its drift during the chosen leg and the ghost that runs along that arrow. */
final class DrifterPiece {
    /** A ghost that stays further than this from the box round the chosen leg is drawn faintly. */
    private static final double NEAR_LEG = 0.06;

    private static final double FAINT = 0.35;
    private static final double LEFT_BEHIND = 0.55;
    private static final double LETTER_RADIUS = 10;
    private static final double HEAD_SIZE = 5;

    private final Look look;
    private final Tone tone;
    private final Group body;
    private final Line lead;
    private final Line arrow = new Line();
    private final Polygon head;
    private final Group track;
    private final Circle ghost;
    private final Text ghostLetter;
    private final Group ghostGroup;
    private final Circle alarm;

    private DrifterPiece(Look look, DriftingObject drifter, Tone tone, String letter, Node... picture) {
        this.look = look;
        this.tone = tone;
        double radius = drifter.radius() * EvasiveLayout.WIDTH;
        alarm = EvasiveArt.stroked(new Circle(radius + Boxes.TIGHT), look.color(Tone.DANGER), 3);
        body = new Group(alarm);
        body.getChildren().addAll(picture);
        lead = EvasiveArt.stroked(new Line(), look.color(tone, 0.55), 1.2, 2.0, 5.0);
        head = EvasiveArt.arrowhead(HEAD_SIZE, look.color(tone));
        track = new Group(lead, EvasiveArt.stroked(arrow, look.color(tone), 2), head);
        ghost = EvasiveArt.stroked(new Circle(radius), look.color(tone), 1.6);
        ghostLetter = EvasiveArt.mark(letter, look.color(tone));
        ghostGroup = new Group(ghost, ghostLetter);
    }

    static DrifterPiece rock(Look look, DriftingObject rock) {
        return new DrifterPiece(
                look,
                rock,
                Tone.CAUTION,
                rock.letter(),
                look.sprites().centred(EvasiveArt.rock(rock)),
                new Circle(LETTER_RADIUS, look.color(Tone.GROUND, 0.6)),
                EvasiveArt.mark(rock.letter(), look.color(Tone.TEXT)));
    }

    static DrifterPiece pod(Look look, DriftingObject pod) {
        DrifterPiece piece =
                new DrifterPiece(look, pod, Tone.GOOD, "+", look.sprites().centred(EvasiveArt.named("pod")));
        // Its ghost differs from a rock's in more than colour.
        piece.ghost.getStrokeDashArray().setAll(4.0, 3.0);
        return piece;
    }

    void addTo(Group tracks, Group bodies, Group ghosts) {
        tracks.getChildren().add(track);
        bodies.getChildren().add(body);
        ghosts.getChildren().add(ghostGroup);
    }

    void setVisible(boolean visible) {
        Stream.of(track, body, ghostGroup).forEach(node -> node.setVisible(visible));
    }

    void draw(DriftingObject drifter, EvasiveView view, double ghostSeconds) {
        Geometry.moved(body, EvasiveLayout.toBoard(drifter.at(view.flownSeconds())));
        boolean warned = view.warnings().contains(drifter);
        alarm.setVisible(warned);
        // By the later legs it has long left this place, so its ghost must stand out more than it does.
        body.setOpacity(view.phase() == EvasiveView.Phase.PLOTTING && view.selected() > 0 ? LEFT_BEHIND : 1);

        Course.Leg leg = view.course().legs().get(view.selected());
        Vec from = drifter.at(leg.startSeconds());
        Vec to = drifter.at(leg.endSeconds());
        EvasiveArt.join(lead, EvasiveLayout.toBoard(drifter.start()), EvasiveLayout.toBoard(from));
        EvasiveArt.join(arrow, EvasiveLayout.toBoard(from), EvasiveLayout.toBoard(to));
        Geometry.moved(head, EvasiveLayout.toBoard(to)).setRotate(Geometry.degreesOf(drifter.drift()));
        Geometry.moved(ghostGroup, EvasiveLayout.toBoard(drifter.at(ghostSeconds)));

        boolean near = box(from, to, drifter.radius()).intersects(box(leg.from(), leg.to(), NEAR_LEG));
        double strength = near ? 1 : FAINT;
        Tone shown = warned ? Tone.DANGER : tone;
        ghost.setStroke(look.color(shown, strength));
        ghostLetter.setFill(look.color(shown, strength));
        ghost.setFill(near ? look.color(shown, 0.2) : null);
        arrow.setStroke(look.color(shown, 0.8 * strength));
        lead.setStroke(look.color(shown, 0.6 * strength));
        head.setFill(look.color(shown, strength));
    }

    private static Rectangle2D box(Vec from, Vec to, double margin) {
        return new Rectangle2D(
                Math.min(from.x(), to.x()) - margin,
                Math.min(from.y(), to.y()) - margin,
                Math.abs(to.x() - from.x()) + 2 * margin,
                Math.abs(to.y() - from.y()) + 2 * margin);
    }
}
