package dogwatch.fx.games.liarsdice;

import dogwatch.fx.instruments.CelSprite;
import dogwatch.fx.instruments.Lettering;
import dogwatch.fx.instruments.Plaque;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.liarsdice.Bid;
import dogwatch.sim.games.liarsdice.Certainty;
import dogwatch.sim.games.liarsdice.Chair;
import dogwatch.sim.games.liarsdice.DiceView;
import dogwatch.sim.games.liarsdice.Regular;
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

/** One seat at the table: its figure, cup, name and last word. The first seat is nearest, and has no figure. */
final class Place extends Group {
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
    private final Wording wording;
    private final int seat;
    private final Vec cupAt;
    private final Cup cup;
    private final @Nullable Sitter sitter;
    private final Plaque name;
    private final Plaque note;
    private final Plaque tell;
    private final Group bubble;
    private final CelSprite die;
    private final Text count;
    private final Text word;

    Place(Wording wording, DiceView first, int seat) {
        this.wording = wording;
        this.seat = seat;
        look = wording.context().look();
        boolean near = seat == 0;
        double x = FIRST_ACROSS + PITCH * (seat - 1);
        cupAt = near ? NEAR_CUP : new Vec(x, CUP_Y);
        cup = CelSprite.placed(new Cup(look, near ? NEAR_ZOOM : 1), cupAt);
        sitter = near ? null : new Sitter(look, first.chairs().get(seat).regular(), wording.tone(first, seat), seat);
        if (sitter != null) {
            getChildren().add(CelSprite.placed(sitter, new Vec(x, FIGURE_Y)));
        }
        name = CelSprite.placed(new Plaque(look, Lettering.ADVICE), near ? NEAR_NAME : new Vec(x, NAME_Y));
        note = CelSprite.placed(new Plaque(look, Lettering.ENGRAVED), near ? NEAR_NOTE : new Vec(x, NOTE_Y));
        tell = CelSprite.placed(new Plaque(look, Lettering.ENGRAVED), new Vec(x, TELL_Y));
        die = CelSprite.placed(new CelSprite(look), BUBBLE_DIE);
        count = Lettering.BIG_READOUT.upTo(BUBBLE_COUNT, "", look.color(Tone.TEXT));
        word = Lettering.ADVICE.centred(BUBBLE_WORD, "", look.color(Tone.TEXT));
        bubble = new Group(look.sprites().centred(Art.of(Place.class, "bubble")), die, count, word);
        CelSprite.placed(bubble, near ? NEAR_BUBBLE : BUBBLE.plus(new Vec(x, 0)));
        getChildren().addAll(cup, name, note, tell, bubble);
    }

    Vec cupAt() {
        return cupAt;
    }

    boolean cupUnder(Vec point) {
        return Math.hypot(point.x() - cupAt.x(), point.y() - cupAt.y()) < CUP_REACH;
    }

    /** The hand is what may be seen of this seat's dice before a reveal. */
    void show(DiceView view, List<Integer> hand) {
        Chair chair = view.chairs().get(seat);
        DiceView.Showdown showdown = view.showdown();
        cup.setVisible(chair.hasDice());
        cup.show(
                showdown == null ? hand : showdown.hands().get(seat),
                view.standing().map(call -> call.bid().face()).orElse(0));
        boolean moving = view.turn() == seat && view.phase() == DiceView.Phase.BIDDING;
        name.say(
                look.text(moving ? "name.moving" : "name.waiting", wording.name(view, seat)),
                moving ? Tone.YELLOW : wording.tone(view, seat));
        note.say(note(view, chair), chair.in() ? Tone.STEEL : Tone.DANGER);
        Optional<DiceView.Call> last =
                view.calls().stream().filter(call -> call.seat() == seat).reduce((earlier, later) -> later);
        Regular regular = chair.regular();
        boolean telling = view.phase() == DiceView.Phase.BIDDING
                && chair.in()
                && last.filter(DiceView.Call::tell).isPresent();
        tell.say(telling && regular != null ? look.texts().name("tell", regular) : "", Tone.PINK);
        say(view, last);
        if (sitter != null) {
            sitter.show(telling ? Sitter.Mood.TELL : mood(view));
        }
    }

    private String note(DiceView view, Chair chair) {
        if (!chair.in()) {
            return look.texts().name("standing", chair.standing());
        } else if (chair.regular() != null) {
            double trust = Math.min(1, Certainty.trust(chair, view.chairs().get(0)));
            return look.text("note.crew", chair.paid(), wording.name(view, 0), Texts.percent(trust));
        }
        return view.patrons().size() > 1
                ? look.text("note.peek", chair.paid(), wording.context().keyName(new Seat(seat), KeyControl.OPTION))
                : look.text("note.paid", chair.paid());
    }

    private void say(DiceView view, Optional<DiceView.Call> last) {
        DiceView.Showdown showdown = view.showdown();
        String said = "";
        if (showdown != null && showdown.challenger() == seat) {
            said = look.text("say.liar");
        } else if (view.chairs().get(seat).standing() == Chair.Standing.FOLDED) {
            said = look.text("say.fold");
        }
        Bid bid = said.isEmpty() ? last.map(DiceView.Call::bid).orElse(null) : null;
        word.setText(said);
        count.setText(bid == null ? "" : look.text("say.count", bid.quantity()));
        die.show(
                bid == null
                        ? null
                        : Cup.die(bid.face()).tinted(last.equals(view.standing()) ? Tone.YELLOW : Tone.MUTED));
        bubble.setVisible(view.phase() != DiceView.Phase.PAYOUT && (bid != null || !said.isEmpty()));
    }

    private Sitter.Mood mood(DiceView view) {
        DiceView.Showdown showdown = view.showdown();
        if (!view.chairs().get(seat).in() || (showdown != null && showdown.loser() == seat)) {
            return Sitter.Mood.SOUR;
        } else if (showdown != null) {
            return seat == showdown.challenger() || seat == showdown.call().seat()
                    ? Sitter.Mood.GLAD
                    : Sitter.Mood.CALM;
        } else if (view.turn() != seat) {
            return Sitter.Mood.CALM;
        }
        return view.phase() == DiceView.Phase.PAYOUT ? Sitter.Mood.GLAD : Sitter.Mood.THINK;
    }

    void speak() {
        if (sitter != null) {
            sitter.speak();
        }
    }

    void shake() {
        cup.shake();
    }

    void frame(double seconds) {
        cup.frame(seconds);
        if (sitter != null) {
            sitter.frame(seconds);
        }
    }
}
