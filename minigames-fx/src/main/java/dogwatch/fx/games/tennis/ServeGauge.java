package dogwatch.fx.games.tennis;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InfoPage;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.tennis.TennisAction;
import dogwatch.sim.games.tennis.TennisView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;

/** The serve display: a swinging arrow, then a power gauge, with the key to press and the time left. */
final class ServeGauge {
    private static final Rectangle2D GAUGE = new Rectangle2D(-110, -11, 220, 22);
    private static final Vec GAUGE_FROM_SERVER = new Vec(270, 0);
    private static final Vec GOOD_WORD = new Vec(94, -26);
    private static final Vec PROMPT = new Vec(603, 610);
    private static final double NEEDLE_WIDTH = 5;
    private static final double GOOD_OPACITY = 0.55;

    private final BoardContext<TennisAction> context;
    private final Look look;
    private final Node arrow;
    private final Rectangle good = new Rectangle(0, GAUGE.getMinY(), 0, GAUGE.getHeight());
    private final Rectangle fill = new Rectangle(GAUGE.getMinX(), GAUGE.getMinY() / 2, 0, GAUGE.getHeight() / 2);
    private final Rectangle needle =
            new Rectangle(0, GAUGE.getMinY() - Boxes.TIGHT, NEEDLE_WIDTH, GAUGE.getHeight() + Boxes.GAP);
    private final InfoPage gauge;
    private final TextPlate prompt;

    ServeGauge(BoardContext<TennisAction> context) {
        this.context = context;
        look = context.look();
        arrow = look.sprites().centred(TennisLayout.art("arrow"));
        gauge = new InfoPage(look);
        gauge.plate(GAUGE, Tone.GROUND, Tone.TEXT);
        gauge.put(good).setFill(look.color(Tone.GOOD, GOOD_OPACITY));
        gauge.put(fill).setFill(look.color(Tone.YELLOW));
        gauge.put(needle).setFill(look.color(Tone.TEXT));
        gauge.put(FrameSprite.placed(
                new TextPlate(look, InstrumentText.ENGRAVED).say(look.text("serve.good"), Tone.GOOD), GOOD_WORD));
        prompt = FrameSprite.placed(new TextPlate(look, InstrumentText.ADVICE), PROMPT);
        TennisLayout.Layer.MARKS.add(context, arrow);
        TennisLayout.Layer.SIGNS.add(context, gauge, prompt);
    }

    void draw(TennisView view) {
        arrow.setVisible(view.serving());
        gauge.setVisible(view.phase() == TennisView.Phase.POWER);
        prompt.say(view.serving() ? promptOf(view) : "", Tone.TEXT);
        if (!view.serving()) {
            return;
        }
        int forward = TwoASide.forward(TwoASide.sideOf(view.server()));
        Vec at = TennisLayout.toBoard(view.ball().at());
        FrameSprite.placed(arrow, at)
                .setRotate(Math.toDegrees(Math.atan2(Math.sin(view.angle()), forward * Math.cos(view.angle()))));
        FrameSprite.placed(gauge, at.plus(GAUGE_FROM_SERVER.times(forward)));
        double goodFrom = view.options().serves().goodPower() * GAUGE.getWidth();
        good.setX(GAUGE.getMinX() + goodFrom);
        good.setWidth(GAUGE.getWidth() - goodFrom);
        fill.setWidth(view.power() * GAUGE.getWidth());
        needle.setX(GAUGE.getMinX() + fill.getWidth() - NEEDLE_WIDTH / 2);
    }

    private String promptOf(TennisView view) {
        Seat seat = view.seating().inChargeOf(view.server());
        long left = (long) Math.ceil(view.options().serves().clockSeconds() - Ticks.toSeconds(view.ticks()));
        return context.seating()
                .playerIn(seat)
                .map(player -> look.text(
                        "serve." + Keys.of(view.phase()),
                        look.texts().name("player", player),
                        context.keyName(seat, KeyControl.ACTION),
                        left))
                .orElseGet(() -> look.text("serve.theirs", TennisLayout.nameIn(look, view.server())));
    }
}
