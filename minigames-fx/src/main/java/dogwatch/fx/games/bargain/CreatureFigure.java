package dogwatch.fx.games.bargain;

import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.image.ImageView;
import org.jspecify.annotations.Nullable;

/** One creature on screen. It glides after its cell, so the animation never delays a move. */
final class CreatureFigure extends Group {
    private static final double STEP_SECONDS = 0.13;
    private static final double LUNGE_SECONDS = 0.2;
    private static final double HOP_PER_UNIT = 0.16;
    private static final double HIGHEST_HOP = 4;
    private static final double BREATH_SECONDS = 1.5;
    private static final double BREATH_RISE = 2;
    private static final double WINGBEAT_SECONDS = 0.8;
    private static final double HOVER_RISE = 5;
    private static final double SLEEP_SECONDS = 3;
    private static final double REEL_DEGREES = -16;
    private static final double SLUMP_DEGREES = 10;
    private static final double ARRIVED = 0.4;
    private static final double GIANT = 1.5 * BargainLayout.TILE;

    /** How far the creature's feet are below the middle of its cell, as a fraction of a tile. */
    private static final double FEET = 0.5;

    private final Look look;
    private final FigureTag tag;
    private ImageView body = new ImageView();
    private @Nullable Art art;
    private Vec at;
    private Vec goal;
    private Vec lunge = Vec.ZERO;
    private double lungeAge = LUNGE_SECONDS;
    private double age;
    private double period = BREATH_SECONDS;
    private double rise = BREATH_RISE;
    private boolean facingLeft;

    CreatureFigure(Look look, int id, Cell cell) {
        this.look = look;
        tag = new FigureTag(look);
        at = BargainLayout.centre(cell);
        goal = at;
        // Offset each creature's animation, so that a pack does not breathe in step.
        age = id / Math.PI;
    }

    /** Returns the health bar and badge, which are drawn in a separate layer so that no figure hides them. */
    FigureTag tag() {
        return tag;
    }

    void dress(Art next) {
        if (!next.equals(art)) {
            art = next;
            body = look.sprites().centred(next);
            body.setY(FEET * BargainLayout.TILE - body.getFitHeight());
            getChildren().setAll(body);
            tag.setHeadroom(-body.getY());
        }
    }

    void pose(List<BargainView.Status> statuses) {
        boolean asleep = statuses.contains(BargainView.Status.ASLEEP);
        boolean flying = statuses.contains(BargainView.Status.FLYING) && !asleep;
        double breath = asleep ? SLEEP_SECONDS : BREATH_SECONDS;
        double slump = asleep ? SLUMP_DEGREES : 0;
        period = flying ? WINGBEAT_SECONDS : breath;
        rise = flying ? HOVER_RISE : BREATH_RISE;
        body.setRotate(statuses.contains(BargainView.Status.OFF_BALANCE) ? REEL_DEGREES : slump);
    }

    void setAlive(boolean alive) {
        rise = alive ? BREATH_RISE : 0;
    }

    void goTo(Cell cell) {
        Vec next = BargainLayout.centre(cell);
        face(next);
        goal = next;
    }

    void jumpTo(Cell cell) {
        goal = BargainLayout.centre(cell);
        at = goal;
    }

    void face(Vec point) {
        if (point.x() != goal.x()) {
            facingLeft = point.x() < goal.x();
        }
    }

    /** Darts towards a point and back, after a delay. A negative reach recoils from it. */
    void lunge(Vec point, double reach, double delay) {
        double distance = point.distanceTo(goal);
        lunge = distance == 0 ? new Vec(0, reach) : point.minus(goal).times(reach / distance);
        lungeAge = -delay;
    }

    void frame(double seconds) {
        age += seconds;
        lungeAge += seconds;
        boolean still = look.reducedMotion();
        at = still || at.distanceTo(goal) < ARRIVED
                ? goal
                : new Vec(
                        Ease.follow(at.x(), goal.x(), seconds, STEP_SECONDS),
                        Ease.follow(at.y(), goal.y(), seconds, STEP_SECONDS));
        Vec drawn = at;
        if (!still) {
            double thrust = lungeAge > 0 && lungeAge < LUNGE_SECONDS
                    ? Math.sin(Math.PI * Ease.out(lungeAge / LUNGE_SECONDS))
                    : 0;
            double hop = Math.min(HIGHEST_HOP, HOP_PER_UNIT * at.distanceTo(goal));
            // Round to whole units, so that most frames have nothing to repaint.
            drawn = at.plus(lunge.times(thrust)).minus(new Vec(0, hop + Math.rint(rise * Ease.wave(age, period))));
        }
        Geometry.moved(this, drawn);
        Geometry.moved(tag, at);
        body.setScaleX(facingLeft ? -1 : 1);
        // Draw a giant behind everyone, or he would hide whoever is in the cell above him.
        setViewOrder(body.getFitHeight() > GIANT ? 0 : -goal.y());
    }
}
