package dogwatch.fx.instruments;

import dogwatch.fx.board.Controls;
import dogwatch.fx.board.HeldAxis;
import dogwatch.fx.board.Pointer;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Controls two settings at once, by the pointer's x and y or by two pairs of keys. The pointer takes control when it is
 * over the scales. A key takes control back until the pointer is deliberately moved.
 */
public final class TwoAxisControl implements Controls {
    /** A mouse that moves less than this has only been nudged. */
    private static final double NUDGE = 12;

    private static final double FINE_SHARE = 0.35;

    /** Settings are rounded to three decimals, so that recordings stay small. */
    private static final double STEPS_PER_UNIT = 1000;

    /**
     * One of the two settings.
     *
     * @param keySpeed how far a held key moves it in a second
     * @param wraps whether the keys wrap it round from one end to the other
     */
    public record Axis(LinearScale scale, double keySpeed, boolean wraps) {
        private double pointedAt(double place) {
            double value = rounded(scale.valueAt(place));
            // Stop just short of the top, which wraps to the bottom and would make the mark jump from the pointer.
            return wraps ? Math.min(value, rounded(scale.high() - 1 / STEPS_PER_UNIT)) : value;
        }

        private double pushed(double value, double push) {
            double moved = value + Numbers.clamp(push, -1, 1) * keySpeed * Ticks.SECONDS;
            double span = scale.high() - scale.low();
            return rounded(wraps ? moved - span * Math.floor((moved - scale.low()) / span) : scale.clamp(moved));
        }

        private static double rounded(double value) {
            return Math.round(value * STEPS_PER_UNIT) / STEPS_PER_UNIT;
        }
    }

    private final Axis across;
    private final Axis upward;
    private final Supplier<Vec> readSettings;
    private final Consumer<Vec> send;
    private final List<HeldAxis> acrossKeys = List.of(
            new HeldAxis(KeyControl.LEFT, KeyControl.RIGHT),
            new HeldAxis(KeyControl.SECOND_LEFT, KeyControl.SECOND_RIGHT));
    private final List<HeldAxis> upwardKeys = List.of(
            new HeldAxis(KeyControl.DOWN, KeyControl.UP), new HeldAxis(KeyControl.SECOND_DOWN, KeyControl.SECOND_UP));
    private boolean fine;
    private boolean pointerInCharge;
    private boolean keysUsed;
    private @Nullable Vec restingPlace;
    private @Nullable Vec pointedAt;

    /** Creates the control. In the settings, x is the horizontal axis's value. They are sent only when they change. */
    public TwoAxisControl(Axis across, Axis upward, Supplier<Vec> settings, Consumer<Vec> send) {
        this.readSettings = settings;
        this.send = send;
        this.across = across;
        this.upward = upward;
    }

    /**
     * Returns the hints. The game's bundle needs {@code hint.point}, {@code hint.across}, {@code hint.upward} and
     * {@code hint.fine}.
     */
    public static List<Hint> hints(Look look) {
        return List.of(
                Hint.mouse(look, "hint.point", "mouse.move"),
                Hint.of(look, "hint.across", KeyControl.LEFT, KeyControl.RIGHT),
                Hint.of(look, "hint.upward", KeyControl.UP, KeyControl.DOWN),
                Hint.of(look, "hint.fine", KeyControl.FINE));
    }

    @Override
    public void key(KeyControl control, boolean down) {
        if (control == KeyControl.FINE) {
            fine = down;
        }
        acrossKeys.forEach(pair -> pair.key(control, down));
        upwardKeys.forEach(pair -> pair.key(control, down));
    }

    @Override
    public void pointer(Pointer pointer) {
        Vec at = pointer.at();
        if (!pointerInCharge && keysUsed && onlyNudged(pointer)) {
            return;
        }
        restingPlace = at;
        pointerInCharge |= across.scale().covers(at.x()) && upward.scale().covers(at.y());
        if (pointerInCharge) {
            pointedAt = new Vec(across.pointedAt(at.x()), upward.pointedAt(at.y()));
        }
    }

    /** Returns whether the settings are following the pointer, and not the keys. */
    public boolean followsPointer() {
        return pointerInCharge;
    }

    private boolean onlyNudged(Pointer pointer) {
        if (restingPlace == null) {
            restingPlace = pointer.at();
        }
        return pointer.gesture() != Pointer.Gesture.PRESS && pointer.at().distanceTo(restingPlace) < NUDGE;
    }

    @Override
    public void tick() {
        Vec settings = readSettings.get();
        Vec present = new Vec(Axis.rounded(settings.x()), Axis.rounded(settings.y()));
        Vec wanted = pointedAt == null ? present : pointedAt;
        pointedAt = null;
        Vec push = new Vec(push(acrossKeys), push(upwardKeys));
        if (push.length() > 0) {
            keysUsed = true;
            pointerInCharge = false;
            wanted = new Vec(across.pushed(wanted.x(), push.x()), upward.pushed(wanted.y(), push.y()));
        }
        if (!wanted.equals(present)) {
            send.accept(wanted);
        }
    }

    private double push(List<HeldAxis> pairs) {
        double sum = 0;
        for (HeldAxis pair : pairs) {
            sum += pair.tick();
        }
        return fine ? sum * FINE_SHARE : sum;
    }

    /** Releases the keys and the pointer, leaving the settings where they are. */
    @Override
    public void release() {
        acrossKeys.forEach(HeldAxis::release);
        upwardKeys.forEach(HeldAxis::release);
        fine = false;
        pointerInCharge = false;
        pointedAt = null;
    }
}
