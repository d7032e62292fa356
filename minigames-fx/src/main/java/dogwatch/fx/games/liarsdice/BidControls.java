package dogwatch.fx.games.liarsdice;

import static java.util.Objects.requireNonNull;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.BetButton;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.liarsdice.Bid;
import dogwatch.sim.games.liarsdice.LiarsDiceAction;
import dogwatch.sim.games.liarsdice.LiarsDiceView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;

/** The dials and buttons along the near edge. They hold the planned move of whichever person is to play. */
final class BidControls extends Group {
    private enum Stop {
        QUANTITY,
        FACE,
        CREDITS,
        SAY,
        LIAR,
        QUIT
    }

    private static final Rectangle2D FIRST_KEY = new Rectangle2D(39, 600, 178, 64);
    private static final double PITCH = 190;
    private static final Vec FACE_AT = new Vec(318, 644);
    private static final double FACE_ZOOM = 0.8;
    private static final Vec WAITING_AT = new Vec(603, 632);
    private static final Vec REFUSAL_AT = new Vec(603, 580);
    private static final List<Stop> DIALS = List.of(Stop.QUANTITY, Stop.FACE, Stop.CREDITS);

    private final BoardContext<LiarsDiceAction> context;
    private final Look look;
    private final Map<Stop, BetButton> keys = new EnumMap<>(Stop.class);
    private final FrameSprite face;
    private final TextPlate waiting;
    private LiarsDiceView view;
    private Stop focus = Stop.CREDITS;
    private Bid bid = new Bid(1, 1);
    private int credits;

    BidControls(BoardContext<LiarsDiceAction> context, LiarsDiceView first) {
        this.context = context;
        look = context.look();
        for (Stop stop : Stop.values()) {
            Rectangle2D area = new Rectangle2D(
                    FIRST_KEY.getMinX() + PITCH * keys.size(),
                    FIRST_KEY.getMinY(),
                    FIRST_KEY.getWidth(),
                    FIRST_KEY.getHeight());
            Tone tone = switch (stop) {
                case SAY -> Tone.GOOD;
                case LIAR -> Tone.DANGER;
                case QUIT -> Tone.STEEL;
                default -> Tone.YELLOW;
            };
            BetButton key = new BetButton(look, area, tone);
            keys.put(stop, DIALS.contains(stop) ? key.withArrows() : key);
        }
        face = FrameSprite.placed(new FrameSprite(look), FACE_AT);
        waiting = FrameSprite.placed(new TextPlate(look, InstrumentText.ENGRAVED), WAITING_AT);
        getChildren().addAll(keys.values());
        getChildren().addAll(face, waiting);
        view = first;
        offer(first);
    }

    /** Resets the controls for a new view, to the lowest bid and bet allowed. */
    void offer(LiarsDiceView next) {
        view = next;
        bid = next.leastBid();
        credits = next.leastCredits();
        focus = anteing() ? Stop.CREDITS : Stop.QUANTITY;
        draw();
    }

    /** Returns the planned bid, which is empty unless a person is choosing one. */
    Optional<Bid> planned() {
        return stops().contains(Stop.QUANTITY) ? Optional.of(bid) : Optional.empty();
    }

    private boolean anteing() {
        return view.phase() == LiarsDiceView.Phase.ANTE;
    }

    private List<Stop> stops() {
        if (context.seating().playerIn(new Seat(view.turn())).isEmpty()) {
            return List.of();
        } else if (anteing()) {
            return view.round() > 0 ? List.of(Stop.CREDITS, Stop.SAY, Stop.QUIT) : List.of(Stop.CREDITS, Stop.SAY);
        } else if (view.phase() != LiarsDiceView.Phase.BIDDING) {
            return List.of();
        }
        return view.calls().isEmpty()
                ? List.of(Stop.QUANTITY, Stop.FACE, Stop.CREDITS, Stop.SAY)
                : List.of(Stop.values());
    }

    private void draw() {
        List<Stop> stops = stops();
        keys.forEach((stop, key) -> key.setVisible(stops.contains(stop)));
        int owed = view.bet() - view.players().get(view.turn()).paid();
        label(Stop.QUANTITY, look.text("key.quantity"), Integer.toString(bid.quantity()));
        label(Stop.FACE, look.text("key.face"), "");
        label(
                Stop.CREDITS,
                look.text(anteing() ? "key.ante" : view.mostCredits() == 0 ? "key.limit" : "key.bet"),
                Integer.toString(credits));
        label(Stop.SAY, look.text("key.costs", owed + credits), look.text(anteing() ? "key.roll" : "key.raise"));
        label(Stop.LIAR, look.text("key.costs", owed), look.text("say.liar"));
        label(Stop.QUIT, anteing() ? "" : look.text("key.costs", 0), look.text(anteing() ? "key.leave" : "key.fold"));
        face.show(stops.contains(Stop.FACE) ? Cup.die(bid.face()).zoomed(FACE_ZOOM) : null);
        waiting.say(stops.isEmpty() ? look.text("rail.rule") : "", Tone.STEEL);
    }

    private void label(Stop stop, String caption, String words) {
        requireNonNull(keys.get(stop)).show(caption, words, stop == focus);
    }

    void press(int seat, KeyControl control) {
        List<Stop> stops = stops();
        if (seat != view.turn() || stops.isEmpty()) {
            return;
        }
        switch (control) {
            case LEFT, RIGHT -> {
                focus = stops.get(
                        Math.floorMod(stops.indexOf(focus) + (control == KeyControl.LEFT ? -1 : 1), stops.size()));
                look.play(Sounds.PRESS);
            }
            case UP -> turnDial(1);
            case DOWN -> turnDial(-1);
            case ACTION -> send();
            default -> {}
        }
        draw();
    }

    void click(Vec at) {
        keys.entrySet().stream()
                .filter(key -> view.turn() == view.seat() && key.getValue().under(at))
                .findFirst()
                .ifPresent(key -> {
                    focus = key.getKey();
                    if (DIALS.contains(focus)) {
                        turnDial(key.getValue().wayAt(at));
                    } else {
                        send();
                    }
                    draw();
                });
    }

    private void turnDial(int way) {
        if (focus == Stop.CREDITS) {
            credits = (int) Numbers.clamp(credits + way, view.leastCredits(), view.mostCredits());
        } else if (focus == Stop.FACE) {
            bid = legal(bid.quantity(), Math.floorMod(bid.face() - 1 + way, Bid.FACES) + 1);
        } else if (focus == Stop.QUANTITY) {
            Bid wanted = new Bid(Math.min(view.dice(), bid.quantity() + way), bid.face());
            bid = view.leastBid().beats(wanted) ? view.leastBid() : wanted;
        }
        look.play(Sounds.PRESS);
    }

    /**
     * Returns the bid after changing its face. A bid that was the minimum on the old face becomes the minimum on the
     * new one.
     */
    private Bid legal(int quantity, int wanted) {
        return view.standing()
                .map(LiarsDiceView.Call::bid)
                .filter(standing -> standing.raisedTo(bid.face()).equals(bid))
                .map(standing -> standing.raisedTo(wanted))
                .orElse(new Bid(quantity, wanted));
    }

    private void send() {
        LiarsDiceAction action = switch (focus) {
            case LIAR -> new LiarsDiceAction.Challenge();
            case QUIT -> anteing() ? new LiarsDiceAction.Leave() : new LiarsDiceAction.Fold();
            default -> anteing() ? new LiarsDiceAction.Ante(credits) : new LiarsDiceAction.Raise(bid, credits);
        };
        if (context.act(new Seat(view.turn()), action) instanceof Verdict.Refused refused) {
            look.play(Sounds.ERROR);
            context.effects().floating(REFUSAL_AT, look.texts().get(refused.reason()), Tone.CAUTION);
        }
    }
}
