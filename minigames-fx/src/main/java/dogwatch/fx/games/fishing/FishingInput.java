package dogwatch.fx.games.fishing;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.HeldAxis;
import dogwatch.fx.board.Pointer;
import dogwatch.fx.instruments.TwoChoiceCard;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.fishing.FishingAction;
import dogwatch.sim.games.fishing.FishingView;
import dogwatch.sim.games.fishing.FishingView.Angler;
import dogwatch.styles.input.KeyControl;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns one angler's keys, and the pointer, into Fishing's actions. */
final class FishingInput implements Controls {
    /** Pushes are rounded to hundredths, so that recordings stay small. */
    private static final double STEPS = 100;
    /** The strength of the up and down keys, relative to left and right. */
    private static final double CLIMB_SHARE = 0.7;

    private final BoardContext<FishingAction> context;
    private final Seat seat;
    private final Supplier<FishingView> view;
    private final TwoChoiceCard card;
    private final FishingFeedback feedback;
    private final HeldAxis across = new HeldAxis(KeyControl.LEFT, KeyControl.RIGHT);
    private final HeldAxis down = new HeldAxis(KeyControl.UP, KeyControl.DOWN);
    private @Nullable Vec pointedAt;
    /**
     * Whether the pointer has come level with the hook. Until then it steers only sideways, because it would otherwise
     * drag a hook that has just come under control into the rocks.
     */
    private boolean levelled;

    private double lastRise;

    FishingInput(
            BoardContext<FishingAction> context,
            Seat seat,
            Supplier<FishingView> view,
            TwoChoiceCard card,
            FishingFeedback feedback) {
        this.context = context;
        this.seat = seat;
        this.view = view;
        this.card = card;
        this.feedback = feedback;
    }

    private Angler angler() {
        return view.get().anglers().get(seat.index());
    }

    private boolean ready() {
        return view.get().stage() == FishingView.Stage.READY;
    }

    @Override
    public void key(KeyControl control, boolean pressed) {
        across.key(control, pressed);
        down.key(control, pressed);
        if (pressed && ready()) {
            card.pressed(control);
        } else if (pressed
                && KeyControl.ARROWS.contains(control)
                && angler().state().steerable()) {
            feedback.steered();
        }
    }

    @Override
    public void pointer(Pointer pointer) {
        if (ready()) {
            card.pointer(pointer);
        } else {
            pointedAt = pointer.at();
        }
    }

    @Override
    public void tick() {
        Vec push = new Vec(rounded(across.tick()), rounded(CLIMB_SHARE * down.tick()));
        if (!angler().state().steerable()) {
            levelled = false;
            lastRise = 0;
        }
        if (!push.equals(angler().push())) {
            pointedAt = null;
            context.act(seat, new FishingAction.Push(push.x(), push.y()));
        } else if (pointedAt != null
                && push.equals(Vec.ZERO)
                && angler().state().steerable()) {
            steerTo(pointedAt);
            pointedAt = null;
        }
    }

    private void steerTo(Vec pointer) {
        double hookY = FishingArt.onBoard(angler().at(), view.get()).y();
        double rise = hookY - pointer.y();
        levelled |= Math.abs(rise) < FishingView.EDGE
                || rise * lastRise < 0
                || view.get().stage() == FishingView.Stage.BOTTOM;
        lastRise = rise;
        context.act(
                seat,
                new FishingAction.Steer(
                        Math.rint(Numbers.clamp(pointer.x(), 0, FishingView.WIDTH)),
                        Math.rint(Numbers.clamp(levelled ? pointer.y() : hookY, 0, FishingView.HEIGHT))));
    }

    private static double rounded(double share) {
        return Math.round(share * STEPS) / STEPS;
    }

    @Override
    public void release() {
        across.release();
        down.release();
        pointedAt = null;
        if (!angler().push().equals(Vec.ZERO)) {
            context.act(seat, new FishingAction.Push(0, 0));
        }
    }
}
