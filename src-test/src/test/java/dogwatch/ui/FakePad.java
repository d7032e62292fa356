package dogwatch.ui;

import dogwatch.app.gamepad.PadPort;
import dogwatch.app.gamepad.PadState;
import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.input.PadButton;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/** A gamepad behind the same port as a real one. Each change returns once the window has had it. */
public final class FakePad implements PadPort {
    private static final Vec CENTRED = new Vec(0, 0);

    private final AtomicInteger polls = new AtomicInteger();
    private final Set<PadButton> down = EnumSet.noneOf(PadButton.class);
    private final int id;
    private boolean plugged;
    private Vec leftStick = CENTRED;
    private Vec rightStick = CENTRED;
    private double leftTrigger;
    private double rightTrigger;

    public FakePad() {
        this(7);
    }

    public FakePad(int id) {
        this.id = id;
    }

    @Override
    public synchronized List<PadState> poll() {
        polls.incrementAndGet();
        return plugged
                ? List.of(new PadState(id, "Test pad", down, leftStick, rightStick, leftTrigger, rightTrigger))
                : List.of();
    }

    public void plug(boolean in) {
        change(() -> plugged = in);
    }

    public void tilt(double x, double y) {
        change(() -> leftStick = new Vec(x, y));
    }

    /** Works the stick or the trigger, where that is what the button stands for. */
    public void set(PadButton button, boolean pressed) {
        double push = pressed ? 1 : 0;
        change(() -> {
            switch (button) {
                case RT -> rightTrigger = push;
                case RS_UP -> rightStick = new Vec(0, -push);
                case RS_DOWN -> rightStick = new Vec(0, push);
                case RS_LEFT -> rightStick = new Vec(-push, 0);
                case RS_RIGHT -> rightStick = new Vec(push, 0);
                default -> {
                    down.remove(button);
                    if (pressed) {
                        down.add(button);
                    }
                }
            }
        });
    }

    public void tap(PadButton... buttons) {
        for (PadButton button : buttons) {
            set(button, true);
            set(button, false);
        }
    }

    public void tapShifted(PadButton button) {
        change(() -> leftTrigger = 1);
        tap(button);
        change(() -> leftTrigger = 0);
    }

    private void change(Runnable edit) {
        int before;
        synchronized (this) {
            edit.run();
            before = polls.get();
        }
        // The poll after the one that saw it proves that it has been sent.
        FxThread.await("the gamepad to be read", () -> polls.get() >= before + 2);
        FxThread.run(() -> {});
    }
}
