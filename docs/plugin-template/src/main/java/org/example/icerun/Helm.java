package org.example.icerun;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.HeldAxis;
import dogwatch.fx.board.Pointer;
import dogwatch.sim.contract.Numbers;
import dogwatch.styles.input.KeyControl;
import java.util.function.DoubleSupplier;

/** Turns the keys and the mouse into actions. */
final class Helm implements Controls {
    /** In widths a tick, once a held key has ramped up. */
    private static final double KEY_STRIDE = 0.025;

    private final BoardContext<Action> context;
    private final HeldAxis keys = new HeldAxis(KeyControl.LEFT, KeyControl.RIGHT);
    private final DoubleSupplier tug;

    Helm(BoardContext<Action> context, DoubleSupplier tug) {
        this.context = context;
        this.tug = tug;
    }

    @Override
    public void tick() {
        double push = keys.tick();
        if (push != 0) {
            steer(tug.getAsDouble() + push * KEY_STRIDE);
        }
    }

    @Override
    public void key(KeyControl control, boolean down) {
        keys.key(control, down);
    }

    @Override
    public void pointer(Pointer pointer) {
        steer(pointer.at().x() / RingBoard.WIDTH);
    }

    @Override
    public void release() {
        keys.release();
    }

    private void steer(double to) {
        context.act(new Action.Steer(Numbers.clamp(to, 0, 1)));
    }
}
