package dogwatch.fx.games.hunting;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.hunting.HuntingAction;
import dogwatch.sim.games.hunting.HuntingView;
import dogwatch.sim.games.hunting.HuntingView.Shot;
import dogwatch.sim.games.hunting.HuntingView.Stage;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Ellipse;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** The aiming display: sights that sweep across a bullseye, whose width is exactly its share of the sweep. */
final class AimingSights extends Group {
    private static final Rectangle2D CASE = new Rectangle2D(283, 142, 640, 196);
    private static final Vec MIDDLE = new Vec(603, 222);
    private static final Vec WORDS = new Vec(603, 322);
    private static final double HALF_SWEEP = 280;
    private static final double HALF_HEIGHT = 62;
    private static final double CASE_OPACITY = 0.93;
    private static final int RINGS = 4;
    private static final int NOTCHES = 20;
    private static final double NOTCH = 8;
    private static final double HOLE_RADIUS = 8;
    private static final double WARNING_SECONDS = 3;

    private final BoardContext<HuntingAction> context;
    private final Look look;
    private final Node crosshair;
    private final Circle hole;
    private final Text words;

    AimingSights(BoardContext<HuntingAction> context, double chance) {
        this.context = context;
        look = context.look();
        Rectangle plate = Geometry.rounded(Geometry.block(CASE, look.color(Tone.PANEL, CASE_OPACITY)));
        plate.setStroke(look.color(Tone.GOOD));
        plate.setStrokeWidth(2);
        Rectangle sweep = Geometry.block(
                new Rectangle2D(MIDDLE.x() - HALF_SWEEP, MIDDLE.y() - 1, 2 * HALF_SWEEP, 2), look.color(Tone.MUTED));
        sweep.setId("sweep");
        getChildren().addAll(plate, sweep);
        for (int notch = 0; notch <= NOTCHES; notch++) {
            double x = MIDDLE.x() + HALF_SWEEP * (2.0 * notch / NOTCHES - 1);
            getChildren()
                    .add(Geometry.block(
                            new Rectangle2D(x - 1, MIDDLE.y() - NOTCH, 2, 2 * NOTCH), look.color(Tone.MUTED)));
        }
        for (int ring = RINGS; ring > 0; ring--) {
            double share = (double) ring / RINGS;
            Ellipse band = new Ellipse(MIDDLE.x(), MIDDLE.y(), share * chance * HALF_SWEEP, share * HALF_HEIGHT);
            band.setFill(look.color(ring == 1 ? Tone.YELLOW : (ring % 2 == 0 ? Tone.DANGER : Tone.STEEL)));
            band.setId("ring-" + ring);
            getChildren().add(band);
        }
        crosshair = look.sprites().centred(HuntingArt.named("crosshair"));
        hole = new Circle(HOLE_RADIUS, look.color(Tone.GROUND));
        hole.setStroke(look.color(Tone.TEXT));
        hole.setStrokeWidth(2);
        words = InstrumentText.ADVICE.centred(WORDS, "", look.color(Tone.TEXT));
        words.setId("scope-words");
        getChildren().addAll(hole, crosshair, words);
    }

    void draw(HuntingView view) {
        Shot shot = view.stage() == Stage.SHOT ? view.lastShot() : null;
        setVisible(view.stage() == Stage.AIM || shot != null);
        if (!isVisible()) {
            return;
        }
        double x = MIDDLE.x() + HALF_SWEEP * (shot == null ? view.sights().offset() : shot.offset());
        Geometry.moved(crosshair, x, MIDDLE.y());
        Geometry.moved(hole, x, MIDDLE.y()).setVisible(shot != null);
        words.setText(shot == null ? prompt(view) : verdict(look, shot, view.gun()));
    }

    private String prompt(HuntingView view) {
        return view.secondsLeft() <= WARNING_SECONDS
                ? look.text("scope.hurry", (int) Math.ceil(view.secondsLeft()))
                : look.text("scope.prompt", context.keyName(Seat.FIRST, KeyControl.ACTION));
    }

    private static String verdict(Look look, Shot shot, HuntingView.Gun gun) {
        if (shot.damage() == 0) {
            return look.text("scope.miss");
        }
        return look.text(shot.damage() == gun.mostDamage() ? "scope.bullseye" : "scope.hit", shot.damage());
    }
}
