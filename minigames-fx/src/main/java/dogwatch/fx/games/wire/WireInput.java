package dogwatch.fx.games.wire;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.Pointer;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.wire.WireAction;
import dogwatch.sim.games.wire.WireView;
import dogwatch.sim.games.wire.WireView.Hold;
import dogwatch.styles.input.KeyControl;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns the pointer and the keys into Wire Reroute's actions. */
final class WireInput implements Controls {
    private static final int FIRST_REPEAT_TICKS = Ticks.of(0.25);
    private static final int REPEAT_TICKS = Ticks.of(0.1);
    private static final Map<KeyControl, Direction> DIRECTIONS = Map.of(
            KeyControl.UP, Direction.UP,
            KeyControl.DOWN, Direction.DOWN,
            KeyControl.LEFT, Direction.LEFT,
            KeyControl.RIGHT, Direction.RIGHT);

    private final BoardContext<WireAction> context;
    private final WireLayout layout;
    private final Supplier<WireView> view;
    private final WireFeedback feedback;

    /** The arrows that are down. Only the newest, which is last, repeats. */
    private final Deque<Direction> arrows = new ArrayDeque<>();

    private int ticksToRepeat;
    private @Nullable Cell pointedAt;
    private @Nullable Vec dragPoint;

    WireInput(BoardContext<WireAction> context, WireLayout layout, Supplier<WireView> view, WireFeedback feedback) {
        this.context = context;
        this.layout = layout;
        this.view = view;
        this.feedback = feedback;
    }

    /** Returns the pointer's position while its button is down, and otherwise null. */
    @Nullable
    Vec dragPoint() {
        return dragPoint;
    }

    @Override
    public void pointer(Pointer pointer) {
        Vec at = pointer.at();
        switch (pointer.gesture()) {
            case MOVE -> hover(at);
            case PRESS -> press(at);
            case DRAG -> drag(at);
            case RELEASE -> lift(at);
        }
    }

    /**
     * Moves the cursor to the pointer, unless a wire is held, so that a nudge cannot move one that the keys picked up.
     */
    private void hover(Vec at) {
        if (!holding() && layout.contains(at)) {
            point(at);
        }
    }

    private void press(Vec at) {
        if (!layout.contains(at)) {
            return;
        }
        dragPoint = at;
        Cell cell = layout.nearest(at);
        pointedAt = cell;
        send(holding() ? new WireAction.Point(cell) : new WireAction.Grab(cell), cell);
    }

    private void drag(Vec at) {
        if (dragPoint != null) {
            dragPoint = at;
            point(at);
        }
    }

    private void point(Vec at) {
        Cell cell = layout.nearest(at);
        if (!cell.equals(pointedAt)) {
            pointedAt = cell;
            context.act(new WireAction.Point(cell));
        }
    }

    /** Ends a drag. Releasing off the board still connects to the matching terminal, but never causes a short. */
    private void lift(Vec at) {
        if (dragPoint != null && holding()) {
            point(at);
            context.act(layout.contains(at) || touchingTwin() ? new WireAction.Release() : new WireAction.LetGo());
        }
        dragPoint = null;
    }

    private boolean touchingTwin() {
        Hold hold = view.get().hold();
        return hold != null
                && view.get().terminals().stream()
                        .anyMatch(terminal -> terminal.cell().equals(hold.contact())
                                && terminal.colour() == hold.colour()
                                && terminal.symbol() == hold.colour());
    }

    @Override
    public void key(KeyControl control, boolean down) {
        Direction direction = DIRECTIONS.get(control);
        if (direction != null) {
            arrow(direction, down);
        } else if (down) {
            command(control);
        }
    }

    private void arrow(Direction direction, boolean down) {
        arrows.remove(direction);
        if (down || arrows.isEmpty()) {
            ticksToRepeat = FIRST_REPEAT_TICKS;
        }
        if (down) {
            arrows.addLast(direction);
            moveCursor(new WireAction.Step(direction));
        }
    }

    private void command(KeyControl control) {
        Cell cursor = view.get().cursor();
        switch (control) {
            case ACTION -> send(holding() ? new WireAction.Release() : new WireAction.Grab(cursor), cursor);
            case NEXT -> moveCursor(new WireAction.NextTerminal());
            case UNDO -> send(new WireAction.Undo(), cursor);
            default -> {}
        }
    }

    private void moveCursor(WireAction move) {
        if (send(move, view.get().cursor()) && !holding()) {
            feedback.cursorMoved();
        }
    }

    /** Repeats the held arrow. A refused repeat is silent, because the first press has already given feedback. */
    @Override
    public void tick() {
        if (!arrows.isEmpty() && --ticksToRepeat <= 0) {
            ticksToRepeat = REPEAT_TICKS;
            if (context.act(new WireAction.Step(arrows.getLast())).accepted() && !holding()) {
                feedback.cursorMoved();
            }
        }
    }

    @Override
    public void release() {
        arrows.clear();
        dragPoint = null;
        pointedAt = null;
        if (holding()) {
            context.act(new WireAction.LetGo());
        }
    }

    private boolean send(WireAction action, Cell where) {
        Verdict verdict = context.act(action);
        if (verdict instanceof Verdict.Refused refused) {
            feedback.refused(refused.reason(), where);
        }
        return verdict.accepted();
    }

    private boolean holding() {
        return view.get().hold() != null;
    }
}
