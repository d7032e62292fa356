package dogwatch.fx.games.cooking;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.HeldAxis;
import dogwatch.fx.board.Pointer;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.cooking.CookingAction;
import dogwatch.sim.games.cooking.CookingView;
import dogwatch.styles.input.KeyControl;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns the keys and the pointer into choices in the larder, and then into the pan's moves. */
final class CookingInput implements Controls {
    private static final double PAN_UNITS_A_SECOND = 10;

    private final BoardContext<CookingAction> context;
    private final Supplier<CookingView> view;
    private final CookingFeedback feedback;
    private final HeldAxis across = new HeldAxis(KeyControl.LEFT, KeyControl.RIGHT);
    private PickerSpot cursor = PickerSpot.shelves().get(0);

    /** The pointer's latest position since the last tick. Sending one move a tick keeps a recording small. */
    private @Nullable Double pointedAt;

    CookingInput(BoardContext<CookingAction> context, Supplier<CookingView> view, CookingFeedback feedback) {
        this.context = context;
        this.view = view;
        this.feedback = feedback;
    }

    PickerSpot cursor() {
        return cursor;
    }

    private boolean choosing() {
        return view.get().stage() == CookingView.Stage.CHOOSING;
    }

    @Override
    public void key(KeyControl control, boolean down) {
        if (!choosing()) {
            across.key(control, down);
        } else if (down) {
            switch (control) {
                case UP -> step(Direction.UP);
                case DOWN -> step(Direction.DOWN);
                case LEFT -> step(Direction.LEFT);
                case RIGHT -> step(Direction.RIGHT);
                case ACTION -> press(cursor.action());
                case OPTION ->
                    press(new CookingAction.PutBack(view.get().chosen().size() - 1));
                default -> {}
            }
        }
    }

    private void step(Direction way) {
        moveTo(cursor.towards(way, PickerSpot.all(view.get())));
    }

    private void moveTo(PickerSpot next) {
        if (!next.equals(cursor)) {
            cursor = next;
            feedback.moved();
        }
    }

    private void press(CookingAction action) {
        if (context.act(action) instanceof Verdict.Refused refused) {
            feedback.refused(refused.reason(), cursor.centre());
        }
    }

    @Override
    public void pointer(Pointer pointer) {
        Vec at = pointer.at();
        if (!choosing()) {
            pointedAt = at.x() / CookingLayout.UNIT;
            return;
        }
        PickerSpot.all(view.get()).stream()
                .filter(spot -> spot.area().contains(at.x(), at.y()))
                .findFirst()
                .ifPresent(spot -> {
                    moveTo(spot);
                    if (pointer.gesture() == Pointer.Gesture.PRESS) {
                        press(spot.action());
                    }
                });
    }

    @Override
    public void tick() {
        CookingView now = view.get();
        double from = pointedAt == null ? now.pan() : pointedAt;
        double wanted = now.options().pan().fitted(from + across.tick() * PAN_UNITS_A_SECOND * Ticks.SECONDS);
        pointedAt = null;
        if (!choosing() && wanted != now.pan()) {
            context.act(new CookingAction.MovePan(wanted));
        }
    }

    @Override
    public void release() {
        across.release();
        pointedAt = null;
    }
}
