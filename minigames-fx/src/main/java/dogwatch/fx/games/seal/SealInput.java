package dogwatch.fx.games.seal;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.HeldAxis;
import dogwatch.fx.board.Pointer;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.seal.SealAction;
import dogwatch.sim.games.seal.SealView;
import dogwatch.sim.games.seal.SealView.Hold;
import dogwatch.styles.input.KeyControl;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns the pointer and the keys into Pressure Seal's actions. */
final class SealInput implements Controls {
    private static final double AIM_WIDTHS_PER_SECOND = 0.9;

    /** A key pressed within this many ticks of the current weld finishing is queued until it does. */
    private static final int ROLL_TICKS = Ticks.of(0.15);

    private final BoardContext<SealAction> context;
    private final Supplier<SealView> view;
    private final SealFeedback feedback;
    private final HeldAxis across = new HeldAxis(KeyControl.LEFT, KeyControl.RIGHT);
    private final HeldAxis down = new HeldAxis(KeyControl.UP, KeyControl.DOWN);

    /** Where the pointer or the arrows have put the welder, or null after a leak's key has moved it. */
    private @Nullable Vec hand;

    /** Whether the current weld was started by pressing at a position, rather than by a leak's key. */
    private boolean begunByHand;

    private @Nullable Integer waitingSlot;

    SealInput(BoardContext<SealAction> context, Supplier<SealView> view, SealFeedback feedback) {
        this.context = context;
        this.view = view;
        this.feedback = feedback;
    }

    @Nullable
    Vec hand() {
        return hand;
    }

    @Override
    public void pointer(Pointer pointer) {
        Vec place = SealLayout.fromBoard(pointer.at());
        hand = SealLayout.clamp(place);
        if (pointer.gesture() == Pointer.Gesture.PRESS && place.equals(hand)) {
            pressAt(place);
        } else if (pointer.gesture() == Pointer.Gesture.RELEASE) {
            lift();
        }
    }

    @Override
    public void key(KeyControl control, boolean pressed) {
        across.key(control, pressed);
        down.key(control, pressed);
        int slot = KeyControl.SLOTS.indexOf(control);
        if (slot >= 0 && pressed) {
            slotDown(slot);
        } else if (slot >= 0) {
            slotUp(slot);
        } else if (control == KeyControl.ACTION && pressed) {
            pressAt(aim());
        } else if (control == KeyControl.ACTION) {
            lift();
        }
    }

    private Vec aim() {
        return hand == null ? view.get().torch().at() : hand;
    }

    private void pressAt(Vec place) {
        waitingSlot = null;
        if (press(new SealAction.PressAt(place.x(), place.y()))) {
            begunByHand = true;
        }
    }

    private void lift() {
        if (begunByHand && releases()) {
            context.act(new SealAction.Release());
        }
    }

    private void slotDown(int slot) {
        if (releases() && nearlyDone()) {
            waitingSlot = slot;
            feedback.queued();
        } else {
            pressSlot(slot);
        }
    }

    private void slotUp(int slot) {
        if (waitingSlot != null && waitingSlot == slot) {
            waitingSlot = null;
        } else if (!begunByHand && releases()) {
            // The rules refuse this if the player has already moved on to another key, which needs no feedback.
            context.act(new SealAction.ReleaseKey(slot));
            pressWaitingKey();
        }
    }

    private void pressWaitingKey() {
        if (waitingSlot != null && !nearlyDone()) {
            pressSlot(waitingSlot);
        }
    }

    private void pressSlot(int slot) {
        waitingSlot = null;
        if (press(new SealAction.PressKey(slot))) {
            begunByHand = false;
            hand = null;
        }
    }

    private boolean nearlyDone() {
        Hold hold = view.get().hold();
        if (hold == null) {
            return false;
        }
        SealView.Window window = hold.window();
        int ticksLeft = (window == null ? hold.closeTicks() : window.firstTick()) - hold.ticks();
        return ticksLeft > 0 && ticksLeft <= ROLL_TICKS;
    }

    /** Returns whether a weld is in progress that releasing the key or button would end. */
    private boolean releases() {
        return view.get().hold() != null && !context.look().preferences().get().clickInsteadOfHold();
    }

    private boolean press(SealAction action) {
        boolean accepted = context.act(action).accepted();
        if (!accepted) {
            feedback.refused();
        }
        return accepted;
    }

    @Override
    public void tick() {
        pressWaitingKey();
        Vec push = new Vec(across.tick(), down.tick());
        if (push.length() > 0) {
            hand = SealLayout.clamp(aim().plus(push.times(AIM_WIDTHS_PER_SECOND * Ticks.SECONDS)));
        }
        SealView.Torch torch = view.get().torch();
        if (torch.dark() && hand != null && !hand.equals(torch.at())) {
            context.act(new SealAction.Aim(hand.x(), hand.y()));
        }
    }

    @Override
    public void release() {
        across.release();
        down.release();
        waitingSlot = null;
        if (view.get().hold() != null) {
            context.act(new SealAction.LetGo());
        }
    }
}
