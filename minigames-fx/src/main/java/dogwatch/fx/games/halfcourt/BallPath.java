package dogwatch.fx.games.halfcourt;

import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.hoops.Ball;
import dogwatch.fx.instruments.hoops.Hoop;
import dogwatch.fx.instruments.hoops.PlayerFigure;
import dogwatch.fx.instruments.hoops.Trajectory;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.halfcourt.BallPhase;
import dogwatch.sim.games.halfcourt.HalfCourtView;
import dogwatch.sim.games.halfcourt.Move;
import dogwatch.sim.games.halfcourt.Possession;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import javafx.scene.Group;
import javafx.scene.shape.Circle;

/** The ball, the hoop, and the ring that closes on a loose ball as it comes down. */
final class BallPath {
    private static final double BALL_ZOOM = 2.3;
    private static final double IN_FRONT = 1000;
    private static final double PASS_ARC = 60;
    private static final double SHOT_ARC = 60;
    private static final double ARC_PER_UNIT = 0.12;
    private static final double CAROM_ARC = 110;
    private static final double GATHER_TICKS = 12;
    private static final double THROW_IN_SPEED = 20;
    private static final double SMALLEST_RING = 26;
    private static final double RING_PER_TICK = 1.2;
    private static final double RING_WIDTH = 4;

    /** A jump that starts with this many ticks left meets the ball at the top of the jump. */
    private static final int JUMP_NOW_TICKS = Move.AIR / 2;

    private final Look look;
    private final CourtFigures figures;
    private final Hoop hoop;
    private final Ball ball;
    private final Circle ring = new Circle(0, null);
    private Vec from = Vec.ZERO;
    private Vec at;
    private int since = -1;
    private double age;

    BallPath(Look look, Group scene, CourtFigures figures, HalfCourtView first) {
        this.look = look;
        this.figures = figures;
        hoop = new Hoop(look, scene, HalfCourtLayout.UNDER_THE_RIM, true, Tone.PINK, HalfCourtLayout.HOOP_ZOOM);
        ball = new Ball(look, BALL_ZOOM);
        at = HalfCourtLayout.catchAt(first.ball().post());
        ring.setStrokeWidth(RING_WIDTH);
        scene.getChildren().addAll(ball, ring);
    }

    Hoop hoop() {
        return hoop;
    }

    void draw(HalfCourtView view, double seconds) {
        age += seconds;
        if (view.since() != since) {
            since = view.since();
            from = view.stage() == BallPhase.DROP || view.stage() == BallPhase.CAROM ? hoop.rim() : at;
        }
        at = place(view);
        ball.draw(at, IN_FRONT);
        hoop.draw(seconds);
        ring.setVisible(view.stage().loose());
        if (ring.isVisible()) {
            FrameSprite.placed(ring, HalfCourtLayout.catchAt(view.ball().post().other()));
            ring.setRadius(SMALLEST_RING + RING_PER_TICK * Math.max(0, view.ticksLeft() - JUMP_NOW_TICKS));
            ring.setStroke(look.color(view.ticksLeft() <= JUMP_NOW_TICKS ? Tone.GOOD : Tone.TEXT));
        }
    }

    private Vec place(HalfCourtView view) {
        Possession whose = view.ball();
        PlayerFigure handler = figures.of(whose.side(), whose.post());
        int ticks = view.tick() - view.since();
        double share = (double) ticks / Math.max(1, view.stage().ticks(whose.post()));
        Vec held = view.handler().move() == Move.STAND ? ball.dribbledBy(handler, age) : handler.hand();
        Vec under = ball.lyingOn(HalfCourtLayout.UNDER_THE_RIM);
        return switch (view.stage()) {
            case CHOOSING -> held;
            case HELD -> Trajectory.line(from, held, ticks / GATHER_TICKS);
            case CHANGE -> Trajectory.line(from, held, ticks / (GATHER_TICKS + from.distanceTo(held) / THROW_IN_SPEED));
            case PASSED ->
                Trajectory.arc(
                        from, figures.of(whose.side(), whose.post().other()).hand(), PASS_ARC, share);
            case SHOT -> Trajectory.arc(from, hoop.rim(), SHOT_ARC + ARC_PER_UNIT * from.distanceTo(hoop.rim()), share);
            case DROP -> Trajectory.line(from, under, share * share);
            case CAROM, SWAT ->
                Trajectory.arc(from, HalfCourtLayout.catchAt(whose.post().other()), CAROM_ARC, share);
            case OVER -> from;
        };
    }
}
