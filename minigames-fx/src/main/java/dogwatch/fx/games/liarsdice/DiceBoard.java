package dogwatch.fx.games.liarsdice;

import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.Pointer;
import dogwatch.fx.instruments.CelSprite;
import dogwatch.fx.instruments.Lettering;
import dogwatch.fx.instruments.Plaque;
import dogwatch.fx.instruments.Tally;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.liarsdice.Bid;
import dogwatch.sim.games.liarsdice.Certainty;
import dogwatch.sim.games.liarsdice.Chair;
import dogwatch.sim.games.liarsdice.DiceAction;
import dogwatch.sim.games.liarsdice.DiceView;
import dogwatch.sim.games.liarsdice.Regular;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The table on screen. With two people, each one's cup stays down unless they are looking under it. */
final class DiceBoard implements Board<DiceView> {
    private static final Vec HEADLINE = new Vec(603, 436);
    private static final Vec ASIDE = new Vec(603, 470);

    private final BoardContext<DiceAction> context;
    private final Look look;
    private final Wording wording;
    private final List<Place> places;
    private final List<Person> people = List.of(new Person(0), new Person(1));
    private final Pot pot;
    private final Rail rail;
    private final Plaque headline;
    private final Plaque aside;
    private final DiceFeedback feedback;
    private final Label round = Type.HEADING.paragraph("");
    private final List<Tally> purses;
    private final Label bet = Type.BODY.paragraph("");
    private final Label habits = Type.NOTE.paragraph("");
    private DiceView view;
    private @Nullable DiceView second;

    DiceBoard(BoardContext<DiceAction> context, DiceView first) {
        this.context = context;
        look = context.look();
        view = first;
        wording = new Wording(context);
        places = IntStream.range(0, first.chairs().size())
                .mapToObj(seat -> new Place(wording, first, seat))
                .toList();
        purses = first.chairs().stream()
                .filter(chair -> chair.regular() == null)
                .map(chair -> new Tally(Tone.YELLOW))
                .toList();
        pot = new Pot(context);
        rail = new Rail(context, first);
        headline = CelSprite.placed(new Plaque(look, Lettering.ADVICE), HEADLINE);
        aside = CelSprite.placed(new Plaque(look, Lettering.ENGRAVED), ASIDE);
        feedback = new DiceFeedback(context, places, pot);
        context.pieces().add(0, new Backdrop(look, Art.of(DiceBoard.class, "room")));
        context.pieces().add(1, new Group(places.toArray(Node[]::new)), pot, headline, aside, rail);
        draw();
    }

    @Override
    public Node status() {
        return new VBox(
                Boxes.GAP,
                round,
                new VBox(purses.toArray(Node[]::new)),
                bet,
                habits,
                Type.NOTE.paragraph(look.text("status.advice")));
    }

    @Override
    public void showSecond(DiceView next) {
        second = next;
    }

    @Override
    public void show(DiceView next) {
        if (!next.equals(view)) {
            feedback.between(view, next);
            view = next;
            rail.offer(next);
            draw();
        }
    }

    /** The view of a seat whose dice may be on screen now. */
    private Optional<DiceView> seen(int seat) {
        boolean shared = context.seating().people().size() > 1;
        if (seat >= people.size() || (shared && !people.get(seat).peeking)) {
            return Optional.empty();
        }
        return Optional.ofNullable(seat == 0 ? view : second);
    }

    private void draw() {
        Iterator<Tally> purse = purses.iterator();
        List<String> crew = new ArrayList<>();
        for (int seat = 0; seat < places.size(); seat++) {
            places.get(seat).show(view, seen(seat).map(DiceView::hand).orElse(List.of()));
            Chair chair = view.chairs().get(seat);
            Regular regular = chair.regular();
            if (regular == null) {
                purse.next()
                        .show(
                                chair.purse(),
                                look.text(
                                        "status.purse",
                                        wording.name(view, seat),
                                        chair.purse(),
                                        chair.patron().charisma()));
            } else {
                crew.add(look.texts().name("habit", regular));
            }
        }
        pot.show(view);
        headline.say(wording.headline(view), Tone.TEXT);
        aside.say(aside(), Tone.INFO);
        round.setText(look.text(
                "status.round",
                view.round() + (view.phase() == DiceView.Phase.ANTE ? 1 : 0),
                view.options().rounds()));
        bet.setText(look.text("status.bet", view.bet(), view.limit()));

        habits.setText(String.join("\n", crew));
    }

    private String aside() {
        DiceView.Showdown showdown = view.showdown();
        if (showdown != null) {
            return view.chairs().get(showdown.challenger()).regular() == null
                    ? ""
                    : look.text(
                            "aside.certainty",
                            wording.name(view, showdown.challenger()),
                            Texts.percent(showdown.certainty()));
        }
        return seen(view.turn())
                .flatMap(own -> rail.planned().map(bid -> odds(own, bid)))
                .orElse("");
    }

    private String odds(DiceView own, Bid planned) {
        long yours = Texts.percent(Certainty.plain(own, planned));
        return own.standing()
                .map(call -> look.text(
                        "aside.both", Texts.percent(Certainty.plain(own, call.bid())), wording.bid(planned), yours))
                .orElseGet(() -> look.text("aside.yours", wording.bid(planned), yours));
    }

    @Override
    public void frame(double seconds) {
        places.forEach(place -> place.frame(seconds));
    }

    @Override
    public Controls controls() {
        return controls(Seat.FIRST);
    }

    @Override
    public Controls controls(Seat seat) {
        return people.get(seat.index());
    }

    /** One person's keys. */
    private final class Person implements Controls {
        private final int seat;
        private boolean peeking;

        Person(int seat) {
            this.seat = seat;
        }

        @Override
        public void key(KeyControl control, boolean down) {
            if (control == KeyControl.OPTION) {
                peek(down);
            } else if (down) {
                rail.press(seat, control);
                draw();
            }
        }

        private void peek(boolean down) {
            boolean wanted = look.preferences().get().clickInsteadOfHold() ? peeking != down : down;
            if (wanted != peeking) {
                peeking = wanted;
                look.play(Sounds.PRESS);
                draw();
            }
        }

        @Override
        public void pointer(Pointer pointer) {
            if (pointer.gesture() == Pointer.Gesture.RELEASE) {
                peek(false);
            } else if (pointer.gesture() == Pointer.Gesture.PRESS
                    && places.get(seat).cupUnder(pointer.at())
                    && !rail.contains(pointer.at().x(), pointer.at().y())) {
                peek(true);
            } else if (pointer.gesture() == Pointer.Gesture.PRESS) {
                rail.click(pointer.at());
                draw();
            }
        }

        @Override
        public void tick() {}

        @Override
        public void release() {
            peeking = false;
            draw();
        }
    }
}
