package dogwatch.fx.games.liarsdice;

import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.liarsdice.Bid;
import dogwatch.sim.games.liarsdice.BidOdds;
import dogwatch.sim.games.liarsdice.LiarsDiceView;
import dogwatch.sim.games.liarsdice.Opponent;
import dogwatch.sim.games.liarsdice.PlayerStatus;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** One seat at the table: its figure, cup, name and latest call. The console's own seat is nearest, and has no figure. */
final class PlayerSeat extends Group {
    private static final double FIRST_ACROSS = 263;
    private static final double PITCH = 340;
    private static final double FIGURE_Y = 190;
    private static final double NAME_Y = 34;
    private static final double TELL_Y = 262;
    private static final double CUP_Y = 356;
    private static final double NOTE_Y = 398;
    private static final Vec BUBBLE = new Vec(152, 122);
    private static final Vec BUBBLE_DIE = new Vec(30, 0);
    private static final Vec BUBBLE_COUNT = new Vec(4, 9);
    private static final Vec BUBBLE_WORD = new Vec(4, 7);
    private static final Vec NEAR_CUP = new Vec(603, 542);
    private static final Vec NEAR_NAME = new Vec(170, 508);
    private static final Vec NEAR_NOTE = new Vec(170, 552);
    private static final Vec NEAR_BUBBLE = new Vec(300, 500);
    private static final double NEAR_ZOOM = 1.25;
    private static final double CUP_REACH = 80;

    private final Look look;
    private final BidText bidText;
    private final int seat;
    private final Vec cupAt;
    private final Cup cup;
    private final @Nullable OpponentFigure opponentFigure;
    private final TextPlate name;
    private final TextPlate note;
    private final TextPlate tell;
    private final Group bubble;
    private final FrameSprite die;
    private final Text count;
    private final Text word;

    PlayerSeat(BidText bidText, LiarsDiceView first, int seat) {
        this.bidText = bidText;
        this.seat = seat;
        look = bidText.context().look();
        int place = Math.floorMod(seat - first.seat(), first.players().size());
        boolean near = place == 0;
        double x = FIRST_ACROSS + PITCH * (place - 1);
        cupAt = near ? NEAR_CUP : new Vec(x, CUP_Y);
        cup = FrameSprite.placed(new Cup(look, near ? NEAR_ZOOM : 1), cupAt);
        opponentFigure = near
                ? null
                : new OpponentFigure(look, first.players().get(seat).regular(), bidText.tone(first, seat), seat);
        if (opponentFigure != null) {
            getChildren().add(FrameSprite.placed(opponentFigure, new Vec(x, FIGURE_Y)));
        }
        name = FrameSprite.placed(new TextPlate(look, InstrumentText.ADVICE), near ? NEAR_NAME : new Vec(x, NAME_Y));
        note = FrameSprite.placed(new TextPlate(look, InstrumentText.ENGRAVED), near ? NEAR_NOTE : new Vec(x, NOTE_Y));
        tell = FrameSprite.placed(new TextPlate(look, InstrumentText.ENGRAVED), new Vec(x, TELL_Y));
        die = FrameSprite.placed(new FrameSprite(look), BUBBLE_DIE);
        count = InstrumentText.BIG_READOUT.upTo(BUBBLE_COUNT, "", look.color(Tone.TEXT));
        word = InstrumentText.ADVICE.centred(BUBBLE_WORD, "", look.color(Tone.TEXT));
        bubble = new Group(look.sprites().centred(Art.of(PlayerSeat.class, "bubble")), die, count, word);
        FrameSprite.placed(bubble, near ? NEAR_BUBBLE : BUBBLE.plus(new Vec(x, 0)));
        getChildren().addAll(cup, name, note, tell, bubble);
    }

    Vec cupAt() {
        return cupAt;
    }

    boolean cupUnder(Vec point) {
        return Math.hypot(point.x() - cupAt.x(), point.y() - cupAt.y()) < CUP_REACH;
    }

    /** Updates the seat. {@code hand} holds those of its dice that may be shown before a reveal. */
    void show(LiarsDiceView view, List<Integer> hand) {
        PlayerStatus playerStatus = view.players().get(seat);
        LiarsDiceView.Showdown showdown = view.showdown();
        cup.setVisible(playerStatus.hasDice());
        cup.show(
                showdown == null ? hand : showdown.hands().get(seat),
                view.standing().map(call -> call.bid().face()).orElse(0));
        boolean moving = view.turn() == seat && view.phase() == LiarsDiceView.Phase.BIDDING;
        name.say(
                look.text(moving ? "name.moving" : "name.waiting", bidText.name(view, seat)),
                moving ? Tone.YELLOW : bidText.tone(view, seat));
        note.say(note(view, playerStatus), playerStatus.in() ? Tone.STEEL : Tone.DANGER);
        Optional<LiarsDiceView.Call> last =
                view.calls().stream().filter(call -> call.seat() == seat).reduce((earlier, later) -> later);
        Opponent opponent = playerStatus.regular();
        boolean telling = view.phase() == LiarsDiceView.Phase.BIDDING
                && playerStatus.in()
                && last.filter(LiarsDiceView.Call::tell).isPresent();
        tell.say(telling && opponent != null ? look.texts().name("tell", opponent) : "", Tone.PINK);
        say(view, last);
        if (opponentFigure != null) {
            opponentFigure.show(telling ? OpponentFigure.Mood.TELL : mood(view));
        }
    }

    private String note(LiarsDiceView view, PlayerStatus playerStatus) {
        if (!playerStatus.in()) {
            return look.texts().name("standing", playerStatus.standing());
        } else if (playerStatus.regular() != null) {
            double trust = Math.min(1, BidOdds.trust(playerStatus, view.own()));
            return look.text("note.crew", playerStatus.paid(), bidText.name(view, view.seat()), Texts.percent(trust));
        }
        return view.patrons().size() > 1 && !bidText.context().seating().shared()
                ? look.text(
                        "note.peek", playerStatus.paid(), bidText.context().keyName(new Seat(seat), KeyControl.OPTION))
                : look.text("note.paid", playerStatus.paid());
    }

    private void say(LiarsDiceView view, Optional<LiarsDiceView.Call> last) {
        LiarsDiceView.Showdown showdown = view.showdown();
        String said = "";
        if (showdown != null && showdown.challenger() == seat) {
            said = look.text("say.liar");
        } else if (view.players().get(seat).standing() == PlayerStatus.Standing.FOLDED) {
            said = look.text("say.fold");
        }
        Bid bid = said.isEmpty() ? last.map(LiarsDiceView.Call::bid).orElse(null) : null;
        word.setText(said);
        count.setText(bid == null ? "" : look.text("say.count", bid.quantity()));
        die.show(
                bid == null
                        ? null
                        : Cup.die(bid.face()).tinted(last.equals(view.standing()) ? Tone.YELLOW : Tone.MUTED));
        bubble.setVisible(view.phase() != LiarsDiceView.Phase.PAYOUT && (bid != null || !said.isEmpty()));
    }

    private OpponentFigure.Mood mood(LiarsDiceView view) {
        LiarsDiceView.Showdown showdown = view.showdown();
        if (!view.players().get(seat).in() || (showdown != null && showdown.loser() == seat)) {
            return OpponentFigure.Mood.SOUR;
        } else if (showdown != null) {
            return seat == showdown.challenger() || seat == showdown.call().seat()
                    ? OpponentFigure.Mood.GLAD
                    : OpponentFigure.Mood.CALM;
        } else if (view.turn() != seat) {
            return OpponentFigure.Mood.CALM;
        }
        return view.phase() == LiarsDiceView.Phase.PAYOUT ? OpponentFigure.Mood.GLAD : OpponentFigure.Mood.THINK;
    }

    void speak() {
        if (opponentFigure != null) {
            opponentFigure.speak();
        }
    }

    void shake() {
        cup.shake();
    }

    void frame(double seconds) {
        cup.frame(seconds);
        if (opponentFigure != null) {
            opponentFigure.frame(seconds);
        }
    }
}
