package dogwatch.fx.games.halfcourt;

import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.halfcourt.BallPhase;
import dogwatch.sim.games.halfcourt.HalfCourtView;
import dogwatch.sim.games.halfcourt.Move;
import dogwatch.sim.games.halfcourt.ShotAttempt;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/** The bar that fills beside a shooter, and then shows how the shot was timed. A fake fills it too, until its tell. */
final class ShotMeter extends Group {
    private static final double WIDTH = 26;
    private static final double PER_TICK = 4.2;
    private static final double HEIGHT = PER_TICK * Move.SHOOT.ticks();
    private static final double OVERHANG = 9;
    private static final double EDGE = 2;
    private static final double FAINT = 0.3;
    private static final Vec BESIDE = new Vec(-176, -70);
    private static final Vec VERDICT = new Vec(0, 22);

    private final Look look;
    private final Rectangle fill = new Rectangle(-WIDTH / 2 + EDGE, 0, WIDTH - 2 * EDGE, 0);
    private final TextPlate verdict;

    ShotMeter(Look look) {
        this.look = look;
        Rectangle tube = new Rectangle(-WIDTH / 2, -HEIGHT, WIDTH, HEIGHT);
        tube.setFill(look.color(Tone.GROUND));
        tube.setStroke(look.color(Tone.TEXT));
        tube.setStrokeWidth(EDGE);
        fill.setFill(look.color(Tone.TEXT));
        verdict = FrameSprite.placed(new TextPlate(look, InstrumentText.ADVICE), VERDICT);
        getChildren()
                .addAll(
                        tube,
                        band(ShotAttempt.HOPELESS / 2.0, WIDTH, look.color(Tone.GOOD, FAINT)),
                        band(ShotAttempt.PERFECT + 0.5, WIDTH + 2 * OVERHANG, look.color(Tone.GOOD)),
                        fill,
                        verdict);
    }

    /** Builds a band that covers the given number of ticks on either side of the ideal release. */
    private static Rectangle band(double ticks, double width, Color colour) {
        Rectangle band = new Rectangle(-width / 2, -PER_TICK * (Move.SWEET + ticks), width, 2 * PER_TICK * ticks);
        band.setFill(colour);
        return band;
    }

    static String timing(Look look, ShotAttempt attempt) {
        if (Math.abs(attempt.late()) <= ShotAttempt.PERFECT) {
            return look.text("timing.perfect");
        }
        return look.text(attempt.late() < 0 ? "timing.early" : "timing.late");
    }

    void show(HalfCourtView view) {
        Move move = view.handler().move();
        int ticks = view.tick() - view.handler().since();
        ShotAttempt flying = view.stage() == BallPhase.SHOT ? view.attempt() : null;
        boolean running = move == Move.SHOOT || (move == Move.FAKE_SHOT && ticks < Move.TELL);
        setVisible(running || flying != null);
        if (isVisible()) {
            FrameSprite.placed(this, HalfCourtLayout.of(view.ball().post()).plus(BESIDE));
            fill.setHeight(PER_TICK * (flying == null ? ticks : Move.SWEET + flying.late()));
            fill.setY(-fill.getHeight());
            verdict.say(
                    flying == null ? "" : timing(look, flying),
                    flying != null && flying.timing() == 1 ? Tone.GOOD : Tone.TEXT);
        }
    }
}
