package dogwatch.fx.games.liarsdice;

import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.Pointer;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.HeadlineFigure;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.liarsdice.Bid;
import dogwatch.sim.games.liarsdice.BidOdds;
import dogwatch.sim.games.liarsdice.LiarsDiceAction;
import dogwatch.sim.games.liarsdice.LiarsDiceView;
import dogwatch.sim.games.liarsdice.Opponent;
import dogwatch.sim.games.liarsdice.PlayerStatus;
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

/** The table on screen. With two people at one console, each one's cup stays down unless they are looking under it. */
final class LiarsDiceBoard implements Board<LiarsDiceView> {
    private static final Vec HEADLINE = new Vec(603, 436);
    private static final Vec ASIDE = new Vec(603, 470);

    private final BoardContext<LiarsDiceAction> context;
    private final Look look;
    private final BidText bidText;
    private final List<PlayerSeat> places;
    private final List<Person> people = List.of(new Person(0), new Person(1));
    private final Pot pot;
    private final BidControls bidControls;
    private final TextPlate headline;
    private final TextPlate aside;
    private final LiarsDiceFeedback feedback;
    private final Label round = Type.HEADING.paragraph("");
    private final List<HeadlineFigure> purses;
    private final Label bet = Type.BODY.paragraph("");
    private final Label habits = Type.NOTE.paragraph("");
    private LiarsDiceView view;
    private @Nullable LiarsDiceView second;

    LiarsDiceBoard(BoardContext<LiarsDiceAction> context, LiarsDiceView first) {
        this.context = context;
        look = context.look();
        view = first;
        bidText = new BidText(context);
        places = IntStream.range(0, first.players().size())
                .mapToObj(seat -> new PlayerSeat(bidText, first, seat))
                .toList();
        purses = first.players().stream()
                .filter(playerStatus -> playerStatus.regular() == null)
                .map(playerStatus -> new HeadlineFigure(Tone.YELLOW))
                .toList();
        pot = new Pot(context);
        bidControls = new BidControls(context, first);
        headline = FrameSprite.placed(new TextPlate(look, InstrumentText.ADVICE), HEADLINE);
        aside = FrameSprite.placed(new TextPlate(look, InstrumentText.ENGRAVED), ASIDE);
        feedback = new LiarsDiceFeedback(context, places, pot);
        context.pieces().add(0, new Backdrop(look, Art.of(LiarsDiceBoard.class, "room")));
        context.pieces().add(1, new Group(places.toArray(Node[]::new)), pot, headline, aside, bidControls);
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
    public void showSecond(LiarsDiceView next) {
        second = next;
    }

    @Override
    public void show(LiarsDiceView next) {
        if (!next.equals(view)) {
            feedback.between(view, next);
            view = next;
            bidControls.offer(next);
            draw();
        }
    }

    /** Returns a seat's view if its dice may be shown on screen at the moment. */
    private Optional<LiarsDiceView> seen(int seat) {
        if (context.seating().shared()) {
            return Optional.of(view).filter(own -> own.seat() == seat);
        }
        boolean paired = context.seating().people().size() > 1;
        if (seat >= people.size() || (paired && !people.get(seat).peeking)) {
            return Optional.empty();
        }
        return Optional.ofNullable(seat == 0 ? view : second);
    }

    private void draw() {
        Iterator<HeadlineFigure> purse = purses.iterator();
        List<String> crew = new ArrayList<>();
        for (int seat = 0; seat < places.size(); seat++) {
            places.get(seat).show(view, seen(seat).map(LiarsDiceView::hand).orElse(List.of()));
            PlayerStatus playerStatus = view.players().get(seat);
            Opponent opponent = playerStatus.regular();
            if (opponent == null) {
                purse.next()
                        .show(
                                playerStatus.purse(),
                                look.text(
                                        "status.purse",
                                        bidText.name(view, seat),
                                        playerStatus.purse(),
                                        playerStatus.patron().charisma()));
            } else {
                crew.add(look.texts().name("habit", opponent));
            }
        }
        pot.show(view);
        headline.say(bidText.headline(view), Tone.TEXT);
        aside.say(aside(), Tone.INFO);
        round.setText(look.text(
                "status.round",
                view.round() + (view.phase() == LiarsDiceView.Phase.ANTE ? 1 : 0),
                view.options().rounds()));
        bet.setText(look.text("status.bet", view.bet(), view.limit()));

        habits.setText(String.join("\n", crew));
    }

    private String aside() {
        LiarsDiceView.Showdown showdown = view.showdown();
        if (showdown != null) {
            return view.players().get(showdown.challenger()).regular() == null
                    ? ""
                    : look.text(
                            "aside.certainty",
                            bidText.name(view, showdown.challenger()),
                            Texts.percent(showdown.certainty()));
        }
        return seen(view.turn())
                .flatMap(own -> bidControls.planned().map(bid -> odds(own, bid)))
                .orElse("");
    }

    private String odds(LiarsDiceView own, Bid planned) {
        long yours = Texts.percent(BidOdds.plain(own, planned));
        return own.standing()
                .map(call -> look.text(
                        "aside.both", Texts.percent(BidOdds.plain(own, call.bid())), bidText.bid(planned), yours))
                .orElseGet(() -> look.text("aside.yours", bidText.bid(planned), yours));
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

    /** One person's keys and pointer at the table. */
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
                bidControls.press(seat, control);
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
                    && !bidControls.contains(pointer.at().x(), pointer.at().y())) {
                peek(true);
            } else if (pointer.gesture() == Pointer.Gesture.PRESS) {
                bidControls.click(pointer.at());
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
