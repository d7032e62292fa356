package dogwatch.app.ui.window;

import static java.util.Objects.requireNonNullElse;

import dogwatch.app.gamepad.PadPort;
import dogwatch.app.gamepad.PadPresses;
import dogwatch.app.gamepad.PadSeats;
import dogwatch.app.gamepad.PadState;
import dogwatch.app.gamepad.PadWatcher;
import dogwatch.fx.overlay.Overlay;
import dogwatch.styles.Look;
import dogwatch.styles.input.Input;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.FrameClock;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** Turns gamepad input into key events, and shows a notice when a gamepad is connected or disconnected. */
@Singleton
public final class Gamepads {
    private static final Logger LOG = Logger.getLogger(Gamepads.class.getName());
    private static final double FIRST_REPEAT_SECONDS = 0.4;
    private static final double REPEAT_SECONDS = 0.09;

    private final Console console;
    private final Look look;
    private final Overlay overlay;
    private final FrameClock clock;
    private final PadSeats seats = new PadSeats();
    private final PadPresses presses = new PadPresses();
    private final PadPresses secondPresses = new PadPresses();
    private final StringProperty status;
    private List<PadState> plugged = List.of();
    private Subscription repeats = Subscription.EMPTY;
    private Input.@Nullable Pad repeating;
    private double untilRepeat;

    @Inject
    Gamepads(Console console, Look look, Overlay overlay, FrameClock clock) {
        this.console = console;
        this.look = look;
        this.overlay = overlay;
        this.clock = clock;
        status = new SimpleStringProperty(look.text("gamepad.none"));
    }

    /** Starts reading gamepads off the FX thread. If the port cannot be opened, the console runs without them. */
    public PadWatcher watch(Supplier<PadPort> port) {
        PadWatcher watcher = new PadWatcher(
                pads -> Platform.runLater(() -> show(pads)), failure -> Platform.runLater(() -> giveUp(failure)));
        watcher.watch(port);
        return watcher;
    }

    /** Returns text that lists the connected gamepads. */
    public ObservableValue<String> status() {
        return status;
    }

    private void giveUp(Throwable failure) {
        LOG.log(Level.INFO, "No gamepads", failure);
        show(List.of());
        status.set(look.text("gamepad.unavailable", failure));
    }

    private void show(List<PadState> pads) {
        List<PadState> before = plugged;
        plugged = pads;
        PadSeats.Seating seating = seats.seat(pads, look.bindings().paired());
        presses.next(seating.first()).forEach(this::send);
        for (PadPresses.Change change : secondPresses.next(seating.second())) {
            fire(
                    new Input.SecondPad(change.input().button()),
                    change.down() ? KeyEvent.KEY_PRESSED : KeyEvent.KEY_RELEASED);
        }
        notIn(before, pads).forEach(pad -> console.showNotice(look.text("gamepad.connected", pad.name())));
        notIn(pads, before).forEach(pad -> lose(pad, seating));
        status.set(
                pads.isEmpty()
                        ? look.text("gamepad.none")
                        : look.text(
                                "gamepad.some",
                                pads.stream().map(PadState::name).collect(Collectors.joining(", "))));
    }

    private static Stream<PadState> notIn(List<PadState> known, List<PadState> pads) {
        return pads.stream().filter(pad -> known.stream().noneMatch(other -> other.id() == pad.id()));
    }

    private void lose(PadState pad, PadSeats.Seating seating) {
        boolean inUse = look.bindings().padInUse().get();
        look.bindings().padInUse().set(inUse && !seating.first().isEmpty());
        if (inUse || look.bindings().paired()) {
            overlay.pause();
        }
        console.showNotice(look.text("gamepad.disconnected", pad.name()));
    }

    private void send(PadPresses.Change change) {
        Input.Pad input = change.input();
        if (change.down() || input.equals(repeating)) {
            repeats.unsubscribe();
            repeating = null;
        }
        fire(input, change.down() ? KeyEvent.KEY_PRESSED : KeyEvent.KEY_RELEASED);
        if (change.down() && look.bindings().controls(input).stream().anyMatch(KeyControl::repeats)) {
            repeating = input;
            untilRepeat = FIRST_REPEAT_SECONDS;
            repeats = clock.onFrame(nanos -> repeat(input, nanos / FrameClock.NANOS_PER_SECOND));
        }
    }

    private void repeat(Input.Pad input, double seconds) {
        untilRepeat -= seconds;
        if (untilRepeat <= 0) {
            untilRepeat = REPEAT_SECONDS;
            fire(input, KeyEvent.KEY_PRESSED);
        }
    }

    /** Sends the event to the focused window, so that gamepad input meant for another program is ignored. */
    private void fire(Input input, EventType<KeyEvent> type) {
        Window.getWindows().stream()
                .filter(Window::isFocused)
                .findFirst()
                .map(Window::getScene)
                .ifPresent(scene ->
                        Event.fireEvent(requireNonNullElse(scene.getFocusOwner(), scene.getRoot()), input.event(type)));
    }
}
