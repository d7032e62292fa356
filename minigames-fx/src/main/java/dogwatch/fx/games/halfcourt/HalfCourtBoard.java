package dogwatch.fx.games.halfcourt;

import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.fx.instruments.hoops.LengthCard;
import dogwatch.fx.instruments.hoops.Scoreboard;
import dogwatch.fx.instruments.hoops.Spectators;
import dogwatch.fx.instruments.hoops.TeamKit;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.halfcourt.BallPhase;
import dogwatch.sim.games.halfcourt.HalfCourtAction;
import dogwatch.sim.games.halfcourt.HalfCourtView;
import dogwatch.sim.games.halfcourt.Score;
import dogwatch.sim.games.halfcourt.Side;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Sounds;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;

/** A half-court match on screen. */
final class HalfCourtBoard implements Board<HalfCourtView> {
    private static final Vec SCOREBOARD = new Vec(603, 8);
    private static final Vec NOTICE = new Vec(603, 112);
    private static final double FAN_ZOOM = 1.25;
    private static final int LOW_CLOCK_SECONDS = 3;
    private static final double ENDING_SECONDS = 1.2;

    private final Look look;
    private final PlayerLabels playerLabels;
    private final Spectators spectators;
    private final Scoreboard scoreboard;
    private final CourtFigures figures;
    private final BallPath ball;
    private final ShotMeter meter;
    private final TextPlate notice;
    private final List<KeyRow> keys;
    private final ShotChart chart;
    private final LengthCard card;
    private final HalfCourtFeedback feedback;
    private final List<HalfCourtInput> inputs;
    private HalfCourtView view;
    private HalfCourtView second;
    private int clock;

    HalfCourtBoard(BoardContext<HalfCourtAction> context, HalfCourtView first) {
        view = first;
        second = first;
        look = context.look();
        playerLabels = new PlayerLabels(look, context.seating(), first.seatControls());
        spectators = new Spectators(look)
                .row(TeamKit.HOME, new Vec(498, 376), new Vec(570, 376), 2, FAN_ZOOM)
                .row(TeamKit.AWAY, new Vec(626, 376), new Vec(686, 376), 2, FAN_ZOOM)
                .row(TeamKit.HOME, new Vec(472, 426), new Vec(566, 426), 3, FAN_ZOOM)
                .row(TeamKit.AWAY, new Vec(620, 426), new Vec(666, 426), 2, FAN_ZOOM);
        scoreboard = FrameSprite.placed(
                new Scoreboard(look, playerLabels.name(Side.HOME), playerLabels.name(Side.AWAY)), SCOREBOARD);
        context.pieces()
                .add(HalfCourtLayout.HANGAR, new Backdrop(look, HalfCourtLayout.art("hangar")), spectators, scoreboard);
        Group scene = new Group();
        figures = new CourtFigures(scene, first, playerLabels);
        ball = new BallPath(look, scene, figures, first);
        context.pieces().add(HalfCourtLayout.FIGURES, scene);
        meter = new ShotMeter(look);
        notice = FrameSprite.placed(new TextPlate(look, InstrumentText.ADVICE), NOTICE);
        keys = playerLabels.people().stream()
                .map(seat -> new KeyRow(context, seat, playerLabels))
                .toList();
        context.pieces().add(HalfCourtLayout.WORDS, meter, notice, new Group(List.<Node>copyOf(keys)));
        chart = new ShotChart(look);
        card = new LengthCard(context, Score.TARGETS, target -> context.act(new HalfCourtAction.Begin(target)));
        context.pieces().add(HalfCourtLayout.CARD, card);
        feedback = new HalfCourtFeedback(context, ball.hoop(), spectators);
        inputs = List.of(
                new HalfCourtInput(context, Seat.FIRST, () -> view, card),
                new HalfCourtInput(context, new Seat(1), () -> second, card));
        clock = secondsLeft();
        redraw();
    }

    @Override
    public Node status() {
        return chart.node();
    }

    @Override
    public void showSecond(HalfCourtView next) {
        second = next;
    }

    @Override
    public void show(HalfCourtView next) {
        HalfCourtView before = view;
        view = next;
        feedback.between(before, next);
        boolean ticked = clock != secondsLeft();
        clock = secondsLeft();
        if (ticked && clock <= LOW_CLOCK_SECONDS) {
            look.play(Sounds.TICK);
        }
        if (ticked || next.stage() != before.stage() || !next.ball().equals(before.ball())) {
            redraw();
        }
    }

    /** Returns the seconds on the shot clock, which stops once the shot is in the air. */
    private int secondsLeft() {
        if (view.stage() != BallPhase.HELD && view.stage() != BallPhase.PASSED && view.stage() != BallPhase.CHANGE) {
            return clock;
        }
        int from = view.stage() == BallPhase.CHANGE ? view.tick() + view.ticksLeft() : view.tick();
        return (int) Math.ceil(Ticks.toSeconds(Math.max(0, view.ball().deadline() - from)));
    }

    private void redraw() {
        boolean choosing = view.stage() == BallPhase.CHOOSING;
        card.setVisible(choosing);
        scoreboard.show(view.tally().home(), view.tally().away());
        scoreboard.say(
                choosing ? "" : look.text("length.to", view.tally().target()),
                choosing ? "" : look.text(view.stage() == BallPhase.OVER ? "board.final" : "board.clock", clock),
                clock <= LOW_CLOCK_SECONDS ? Tone.DANGER : Tone.TEXT);
        Side attack = view.ball().side();
        boolean news = view.stage() == BallPhase.CHANGE || !view.ball().cleared();
        notice.say(
                !news
                        ? ""
                        : look.text(
                                view.ball().cleared() ? "board.ball" : "board.take_back", playerLabels.name(attack)),
                PlayerLabels.kit(attack).tone());
        keys.forEach(row -> row.show(view));
        chart.show(view);
    }

    @Override
    public void frame(double seconds) {
        figures.draw(view, seconds);
        ball.draw(view, seconds);
        meter.show(view);
        spectators.draw(seconds);
    }

    @Override
    public double endingSeconds() {
        return view.stage() == BallPhase.OVER ? ENDING_SECONDS : 0;
    }

    @Override
    public Controls controls() {
        return controls(Seat.FIRST);
    }

    @Override
    public Controls controls(Seat seat) {
        return inputs.get(seat.index());
    }
}
