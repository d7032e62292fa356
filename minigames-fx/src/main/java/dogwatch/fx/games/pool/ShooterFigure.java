package dogwatch.fx.games.pool;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.pool.Ball;
import dogwatch.sim.games.pool.FirstContact;
import dogwatch.sim.games.pool.PoolView;
import dogwatch.sim.games.pool.TableShape;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Shape;
import javafx.scene.shape.StrokeLineCap;

/** The player at the table, with their cue and aiming line. */
final class ShooterFigure {
    private static final double BALL = Ball.RADIUS * PoolLayout.UNITS_PER_METRE;
    private static final double CUE_LENGTH = 170;
    private static final double CUE_WIDTH = 4;
    private static final double TIP_GAP = 5;
    private static final double BACKSWING = 46;
    private static final double ONWARD = 64;
    private static final double DASH = 5;
    private static final double STRIDE = 0.22;
    private static final double REST_OPACITY = 0.5;

    private final Look look;
    private final FrameSprite figure;
    private final Entity body;
    private final Line cue = new Line();
    private final Line reach = new Line();
    private final Line sight = new Line();
    private final Line onward = new Line();
    private final Circle ghost = new Circle(BALL, null);
    private final Group guides = new Group(reach, sight, onward, ghost);

    ShooterFigure(BoardContext<?> context) {
        look = context.look();
        figure = new FrameSprite(look);
        body = context.pieces().add(PoolLayout.PEOPLE, Vec.ZERO, figure);
        for (Shape guide : List.of(reach, sight, onward, ghost)) {
            guide.setStroke(look.color(Tone.TEXT));
        }
        reach.setOpacity(REST_OPACITY);
        reach.getStrokeDashArray().add(DASH);
        onward.setStrokeWidth(2);
        cue.setStroke(look.color(Tone.YELLOW));
        cue.setStrokeWidth(CUE_WIDTH);
        cue.setStrokeLineCap(StrokeLineCap.ROUND);
        context.pieces().add(PoolLayout.GUIDES, guides);
        context.pieces().add(PoolLayout.BALLS + 1, cue);
    }

    void draw(PoolView view, String who, Tone suit) {
        boolean aiming = view.stage() == PoolView.Stage.AIMING;
        Vec feet = PoolLayout.toBoard(TableShape.standing(view.place()));
        figure.show(Art.of(ShooterFigure.class, who + "-" + (int) (view.place() / STRIDE) % 2)
                .tinted(suit));
        body.setPosition(feet.x(), feet.y());
        guides.setVisible(aiming);
        cue.setVisible(aiming);
        if (!aiming) {
            return;
        }
        Vec ball = view.cueBall().orElseThrow();
        Vec way = TableShape.aim(ball, view.place());
        Vec at = PoolLayout.toBoard(ball);
        body.setRotation(Geometry.degreesOf(way));
        double gap = BALL + TIP_GAP + BACKSWING * Math.max(0, view.power());
        join(
                cue,
                at.minus(way.times(gap)),
                at.minus(way.times(Math.min(gap + CUE_LENGTH, Math.max(gap + TIP_GAP, at.distanceTo(feet))))));
        join(reach, feet, at);
        FirstContact seen = FirstContact.along(ball, way, view.balls());
        Vec contact = PoolLayout.toBoard(seen.contact());
        join(sight, at, contact);
        ghost.setCenterX(contact.x());
        ghost.setCenterY(contact.y());
        Ball object = seen.object();
        boolean legal = object != null && view.targetsOf(view.shooter()).contains(object);
        onward.setVisible(legal);
        ghost.setStroke(look.color(legal || object == null ? Tone.TEXT : Tone.DANGER));
        if (object != null) {
            Vec from = PoolLayout.toBoard(object.at());
            join(onward, from, from.plus(from.minus(contact).times(ONWARD / (2 * BALL))));
        }
    }

    private static void join(Line line, Vec from, Vec to) {
        line.setStartX(from.x());
        line.setStartY(from.y());
        line.setEndX(to.x());
        line.setEndY(to.y());
    }
}
