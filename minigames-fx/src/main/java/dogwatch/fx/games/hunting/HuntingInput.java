package dogwatch.fx.games.hunting;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.HeldAxis;
import dogwatch.fx.board.Pointer;
import dogwatch.fx.instruments.TwoChoiceCard;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.hunting.HuntingAction;
import dogwatch.sim.games.hunting.HuntingView;
import dogwatch.styles.input.KeyControl;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns the keys and the pointer into Hunting's actions. */
final class HuntingInput implements Controls {
    /** Pushes are rounded to hundredths, so that recordings stay small. */
    private static final double STEPS = 100;

    private final BoardContext<HuntingAction> context;
    private final Supplier<HuntingView> view;
    private final TwoChoiceCard offer;
    private final HuntingFeedback feedback;
    private final HeldAxis along = new HeldAxis(KeyControl.LEFT, KeyControl.RIGHT);
    private @Nullable Vec pointedAt;

    HuntingInput(
            BoardContext<HuntingAction> context,
            Supplier<HuntingView> view,
            TwoChoiceCard offer,
            HuntingFeedback feedback) {
        this.context = context;
        this.view = view;
        this.offer = offer;
        this.feedback = feedback;
    }

    @Override
    public void key(KeyControl control, boolean down) {
        along.key(control, down);
        if (!down) {
            return;
        }
        HuntingView.Stage stage = view.get().stage();
        if (stage == HuntingView.Stage.OFFER) {
            offer.pressed(control);
        } else if (stage == HuntingView.Stage.AIM && control == KeyControl.ACTION) {
            context.act(new HuntingAction.Fire());
        } else if (stage == HuntingView.Stage.CHASE && (control == KeyControl.LEFT || control == KeyControl.RIGHT)) {
            feedback.scuffed();
        }
    }

    @Override
    public void pointer(Pointer pointer) {
        switch (view.get().stage()) {
            case CHASE -> pointedAt = pointer.at();
            case OFFER -> offer.pointer(pointer);
            case AIM -> {
                if (pointer.gesture() == Pointer.Gesture.PRESS) {
                    context.act(new HuntingAction.Fire());
                }
            }
            case SHOT, OVER -> {}
        }
    }

    @Override
    public void tick() {
        double push = Math.round(along.tick() * STEPS) / STEPS;
        if (push != view.get().push()) {
            context.act(new HuntingAction.Push(push));
        } else if (pointedAt != null && push == 0) {
            context.act(new HuntingAction.Steer(Math.rint(Numbers.clamp(pointedAt.x(), 0, HuntingView.WIDTH))));
        }
        pointedAt = null;
    }

    @Override
    public void release() {
        along.release();
        pointedAt = null;
        if (view.get().push() != 0) {
            context.act(new HuntingAction.Push(0));
        }
    }
}
