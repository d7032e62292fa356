package dogwatch.fx.games.wire;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.wire.WireAction;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Arc;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.transform.Rotate;

/** The loose end of a cable. It arcs against any terminal that it touches, and counts down under stress. */
final class Plug {
    private static final double PRONG_REACH = 24;
    private static final double ARC_DEGREES_PER_SECOND = 160;
    private static final double TIMER_RADIUS = 38;
    private static final double TIMER_WIDTH = 5;
    private static final double TIMER_URGENT_SHARE = 0.65;
    private static final double TWELVE_O_CLOCK = 90;
    private static final double FULL_TURN = 360;

    private final Look look;
    private final Entity piece;
    private final Node arc;
    private final Rotate heading = new Rotate();
    private final Arc timer;

    Plug(BoardContext<WireAction> context, int colour, double scale) {
        look = context.look();
        Node body = WireArt.sprite(look, WireArt.named("plug").tinted(WireArt.tone(colour)), scale);
        body.setId("plug-" + colour);
        arc = Geometry.moved(WireArt.sprite(look, WireArt.named("arc"), scale), new Vec(PRONG_REACH * scale, 0));
        Group turned = new Group(body, arc);
        turned.getTransforms().add(heading);
        timer = new Arc(0, 0, TIMER_RADIUS * scale, TIMER_RADIUS * scale, TWELVE_O_CLOCK, 0);
        timer.setFill(null);
        timer.setStrokeWidth(TIMER_WIDTH);
        timer.setStrokeLineCap(StrokeLineCap.ROUND);
        piece = context.pieces().add(WireLayers.PLUGS, turned, timer);
    }

    void show(CablePath cablePath, boolean touching, double retractShare, double seconds) {
        piece.setVisible(true);
        piece.setPosition(cablePath.end().x(), cablePath.end().y());
        heading.setAngle(cablePath.heading());
        arc.setVisible(touching);
        if (touching && !look.reducedMotion()) {
            arc.setRotate(arc.getRotate() + ARC_DEGREES_PER_SECOND * seconds);
        }
        timer.setVisible(retractShare > 0);
        timer.setLength(FULL_TURN * (1 - retractShare));
        timer.setStroke(look.color(retractShare < TIMER_URGENT_SHARE ? Tone.YELLOW : Tone.DANGER));
    }

    void hide() {
        piece.setVisible(false);
    }
}
