package dogwatch.fx.games.pool;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.HeldAxis;
import dogwatch.fx.board.KeysDown;
import dogwatch.fx.board.Pointer;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.pool.Ball;
import dogwatch.sim.games.pool.PoolAction;
import dogwatch.sim.games.pool.PoolView;
import dogwatch.sim.games.pool.TableShape;
import dogwatch.styles.input.KeyControl;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One player's keys, and the first player's pointer. They do nothing during somebody else's shot. */
final class PoolInput implements Controls {
    private static final double CARRY_PACE = 0.9 * Ticks.SECONDS;

    private final BoardContext<PoolAction> context;
    private final Seat seat;
    private final Supplier<PoolView> view;
    private final StakeCard stake;
    private final Consumer<PoolAction> send;
    private final KeysDown held = new KeysDown();
    private final HeldAxis across = new HeldAxis(KeyControl.LEFT, KeyControl.RIGHT);
    private final HeldAxis down = new HeldAxis(KeyControl.UP, KeyControl.DOWN);
    private Vec inHand = new Vec(TableShape.LENGTH / 2, TableShape.WIDTH / 2);

    PoolInput(
            BoardContext<PoolAction> context,
            Seat seat,
            Supplier<PoolView> view,
            StakeCard stake,
            Consumer<PoolAction> send) {
        this.context = context;
        this.seat = seat;
        this.view = view;
        this.stake = stake;
        this.send = send;
    }

    /** Returns where the player is holding the cue ball while placing it. */
    Vec inHand() {
        return inHand;
    }

    private boolean at(PoolView.Stage stage) {
        return view.get().stage() == stage && view.get().shooter() == seat.index();
    }

    private boolean swinging() {
        return at(PoolView.Stage.AIMING) && view.get().power() >= 0;
    }

    @Override
    public void key(KeyControl control, boolean pressed) {
        across.key(control, pressed);
        down.key(control, pressed);
        boolean changed = held.key(control, pressed);
        if (at(PoolView.Stage.WAGER) && pressed) {
            stake.key(control);
        } else if (control == KeyControl.ACTION) {
            button(pressed);
        } else if (control == KeyControl.OPTION && pressed && swinging()) {
            send.accept(new PoolAction.Lower());
        } else if (changed && KeyControl.ARROWS.contains(control) && at(PoolView.Stage.AIMING) && !swinging()) {
            int brisk = held.rightwards();
            send.accept(new PoolAction.Walk(brisk == 0 ? -held.downwards() : brisk, brisk == 0));
        }
    }

    private void button(boolean pressed) {
        if (swinging() && pressed == context.look().preferences().get().clickInsteadOfHold()) {
            send.accept(new PoolAction.Strike());
        } else if (pressed && at(PoolView.Stage.PLACING)) {
            send.accept(new PoolAction.Place(inHand));
        } else if (pressed && at(PoolView.Stage.AIMING) && !swinging()) {
            send.accept(new PoolAction.Draw());
        }
    }

    @Override
    public void pointer(Pointer pointer) {
        Vec point = PoolLayout.toTable(pointer.at());
        if (at(PoolView.Stage.WAGER)) {
            stake.pointer(pointer);
            return;
        } else if (at(PoolView.Stage.PLACING)) {
            carryTo(point);
        } else if (at(PoolView.Stage.AIMING) && pointer.gesture() == Pointer.Gesture.MOVE && !swinging()) {
            Vec cue = view.get().cueBall().orElseThrow();
            if (cue.distanceTo(point) > Ball.RADIUS) {
                send.accept(new PoolAction.WalkTo(TableShape.placeBehind(cue, point.minus(cue))));
            }
        }
        if (pointer.gesture() == Pointer.Gesture.PRESS || pointer.gesture() == Pointer.Gesture.RELEASE) {
            button(pointer.gesture() == Pointer.Gesture.PRESS);
        }
    }

    private void carryTo(Vec point) {
        inHand = new Vec(
                Numbers.clamp(point.x(), Ball.RADIUS, TableShape.LENGTH - Ball.RADIUS),
                Numbers.clamp(point.y(), Ball.RADIUS, TableShape.WIDTH - Ball.RADIUS));
    }

    @Override
    public void tick() {
        Vec push = new Vec(across.tick(), down.tick());
        if (at(PoolView.Stage.PLACING)) {
            carryTo(inHand.plus(push.times(CARRY_PACE)));
        }
    }

    @Override
    public void release() {
        held.release();
        across.release();
        down.release();
        if (at(PoolView.Stage.AIMING)) {
            send.accept(swinging() ? new PoolAction.Lower() : new PoolAction.Walk(0, false));
        }
    }
}
