package dogwatch.fx.games.shove;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.shove.GamePhase;
import dogwatch.sim.games.shove.Move;
import dogwatch.sim.games.shove.Position;
import dogwatch.sim.games.shove.ShoveView;
import dogwatch.sim.games.shove.Side;
import dogwatch.styles.Look;
import dogwatch.styles.motion.Ease;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;

/** The four pieces, which walk, slide and fall in step with the match's ticks. */
final class BoardPieces {
    private static final Vec TAG = new Vec(0, 36);
    private static final double BOB = 5;
    private static final double BOB_SECONDS = 1.2;
    private static final double FALL_DROP = 14;
    private static final double FALL_SPIN = 200;
    private static final int KNOCK_LEAD_TICKS = GamePhase.TICKS_PER_STEP * 3 / 4;

    private record Counter(Group whole, Node picture, Node tag) {}

    private final Look look;
    private final List<Counter> xs;
    private final List<Counter> os;

    BoardPieces(BoardContext<?> context, PlayerLabels players) {
        look = context.look();
        os = PlayerLabels.SEATS.stream()
                .map(seat -> counter(context, players, seat, "o"))
                .toList();
        xs = PlayerLabels.SEATS.stream()
                .map(seat -> counter(context, players, seat, "x"))
                .toList();
    }

    private static Counter counter(BoardContext<?> context, PlayerLabels players, Seat seat, String letter) {
        Node picture = context.look().sprites().centred(players.piece(seat, letter));
        Node tag = FrameSprite.placed(
                new TextPlate(context.look(), InstrumentText.ENGRAVED).say(players.tag(seat), players.tone(seat)), TAG);
        Group whole = new Group(picture, tag);
        context.pieces().add(ShoveLayout.PIECES, whole);
        return new Counter(whole, picture, tag);
    }

    /** Returns the tick of a move at which the X hits the O, just as it begins to enter that square. */
    static int knockTick(Move move) {
        return move.steps().size() * GamePhase.TICKS_PER_STEP - KNOCK_LEAD_TICKS;
    }

    /** Returns the tick of a move at which the O stops sliding. */
    static int restTick(Move move) {
        return knockTick(move) + move.slid() * GamePhase.TICKS_PER_SQUARE_SLID;
    }

    void draw(ShoveView view, double age) {
        Move move = view.stage() == GamePhase.SLIDE ? view.last() : null;
        for (Seat seat : PlayerLabels.SEATS) {
            boolean moving = seat.equals(view.turn());
            Side side = view.side(seat);
            Counter x = xs.get(seat.index());
            Counter o = os.get(seat.index());
            FrameSprite.placed(
                    x.whole(), move != null && moving ? walked(move, view.stageTicks()) : ShoveLayout.of(side.x()));
            FrameSprite.placed(
                    o.whole(), move != null && !moving ? slid(move, view.stageTicks()) : ShoveLayout.of(side.o()));
            boolean eager = view.awaits(seat) && view.stage() != GamePhase.WAGER && !look.reducedMotion();
            x.picture().setTranslateY(eager ? -Math.rint(BOB * Ease.wave(age, BOB_SECONDS)) : 0);
            if (!Position.onBoard(side.o())) {
                fall(
                        o,
                        move == null
                                ? 1
                                : Numbers.clamp(
                                        (double) (view.stageTicks() - restTick(move)) / GamePhase.FALL_TICKS, 0, 1));
            }
        }
    }

    private static Vec walked(Move move, int ticks) {
        List<Cell> squares = move.squares();
        int step = ticks / GamePhase.TICKS_PER_STEP;
        if (step >= move.steps().size()) {
            return ShoveLayout.of(move.end());
        }
        return between(squares.get(step), squares.get(step + 1), (double) ticks / GamePhase.TICKS_PER_STEP - step);
    }

    private static Vec slid(Move move, int ticks) {
        double share = move.shoves() ? (double) (ticks - knockTick(move)) / (restTick(move) - knockTick(move)) : 1;
        return between(move.before().other().o(), move.after().other().o(), Ease.out(share));
    }

    private static Vec between(Cell from, Cell to, double share) {
        return ShoveLayout.of(from)
                .plus(ShoveLayout.of(to).minus(ShoveLayout.of(from)).times(share));
    }

    private void fall(Counter o, double done) {
        o.tag().setVisible(done == 0);
        o.picture().setVisible(done < 1);
        o.picture().setScaleX(1 - done * done);
        o.picture().setScaleY(1 - done * done);
        o.picture().setTranslateY(FALL_DROP * done);
        o.picture().setRotate(look.reducedMotion() ? 0 : FALL_SPIN * done * done);
    }
}
