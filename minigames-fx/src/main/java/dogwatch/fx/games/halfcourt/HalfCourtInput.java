package dogwatch.fx.games.halfcourt;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.Pointer;
import dogwatch.fx.instruments.hoops.LengthCard;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.halfcourt.BallPhase;
import dogwatch.sim.games.halfcourt.HalfCourtAction;
import dogwatch.sim.games.halfcourt.HalfCourtView;
import dogwatch.sim.games.halfcourt.Move;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** One person's keys in half-court. A shot is released by letting go of its key, or by pressing it again. */
final class HalfCourtInput implements Controls {
    /** A press up to this many ticks before its move is possible is buffered until then. */
    private static final int KEPT_TICKS = 10;

    private static final Vec NOTICE = new Vec(603, 200);

    private final BoardContext<HalfCourtAction> context;
    private final Seat seat;
    private final Supplier<HalfCourtView> shown;
    private final LengthCard card;

    /** The buffered moves, each with the tick at which it expires. */
    private final Map<Move, Integer> kept = new EnumMap<>(Move.class);

    /** Creates the input for a seat. {@code shown} must supply that seat's own view. */
    HalfCourtInput(BoardContext<HalfCourtAction> context, Seat seat, Supplier<HalfCourtView> shown, LengthCard card) {
        this.context = context;
        this.seat = seat;
        this.shown = shown;
        this.card = card;
    }

    @Override
    public void key(KeyControl control, boolean down) {
        HalfCourtView view = shown.get();
        if (view.stage() == BallPhase.CHOOSING) {
            if (down) {
                card.press(control);
            }
        } else if (control == KeyControl.ACTION && view.shooting()) {
            // With click-instead-of-hold, letting go of the key leaves the meter running for a second press.
            if (down || !context.look().preferences().get().clickInsteadOfHold()) {
                context.act(seat, new HalfCourtAction.Release());
            }
        } else if (down) {
            MoveKeys.of(control, view.charge(), view).ifPresent(move -> {
                kept.keySet().removeIf(other -> view.maker(other).equals(view.maker(move)));
                kept.put(move, view.tick() + KEPT_TICKS);
                attempt(move);
            });
        }
    }

    @Override
    public void tick() {
        kept.values().removeIf(lapses -> lapses < shown.get().tick());
        List.copyOf(kept.keySet()).forEach(this::attempt);
    }

    private void attempt(Move move) {
        String objection = shown.get().refusalKey(move).orElse("");
        if (objection.isEmpty()) {
            kept.remove(move);
            context.act(seat, new HalfCourtAction.Make(move));
        } else if (objection.equals("refused.take_back") || objection.equals("refused.fakes")) {
            kept.remove(move);
            context.look().play(Sounds.ERROR);
            context.effects().floating(NOTICE, context.look().text(objection), Tone.DANGER);
        }
    }

    @Override
    public void pointer(Pointer pointer) {
        if (shown.get().stage() == BallPhase.CHOOSING) {
            card.pointer(pointer);
        }
    }

    @Override
    public void release() {
        kept.clear();
        if (shown.get().shooting()) {
            context.act(seat, new HalfCourtAction.PullDown());
        }
    }
}
