package dogwatch.fx.games.gas;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.Pointer;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.gas.GasAction;
import dogwatch.sim.games.gas.GasView;
import dogwatch.sim.games.gas.Manifold;
import dogwatch.styles.input.KeyControl;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;

/** Turns the pointer and the keys into Gas Mix's actions. */
final class GasInput implements Controls {
    /** How many presses are kept while gas is flowing, so that a player who knows the way need not wait. */
    private static final int MOST_WAITING = 2;

    private final BoardContext<GasAction> context;
    private final Supplier<GasView> view;
    private final GasFeedback feedback;
    private final Deque<GasAction> waiting = new ArrayDeque<>();

    /** The valve that the pointer was last over, so that a nudge of the mouse does not undo what the keys selected. */
    private int pointedAt = -1;

    GasInput(BoardContext<GasAction> context, Supplier<GasView> view, GasFeedback feedback) {
        this.context = context;
        this.view = view;
        this.feedback = feedback;
    }

    static KeyControl arrowFor(Direction direction) {
        return switch (direction) {
            case UP -> KeyControl.UP;
            case RIGHT -> KeyControl.RIGHT;
            case DOWN -> KeyControl.DOWN;
            case LEFT -> KeyControl.LEFT;
        };
    }

    @Override
    public void key(KeyControl control, boolean down) {
        if (!down) {
            return;
        }
        for (Direction direction : Direction.values()) {
            if (control == arrowFor(direction)) {
                context.act(new GasAction.Move(direction));
            }
        }
        if (control == KeyControl.ACTION) {
            press(new GasAction.Open(view.get().selected()));
        } else if (control == KeyControl.UNDO) {
            press(new GasAction.Flush());
        }
    }

    @Override
    public void pointer(Pointer pointer) {
        int valve = GasLayout.of(view.get().manifold()).valveAt(pointer.at()).orElse(-1);
        if (valve >= 0 && valve != pointedAt) {
            select(valve);
        }
        pointedAt = valve;
        if (pointer.gesture() != Pointer.Gesture.PRESS) {
            return;
        }
        if (valve >= 0) {
            press(new GasAction.Open(valve));
        } else if (GasLayout.FLUSH.contains(pointer.at().x(), pointer.at().y())) {
            press(new GasAction.Flush());
        }
    }

    private void select(int valve) {
        if (valve != view.get().selected()) {
            context.act(new GasAction.Select(valve));
        }
    }

    private void press(GasAction action) {
        if (view.get().phase() == GasView.Phase.FLOWING && waiting.size() < MOST_WAITING) {
            waiting.addLast(action);
            feedback.queued(placeOf(action));
        } else {
            send(action);
        }
    }

    private void send(GasAction action) {
        if (!context.act(action).accepted()) {
            feedback.refused(placeOf(action));
        }
    }

    private Vec placeOf(GasAction action) {
        Manifold manifold = view.get().manifold();
        return action instanceof GasAction.Open open
                ? GasLayout.of(manifold).place(manifold.valves().get(open.valve()))
                : GasLayout.middle(GasLayout.FLUSH);
    }

    @Override
    public void tick() {
        GasView now = view.get();
        if (!now.inPlay()) {
            waiting.clear();
            pointedAt = -1;
        } else if (now.phase() == GasView.Phase.READY && !waiting.isEmpty()) {
            send(waiting.removeFirst());
            // Opening selects the valve, but the player may have moved on since pressing it.
            select(now.selected());
        }
    }

    @Override
    public void release() {
        waiting.clear();
    }
}
