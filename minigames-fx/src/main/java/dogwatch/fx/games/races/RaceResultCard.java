package dogwatch.fx.games.races;

import dogwatch.fx.instruments.BetButton;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.races.BetKind;
import dogwatch.sim.games.races.RacesAction;
import dogwatch.sim.games.races.RacesView;
import dogwatch.sim.games.races.Runner;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;

/** The result card over the track: the finishing order, the payouts, who retires and any certificate. */
final class RaceResultCard extends Group {
    private static final Vec PANEL = new Vec(24, 232);
    private static final Vec PANEL_ALONE = new Vec(300, 232);
    private static final Vec DIPLOMA = new Vec(520, 0);
    private static final Vec TITLE = new Vec(250, 38);
    private static final Vec FIRST_ROSETTE = new Vec(38, 76);
    private static final double LINE = 47;
    private static final Vec NAME = new Vec(30, -1);
    private static final Vec RETIREMENT = new Vec(30, 17);
    private static final Vec PAID = new Vec(442, 6);
    private static final Rectangle2D NEXT = new Rectangle2D(20, 350, 222, 56);
    private static final Rectangle2D LEAVE = new Rectangle2D(258, 350, 222, 56);

    private final Look look;
    private final RacesView view;
    private final BiConsumer<RacesAction, Vec> send;
    private final Vec corner;
    private final BetButton next;
    private final BetButton leave;
    private boolean leaving;

    RaceResultCard(Look look, RacesView view, BiConsumer<RacesAction, Vec> send) {
        this.look = look;
        this.view = view;
        this.send = send;
        next = new BetButton(look, NEXT, Tone.GOOD);
        leave = new BetButton(look, LEAVE, Tone.STEEL);
        leave.setVisible(!view.lastResult());
        String title =
                view.bets().isEmpty() ? look.text("payout.none") : look.text("payout.total", view.staked(), paid(view));
        getChildren()
                .addAll(
                        look.sprite(Art.of(RaceResultCard.class, "results")),
                        next,
                        leave,
                        InstrumentText.ADVICE.centred(TITLE, title, look.color(Tone.YELLOW)));
        IntStream.range(0, view.home().size()).forEach(this::line);
        RacesView.Certificate certificate = view.certificate();
        corner = certificate != null && certificate.race() == view.race() ? PANEL : PANEL_ALONE;
        if (certificate != null && corner.equals(PANEL)) {
            getChildren().add(FrameSprite.placed(new WinnerCertificate(look, certificate), DIPLOMA));
        }
        FrameSprite.placed(this, corner);
        draw();
    }

    static int paid(RacesView view) {
        return view.payouts().stream().mapToInt(Integer::intValue).sum();
    }

    private void line(int place) {
        int lane = view.home().get(place);
        Runner runner = view.field().get(lane);
        Vec at = FIRST_ROSETTE.plus(new Vec(0, LINE * place));
        boolean retires = runner.racesLeft() == 1;
        Vec name = retires ? NAME : new Vec(NAME.x(), PAID.y());
        getChildren()
                .addAll(
                        BettingCard.rosette(look, place + 1, at),
                        InstrumentText.ADVICE.from(
                                at.plus(name), AnimalFigure.name(look, runner), look.color(Tone.TEXT)));
        if (retires) {
            String words = look.text(
                    "payout.retires", AnimalFigure.name(look, view.stable().get(lane)));
            getChildren().add(InstrumentText.ENGRAVED.from(at.plus(RETIREMENT), words, look.color(Tone.CAUTION)));
        }
        int stake = view.stakeOn(lane, BetKind.WIN) + view.stakeOn(lane, BetKind.PLACE);
        int paid = IntStream.range(0, view.bets().size())
                .filter(bet -> view.bets().get(bet).lane() == lane)
                .map(view.payouts()::get)
                .sum();
        if (stake > 0) {
            getChildren()
                    .add(InstrumentText.ENGRAVED.upTo(
                            at.plus(PAID),
                            look.text("payout.line", stake, paid),
                            look.color(paid > stake ? Tone.GOOD : Tone.STEEL)));
        }
    }

    private void draw() {
        next.show("", look.text(view.lastResult() ? "key.finish" : "key.next"), !leaving);
        leave.show("", look.text("key.leave"), leaving);
    }

    void press(KeyControl control) {
        if (control == KeyControl.ACTION) {
            choose(leaving);
        } else if (KeyControl.ARROWS.contains(control)) {
            leaving = !leaving && leave.isVisible();
            look.play(Sounds.PRESS);
            draw();
        }
    }

    void click(Vec at) {
        Vec inside = at.plus(corner.times(-1));
        if (next.under(inside) || leave.under(inside)) {
            choose(leave.under(inside));
        }
    }

    private void choose(boolean leaves) {
        send.accept(leaves ? new RacesAction.Leave() : new RacesAction.Proceed(), corner.plus(next.middle()));
    }
}
