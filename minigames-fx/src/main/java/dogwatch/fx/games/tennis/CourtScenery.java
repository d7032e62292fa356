package dogwatch.fx.games.tennis;

import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Athletes;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InfoPage;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.SpectatorStand;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.tennis.Court;
import dogwatch.sim.games.tennis.Shot;
import dogwatch.sim.games.tennis.TennisAction;
import dogwatch.sim.games.tennis.TennisView;
import dogwatch.sim.offwatch.cup.Club;
import dogwatch.styles.Look;
import dogwatch.styles.Theme;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.text.Font;

/** The scenery round the court: the dome, the stand, the umpire, and each side's score and meter. */
final class CourtScenery {
    private static final int BLOCKS = 5;
    private static final Vec STAND = new Vec(268, 62);
    private static final Vec UMPIRE = new Vec(603, 140);
    private static final double UMPIRE_ZOOM = 0.5;
    private static final double UMPIRE_GLANCE = 5;
    private static final Rectangle2D HOME_SIGN = new Rectangle2D(12, 10, 244, 108);
    private static final double AWAY_SHIFT = 938;

    // This position and those below are relative to a sign's top left corner.
    private static final Vec NAME = new Vec(12, 24);
    private static final Vec POINTS = new Vec(232, 68);
    private static final Vec METER_WORDS = new Vec(12, 50);
    private static final Rectangle2D METER = new Rectangle2D(12, 58, 164, 12);
    private static final Vec ADVICE = new Vec(12, 95);
    private static final double POINTS_SIZE = 46;

    private final BoardContext<TennisAction> context;
    private final Look look;
    private final SpectatorStand stand;
    private final Node umpire;
    private final InfoPage signs;

    private record Subject(List<TennisView.Tally> tallies, boolean doubles) {}

    CourtScenery(BoardContext<TennisAction> context) {
        this.context = context;
        look = context.look();
        stand = FrameSprite.placed(
                new SpectatorStand(
                        look, BLOCKS, TennisLayout.toneOf(TwoASide.HOME), TennisLayout.toneOf(TwoASide.AWAY)),
                STAND);
        umpire = look.sprites().centred(Athletes.face(Club.KESTRELS, 2).zoomed(UMPIRE_ZOOM));
        signs = new InfoPage(look);
        TennisLayout.Layer.SCENERY.add(
                context,
                new Backdrop(look, TennisLayout.art("dome")),
                stand,
                FrameSprite.placed(look.sprites().centred(TennisLayout.art("chair")), UMPIRE),
                umpire,
                signs);
    }

    SpectatorStand stand() {
        return stand;
    }

    void draw(TennisView view, double seconds) {
        stand.frame(seconds);
        FrameSprite.placed(
                umpire, UMPIRE.plus(new Vec(UMPIRE_GLANCE * view.ball().at().x() / Court.HALF_LENGTH, 0)));
        signs.rebuildIfChanged(
                new Subject(view.tallies(), view.doubles()),
                () -> IntStream.of(TwoASide.HOME, TwoASide.AWAY).forEach(side -> sign(view, side)));
    }

    private void sign(TennisView view, int side) {
        TennisView.Tally tally = view.tallies().get(side);
        Vec corner = new Vec(HOME_SIGN.getMinX() + side * AWAY_SHIFT, HOME_SIGN.getMinY());
        Tone tone = TennisLayout.toneOf(side);
        signs.plate(
                new Rectangle2D(corner.x(), corner.y(), HOME_SIGN.getWidth(), HOME_SIGN.getHeight()), Tone.PANEL, tone);
        signs.from(InstrumentText.ENGRAVED, corner.plus(NAME), TennisLayout.nameOf(look, view, side), tone);
        signs.put(InstrumentText.BIG_READOUT.upTo(
                        corner.plus(POINTS), String.valueOf(tally.points()), look.color(Tone.TEXT)))
                .setFont(Font.font(Theme.FIGURE_FONT, POINTS_SIZE));
        signs.from(
                InstrumentText.ENGRAVED,
                corner.plus(METER_WORDS),
                look.text("sign.meter", Texts.percent(tally.meter())),
                Tone.MUTED);
        signs.bar(
                new Rectangle2D(
                        corner.x() + METER.getMinX(),
                        corner.y() + METER.getMinY(),
                        METER.getWidth(),
                        METER.getHeight()),
                tally.meter(),
                tally.full() ? Tone.YELLOW : tone);
        signs.from(
                InstrumentText.ENGRAVED,
                corner.plus(ADVICE),
                advice(view, side),
                tally.full() ? Tone.YELLOW : Tone.MUTED);
    }

    private String advice(TennisView view, int side) {
        TennisView.Tally tally = view.tallies().get(side);
        Seat seat = view.seating().inChargeOf(TwoASide.leaderOf(side));
        if (tally.readied() != Shot.PLAIN) {
            return look.texts().name("readied", tally.readied());
        } else if (!tally.full()) {
            return look.text("sign.filling");
        }
        return context.seating().playerIn(seat).isEmpty()
                ? look.text("sign.full")
                : look.text(
                        "sign.keys",
                        context.keyName(seat, KeyControl.ACTION),
                        context.keyName(seat, KeyControl.OPTION));
    }
}
