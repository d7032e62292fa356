package dogwatch.fx.games.signal;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.signal.SignalView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import javafx.scene.Group;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** One peak in the spectrum, in a bracket exactly as wide as the tolerance. A false one is struck out once exposed. */
final class PeakMark {
    private static final double HEIGHT = SpectrumWindow.FLOOR - SpectrumWindow.CEILING;
    private static final double BRACKET_FILL = 0.1;
    private static final double BRACKET_LIP = 8;
    private static final double BRACKET_STROKE = 2;

    private final BoardContext<?> context;
    private final Group live;
    private final Group struck;
    private final Entity piece;

    PeakMark(BoardContext<?> context, double tolerance) {
        this.context = context;
        Look look = context.look();
        double reach = SignalLayout.FREQUENCY.lengthOf(tolerance);
        Rectangle band = new Rectangle(-reach, -HEIGHT / 2, 2 * reach, HEIGHT);
        band.setFill(look.color(SignalLayout.INCOMING, BRACKET_FILL));
        band.getStyleClass().add("peak-band");
        live = new Group(band, look.sprites().centred(SignalLayout.art("peak")), jaw(-reach), jaw(reach));
        Text word =
                InstrumentText.ENGRAVED.centred(new Vec(0, -HEIGHT / 4), look.text("false"), look.color(Tone.DANGER));
        struck = new Group(look.sprites().centred(SignalLayout.art("false-peak")), word);
        struck.getStyleClass().add("struck-peak");
        piece = context.pieces().add(SignalLayout.NEEDLES, new Vec(0, SpectrumWindow.FLOOR - HEIGHT / 2), live, struck);
    }

    private Polyline jaw(double edge) {
        double lip = edge - Math.copySign(BRACKET_LIP, edge);
        Polyline jaw = new Polyline(lip, -HEIGHT / 2, edge, -HEIGHT / 2, edge, HEIGHT / 2, lip, HEIGHT / 2);
        jaw.setStroke(context.look().color(SignalLayout.INCOMING));
        jaw.setStrokeWidth(BRACKET_STROKE);
        return jaw;
    }

    void draw(SignalView.Peak peak) {
        piece.setX(SignalLayout.FREQUENCY.placeOf(peak.frequency()));
        live.setVisible(!peak.exposed());
        struck.setVisible(peak.exposed());
    }

    void hide() {
        live.setVisible(false);
        struck.setVisible(false);
    }

    /** Animates the peak growing in height only, so that the bracket's width stays accurate. */
    void rise() {
        if (!context.look().reducedMotion()) {
            context.effects().tween(Ease.PANEL, done -> piece.setScaleY(Ease.snap(done)));
        }
    }
}
