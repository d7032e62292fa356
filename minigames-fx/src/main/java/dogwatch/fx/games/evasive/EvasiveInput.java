package dogwatch.fx.games.evasive;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.Pointer;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.evasive.Burn;
import dogwatch.sim.games.evasive.Course;
import dogwatch.sim.games.evasive.EvasiveAction;
import dogwatch.sim.games.evasive.EvasiveView;
import dogwatch.sim.games.evasive.Helm;
import dogwatch.styles.input.KeyControl;
import java.util.Comparator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the keys and the pointer into Evasive Run's actions. */
final class EvasiveInput implements Controls {
    private static final int FIRST_REPEAT_TICKS = Ticks.of(0.3);
    private static final int REPEAT_TICKS = Ticks.of(0.15);
    private static final double GRAB_RADIUS = 24;

    /** A drag moves the chosen burn from what it was when the button went down. */
    private record Drag(Vec from, Burn burn, int index) {}

    private final BoardContext<EvasiveAction> context;
    private final Supplier<EvasiveView> view;
    private final EvasiveFeedback feedback;

    /** The arrow that repeats, which is the last one pressed. */
    private @Nullable KeyControl held;

    private int ticksToRepeat;
    private @Nullable Drag drag;
    private boolean toldOfFuel;

    EvasiveInput(BoardContext<EvasiveAction> context, Supplier<EvasiveView> view, EvasiveFeedback feedback) {
        this.context = context;
        this.view = view;
        this.feedback = feedback;
    }

    @Override
    public void key(KeyControl control, boolean down) {
        if (!down) {
            held = control == held ? null : held;
            return;
        }
        if (!plotting()) {
            return;
        }
        switch (control) {
            case UP, DOWN, LEFT, RIGHT -> {
                held = control;
                ticksToRepeat = FIRST_REPEAT_TICKS;
                send(nudge(control));
            }
            case NEXT -> {
                // An arrow that is still down must not run on into the next burn.
                release();
                send(new EvasiveAction.Select((view.get().selected() + 1) % Helm.BURNS));
            }
            case UNDO -> send(new EvasiveAction.SetBurn(0, 0));
            case ACTION -> send(new EvasiveAction.Launch());
            default -> {}
        }
    }

    private EvasiveAction nudge(KeyControl arrow) {
        Burn burn = view.get().selectedBurn();
        return switch (arrow) {
            case UP -> new EvasiveAction.SetBurn(burn.along(), burn.across() - 1);
            case DOWN -> new EvasiveAction.SetBurn(burn.along(), burn.across() + 1);
            case LEFT -> new EvasiveAction.SetBurn(burn.along() - 1, burn.across());
            default -> new EvasiveAction.SetBurn(burn.along() + 1, burn.across());
        };
    }

    /** Repeats the held arrow, until the burn can go no further. */
    @Override
    public void tick() {
        if (!plotting()) {
            release();
        } else if (held != null && --ticksToRepeat <= 0) {
            ticksToRepeat = REPEAT_TICKS;
            if (!context.act(nudge(held)).accepted()) {
                held = null;
            }
        }
    }

    @Override
    public void pointer(Pointer pointer) {
        if (!plotting()) {
            return;
        }
        switch (pointer.gesture()) {
            case PRESS -> press(pointer.at());
            case DRAG -> dragTo(pointer.at());
            case RELEASE -> drag = null;
            case MOVE -> {}
        }
    }

    private void press(Vec at) {
        if (EvasiveLayout.FLY.contains(at.x(), at.y())) {
            send(new EvasiveAction.Launch());
        } else if (EvasiveLayout.CHART.contains(at.x(), at.y())) {
            burns().filter(index -> distance(at, index) <= GRAB_RADIUS)
                    .min(Comparator.comparingDouble(index -> distance(at, index)))
                    .ifPresent(this::select);
            drag = new Drag(at, view.get().selectedBurn(), view.get().selected());
            toldOfFuel = false;
        } else {
            burns().filter(index -> EvasiveLayout.card(index).contains(at.x(), at.y()))
                    .forEach(this::select);
        }
    }

    private static Stream<Integer> burns() {
        return IntStream.range(0, Helm.BURNS).boxed();
    }

    /** Returns how far the pointer is from a burn's knob, its point or its number, whichever is nearest. */
    private double distance(Vec at, int index) {
        Course course = view.get().course();
        Vec point = EvasiveLayout.burnPoint(course, index);
        return Math.min(
                at.distanceTo(EvasiveLayout.knob(course, index)),
                Math.min(at.distanceTo(point), at.distanceTo(EvasiveLayout.badge(course, index))));
    }

    private void select(int index) {
        if (index != view.get().selected()) {
            send(new EvasiveAction.Select(index));
        }
    }

    /** Sets the burn to the notch nearest the pointer, or as near to that as the fuel goes. */
    private void dragTo(Vec at) {
        EvasiveView now = view.get();
        if (drag == null || drag.index() != now.selected()) {
            return;
        }
        Vec moved = at.minus(drag.from()).times(1 / EvasiveLayout.NOTCH);
        Burn wanted = new Burn(
                notches(drag.burn().along() + moved.x(), Burn.MOST_ALONG),
                notches(drag.burn().across() + moved.y(), Burn.MOST_ACROSS));
        int fuel = now.spareFuel() + now.selectedBurn().fuel();
        int across = notches(wanted.across(), fuel);
        Burn afforded = new Burn(notches(wanted.along(), fuel - Math.abs(across)), across);
        if (!afforded.equals(now.selectedBurn())) {
            send(new EvasiveAction.SetBurn(afforded.along(), afforded.across()));
        }
        if (!afforded.equals(wanted) && !toldOfFuel) {
            // The rules refuse this, which tells the player once why the knob has stopped.
            toldOfFuel = true;
            send(new EvasiveAction.SetBurn(wanted.along(), wanted.across()));
        }
    }

    private static int notches(double amount, int most) {
        return (int) Math.round(Numbers.clamp(amount, -most, most));
    }

    @Override
    public void release() {
        held = null;
        drag = null;
    }

    private void send(EvasiveAction action) {
        if (context.act(action) instanceof Verdict.Refused refused) {
            feedback.refused(action, refused.reason());
        }
    }

    private boolean plotting() {
        return view.get().phase() == EvasiveView.Phase.PLOTTING;
    }
}
